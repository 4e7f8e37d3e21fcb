// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/metric.h"
#include "polling/samples.h"

namespace ibscope {

/// One metric of one port at one instant, in one measure.
struct MetricValue {
    /// In the metric's own unit. Absent, never 0, for what is not known.
    std::optional<double> number;
    /// The same without rounding, where it is a count or a setting.
    std::optional<std::uint64_t> exact;
    /// When the device answered.
    Time time;
    /// Of the latest sample. Valid without a number is a rate that still lacks its second sample.
    SampleState state = SampleState::NoReply;
    /// The truth may be more.
    bool lowerBound = false;

    /// The raw value of a sample of `field`.
    static MetricValue of(const Sample& sample, const Field& field);
    void setCount(std::uint64_t count)
    {
        number = static_cast<double>(count);
        exact = count;
    }
    bool operator==(const MetricValue&) const = default;
};

/// For people: the number with its unit, "≥ " before a lower bound, or else why there is none.
std::string formatMetric(const Measurement& measurement, const MetricValue& value);

/// What the readings say of one metric at one instant.
struct MetricColumn {
    Measurement measurement;
    /// By PortIndex. Ports that were found later are missing.
    std::vector<MetricValue> values;
};

using MetricColumnPtr = std::shared_ptr<const MetricColumn>;

/// A field of a reading, or the sum of a row.
Sample fieldSample(const Reading& reading, const FieldRef& field);

} // namespace ibscope
