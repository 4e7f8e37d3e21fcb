// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/bits.h"
#include "history/rates.h"

#include <utility>

namespace ibscope::store {

/// Bit n stands for the counter with index n.
using CounterMask = std::uint32_t;
using CounterStates = std::array<SampleState, counterCount>;

constexpr CounterMask maskOf(std::size_t index)
{
    return CounterMask{1} << index;
}

constexpr CounterMask everyCounter = maskOf(counterCount) - 1;
constexpr CounterMask trafficCounters = maskOf(indexOf(Counter::MulticastRcvPkts) + 1) - 1;

/// The index of the first counter in a mask that is not empty.
constexpr std::size_t firstOf(CounterMask mask)
{
    return static_cast<std::size_t>(__builtin_ctz(mask));
}

constexpr bool isUnicast(std::size_t index)
{
    return index == indexOf(Counter::UnicastXmitPkts) || index == indexOf(Counter::UnicastRcvPkts);
}

constexpr bool isMulticast(std::size_t index)
{
    return index == indexOf(Counter::MulticastXmitPkts) || index == indexOf(Counter::MulticastRcvPkts);
}

/// Predicts a quantity of this counter from the counters before it: unicast equals all packets, and multicast is all
/// packets less unicast.
template <typename QuantityOf>
std::uint64_t suggestedBy(std::size_t index, QuantityOf of, std::uint64_t otherwise = 0)
{
    return isUnicast(index) ? of(index - 2) : isMulticast(index) ? of(index - 4) - of(index - 2) : otherwise;
}

CounterMask countersIn(const CounterStates& states, SampleState state);
CounterMask countersWithValue(const CounterStates& states);

/// Growth since a port was first seen. The difference of two is the total between them.
struct PortTotals {
    std::array<std::uint64_t, counterCount> grown{};
    /// How often a reset or saturation has hidden some growth, modulo 2^16.
    std::array<std::uint16_t, counterCount> hidden{};
    /// The counters that have ever had a value.
    CounterMask seen = 0;

    bool operator==(const PortTotals&) const = default;
};

/// A port's values, states and totals after a sweep. Each run and bucket stores one, so that it decodes alone.
struct PortCheckpoint {
    /// The latest value of each counter, however old.
    std::array<std::uint64_t, counterCount> last{};
    PortTotals totals;
    CounterStates states{};
    CounterMask valued = 0;
    CounterMask reset = 0;
    CounterMask silent = everyCounter;
    CounterMask unreliable = 0;
    CounterMask damaged = 0;
    std::uint16_t widthsDiffer = 0;
    LinkScale link;
    Time trafficTime;
    Time errorTime;
    /// The start of the latest sweep in which nothing was missing().
    Time completeAt;

    Sample operator[](Counter counter) const
    {
        const std::size_t index = indexOf(counter);
        return {isTraffic(counter) ? trafficTime : errorTime, (valued & maskOf(index)) != 0 ? last[index] : 0,
                states[index]};
    }
    PortSample sample() const;

    /// Counters that have had a value and lack one this time, although the device has them.
    CounterMask missing() const { return totals.seen & (silent | unreliable | damaged); }

    // A sweep is taken in by setStates() if they changed, setValue() for what moved, and endSweep().
    void setStates(const CounterStates& next, std::uint16_t nextWidthsDiffer);
    void setValue(std::size_t index, std::uint64_t value)
    {
        std::uint64_t& before = last[index];
        if ((totals.seen & maskOf(index)) != 0) {
            totals.grown[index] += leastGrowth(before, value, states[index]);
            if (value < before || (reset & maskOf(index)) != 0)
                ++totals.hidden[index];
        }
        before = value;
    }
    /// The same for a counter that had a value, and has neither fallen nor been reset.
    void growTo(std::size_t index, std::uint64_t value)
    {
        totals.grown[index] += value - std::exchange(last[index], value);
    }
    void endSweep(Time started, Time traffic, Time errors)
    {
        trafficTime = traffic;
        errorTime = errors;
        totals.seen |= valued;
        if (valued != 0 && missing() == 0)
            completeAt = started;
    }

    /// Once the states are set: the counters that need setValue().
    CounterMask movedIn(const PortSample& next) const;

    void advance(const PortSample& next, Time started);
    void advanceWithoutReply(Time started);
    void advanceDamaged(Time started);

    bool operator==(const PortCheckpoint&) const = default;
};

/// What a sweep holds for a port that was not asked or did not answer.
PortSample blankSample(Time started);

PortSample damagedSample(Time started);

/// The widths that differ change as seldom as the states, and are stored with them.
void writeStates(BitWriter& bits, const CounterStates& states, std::uint16_t widthsDiffer);
std::pair<CounterStates, std::uint16_t> readStates(BitReader& bits);

template <typename Bits, typename Scale>
void transferLink(Bits& bits, Scale& link)
{
    bits.bits(link.rate.lanes, 8);
    bits.bits(link.rate.speed, 8);
    bits.number(link.bytesPerWaitTick);
}

/// Times are stored as their distance from `near`.
void writeCheckpoint(BitWriter& bits, const PortCheckpoint& checkpoint, Time near);
void readCheckpoint(BitReader& bits, PortCheckpoint& checkpoint, Time near);

} // namespace ibscope::store
