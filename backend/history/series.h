// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/metricvalue.h"

namespace ibscope {

struct SeriesKey {
    PortIndex port = noPort;
    Quantity quantity;

    bool operator==(const SeriesKey&) const = default;
};

/// Where a port's values of a metric are filed: what a node has once is under its endport port.
SeriesKey seriesKeyOf(const Metric& metric, const Topology& topology, PortIndex port);

/// One sample, or several that fall on one pixel.
struct TracePoint {
    Time time;
    /// NaN in a gap.
    double minimum = 0;
    double mean = 0;
    double maximum = 0;
    /// Valid, or what there is to mark here: a gap, a reset, saturation.
    SampleState state = SampleState::Valid;
    /// Nothing was asked here, as in a pause.
    bool unwatched = false;
    /// A sum that lacks some of its parts.
    bool lowerBound = false;
    /// How long before `time` the first of its sweeps started.
    Duration lead{0};
    /// It comes from a bucket, not from samples.
    bool thinned = false;

    /// From then on a frame shows one of its sweeps.
    Time since() const { return time - lead; }
};

using Trace = std::vector<TracePoint>;

struct Statistics {
    /// Each is absent where the range has nothing to say.
    std::optional<double> minimum;
    std::optional<double> mean;
    std::optional<double> percentile95;
    std::optional<double> maximum;
    /// Growth over the range, in the counter's own unit.
    std::optional<std::uint64_t> total;
    /// Gaps, resets or saturation hide part of the range.
    bool incomplete = false;
};

} // namespace ibscope
