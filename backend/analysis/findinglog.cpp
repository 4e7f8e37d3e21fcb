// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findinglog.h"

#include "analysis/detectors/report.h"

#include <algorithm>
#include <set>

namespace ibscope {

void FindingLog::append(const FindingChanges& changes)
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
    if (m_added > m_capacity)
        forgetOlderHalf();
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
    const std::lock_guard lock(m_mutex);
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
