// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/counters/resettracker.h"

#include "base/memory.h"

#include <algorithm>

namespace ibscope {
namespace {

bool isData(Counter counter)
{
    return counter == Counter::XmitData || counter == Counter::RcvData;
}

/// Absent if the link's rate is unknown.
std::optional<bool> fitsLink(std::uint64_t words, Duration interval, LinkRate rate)
{
    // Devices update their counters in steps and replies are timed late, so this is generous.
    constexpr double slackSeconds = 0.5;
    constexpr double bitsPerWord = 32;
    const auto bitsPerSecond = signalBitsPerSecond(rate);
    if (!bitsPerSecond)
        return std::nullopt;
    return static_cast<double>(words) * bitsPerWord <= *bitsPerSecond * (toSeconds(interval) + slackSeconds);
}

/// More growth than the link can carry means that the counter was replaced, not that it counted.
bool breaksOff(Counter counter, const Sample& last, const Sample& next, LinkRate rate)
{
    if (!hasValue(last.state) || next.state != SampleState::Valid || next.value == last.value)
        return false;
    return next.value < last.value ||
           (isData(counter) && !fitsLink(next.value - last.value, next.time - last.time, rate).value_or(true));
}

template <typename Predicate>
constexpr std::bitset<counterCount> countersWhere(Predicate holds)
{
    unsigned long long bits = 0;
    for (const Counter counter : allCounters)
        bits |= holds(counter) ? 1ULL << indexOf(counter) : 0;
    return bits;
}

template <typename Compare>
bool anyErrorCounter(const PortSample& last, const PortSample& next, Compare compare)
{
    for (std::size_t index = indexOf(Counter::SymbolErrors); index < counterCount; ++index) {
        if (compare(next.values[index], last.values[index]) && isError(allCounters[index]) &&
            hasValue(next.states[index]))
            return true;
    }
    return false;
}

} // namespace

const PortSample& ResetTracker::lastOf(PortIndex port) const
{
    static const PortSample none;
    return port < m_last.size() ? m_last[port].sample : none;
}

void ResetTracker::prefetchLast(PortIndex port) const
{
    prefetch(lastOf(port));
}

bool ResetTracker::isOutOfLine(PortIndex port, const PortSample& sample, LinkRate rate) const
{
    const PortSample& last = lastOf(port);
    constexpr std::array witnesses{Counter::XmitData, Counter::RcvData, Counter::XmitPkts, Counter::RcvPkts,
                                   Counter::XmitWait};
    return std::ranges::any_of(witnesses, [&](Counter counter) {
        return breaksOff(counter, last[counter], sample[counter], rate) ||
               (last[counter].state == SampleState::Valid && sample[counter].state == SampleState::Saturated);
    });
}

bool ResetTracker::errorsMoved(PortIndex port, const PortSample& sample, const NarrowErrors& narrow) const
{
    return anyErrorCounter(lastOf(port), sample, std::not_equal_to()) || m_widths.hasMoved(port, narrow);
}

bool ResetTracker::errorsFell(PortIndex port, const PortSample& sample) const
{
    return anyErrorCounter(lastOf(port), sample, std::less());
}

std::optional<double> ResetTracker::rateOf(PortIndex port, const PortSample& sample, Counter counter) const
{
    const Sample before = lastOf(port)[counter];
    const Sample next = sample[counter];
    if (!hasValue(before.state) || next.state != SampleState::Valid || next.value < before.value ||
        next.time <= before.time)
        return std::nullopt;
    return static_cast<double>(next.value - before.value) / toSeconds(next.time - before.time);
}

ResetTracker::Changes ResetTracker::accept(PortIndex port, PortSample& sample, const SweepPlan& plan, LinkRate rate,
                                           const NarrowErrors& narrow)
{
    if (port >= m_last.size())
        m_last.resize(port + 1);
    LastValues& last = m_last[port];
    if (last.plan && last.plan->hasBothWidths() != plan.hasBothWidths())
        m_widths.forget(port);
    const bool errorsCame = hasValue(sample[Counter::SymbolErrors].state);
    const bool moved = errorsCame && errorsMoved(port, sample, narrow);
    Changes changes{.errors = moved && hasValue(last.sample[Counter::SymbolErrors].state)};
    if (moved)
        last.errorsMovedAt = sample.errorTime;
    const auto countsLinkEvent = [&](Counter counter) {
        return (sample[counter].value != last.sample[counter].value && sample[counter].value > 0) ||
               m_widths.hasNarrowGrown(port, counter, narrow);
    };
    changes.link =
        changes.errors && (countsLinkEvent(Counter::LinkDowned) || countsLinkEvent(Counter::LinkErrorRecoveries));

    const Counters cleared = findClears(port, sample, plan, rate);
    for (std::size_t index = 0; cleared.any() && index < counterCount; ++index) {
        if (cleared[index] && sample.states[index] == SampleState::Valid)
            sample.states[index] = SampleState::Reset;
    }
    remember(last, sample);
    last.plan = &plan;
    if (errorsCame && plan.hasBothWidths())
        m_widths.merge(port, sample, narrow);
    return changes;
}

ResetTracker::Counters ResetTracker::findClears(PortIndex port, const PortSample& sample, const SweepPlan& plan,
                                                LinkRate rate)
{
    const LastValues& last = m_last[port];
    const bool otherFields = last.plan && last.plan != &plan;
    Counters fallen;
    const bool onlyValuesTell = !otherFields && m_seenClears.empty();
    for (const Counter counter : allCounters) {
        const std::size_t index = indexOf(counter);
        if (!hasValue(sample.states[index]) ||
            (onlyValuesTell && !isData(counter) && sample.values[index] >= last.sample.values[index]))
            continue;
        const Sample next = sample[counter];
        const Sample before = last.sample[counter];
        const bool fell =
            breaksOff(counter, before, next, rate) ||
            (otherFields && hasValue(before.state) && last.plan->fieldOf(counter) != plan.fieldOf(counter));
        const bool seenClear = !m_seenClears.empty() && takeSeenClear(port, counter, next.time, fell);
        if (fell || seenClear)
            fallen.set(index);
    }
    const bool own = !m_ownClears.empty() && takeOwnClear(port, sample.trafficTime);
    return fallen.none() || own || otherFields ? fallen : fallen | clearedWith(fallen, last, sample, rate);
}

/// The counters that did not fall, but were probably cleared with those that did and have outgrown their old values.
/// Tools mostly clear all traffic, all errors or both; a counter that plainly kept its value shows that this one did
/// not.
ResetTracker::Counters ResetTracker::clearedWith(Counters fallen, const LastValues& last, const PortSample& sample,
                                                 LinkRate rate)
{
    Counters possible;
    Counters likely;
    Counters kept;
    for (const Counter counter : allCounters) {
        const std::size_t index = indexOf(counter);
        const Sample before = last.sample[counter];
        const Sample next = sample[counter];
        if (fallen[index] || before.value == 0 || next.state != SampleState::Valid)
            continue;
        const bool fast = last.young[index] || next.value - before.value >= before.value / 3;
        possible[index] = next.value > before.value &&
                          (isData(counter) ? fitsLink(next.value, next.time - before.time, rate).value_or(fast) : fast);
        likely[index] = possible[index] && fast;
        kept[index] = !likely[index];
    }

    Counters cleared;
    // The data and the packets of one direction go together even in a partial clear.
    for (const auto& [data, packets] :
         {std::pair(Counter::XmitData, Counter::XmitPkts), std::pair(Counter::RcvData, Counter::RcvPkts)}) {
        if (fallen[indexOf(data)] || fallen[indexOf(packets)])
            cleared |= possible & Counters().set(indexOf(data)).set(indexOf(packets));
    }
    kept &= ~cleared;

    constexpr Counters traffic = countersWhere(isTraffic);
    constexpr Counters errors = countersWhere(isError);
    const bool oneAttribute = last.plan->attributes().size() == 1;
    for (const Counters group : {traffic, errors, oneAttribute ? traffic | errors : Counters()}) {
        // XmitWait is read with the errors. Tools clear it with either group, or leave it out.
        const bool withWait = oneAttribute || group == errors;
        if ((fallen & group).any() && (kept & group).none())
            cleared |= likely & Counters(group).set(indexOf(Counter::XmitWait), withWait);
    }
    return cleared;
}

void ResetTracker::remember(LastValues& last, const PortSample& sample)
{
    unsigned long young = last.young.to_ulong();
    for (std::size_t index = 0; index < counterCount; ++index) {
        const SampleState state = sample.states[index];
        if (!hasValue(state))
            continue;
        const bool isYoung = state == SampleState::Reset || (hasValue(last.sample.states[index]) &&
                                                             last.sample.values[index] <= sample.values[index] / 3);
        young = (young & ~(1UL << index)) | (isYoung ? 1UL << index : 0);
        last.sample.values[index] = sample.values[index];
        last.sample.states[index] = state == SampleState::Reset ? SampleState::Valid : state;
    }
    last.young = young;
    if (sample.answered())
        last.sample.trafficTime = sample.trafficTime;
    if (hasValue(sample[Counter::SymbolErrors].state))
        last.sample.errorTime = sample.errorTime;
}

bool ResetTracker::takeSeenClear(PortIndex port, Counter counter, Time time, bool fell)
{
    const auto seen = m_seenClears.find({port, counter});
    if (seen == m_seenClears.end() || (time < seen->second && !fell))
        return false;
    m_seenClears.erase(seen);
    return true;
}

bool ResetTracker::takeOwnClear(PortIndex port, Time time)
{
    const auto own = m_ownClears.find(port);
    if (own == m_ownClears.end())
        return false;
    if (time >= own->second)
        m_ownClears.erase(own);
    return true;
}

void ResetTracker::observe(const Reading& reading)
{
    if (reading.port >= m_last.size() || !m_last[reading.port].plan || reading.state != SampleState::Valid)
        return;
    m_widths.observe(reading);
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

void ResetTracker::forget(PortIndex port, Time confirmed)
{
    for (const Counter counter : allCounters)
        m_seenClears.erase({port, counter});
    if (port >= m_last.size())
        return;
    LastValues& last = m_last[port];
    // Errors that have not moved since then are still the port's own, and growth during the move counts from them.
    const bool errorsAreOwn = last.errorsMovedAt <= confirmed;
    for (const Counter counter : allCounters) {
        if (!isError(counter) || !errorsAreOwn) {
            last.sample.values[indexOf(counter)] = 0;
            last.sample.states[indexOf(counter)] = SampleState::NoReply;
        }
    }
    if (errorsAreOwn)
        m_widths.forgetSeenClears(port);
    else
        m_widths.forget(port);
}

} // namespace ibscope
