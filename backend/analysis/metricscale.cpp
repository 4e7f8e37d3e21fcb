// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/metricscale.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ibscope {
namespace {

std::pair<double, double> endsOfCounter(const Measurement& measurement)
{
    const Metric& metric = *measurement.metric;
    const bool rate = measurement.measure == Measure::Rate;
    switch (metric.unit) {
    case Unit::Words:
        // From 1 Mb/s to 1 Tb/s, and from 1 MiB to 1 PiB.
        return rate ? std::pair(1e6 / 8 / bytesPerWord, 1e12 / 8 / bytesPerWord)
                    : std::pair(0x1p20 / bytesPerWord, 0x1p50 / bytesPerWord);
    case Unit::Ticks:
        return {1e3, rate ? 1e9 : 1e12};
    case Unit::Packets:
        return {1, rate ? 1e9 : 1e12};
    default:
        // The sweeps' events are errors and so rare, but a healthy link's FEC corrects thousands of blocks a second.
        if (metric.isSwept())
            return rate ? std::pair(1e-3, 1e3) : std::pair(1.0, 1e4);
        return rate ? std::pair(1e-3, 1e6) : std::pair(1.0, 1e9);
    }
}

/// The least of 1, 2, 5, 10 and so on that is no less than `size`.
double roundedUpSize(double size)
{
    const double decade = std::pow(10, std::floor(std::log10(size)));
    const double digit = size / decade;
    return decade * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

std::vector<const MetricValue*> valuesInUse(const Metric& metric, const Topology& topology,
                                            std::span<const MetricValue> values)
{
    std::vector<const MetricValue*> used;
    std::vector<bool> counted(topology.nodes().size());
    for (PortIndex port = 0; port < std::min(values.size(), topology.ports().size()); ++port) {
        const Port& facts = topology.port(port);
        if (!values[port].number || !facts.linked() || (metric.ofNode && counted[facts.node]))
            continue;
        counted[facts.node] = true;
        used.push_back(&values[port]);
    }
    return used;
}

} // namespace

MetricScale MetricScale::of(const Measurement& measurement)
{
    const Metric& metric = *measurement.metric;
    MetricScale scale{.measurement = measurement};
    if (metric.kind == MetricKind::Setting) {
        scale.kind = Kind::Setting;
    } else if (metric.kind == MetricKind::Gauge) {
        scale.kind = metric.logarithmic ? Kind::Logarithmic : metric.isSigned ? Kind::AroundMedian : Kind::Linear;
        scale.low = metric.logarithmic ? 0.1 : metric.isSigned ? -1 : 0;
    } else if (measurement.measure != Measure::Share) {
        scale.kind = Kind::Logarithmic;
        std::tie(scale.low, scale.high) = endsOfCounter(measurement);
    }
    return scale;
}

MetricScale MetricScale::of(const Measurement& measurement, const Frame& frame)
{
    MetricScale scale = of(measurement);
    if (const MetricColumn* column = frame.column(measurement); column && scale.needsFit())
        scale.fit(*frame.topology(), column->values);
    return scale;
}

bool MetricScale::needsFit() const
{
    return measurement.metric->kind == MetricKind::Gauge || kind == Kind::Setting;
}

void MetricScale::fit(const Topology& topology, std::span<const MetricValue> values)
{
    std::vector<const MetricValue*> used = valuesInUse(*measurement.metric, topology, values);
    const auto numberOf = [](const MetricValue* value) { return value->number.value_or(0); };
    if (kind == Kind::Logarithmic)
        std::erase_if(used, [&](const MetricValue* value) { return numberOf(value) <= 0; });
    if (used.empty())
        return;
    if (kind == Kind::Setting) {
        std::map<std::uint64_t, std::size_t> counts;
        for (const MetricValue* value : used)
            ++counts[value->exact.value_or(0)];
        usual.setCount(std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first);
        return;
    }
    const auto middle = used.begin() + std::ssize(used) / 2;
    std::ranges::nth_element(used, middle, {}, numberOf);
    const double median = numberOf(*middle);
    const auto extremes = std::ranges::minmax(used, {}, numberOf);
    const double least = numberOf(extremes.min);
    const double most = numberOf(extremes.max);
    const double resolution = std::abs(fieldOf(measurement.metric->quantity).scale.factor);
    usual.number = median;
    if (kind == Kind::Logarithmic) {
        low = std::pow(10, std::floor(std::log10(least)));
        high = std::max(std::pow(10, std::ceil(std::log10(most))), low * 10);
    } else if (kind == Kind::AroundMedian) {
        const double reach = roundedUpSize(std::max({most - median, median - least, resolution}));
        low = median - reach;
        high = median + reach;
    } else {
        const double step = roundedUpSize(std::max((most - least) / 5, resolution));
        low = std::floor(least / step) * step;
        high = std::max(std::ceil(most / step) * step, low + step);
    }
}

bool MetricScale::widenTo(const MetricScale& other)
{
    if (!other.usual.number || (other.low >= low && other.high <= high))
        return false;
    low = std::min(low, other.low);
    high = std::max(high, other.high);
    if (kind == Kind::AroundMedian) {
        const double median = usual.number.value_or(0);
        const double reach = roundedUpSize(std::max(high - median, median - low));
        low = median - reach;
        high = median + reach;
    }
    return true;
}

double MetricScale::level(double number) const
{
    constexpr double aboveZero = 1e-9;
    switch (kind) {
    case Kind::Linear:
        if (number <= 0 && measurement.measure == Measure::Share)
            return 0;
        return std::clamp((number - low) / (high - low), aboveZero, 1.0);
    case Kind::Logarithmic:
        return number <= 0 ? 0 : std::clamp(std::log(number / low) / std::log(high / low), aboveZero, 1.0);
    case Kind::AroundMedian:
        return std::clamp((number - usual.number.value_or(0)) / (high - low) * 2, -1.0, 1.0);
    case Kind::Setting:
        break;
    }
    return number == usual.number ? 0 : 1;
}

double MetricScale::level(const MetricValue& value) const
{
    return kind == Kind::Setting ? double(value.exact != usual.exact) : level(value.number.value_or(0));
}

double MetricScale::numberAt(double level) const
{
    if (kind == Kind::Logarithmic)
        return level <= 0 ? 0 : low * std::pow(high / low, level);
    return std::lerp(low, high, kind == Kind::AroundMedian ? (level + 1) / 2 : level);
}

bool appliesToNode(const Metric& metric, const Node& node)
{
    const auto* field = std::get_if<FieldRef>(&metric.quantity);
    const AppliesTo kind = field ? attribute(field->attribute).appliesTo : AppliesTo::Any;
    return kind == AppliesTo::Any || (kind == AppliesTo::Switch) == node.isSwitch();
}

} // namespace ibscope
