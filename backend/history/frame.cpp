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

} // namespace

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
