// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/store/budget.h"

#include "history/codec/statecodec.h"
#include "history/store/joining.h"

#include <numeric>

namespace ibscope::store {
namespace {

template <typename Range>
std::size_t bytesOf(const Range& segments)
{
    return std::accumulate(segments.begin(), segments.end(), std::size_t{0},
                           [](std::size_t sum, const Segment& segment) { return sum + segment.bytes; });
}

void replacePair(Segments& segments, std::size_t first, Segment joined)
{
    segments[first] = std::move(joined);
    segments.erase(segments.begin() + static_cast<std::ptrdiff_t>(first) + 1);
}

} // namespace

std::size_t BudgetEnforcer::RunningSum::of(const Segments& segments)
{
    for (; count + 1 < segments.size(); ++count)
        bytes += segments[count].bytes;
    return bytes + (segments.empty() ? 0 : segments.back().bytes);
}

BudgetEnforcer::Usage BudgetEnforcer::measure()
{
    // With room for an event's detail, and for a map's node.
    constexpr std::size_t bytesPerEvent = sizeof(Event) + 32;
    constexpr std::size_t bytesPerWithdrawal = sizeof(Withdrawal) + 56;
    return m_store.read([this](const Contents& contents) {
        return Usage{m_sums.runs.of(contents.runs),
                     m_sums.buckets.of(contents.buckets),
                     m_sums.topologies.of(contents.topologies),
                     m_sums.readings.of(contents.readings),
                     m_sums.states.of(contents.states),
                     contents.events.size() * bytesPerEvent,
                     contents.withdrawals.size() * bytesPerWithdrawal};
    });
}

std::size_t BudgetEnforcer::enforce()
{
    const std::size_t working = m_writer.workingBytes();
    // A budget too small for the fabric still leaves a little history.
    const std::size_t room = std::max(m_budget - std::min(m_budget, working), m_budget / 4);
    for (;;) {
        const Usage used = measure();
        if (used.total() <= room)
            return working + used.total();
        const bool freed = freeSomething(used, room);
        if (!freed)
            return working + used.total();
        m_sums = {};
    }
}

/// Each kind of data has a share of `room`, and one that exceeds it is cut first. Full-resolution runs get the rest.
bool BudgetEnforcer::freeSomething(const Usage& used, std::size_t room)
{
    const std::size_t forEventsOrWithdrawals = room / 32;
    const std::size_t forTopologiesOrStates = room / 12;
    const std::size_t forReadings = room / 6;
    const std::size_t forBuckets = room * 2 / 5;
    return (used.events > forEventsOrWithdrawals && dropEvents()) ||
           (used.withdrawals > forEventsOrWithdrawals && dropWithdrawals()) ||
           (used.topologies > forTopologiesOrStates && dropTopologies()) ||
           (used.states > forTopologiesOrStates && mergeStates()) ||
           (used.readings > forReadings && thinOldReadings(forReadings)) ||
           (used.buckets > forBuckets && mergeBuckets()) || dropOldestRun() || mergeBuckets();
}

/// The older half of the states becomes one of each kind, in the place of the last of them.
bool BudgetEnforcer::mergeStates()
{
    const Segments older = m_store.read([](const Contents& contents) {
        return Segments(contents.states.begin(), contents.states.begin() + std::ssize(contents.states) / 2 + 1);
    });
    if (older.size() <= std::variant_size_v<StateUpdate>)
        return false;
    StatesInForce inForce;
    for (const Segment& segment : older) {
        if (auto state = unpackState(segment, m_store.memoryLimit()))
            inForce.takeState(std::move(*state));
    }
    Segments merged;
    for (const StateUpdate& state : inForce.states())
        merged.push_back(packState(state, older.back().from, older.back().serial));
    m_store.change([&](Contents& contents) {
        contents.states.erase(contents.states.begin(), contents.states.begin() + std::ssize(older));
        contents.states.insert(contents.states.begin(), merged.begin(), merged.end());
    });
    return true;
}

bool BudgetEnforcer::dropOldestRun()
{
    const auto oldestEnd = m_store.read([](const Contents& contents) {
        return contents.runs.size() > 1 ? std::optional(contents.runs.front().to) : std::nullopt;
    });
    if (!oldestEnd)
        return false;
    if (const auto unsummarised = m_writer.openBucketFrom(); unsummarised && *unsummarised <= *oldestEnd)
        m_writer.sealBucket();
    // Its memory is freed outside the lock.
    const Segment dropped = m_store.change([](Contents& contents) {
        Segment oldest = std::move(contents.runs.front());
        contents.runs.pop_front();
        return oldest;
    });
    return true;
}

bool BudgetEnforcer::mergeBuckets()
{
    const Time now = m_writer.newestSweep();
    std::array<Segment, 2> pair;
    const auto first = m_store.read([&](const Contents& contents) -> std::optional<std::size_t> {
        if (contents.runs.empty())
            return std::nullopt;
        const auto detailed = std::ranges::lower_bound(contents.buckets, contents.runs.front().from, {}, &Segment::to);
        const auto found =
            pairToJoin(contents.buckets, static_cast<std::size_t>(detailed - contents.buckets.begin()), now);
        if (found)
            pair = {contents.buckets[*found], contents.buckets[*found + 1]};
        return found;
    });
    if (!first)
        return false;
    Segment joined = joinBuckets(m_store, pair, now);
    m_store.change([&](Contents& contents) { replacePair(contents.buckets, *first, std::move(joined)); });
    return true;
}

/// The differences after the oldest whole version go first, then whole versions.
bool BudgetEnforcer::dropTopologies()
{
    return m_store.change([&](Contents& contents) {
        Segments& versions = contents.topologies;
        const auto difference = std::ranges::find(versions, false, &Segment::standsAlone);
        const auto nextWhole = std::ranges::find(difference, versions.end(), true, &Segment::standsAlone);
        const auto wholeOnes = static_cast<std::size_t>(difference - versions.begin());
        if (nextWhole != versions.end() &&
            bytesOf(std::ranges::subrange(versions.begin(), difference)) < bytesOf(versions) / 2) {
            versions.erase(difference, nextWhole);
            return true;
        }
        if (wholeOnes < 3)
            return false;
        versions.erase(versions.begin() + static_cast<std::ptrdiff_t>(wholeOnes / 2));
        return true;
    });
}

bool BudgetEnforcer::thinOldReadings(std::size_t share)
{
    std::size_t first = 0;
    const std::vector<Segment> chosen = m_store.read([&](const Contents& contents) -> std::vector<Segment> {
        const Segments& all = contents.readings;
        const auto full = std::ranges::find(all, false, &Segment::thinned);
        const auto thinnedCount = static_cast<std::size_t>(full - all.begin());
        const auto pair = pairToJoin(all, thinnedCount, all.back().to);
        if (pair && (full == all.end() || bytesOf(std::ranges::subrange(all.begin(), full)) > share / 2)) {
            first = *pair;
            return {all[first], all[first + 1]};
        }
        first = thinnedCount;
        return full == all.end() ? std::vector<Segment>() : std::vector{*full};
    });
    if (chosen.empty())
        return false;
    Segment thinned = joinReadings(m_store, chosen);
    m_store.change([&](Contents& contents) {
        if (chosen.size() == 2)
            replacePair(contents.readings, first, std::move(thinned));
        else
            contents.readings[first] = std::move(thinned);
    });
    return true;
}

/// The oldest eighth goes, but for the user's own markers.
bool BudgetEnforcer::dropEvents()
{
    return m_store.change([](Contents& contents) {
        ++contents.eventsEdition;
        std::size_t toDrop = contents.events.size() / 8 + 1;
        return 0 < std::erase_if(contents.events, [&](const Event& event) {
                   const bool dropped = event.kind != EventKind::Marker && toDrop > 0;
                   toDrop -= dropped ? 1 : 0;
                   return dropped;
               });
    });
}

/// Thinning and merging remove withdrawn samples for good, so a withdrawal is dropped once every segment in its range
/// has been thinned or merged.
bool BudgetEnforcer::dropWithdrawals()
{
    return m_store.change([](Contents& contents) {
        const auto bucket = std::ranges::find(contents.buckets, Time::min(), &Segment::withdrawalsAppliedAt);
        const auto readings = std::ranges::find(contents.readings, false, &Segment::thinned);
        Time spent = bucket == contents.buckets.begin() ? Time::min() : std::prev(bucket)->to;
        if (readings != contents.readings.end())
            spent = std::min(spent, readings->from);
        if (!contents.openReadings.empty())
            spent = std::min(spent, contents.openReadings.front().time);
        return 0 < std::erase_if(contents.withdrawals, [&](const auto& entry) {
                   return std::max(entry.second.range.to, entry.second.noticed) < spent;
               });
    });
}

} // namespace ibscope::store
