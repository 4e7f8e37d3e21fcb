// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/findingstarts.h"

#include <algorithm>

namespace ibscope {
namespace {

/// A stretch gives each finding once, with its first start. So its parts are asked too, unless the answers are large.
std::vector<FindingDataPtr> pastFindingsIn(const PastFindings& log, TimeRange range, const std::stop_token& stop)
{
    constexpr std::size_t mostForParts = 500;
    constexpr std::int64_t mostParts = 32;
    FindingsOfStretch whole = log.during(range).value_or(FindingsOfStretch());
    const std::int64_t parts = std::min<std::int64_t>(mostParts, (range.to - range.from) / std::chrono::minutes(1));
    if (parts < 2 || whole.findings.empty() || whole.findings.size() + whole.quiet.size() > mostForParts)
        return std::move(whole.findings);
    std::vector<FindingDataPtr> found;
    const Duration step = (range.to - range.from) / parts + Duration(1);
    for (Time from = range.from; from < range.to && !stop.stop_requested(); from += step) {
        if (const auto part = log.during({from, std::min(from + step, range.to)}))
            std::ranges::copy(part->findings, std::back_inserter(found));
    }
    return found;
}

} // namespace

FindingStarts::FindingStarts(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::stateChanged, this, &FindingStarts::follow);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_job.cancel();
        m_spells.clear();
        m_fetchedTo.reset();
    });
}

std::vector<FindingDataPtr> FindingStarts::all() const
{
    std::vector<FindingDataPtr> findings;
    for (const auto& [id, spells] : m_spells)
        std::ranges::transform(spells, std::back_inserter(findings), &Spell::finding);
    return findings;
}

void FindingStarts::follow()
{
    const LiveState& state = *m_workspace.state();
    if (!state.span || !state.findingLog || !state.verdict || state.findingsPending)
        return;
    bool differs = false;
    // Another baseline, other thresholds or a step of the clock give another log.
    if (std::exchange(m_log, state.findingLog).lock() != state.findingLog || !m_fetchedTo) {
        m_job.cancel();
        m_spells.clear();
        differs = true;
        fetchPast(state.span->range);
    } else if (state.span->range.to - *m_fetchedTo >
                   std::max<Duration>(std::chrono::minutes(1), 3 * state.status.period) &&
               !m_job.busy()) {
        // No verdict came for a while, as after a lost connection.
        fetchPast({*m_fetchedTo, state.span->range.to});
    } else if (!m_job.busy()) {
        m_fetchedTo = state.span->range.to;
    }
    if (std::exchange(m_verdict, state.verdict).lock() != state.verdict || differs) {
        for (const Finding& finding : state.verdict->findings)
            differs |= finding.data && note(finding.data, finding.lastSeen);
    }
    if (differs)
        emit changed();
}

void FindingStarts::fetchPast(TimeRange held)
{
    m_fetchedTo = held.to;
    m_job.run([log = m_workspace.state()->findingLog,
               held](const std::stop_token& stop) { return pastFindingsIn(*log, held, stop); },
              [this](const std::vector<FindingDataPtr>& found) {
                  for (const FindingDataPtr& finding : found)
                      note(finding, finding->lastSeen);
                  emit changed();
              });
}

bool FindingStarts::note(const FindingDataPtr& finding, Time lastSeen)
{
    if (finding->severity == Severity::Info)
        return false;
    lastSeen = std::max(lastSeen, finding->since);
    std::vector<Spell>& spells = m_spells[finding->id];
    const auto same = std::ranges::find_if(spells, [&](const Spell& spell) {
        return spell.finding->since <= lastSeen && finding->since <= spell.lastSeen;
    });
    if (same == spells.end()) {
        spells.push_back({finding, lastSeen});
        return true;
    }
    same->lastSeen = std::max(same->lastSeen, lastSeen);
    const bool replaces = finding->since < same->finding->since ||
                          (finding->since == same->finding->since && finding->severity > same->finding->severity);
    if (replaces)
        same->finding = finding;
    return replaces;
}

} // namespace ibscope
