// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/metricvalue.h"

#include "base/text.h"
#include "catalog/amounts.h"

#include <algorithm>

namespace ibscope {

MetricValue MetricValue::of(const Sample& sample, const Field& field)
{
    MetricValue value{.time = sample.time, .state = sample.state, .lowerBound = sample.state == SampleState::Saturated};
    if (hasValue(sample.state) && field.role == FieldRole::Gauge)
        value.number = scaledValue(field, sample.value);
    else if (hasValue(sample.state))
        value.setCount(sample.value);
    return value;
}

std::string formatMetric(const Measurement& measurement, const MetricValue& value)
{
    if (!value.number)
        return value.state == SampleState::Valid ? "–" : localized(sampleStateName(value.state));
    const Metric& metric = *measurement.metric;
    std::string text;
    // A double would round a 64-bit mask or count.
    if (value.exact && measurement.measure == Measure::Raw && metric.kind == MetricKind::Setting)
        text = wordsOf(describeValue(attribute(std::get<FieldRef>(metric.quantity).attribute), fieldOf(metric.quantity),
                                     *value.exact));
    else if (value.exact && measurement.measure == Measure::Raw)
        text = std::to_string(*value.exact);
    else
        text = formatMetric(measurement, *value.number);
    if (!value.lowerBound)
        return text;
    // "≥ <0.1%" would say nothing.
    return text.starts_with('<') ? "> " + formatMetric(measurement, 0.0) : "≥ " + text;
}

Sample fieldSample(const Reading& reading, const FieldRef& field)
{
    Sample sum = reading[field.field];
    for (std::size_t i = 1; i < field.count; ++i) {
        const Sample part = reading[field.field + i];
        if (!hasValue(part.state))
            continue;
        sum.value += std::min(part.value, ~sum.value);
        if (sum.state != SampleState::Reset && (part.state != SampleState::Valid || !hasValue(sum.state)))
            sum.state = part.state;
    }
    if (const Sample divisor = field.per ? reading[*field.per] : sum;
        hasValue(sum.state) && divisor.state != SampleState::Valid && divisor.state != sum.state)
        return {sum.time, hasValue(divisor.state) ? sum.value : 0, divisor.state};
    return sum;
}

} // namespace ibscope
