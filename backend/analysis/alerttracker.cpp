// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/alerttracker.h"

#include "analysis/detectors/report.h"

#include <algorithm>
#include <array>

namespace ibscope {
namespace {

constexpr Duration firstAlertHold = std::chrono::seconds(30);
constexpr Duration leastHoldAfterReturn = std::chrono::minutes(15);
constexpr Duration longestAlertHold = std::chrono::hours(6);
constexpr Duration holdOfRestoredGrowth = std::chrono::hours(1);
/// The links of a switch are seen to go one by one, after the discards towards it. They take longer still to come back.
constexpr Duration linksGoWithin = std::chrono::seconds(5);
constexpr Duration linksReturnWithin = std::chrono::minutes(2);

/// A new run has to see counters grow again, or to wait for a collection, before it has such a finding back.
bool takesLongToFindAgain(std::string_view kind)
{
    using enum detection::Kind;
    constexpr std::array slow{BadCable, FlappingLink, Discards, OtherErrors, OddSettings, Threshold};
    const auto known = detection::findKind(kind);
    return known && std::ranges::count(slow, *known) > 0;
}

/// A verdict lists only so many of a kind, and gives the ports of the rest in one finding.
bool mayBeUnlisted(const Finding& finding, const Findings& findings)
{
    const std::string prefix = finding.kind + ":more-";
    return !finding.id.starts_with(prefix) && std::ranges::any_of(findings, [&](const Finding& rest) {
        return rest.severity > Severity::Info && rest.id.starts_with(prefix) &&
               (finding.ports.empty() || std::ranges::find_first_of(rest.ports, finding.ports) != rest.ports.end());
    });
}

} // namespace

Finding ownFinding(std::string kind, Severity severity, Time since, std::string summary, std::string nextStep)
{
    auto data = std::make_shared<FindingData>();
    data->id = kind;
    data->kind = std::move(kind);
    data->severity = severity;
    data->since = data->lastSeen = since;
    data->summary = std::move(summary);
    data->nextStep = std::move(nextStep);
    return wordFinding(std::move(data), Topology());
}

std::optional<PortId> subjectOfFinding(std::string_view id)
{
    std::string_view subject = id.substr(id.find(':') + 1);
    subject = subject.substr(0, subject.find(':'));
    const std::size_t slash = subject.find('/');
    const auto node = parseUnsigned(subject.substr(0, slash));
    const auto number = parseUnsigned(subject.substr(slash + 1));
    if (slash == std::string_view::npos || !node || !number)
        return std::nullopt;
    return PortId{*node, static_cast<std::uint8_t>(*number)};
}

void AlertTracker::restore(Finding finding)
{
    const Duration hold = takesLongToFindAgain(finding.kind) ? holdOfRestoredGrowth : firstAlertHold;
    Tracked& tracked = m_tracked[finding.id];
    tracked = {.finding = std::move(finding), .open = true, .restored = true, .hold = hold};
}

std::vector<AlertChange> AlertTracker::judge(const Verdict& verdict, Time now)
{
    const bool canSeeEnds = verdict.fabricInSight() && verdict.watch.longEnough;
    if (const auto before = std::exchange(m_lastInSight, canSeeEnds ? std::optional(now) : std::nullopt);
        before && canSeeEnds)
        m_watched += std::max(now - *before, Duration::zero());

    std::vector<AlertChange> changes;
    std::map<std::string_view, const Finding*> present;
    for (const Finding& finding : verdict.findings)
        present.emplace(finding.id, &finding);
    for (const auto& [id, tracked] : m_tracked) {
        if (tracked.open && !tracked.away && !tracked.restored && !present.contains(id) &&
            tracked.finding.kind == kindName(detection::Kind::MissingSwitch))
            m_switchReturned = now;
    }
    std::map<std::string, Time> waiting;
    for (const Finding& finding : verdict.findings) {
        if (!mustWait(finding, now, waiting))
            see(finding, changes);
    }
    m_waiting = std::move(waiting);
    std::optional<Finding> blindness;
    if (!verdict.fabricInSight() &&
        std::ranges::count(verdict.findings, kindName(detection::Kind::LocalPortDown), &Finding::kind) == 0) {
        blindness =
            ownFinding("fabric-out-of-sight", Severity::Error, now, verdict.gaps().front(),
                       localized("Check the adapter that the fabric is watched through, and the subnet manager."));
        see(*blindness, changes);
    }
    if (!canSeeEnds)
        return changes;

    for (auto& [id, tracked] : m_tracked) {
        const auto found = present.find(id);
        const Finding* current = found == present.end() ? nullptr : found->second;
        if (!tracked.open || (current != nullptr && current->severity >= tracked.finding.severity))
            continue;
        if (current != nullptr ? current->needsLonger : mayBeUnlisted(tracked.finding, verdict.findings)) {
            tracked.lastSeen = m_watched;
            continue;
        }
        tracked.away = true;
        if (m_watched - tracked.lastSeen < tracked.hold)
            continue;
        tracked.open = current != nullptr && current->severity > Severity::Info;
        if (tracked.open)
            tracked = {.finding = *current, .open = true, .lastSeen = m_watched, .hold = tracked.hold};
        changes.push_back({tracked.open ? AlertState::Changed : AlertState::Cleared, tracked.finding});
    }
    std::erase_if(m_tracked, [this](const auto& entry) {
        return !entry.second.open && m_watched - entry.second.lastSeen > longestAlertHold;
    });
    return changes;
}

bool AlertTracker::mustWait(const Finding& finding, Time now, std::map<std::string, Time>& waiting) const
{
    using enum detection::Kind;
    const auto kind = detection::findKind(finding.kind);
    const auto tracked = m_tracked.find(finding.id);
    if (!m_waiting || finding.severity == Severity::Info || (tracked != m_tracked.end() && tracked->second.open) ||
        (kind != LinkDown && kind != DownPort && kind != UnevenUplinks && kind != Discards))
        return false;
    const auto known = m_waiting->find(finding.id);
    const Time since = waiting[finding.id] = known == m_waiting->end() ? now : std::min(known->second, now);
    return now - since < linksGoWithin || TimeRange{now - linksReturnWithin, now}.contains(m_switchReturned);
}

void AlertTracker::see(const Finding& finding, std::vector<AlertChange>& changes)
{
    if (finding.severity == Severity::Info)
        return;
    Tracked& tracked = m_tracked[finding.id];
    if (tracked.open && finding.severity < tracked.finding.severity)
        return;
    if (std::exchange(tracked.restored, false) || (!tracked.open && !tracked.away)) {
        tracked.hold = firstAlertHold;
    } else if (tracked.away) {
        tracked.hold = std::clamp(std::max(3 * (m_watched - tracked.lastSeen), tracked.hold), leastHoldAfterReturn,
                                  longestAlertHold);
    }
    if (!tracked.open || finding.severity > tracked.finding.severity)
        changes.push_back({tracked.open ? AlertState::Changed : AlertState::Raised, finding});
    tracked.finding = finding;
    tracked.open = true;
    tracked.away = false;
    tracked.lastSeen = m_watched;
}

} // namespace ibscope
