// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activity.h"

namespace ibscope {

/// The heat of a metric that comes from readings, in the slices of a timeline. A gauge or a setting is as it was last
/// read by a slice's end. A rate or a ratio is the mean between the last readings by the slice's two edges.
class ReadingHeat {
public:
    explicit ReadingHeat(const Measurement& measurement) : m_scale{MetricScale::of(measurement)} {}

    const Measurement& measurement() const { return m_scale.scale.measurement; }
    /// As ActivityTimeline::cover(), for the slices that `timeline` has. Always pass the same one.
    double cover(const ActivityTimeline& timeline, const std::function<bool()>& keepGoing,
                 const std::stop_token& stop = {});
    HeatSlices heat() const;

private:
    /// None where the history cannot be read.
    std::vector<MetricValue> valuesOf(const History& history, Time start, const std::stop_token& stop) const;
    /// Returns whether the scale changed, which makes the heat worked out so far invalid.
    bool refit(const Topology& topology, std::span<const MetricValue> values, bool newest);

    HeatScale m_scale;
    Duration m_step{0};
    Time m_coveredTo;
    std::map<Time, std::vector<Heat>> m_slices;
};

} // namespace ibscope
