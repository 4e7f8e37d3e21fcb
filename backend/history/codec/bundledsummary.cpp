// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/sensibletimes.h"
#include "history/codec/summary.h"

namespace ibscope::store {

CounterSummary PortPeaks::atRest(std::size_t index, std::uint64_t value) const
{
    return (m_valued & maskOf(index)) != 0 ? CounterSummary{value, value} : CounterSummary{};
}

/// A reader's `summary` begins with the checkpoint of `before`, and no peaks.
template <typename Bits>
void PortPeaks::transferAfter(Bits& bits, PortSummary& summary, const PortSummary& before, Time ended)
{
    constexpr bool reading = std::is_same_v<Bits, BitReader>;
    PortCheckpoint& end = summary.end;
    PortPeaks& peaks = summary.peaks;
    const PortCheckpoint& start = before.end;
    const auto mask = [&](CounterMask& value, CounterMask usual) {
        if (!bits.same(value, usual))
            bits.bits(value, counterCount);
    };
    if (!bits.same(end.link, start.link))
        transferLink(bits, end.link);
    if (!bits.same(peaks.m_link, end.link))
        transferLink(bits, peaks.m_link);
    bits.bits(peaks.m_severalLinks, 1);
    bits.near(end.trafficTime, ended);
    bits.near(end.errorTime, end.trafficTime);
    bits.near(end.completeAt, ended);
    bits.near(peaks.m_trafficMicroseconds, ticksOf(end.trafficTime) - ticksOf(start.trafficTime));
    bits.near(peaks.m_errorMicroseconds, ticksOf(end.errorTime) - ticksOf(start.errorTime));
    mask(end.totals.seen, start.totals.seen);
    mask(peaks.m_valued, end.totals.seen);
    mask(peaks.m_grew, before.peaks.m_grew);
    mask(peaks.m_rested, peaks.m_valued & ~peaks.m_grew);
    for (const auto marks : {&PortPeaks::m_gaps, &PortPeaks::m_resets, &PortPeaks::m_saturated,
                             &PortPeaks::m_unreliable, &PortPeaks::m_damaged})
        mask(peaks.*marks, before.peaks.*marks);

    CounterMask changed = 0;
    for (std::size_t i = 0; i < counterCount; ++i) {
        if constexpr (reading)
            peaks.m_counters[i] = peaks.atRest(i, start.last[i]);
        else if (end.last[i] != start.last[i] || end.totals.grown[i] != start.totals.grown[i] ||
                 end.totals.hidden[i] != start.totals.hidden[i] ||
                 peaks.m_counters[i] != peaks.atRest(i, start.last[i]))
            changed |= maskOf(i);
    }
    mask(changed, peaks.m_grew);

    const auto movedOf = [&](std::size_t i) { return end.last[i] - start.last[i]; };
    const auto addedOf = [&](std::size_t i) { return end.totals.grown[i] - start.totals.grown[i]; };
    const auto grownOf = [&](std::size_t i) { return peaks.m_counters[i].grown; };
    for (; changed != 0; changed &= changed - 1) {
        const std::size_t i = firstOf(changed);
        CounterSummary& counter = peaks.m_counters[i];
        bits.near(end.last[i], start.last[i] + suggestedBy(i, movedOf));
        // Unless there was a gap or a reset, the rest follows from the last value.
        const auto steady = [&] { return CounterSummary{start.last[i], end.last[i], movedOf(i), 0, counter.rates}; };
        bool isSteady = !reading && counter == steady() && addedOf(i) == movedOf(i) &&
                        end.totals.hidden[i] == start.totals.hidden[i];
        bits.bits(isSteady, 1);
        if (isSteady) {
            counter = steady();
            end.totals.grown[i] = start.totals.grown[i] + movedOf(i);
        } else {
            bits.near(end.totals.grown[i], start.totals.grown[i] + suggestedBy(i, addedOf, movedOf(i)));
            if (!bits.same(end.totals.hidden[i], start.totals.hidden[i]))
                bits.number(end.totals.hidden[i]);
            bits.near(counter.grown, suggestedBy(i, grownOf, addedOf(i)));
            bits.near(counter.highest, end.last[i]);
            bits.near(counter.lowest, counter.highest - counter.grown);
            bits.number(counter.microsecondsWithoutRate);
        }
        if ((peaks.m_grew & maskOf(i)) == 0)
            continue;
        const RateBounds like = isUnicast(i) ? peaks.m_counters[i - 2].rates : before.peaks.m_counters[i].rates;
        if (isUnicast(i) || (before.peaks.m_grew & maskOf(i)) == 0) {
            bits.near(counter.rates.least, like.least);
            bits.near(counter.rates.most, like.most);
        } else {
            // The extremes move by a fraction of what lies between them.
            const unsigned width = widthOf(static_cast<std::uint32_t>(bitsOf(like.most) - bitsOf(like.least)) / 12);
            bits.near(counter.rates.least, like.least, width);
            bits.near(counter.rates.most, like.most, width);
        }
    }
}

void PortPeaks::writeAfter(BitWriter& bits, PortSummary summary, const PortSummary& before, Time ended)
{
    PortPeaks& peaks = summary.peaks;
    for (CounterMask rest = peaks.m_grew & ~peaks.m_resets; rest != 0; rest &= rest - 1) {
        CounterSummary& counter = peaks.m_counters[firstOf(rest)];
        counter.lowest = std::min(counter.lowest, counter.highest - counter.grown);
    }
    const PortCheckpoint& end = summary.end;
    const bool newStates = end.states != before.end.states || end.widthsDiffer != before.end.widthsDiffer;
    bits.put(newStates, 1);
    if (newStates)
        writeStates(bits, end.states, end.widthsDiffer);
    transferAfter(bits, summary, before, ended);
}

PortSummary PortPeaks::readAfter(BitReader& bits, const PortSummary& before, Time ended)
{
    PortSummary summary{before.end};
    if (bits.get(1) != 0) {
        const auto [states, widthsDiffer] = readStates(bits);
        summary.end.setStates(states, widthsDiffer);
        summary.end.totals = before.end.totals;
    }
    transferAfter(bits, summary, before, ended);
    summary.end.trafficTime = nearestSensible(summary.end.trafficTime);
    summary.end.errorTime = nearestSensible(summary.end.errorTime);
    return summary;
}

} // namespace ibscope::store
