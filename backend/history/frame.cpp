// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/frame.h"

#include "history/rates.h"

#include <algorithm>

namespace ibscope {
namespace {

/// By the link as it was when the counter was read.
std::optional<double> shareInFrame(const Frame& frame, PortIndex port, Counter counter, Unit unit)
{
    const auto perSecond = frame.rate(port, counter);
    if (!perSecond)
        return std::nullopt;
    const SweepPtr& sweep = frame.sweep();
    const bool swept = sweep && sweep->topology && port < sweep->topology->ports().size();
    return LinkScale::of(swept ? *sweep->topology : *frame.topology(), port).share(*perSecond, unit);
}

void setTotal(MetricValue& value, const std::optional<Total>& total)
{
    if (!total)
        return;
    value.setCount(total->value);
    value.lowerBound = total->lowerBound;
}

MetricValue errorsInFrame(const Frame& frame, PortIndex port, Measure measure)
{
    const Sample first = frame.sample(port, Counter::SymbolErrors);
    MetricValue value{.time = first.time, .state = first.state};
    if (measure == Measure::Total)
        setTotal(value, frame.errorTotal(port));
    else
        value.number = frame.errorRate(port);
    if (value.number && hasValue(first.state))
        value.state = SampleState::Valid;
    return value;
}

void setWaitShare(MetricValue& value, const Frame& frame, PortIndex port)
{
    const auto ticks = frame.rate(port, Counter::XmitWait);
    // No wait is no loss, however long a tick is.
    value.number = !ticks || *ticks == 0 ? ticks : frame.waitShare(port);
    if (ticks && !value.number) {
        value.number = leastLostShare(*ticks, *frame.topology(), port);
        value.lowerBound = value.number.has_value();
    }
}

} // namespace

MetricValue Frame::value(PortIndex port, const Measurement& measurement) const
{
    const Metric& metric = *measurement.metric;
    if (!metric.isSwept()) {
        const MetricColumn* held = column(measurement);
        return held && port < held->values.size() ? held->values[port] : MetricValue{.time = time()};
    }
    const auto* counter = std::get_if<Counter>(&metric.quantity);
    if (!counter)
        return errorsInFrame(*this, port, measurement.measure);
    const Sample latest = sample(port, *counter);
    MetricValue value{.time = latest.time, .state = latest.state};
    switch (measurement.measure) {
    case Measure::Raw:
        return MetricValue::of(latest, wideField(*counter));
    case Measure::Rate:
        value.number = rate(port, *counter);
        break;
    case Measure::Share:
        if (*counter == Counter::XmitWait && metric.kind == MetricKind::Derived)
            setWaitShare(value, *this, port);
        else
            value.number = shareInFrame(*this, port, *counter, metric.unit);
        break;
    case Measure::Total:
        setTotal(value, total(port, *counter));
        break;
    case Measure::Mean:
        break;
    }
    return value;
}

std::optional<double> Frame::load(PortIndex port, Counter counter) const
{
    return shareInFrame(*this, port, counter, Unit::Words);
}

std::optional<double> Frame::waitShare(PortIndex port) const
{
    return shareInFrame(*this, port, Counter::XmitWait, Unit::Ticks);
}

std::optional<double> Frame::errorRate(PortIndex port) const
{
    std::optional<double> sum;
    bool hidden = false;
    for (const Counter counter : allCounters) {
        if (!isError(counter))
            continue;
        if (const auto perSecond = rate(port, counter))
            sum = sum.value_or(0) + *perSecond;
        else
            hidden |= hasValue(sample(port, counter).state);
    }
    // A full or cleared counter must not make the port look clean.
    return hidden && sum == 0 ? std::nullopt : sum;
}

std::optional<Total> Frame::errorTotal(PortIndex port) const
{
    // One reading, such as a dump's, says nothing about growth.
    if (sweep() && sweep()->started <= baseline() && !errorRate(port))
        return std::nullopt;
    std::optional<Total> sum;
    for (const Counter counter : allCounters) {
        const auto part = isError(counter) ? total(port, counter) : std::nullopt;
        if (!part)
            continue;
        const Total before = sum.value_or(Total{});
        const std::uint64_t added = std::min(part->value, ~before.value);
        sum = Total{before.value + added, before.lowerBound || part->lowerBound || added < part->value};
    }
    return sum;
}

} // namespace ibscope
