// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/frame.h"

namespace ibscope {

/// How far a metric's values stand out, for maps that colour by it.
struct MetricScale {
    enum class Kind : std::uint8_t {
        Linear,
        Logarithmic,
        AroundMedian, ///< A signed gauge, which may be off in either direction
        Setting,      ///< Only whether it is the usual value counts
    };

    Measurement measurement;
    Kind kind = Kind::Linear;
    double low = 0;
    double high = 1;
    /// A signed gauge's median, or the value of a setting that most have. Without a number if no port has one.
    MetricValue usual;

    /// Counters have fixed ends, so that a colour means the same at every time. A gauge or a setting needs fit().
    static MetricScale of(const Measurement& measurement);
    /// Fitted to the frame, which must hold the metric's column if it has one.
    static MetricScale of(const Measurement& measurement, const Frame& frame);

    bool needsFit() const;
    /// To the values of linked ports; `values` are by PortIndex.
    void fit(const Topology& topology, std::span<const MetricValue> values);
    /// Moves a gauge's ends outwards until they hold those of `other`. Returns whether they moved.
    bool widenTo(const MetricScale& other);

    /// 0 for a count of zero and for what is usual, up to 1 at `high`. Below a median it goes down to -1.
    double level(double number) const;
    /// Tells apart settings that a double cannot. `value` has a number.
    double level(const MetricValue& value) const;
    /// The reverse of level(), except for settings.
    double numberAt(double level) const;
};

/// Whether nodes of that kind can have the metric at all: adapters have no switch's settings.
bool appliesToNode(const Metric& metric, const Node& node);

} // namespace ibscope
