// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/summary.h"

#include "base/memory.h"

namespace ibscope::store {
namespace {

/// `rate` is above zero, so neighbouring floats are neighbouring integers.
RateBounds boundsOf(double rate)
{
    const auto nearest = static_cast<float>(rate);
    return {floatOf(bitsOf(nearest) - (nearest > rate ? 1 : 0)), floatOf(bitsOf(nearest) + (nearest < rate ? 1 : 0))};
}

std::uint64_t microsecondsBetween(Time earlier, Time later)
{
    return later > earlier ? ticksOf(later) - ticksOf(earlier) : 0;
}

} // namespace

void PortPeaks::prefetchBusy() const
{
    prefetch(m_valued);
    for (std::size_t index = 0; index < indexOf(Counter::MulticastXmitPkts); ++index)
        __builtin_prefetch(&m_counters[index].rates);
    prefetch((*this)[Counter::XmitWait]);
}

void PortPeaks::addRate(std::size_t index, RateBounds bounds, std::uint64_t grown)
{
    CounterSummary& counter = m_counters[index];
    if ((m_grew & maskOf(index)) == 0 || bounds.least < counter.rates.least)
        counter.rates.least = bounds.least;
    if (bounds.most > counter.rates.most)
        counter.rates.most = bounds.most;
    counter.grown += grown;
    m_grew |= maskOf(index);
}

void PortPeaks::addLink(LinkScale link)
{
    if (link == m_link || link.rate.lanes == 0)
        return;
    m_severalLinks |= m_link.rate.lanes != 0 && (link.rate != m_link.rate || m_link.bytesPerWaitTick != 0);
    m_link = link;
}

[[gnu::flatten]] void PortPeaks::add(const PortStep& step, const PortCheckpoint& checkpoint, bool afterPause)
{
    for (CounterMask rest = checkpoint.valued & ~m_valued; rest != 0; rest &= rest - 1)
        m_counters[firstOf(rest)].lowest = m_counters[firstOf(rest)].highest = checkpoint.last[firstOf(rest)];
    m_valued |= checkpoint.valued;
    m_gaps |= checkpoint.silent;
    m_resets |= checkpoint.reset;
    m_unreliable |= checkpoint.unreliable;
    m_damaged |= checkpoint.damaged;
    if (checkpoint.valued == 0)
        return;
    addLink(checkpoint.link);

    const CounterMask saturated = countersIn(checkpoint.states, SampleState::Saturated);
    m_saturated |= saturated;
    const CounterMask continued = afterPause ? 0 : step.valuedBefore & checkpoint.valued;
    const std::uint64_t traffic =
        (continued & trafficCounters) != 0 ? microsecondsBetween(step.trafficTime, checkpoint.trafficTime) : 0;
    const std::uint64_t errors =
        (continued & ~trafficCounters) != 0 ? microsecondsBetween(step.errorTime, checkpoint.errorTime) : 0;
    m_trafficMicroseconds += traffic;
    m_errorMicroseconds += errors;
    CounterMask rated = continued & ~saturated & ~checkpoint.reset;
    rated &= (traffic > 0 ? trafficCounters : 0) | (errors > 0 ? ~trafficCounters : 0);

    const double trafficSeconds = toSeconds(Duration(traffic));
    const double errorSeconds = toSeconds(Duration(errors));
    for (CounterMask rest = step.moved; rest != 0; rest &= rest - 1) {
        const std::size_t index = firstOf(rest);
        const std::uint64_t value = checkpoint.last[index];
        CounterSummary& counter = m_counters[index];
        counter.lowest = value < counter.lowest ? value : counter.lowest;
        counter.highest = value > counter.highest ? value : counter.highest;
        if ((rated & maskOf(index)) == 0)
            continue;
        if (value >= step.before[index]) {
            const std::uint64_t grown = value - step.before[index];
            const double seconds = (trafficCounters & maskOf(index)) != 0 ? trafficSeconds : errorSeconds;
            addRate(index, boundsOf(static_cast<double>(grown) / seconds), grown);
        } else {
            rated &= ~maskOf(index);
            m_resets |= maskOf(index);
        }
    }
    m_rested |= rated & ~step.moved;
    for (CounterMask rest = checkpoint.totals.seen & ~rated; rest != 0; rest &= rest - 1)
        m_counters[firstOf(rest)].microsecondsWithoutRate += (trafficCounters & rest & -rest) != 0 ? traffic : errors;
}

void PortPeaks::merge(const PortPeaks& later)
{
    for (std::size_t index = 0; index < counterCount; ++index) {
        CounterSummary& counter = m_counters[index];
        const CounterSummary& more = later.m_counters[index];
        counter.microsecondsWithoutRate += more.microsecondsWithoutRate;
        if ((later.m_valued & maskOf(index)) != 0) {
            counter.lowest = (m_valued & maskOf(index)) != 0 ? std::min(counter.lowest, more.lowest) : more.lowest;
            counter.highest = std::max(counter.highest, more.highest);
        }
        if ((later.m_grew & maskOf(index)) != 0)
            addRate(index, more.rates, more.grown);
    }
    m_valued |= later.m_valued;
    m_rested |= later.m_rested;
    m_gaps |= later.m_gaps;
    m_resets |= later.m_resets;
    m_saturated |= later.m_saturated;
    m_unreliable |= later.m_unreliable;
    m_damaged |= later.m_damaged;
    m_trafficMicroseconds += later.m_trafficMicroseconds;
    m_errorMicroseconds += later.m_errorMicroseconds;
    addLink(later.m_link);
    m_severalLinks |= later.m_severalLinks;
}

void PortPeaks::discard()
{
    *this = {};
    markGap();
}

std::optional<RateBounds> PortPeaks::rateBounds(Counter counter) const
{
    const CounterMask bit = maskOf(indexOf(counter));
    if (((m_grew | m_rested) & bit) == 0)
        return std::nullopt;
    const RateBounds& rates = (*this)[counter].rates;
    return RateBounds{(m_rested & bit) != 0 ? 0 : rates.least, rates.most};
}

double PortPeaks::ratedSeconds(Counter counter) const
{
    const std::uint64_t all = isTraffic(counter) ? m_trafficMicroseconds : m_errorMicroseconds;
    return static_cast<double>(all - std::min(all, (*this)[counter].microsecondsWithoutRate)) / 1e6;
}

std::optional<double> PortPeaks::meanRate(Counter counter) const
{
    const double seconds = ratedSeconds(counter);
    if (!rateBounds(counter) || seconds <= 0)
        return std::nullopt;
    return static_cast<double>((*this)[counter].grown) / seconds;
}

SampleState PortPeaks::mark(Counter counter) const
{
    const CounterMask bit = maskOf(indexOf(counter));
    return (m_damaged & bit) != 0      ? SampleState::Damaged
           : (m_resets & bit) != 0     ? SampleState::Reset
           : (m_saturated & bit) != 0  ? SampleState::Saturated
           : (m_unreliable & bit) != 0 ? SampleState::Unreliable
           : (m_gaps & bit) != 0       ? SampleState::NoReply
           : (m_valued & bit) != 0     ? SampleState::Valid
                                       : SampleState::Unsupported;
}

template <typename Bits, typename Peaks>
void PortPeaks::transfer(Bits& bits, Peaks& peaks, const PortCheckpoint& end)
{
    const auto mask = [&](auto& value, CounterMask usual) {
        if (!bits.same(value, usual))
            bits.bits(value, counterCount);
    };
    mask(peaks.m_valued, end.totals.seen);
    mask(peaks.m_grew, 0);
    mask(peaks.m_rested, peaks.m_valued & ~peaks.m_grew);
    mask(peaks.m_gaps, 0);
    mask(peaks.m_resets, 0);
    mask(peaks.m_saturated, 0);
    bits.number(peaks.m_trafficMicroseconds);
    bits.near(peaks.m_errorMicroseconds, peaks.m_trafficMicroseconds);
    if (!bits.same(peaks.m_link, end.link))
        transferLink(bits, peaks.m_link);
    bits.bits(peaks.m_severalLinks, 1);
    for (CounterMask rest = peaks.m_valued; rest != 0; rest &= rest - 1) {
        const std::size_t index = firstOf(rest);
        const auto spreadOf = [&](std::size_t i) { return peaks.m_counters[i].highest - peaks.m_counters[i].lowest; };
        const auto grownOf = [&](std::size_t i) { return peaks.m_counters[i].grown; };
        auto& counter = peaks.m_counters[index];
        bits.near(counter.highest, end.last[index]);
        bits.near(counter.lowest, counter.highest - suggestedBy(index, spreadOf));
        bits.number(counter.microsecondsWithoutRate);
        if ((peaks.m_grew & maskOf(index)) == 0)
            continue;
        bits.near(counter.grown, suggestedBy(index, grownOf, spreadOf(index)));
        if (isUnicast(index)) {
            bits.near(counter.rates.least, peaks.m_counters[index - 2].rates.least);
            bits.near(counter.rates.most, peaks.m_counters[index - 2].rates.most);
        } else {
            bits.real(counter.rates.least);
            bits.real(counter.rates.most);
        }
    }
}

void PortPeaks::write(BitWriter& bits, const PortCheckpoint& end) const
{
    transfer(bits, *this, end);
    // These are rare, so they end the stream and cost nothing otherwise.
    if ((m_unreliable | m_damaged) != 0) {
        bits.bits(m_unreliable, counterCount);
        bits.bits(m_damaged, counterCount);
    }
}

void PortPeaks::read(BitReader& bits, const PortCheckpoint& end)
{
    transfer(bits, *this, end);
    if (!bits.atEnd()) {
        bits.bits(m_unreliable, counterCount);
        bits.bits(m_damaged, counterCount);
    }
}

void writeSummary(BitWriter& bits, const PortCheckpoint& end, const PortPeaks& peaks, Time ended)
{
    writeCheckpoint(bits, end, ended);
    peaks.write(bits, end);
}

PortSummary readSummary(const Block& block, PortIndex port, Time ended)
{
    PortSummary summary;
    BitReader bits = block.streamOf(port);
    if (block.damaged()) {
        summary.end.advanceDamaged(ended);
        summary.peaks.markDamaged();
    } else if (bits.atEnd()) {
        summary.end.advanceWithoutReply(ended);
        summary.peaks.markGap();
    } else if (!block.bundled().empty()) {
        for (const BundledBucket& bucket : block.bundled())
            summary = PortPeaks::readAfter(bits, summary, bucket.to);
    } else {
        readCheckpoint(bits, summary.end, ended);
        summary.peaks.read(bits, summary.end);
    }
    return summary;
}

const PortSummary& SummaryReader::read(const Segment& bucket)
{
    if (!m_bundle || m_bundle != bucket.bundle || bucket.position < m_position) {
        m_block = Block(bucket, m_port / portsPerBlock);
        m_bits = m_block.streamOf(m_port);
        m_bundle = m_bits.atEnd() ? nullptr : bucket.bundle;
        m_position = 0;
        m_summary = m_bundle ? PortSummary() : readSummary(m_block, m_port, bucket.to);
    }
    for (; m_bundle && m_position <= bucket.position; ++m_position)
        m_summary = PortPeaks::readAfter(m_bits, m_summary, (*m_bundle)[m_position].to);
    return m_summary;
}

} // namespace ibscope::store
