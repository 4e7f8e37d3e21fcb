// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/findingtracker.h"

#include <algorithm>
#include <utility>

namespace ibscope::detection {

std::optional<FindingChanges> FindingTracker::changesIn(const Report& report, Time time, const WatchState& watch)
{
    FindingChanges changes{.time = time, .watch = watch, .complete = !m_watch};
    const bool refreshAll = std::exchange(m_refreshAll, false);
    ++m_round;
    for (const Report::Draft& draft : report.drafts()) {
        const Report::Entry& entry = draft.entry;
        Tracked& tracked = m_tracked[{entry.kind, entry.subject, entry.qualifier}];
        if (std::exchange(tracked.round, m_round) == m_round)
            continue;
        const FindingData* known = tracked.finding.get();
        const bool changed =
            known == nullptr || known->severity != entry.severity || known->needsLonger != entry.needsLonger;
        const bool revised = std::exchange(tracked.edition, entry.edition) != entry.edition;
        if (!changed && !revised && !refreshAll && time < tracked.refreshAt)
            continue;
        tracked.raisedAt = changed ? time : tracked.raisedAt;
        const Duration age = time - tracked.raisedAt;
        tracked.refreshAt =
            time + (entry.severity == Severity::Info ? std::max(age, fullWatchLength) : std::min(age / 4, freshFor));

        FindingData finding = report.complete(draft);
        if (finding.lastSeen >= report.now())
            finding.lastSeen = ongoing;
        if (known != nullptr && known->id != finding.id)
            changes.cleared.push_back(known->id);
        if (known == nullptr || finding != *known)
            changes.current.push_back(tracked.finding = std::make_shared<const FindingData>(std::move(finding)));
    }
    std::erase_if(m_tracked, [&](const auto& entry) {
        if (entry.second.round != m_round)
            changes.cleared.push_back(entry.second.finding->id);
        return entry.second.round != m_round;
    });
    const bool watchChanged = std::exchange(m_watch, watch) != watch;
    if (!watchChanged && changes.current.empty() && changes.cleared.empty())
        return std::nullopt;
    return changes;
}

} // namespace ibscope::detection
