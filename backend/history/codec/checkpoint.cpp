// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/checkpoint.h"

#include "history/codec/sensibletimes.h"

namespace ibscope::store {
namespace {

constexpr unsigned stateBits = 3;

/// An escape code that is no SampleState. In place of the first state, it says that widthsDiffer comes before the
/// states.
constexpr std::uint64_t widthsFollow = 7;
static_assert(static_cast<std::uint64_t>(SampleState::Damaged) < widthsFollow);

template <typename Bits, typename Checkpoint>
void transferCheckpoint(Bits& bits, Checkpoint& checkpoint, Time near)
{
    transferLink(bits, checkpoint.link);
    bits.near(checkpoint.trafficTime, near);
    bits.near(checkpoint.errorTime, checkpoint.trafficTime);
    bits.near(checkpoint.completeAt, near);
    bits.bits(checkpoint.totals.seen, counterCount);
    for (CounterMask rest = checkpoint.totals.seen; rest != 0; rest &= rest - 1) {
        const std::size_t index = firstOf(rest);
        // Most error counters have never moved, which is three zeros. A reader's checkpoint begins that way.
        if constexpr (std::is_same_v<Bits, BitReader>) {
            if (index >= indexOf(Counter::SymbolErrors) && bits.skipZeros(3))
                continue;
        }
        bits.near(checkpoint.last[index], suggestedBy(index, [&](std::size_t i) { return checkpoint.last[i]; }));
        bits.near(checkpoint.totals.grown[index],
                  suggestedBy(index, [&](std::size_t i) { return checkpoint.totals.grown[i]; }));
        bits.number(checkpoint.totals.hidden[index]);
    }
}

void deriveMasks(PortCheckpoint& checkpoint)
{
    checkpoint.valued = countersWithValue(checkpoint.states);
    checkpoint.reset = countersIn(checkpoint.states, SampleState::Reset);
    checkpoint.silent = countersIn(checkpoint.states, SampleState::NoReply);
    const bool rare = (checkpoint.valued | checkpoint.silent) != everyCounter;
    checkpoint.unreliable = rare ? countersIn(checkpoint.states, SampleState::Unreliable) : 0;
    checkpoint.damaged = rare ? countersIn(checkpoint.states, SampleState::Damaged) : 0;
}

constexpr std::uint64_t inEachByte = 0x0101010101010101;

/// Looks at eight states at a time. `test` leaves its answer for each in the lowest bit of that state's byte.
template <typename Test>
CounterMask countersWhere(const CounterStates& states, Test test)
{
    static_assert(counterCount > 16 && counterCount <= 24);
    const auto eightFrom = [&](std::size_t first) {
        std::uint64_t word = 0;
        std::memcpy(&word, &states[first], sizeof word);
        return static_cast<CounterMask>((test(word) & inEachByte) * 0x0102040810204080 >> 56) << first;
    };
    return eightFrom(0) | eightFrom(8) | eightFrom(counterCount - 8);
}

} // namespace

CounterMask countersIn(const CounterStates& states, SampleState state)
{
    return countersWhere(states, [state](std::uint64_t word) {
        word ^= inEachByte * static_cast<std::uint64_t>(state);
        return ~(word | word >> 1 | word >> 2);
    });
}

CounterMask countersWithValue(const CounterStates& states)
{
    static_assert(hasValue(SampleState{1}) && hasValue(SampleState{2}) && hasValue(SampleState{3}) &&
                  !hasValue(SampleState{4}) && !hasValue(SampleState{5}) && !hasValue(SampleState{6}));
    return countersWhere(states, [](std::uint64_t word) { return (word | word >> 1) & ~(word >> 2); });
}

PortSample PortCheckpoint::sample() const
{
    PortSample sample{last, states, widthsDiffer, trafficTime, errorTime};
    for (CounterMask rest = totals.seen & ~valued; rest != 0; rest &= rest - 1)
        sample.values[firstOf(rest)] = 0;
    return sample;
}

void PortCheckpoint::setStates(const CounterStates& next, std::uint16_t nextWidthsDiffer)
{
    const CounterMask filled = countersIn(next, SampleState::Saturated) & ~countersIn(states, SampleState::Saturated);
    for (CounterMask rest = filled; rest != 0; rest &= rest - 1)
        ++totals.hidden[firstOf(rest)];
    states = next;
    widthsDiffer = nextWidthsDiffer;
    deriveMasks(*this);
}

CounterMask PortCheckpoint::movedIn(const PortSample& next) const
{
    const std::uint64_t* before = last.data();
    const std::uint64_t* after = next.values.data();
    CounterMask moved = reset;
    for (std::size_t i = 0; i < counterCount; ++i)
        moved |= CounterMask{before[i] != after[i]} << i;
    return moved & valued;
}

void PortCheckpoint::advance(const PortSample& next, Time started)
{
    setStates(next.states, next.widthsDiffer);
    for (CounterMask rest = movedIn(next); rest != 0; rest &= rest - 1)
        setValue(firstOf(rest), next.values[firstOf(rest)]);
    endSweep(started, next.trafficTime, next.errorTime);
}

void PortCheckpoint::advanceWithoutReply(Time started)
{
    if (silent != everyCounter || widthsDiffer != 0)
        setStates({}, 0);
    endSweep(started, started, started);
}

[[gnu::noinline]] void PortCheckpoint::advanceDamaged(Time started)
{
    advance(damagedSample(started), started);
}

PortSample damagedSample(Time started)
{
    PortSample sample = blankSample(started);
    sample.states.fill(SampleState::Damaged);
    return sample;
}

PortSample blankSample(Time started)
{
    return {.trafficTime = started, .errorTime = started};
}

void writeStates(BitWriter& bits, const CounterStates& states, std::uint16_t widthsDiffer)
{
    if (widthsDiffer != 0) {
        bits.put(widthsFollow << 1, 1 + stateBits);
        bits.put(widthsDiffer, 16);
    }
    SampleState previous = SampleState::Valid;
    for (const SampleState state : states) {
        if (!bits.same(state, previous))
            bits.bits(state, stateBits);
        previous = state;
    }
}

std::pair<CounterStates, std::uint16_t> readStates(BitReader& bits)
{
    std::uint16_t widthsDiffer = 0;
    if (BitReader ahead = bits; ahead.get(1 + stateBits) == widthsFollow << 1) {
        bits = ahead;
        bits.bits(widthsDiffer, 16);
    }
    CounterStates states{};
    if (BitReader ahead = bits; ahead.get(counterCount) == everyCounter) {
        bits = ahead;
        states.fill(SampleState::Valid);
        return {states, widthsDiffer};
    }
    SampleState previous = SampleState::Valid;
    for (SampleState& state : states) {
        if (!bits.same(state, previous))
            bits.bits(state, stateBits);
        previous = state = state <= SampleState::Damaged ? state : SampleState::NoReply;
    }
    return {states, widthsDiffer};
}

void writeCheckpoint(BitWriter& bits, const PortCheckpoint& checkpoint, Time near)
{
    writeStates(bits, checkpoint.states, checkpoint.widthsDiffer);
    transferCheckpoint(bits, checkpoint, near);
}

[[gnu::flatten]] void readCheckpoint(BitReader& bits, PortCheckpoint& checkpoint, Time near)
{
    checkpoint = {};
    std::tie(checkpoint.states, checkpoint.widthsDiffer) = readStates(bits);
    deriveMasks(checkpoint);
    transferCheckpoint(bits, checkpoint, near);
    checkpoint.trafficTime = nearestSensible(checkpoint.trafficTime);
    checkpoint.errorTime = nearestSensible(checkpoint.errorTime);
}

} // namespace ibscope::store
