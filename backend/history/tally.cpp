// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/tally.h"

#include "history/sensibletimes.h"

namespace ibscope::store {
namespace {

constexpr unsigned stateBits = 3;

/// The one code that no state has. It takes the place of the first state, which then comes after the widths.
constexpr std::uint64_t widthsFollow = 7;
static_assert(static_cast<std::uint64_t>(SampleState::Damaged) < widthsFollow);

template <typename Bits, typename Tally>
void transferTally(Bits& bits, Tally& tally, Time near)
{
    transferLink(bits, tally.link);
    bits.near(tally.trafficTime, near);
    bits.near(tally.errorTime, tally.trafficTime);
    bits.near(tally.completeAt, near);
    bits.bits(tally.totals.seen, counterCount);
    for (CounterMask rest = tally.totals.seen; rest != 0; rest &= rest - 1) {
        const std::size_t index = firstOf(rest);
        bits.near(tally.last[index], suggestedBy(index, [&](std::size_t i) { return tally.last[i]; }));
        bits.near(tally.totals.grown[index], suggestedBy(index, [&](std::size_t i) { return tally.totals.grown[i]; }));
        bits.number(tally.totals.hidden[index]);
    }
}

void deriveMasks(PortTally& tally)
{
    tally.valued = countersWithValue(tally.states);
    tally.reset = countersIn(tally.states, SampleState::Reset);
    tally.silent = countersIn(tally.states, SampleState::NoReply);
    const bool rare = (tally.valued | tally.silent) != everyCounter;
    tally.unreliable = rare ? countersIn(tally.states, SampleState::Unreliable) : 0;
    tally.damaged = rare ? countersIn(tally.states, SampleState::Damaged) : 0;
}

} // namespace

CounterMask countersIn(const CounterStates& states, SampleState state)
{
    const SampleState* each = states.data();
    CounterMask mask = 0;
    for (std::size_t i = 0; i < counterCount; ++i)
        mask |= CounterMask{each[i] == state} << i;
    return mask;
}

CounterMask countersWithValue(const CounterStates& states)
{
    const SampleState* each = states.data();
    CounterMask mask = 0;
    for (std::size_t i = 0; i < counterCount; ++i)
        mask |= CounterMask{hasValue(each[i])} << i;
    return mask;
}

PortSample PortTally::sample() const
{
    PortSample sample{last, states, widthsDiffer, trafficTime, errorTime};
    for (CounterMask rest = totals.seen & ~valued; rest != 0; rest &= rest - 1)
        sample.values[firstOf(rest)] = 0;
    return sample;
}

void PortTally::setStates(const CounterStates& next, std::uint16_t nextWidthsDiffer)
{
    const CounterMask filled = countersIn(next, SampleState::Saturated) & ~countersIn(states, SampleState::Saturated);
    for (CounterMask rest = filled; rest != 0; rest &= rest - 1)
        ++totals.hidden[firstOf(rest)];
    states = next;
    widthsDiffer = nextWidthsDiffer;
    deriveMasks(*this);
}

CounterMask PortTally::movedIn(const PortSample& next) const
{
    const std::uint64_t* before = last.data();
    const std::uint64_t* after = next.values.data();
    CounterMask moved = reset;
    for (std::size_t i = 0; i < counterCount; ++i)
        moved |= CounterMask{before[i] != after[i]} << i;
    return moved & valued;
}

void PortTally::advance(const PortSample& next, Time started)
{
    setStates(next.states, next.widthsDiffer);
    for (CounterMask rest = movedIn(next); rest != 0; rest &= rest - 1)
        setValue(firstOf(rest), next.values[firstOf(rest)]);
    endSweep(started, next.trafficTime, next.errorTime);
}

void PortTally::advanceWithoutReply(Time started)
{
    if (silent != everyCounter || widthsDiffer != 0)
        setStates({}, 0);
    endSweep(started, started, started);
}

[[gnu::noinline]] void PortTally::advanceDamaged(Time started)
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

bool voidReplies(PortSample& sample, TimeRange range, Time started)
{
    const bool traffic = range.contains(sample.trafficTime);
    const bool errors = range.contains(sample.errorTime);
    if (!traffic && !errors)
        return false;
    for (const Counter counter : allCounters) {
        if (isTraffic(counter) ? traffic : errors) {
            sample.values[indexOf(counter)] = 0;
            sample.states[indexOf(counter)] = SampleState::NoReply;
        }
    }
    sample.trafficTime = traffic ? started : sample.trafficTime;
    sample.widthsDiffer = errors ? 0 : sample.widthsDiffer;
    sample.errorTime = errors ? started : sample.errorTime;
    return true;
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
    SampleState previous = SampleState::Valid;
    for (SampleState& state : states) {
        if (!bits.same(state, previous))
            bits.bits(state, stateBits);
        previous = state = state <= SampleState::Damaged ? state : SampleState::NoReply;
    }
    return {states, widthsDiffer};
}

void writeTally(BitWriter& bits, const PortTally& tally, Time near)
{
    writeStates(bits, tally.states, tally.widthsDiffer);
    transferTally(bits, tally, near);
}

void readTally(BitReader& bits, PortTally& tally, Time near)
{
    tally = {};
    std::tie(tally.states, tally.widthsDiffer) = readStates(bits);
    deriveMasks(tally);
    transferTally(bits, tally, near);
    tally.trafficTime = nearestSensible(tally.trafficTime);
    tally.errorTime = nearestSensible(tally.errorTime);
}

} // namespace ibscope::store
