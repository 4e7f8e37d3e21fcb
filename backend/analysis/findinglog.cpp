// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findinglog.h"

#include "analysis/detectors/report.h"
#include "polling/shiftedtimes.h"

#include <algorithm>
#include <set>

namespace ibscope {
namespace {

template <typename Item>
void addMissing(std::vector<Item>& items, const std::vector<Item>& more)
{
    std::set<Item> known(items.begin(), items.end());
    std::ranges::copy_if(more, std::back_inserter(items), [&](const Item& item) { return known.insert(item).second; });
}

} // namespace

void FindingLog::append(const FindingChanges& changes, std::size_t record)
{
    const std::lock_guard lock(m_mutex);
    if (m_watch.empty() || m_watch.rbegin()->second != changes.watch)
        m_watch[changes.time] = changes.watch;
    if (changes.complete) {
        for (const auto& [id, versions] : m_versions) {
            if (versions.back().finding)
                add(id, {changes.time, nullptr});
        }
    }
    for (const std::string& id : changes.cleared)
        add(id, {changes.time, nullptr});
    for (const FindingDataPtr& finding : changes.current)
        add(finding->id, {changes.time, finding});
    m_nextRecord = record + 1;
    m_sinceCheckpoint += changes.current.size() + changes.cleared.size();
    if (m_reader && (m_checkpoints.empty() || m_sinceCheckpoint > m_capacity / 2)) {
        m_checkpoints.push_back({m_nextRecord, heldAt(changes.time).value_or(changes)});
        m_sinceCheckpoint = 0;
    }
    if (m_added > m_capacity)
        forgetOlderHalf();
}

std::shared_ptr<const FindingLog> FindingLog::readAgain(TimeRange range) const
{
    // It is held for a while only, so it may be larger.
    constexpr std::size_t timesLarger = 5;
    std::unique_lock lock(m_mutex);
    if (m_checkpoints.empty())
        return nullptr;
    range.from = std::max(range.from, m_checkpoints.front().state.time);
    if (range.from >= m_watch.begin()->first)
        return nullptr;
    if (m_readAgain && m_readAgainFor.contains(range.from) && m_readAgainFor.contains(range.to))
        return m_readAgain;
    const auto timeOf = [](const Checkpoint& checkpoint) { return checkpoint.state.time; };
    const Checkpoint start = *std::prev(std::ranges::upper_bound(m_checkpoints, range.from, {}, timeOf));
    // Up to a checkpoint, so that the times nearby need no reading.
    const auto end = std::ranges::upper_bound(m_checkpoints, shifted(range.to, findingsSettleWithin), {}, timeOf);
    const std::size_t endRecord = end == m_checkpoints.end() ? m_nextRecord : end->nextRecord;
    const Time goodUntil = end == m_checkpoints.end() ? range.to : end->state.time - findingsSettleWithin;
    lock.unlock();

    auto log = std::make_shared<FindingLog>(timesLarger * m_capacity);
    log->append(start.state);
    Time latest = start.state.time;
    for (std::size_t record = start.nextRecord; record < endRecord; ++record) {
        const auto changes = m_reader(record);
        // Past a record that is lost, nothing is certain.
        if (!changes)
            return nullptr;
        if (changes->time >= latest)
            log->append(*changes);
        latest = std::max(latest, changes->time);
    }
    lock.lock();
    m_readAgainFor = {std::min(range.from, log->m_watch.begin()->first), goodUntil};
    return m_readAgain = log;
}

void FindingLog::add(const std::string& id, Version version)
{
    std::vector<Version>& versions = m_versions[id];
    m_added += versions.empty() && version.finding ? 0 : 1;
    if (!versions.empty() && versions.back().time >= version.time)
        versions.back().finding = std::move(version.finding);
    else
        versions.push_back(std::move(version));
}

void FindingLog::forgetOlderHalf()
{
    std::vector<Time> times;
    for (const auto& [id, versions] : m_versions)
        std::transform(versions.begin() + 1, versions.end(), std::back_inserter(times), std::mem_fn(&Version::time));
    m_added = times.size() / 2;
    if (times.empty())
        return;
    const auto middle = times.begin() + static_cast<std::ptrdiff_t>(times.size() / 2);
    std::ranges::nth_element(times, middle);
    const Time from = std::max(*middle, m_watch.begin()->first);

    const auto laterWatch = m_watch.upper_bound(from);
    const WatchState watch = std::prev(laterWatch)->second;
    m_watch.erase(m_watch.begin(), laterWatch);
    m_watch[from] = watch;
    for (auto& [id, versions] : m_versions) {
        const auto later = std::ranges::upper_bound(versions, from, {}, &Version::time);
        if (later != versions.begin())
            versions.erase(versions.begin(), later[-1].finding ? later - 1 : later);
    }
    std::erase_if(m_versions, [](const auto& entry) { return entry.second.empty(); });
}

std::shared_ptr<FindingLog> FindingLog::before(Time time) const
{
    auto earlier = std::make_shared<FindingLog>(m_capacity);
    const std::lock_guard lock(m_mutex);
    earlier->m_watch = {m_watch.begin(), m_watch.lower_bound(time)};
    for (const auto& [id, versions] : m_versions) {
        for (auto version = versions.begin(); version != versions.end() && version->time < time; ++version)
            earlier->add(id, *version);
    }
    return earlier;
}

std::optional<FindingChanges> FindingLog::at(Time time) const
{
    if (const auto earlier = readAgain({time, time}))
        return earlier->at(time);
    const std::lock_guard lock(m_mutex);
    return heldAt(time);
}

std::optional<FindingChanges> FindingLog::heldAt(Time time) const
{
    const auto laterWatch = m_watch.upper_bound(time);
    if (laterWatch == m_watch.begin())
        return std::nullopt;
    FindingChanges state{.time = time, .watch = std::prev(laterWatch)->second, .complete = true};
    for (const auto& [id, versions] : m_versions) {
        const auto later = std::ranges::upper_bound(versions, time, {}, &Version::time);
        if (later != versions.begin() && later[-1].finding)
            state.current.push_back(later[-1].finding);
    }
    return state;
}

/// It takes the words of the last of the worst versions, and the times, victims and jobs of them all.
void FindingLog::addOverStretch(FindingsOfStretch& found, const std::vector<Version>& versions, TimeRange range)
{
    const auto later = std::ranges::upper_bound(versions, range.from, {}, &Version::time);
    std::vector<const FindingData*> active;
    FindingDataPtr quiet;
    Time lastSeen = Time::min();
    for (auto version = later == versions.begin() ? later : later - 1;
         version != versions.end() && version->time <= range.to; ++version) {
        if (!version->finding)
            continue;
        // Trouble that was going on ended by the next version, which may say when.
        Time seen = version->finding->lastSeen;
        if (const auto next = version + 1; next != versions.end() && seen == detection::ongoing)
            seen = std::max(version->time, std::min(next->time, next->finding ? next->finding->lastSeen : seen));
        if (seen < range.from) {
            quiet = quiet && quiet->severity > version->finding->severity ? quiet : version->finding;
        } else {
            active.push_back(version->finding.get());
            lastSeen = std::max(lastSeen, std::min(seen, range.to));
        }
    }
    if (active.empty()) {
        if (quiet)
            found.quiet.push_back(std::move(quiet));
        return;
    }
    FindingData all = **std::ranges::max_element(active.rbegin(), active.rend(), {}, &FindingData::severity);
    for (const FindingData* version : active) {
        all.since = std::min(all.since, version->since);
        addMissing(all.victims, version->victims);
        addMissing(all.rootJobs, version->rootJobs);
        addMissing(all.victimJobs, version->victimJobs);
    }
    all.lastSeen = lastSeen;
    // One that has ended has had its longer watch.
    all.needsLonger = all.needsLonger && versions.back().finding && versions.back().finding->needsLonger;
    found.findings.push_back(std::make_shared<const FindingData>(std::move(all)));
}

Result<FindingsOfStretch> FindingLog::during(TimeRange range) const
{
    if (const auto earlier = readAgain(range))
        return earlier->during(range);
    const std::lock_guard lock(m_mutex);
    FindingsOfStretch found;
    if (m_watch.empty())
        return found;
    found.knownFrom = m_watch.begin()->first;
    const auto later = m_watch.upper_bound(range.from);
    for (auto watch = later == m_watch.begin() ? later : std::prev(later);
         watch != m_watch.end() && watch->first <= range.to; ++watch) {
        found.watch = watch->second;
        found.contactWasLost |= watch->second.contactLost;
    }
    for (const auto& [id, versions] : m_versions)
        addOverStretch(found, versions, range);
    return found;
}

std::optional<Verdict> FindingLog::verdictAt(Time time, const Topology& topology, const Sweep* sweep,
                                             std::size_t perKind) const
{
    const auto state = at(time);
    if (!state)
        return std::nullopt;
    const Time now = sweep != nullptr ? sweep->started : Time{};
    return makeVerdict(detection::listFindings(state->current, now, topology, perKind), state->watch, topology, sweep);
}

} // namespace ibscope
