// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/resettracker.h"

namespace ibscope {
namespace {

/// More growth than the link can carry means that the counter was replaced, not that it counted.
bool outgrewLink(Counter counter, const Sample& last, const Sample& next, LinkRate rate)
{
    if (counter != Counter::XmitData && counter != Counter::RcvData)
        return false;
    // Devices update their counters in steps and replies are timed late, so this is generous.
    constexpr double slackSeconds = 0.5;
    constexpr double bitsPerWord = 32;
    const auto bitsPerSecond = signalBitsPerSecond(rate);
    return bitsPerSecond && static_cast<double>(next.value - last.value) * bitsPerWord >
                                *bitsPerSecond * (toSeconds(next.time - last.time) + slackSeconds);
}

bool breaksOff(Counter counter, const Sample& last, const Sample& next, LinkRate rate)
{
    return hasValue(last.state) && next.state == SampleState::Valid &&
           (next.value < last.value || outgrewLink(counter, last, next, rate));
}

} // namespace

bool ResetTracker::isOutOfLine(PortIndex port, const PortSample& sample, LinkRate rate) const
{
    if (port >= m_last.size())
        return false;
    const PortSample& last = m_last[port].sample;
    return breaksOff(Counter::XmitData, last[Counter::XmitData], sample[Counter::XmitData], rate) ||
           breaksOff(Counter::RcvData, last[Counter::RcvData], sample[Counter::RcvData], rate);
}

bool ResetTracker::accept(PortIndex port, PortSample& sample, const SweepPlan& plan, LinkRate rate)
{
    if (port >= m_last.size())
        m_last.resize(port + 1);
    LastValues& last = m_last[port];
    const bool otherFields = last.plan && last.plan != &plan;
    bool linkChanged = false;
    for (const Counter counter : allCounters) {
        const std::size_t index = indexOf(counter);
        const Sample next = sample[counter];
        if (!hasValue(next.state))
            continue;
        const Sample before = last.sample[counter];
        const bool fell =
            breaksOff(counter, before, next, rate) ||
            (otherFields && hasValue(before.state) && last.plan->fieldOf(counter) != plan.fieldOf(counter));
        const bool seenClear = !m_seenClears.empty() && takeSeenClear(port, counter, next.time, fell);
        if ((fell || seenClear) && next.state == SampleState::Valid)
            sample.states[index] = SampleState::Reset;
        if (counter == Counter::LinkDowned || counter == Counter::LinkErrorRecoveries)
            linkChanged |= hasValue(before.state) && next.value != before.value && next.value > 0;
        last.sample.values[index] = next.value;
        last.sample.states[index] = next.state;
    }
    if (sample.answered())
        last.sample.trafficTime = sample.trafficTime;
    if (hasValue(sample[Counter::SymbolErrors].state))
        last.sample.errorTime = sample.errorTime;
    last.plan = &plan;
    return linkChanged;
}

bool ResetTracker::takeSeenClear(PortIndex port, Counter counter, Time time, bool fell)
{
    const auto seen = m_seenClears.find({port, counter});
    if (seen == m_seenClears.end() || (time < seen->second && !fell))
        return false;
    m_seenClears.erase(seen);
    return true;
}

void ResetTracker::observe(const Reading& reading)
{
    if (reading.port >= m_last.size() || !m_last[reading.port].plan || reading.state != SampleState::Valid)
        return;
    const LastValues& last = m_last[reading.port];
    for (const Counter counter : allCounters) {
        const Field* field = last.plan->fieldOf(counter);
        if (!field || last.plan->attributeOf(counter) != reading.attribute)
            continue;
        const Sample between = reading[fieldIndex(reading.attribute, field->name)];
        const Sample before = last.sample[counter];
        if (hasValue(between.state) && between.time > before.time && between.value < before.value)
            m_seenClears.try_emplace({reading.port, counter}, between.time);
    }
}

void ResetTracker::forget(PortIndex port)
{
    if (port < m_last.size())
        m_last[port] = {};
    for (const Counter counter : allCounters)
        m_seenClears.erase({port, counter});
}

} // namespace ibscope
