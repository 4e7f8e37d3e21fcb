// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/report.h"

#include "analysis/advice.h"
#include "analysis/kindtitles.h"
#include "analysis/ticket.h"
#include "catalog/registers.h"
#include "history/cables/cablelist.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

namespace ibscope::detection {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Kind::Reboots) + 1> kindNames{
    "local-port-down",    "duplicate-guid",    "duplicate-lid",      "missing-switch",  "bad-cable",
    "flapping-link",      "discards",          "failed-fan",         "hot-device",      "hot-module",
    "weak-lane",          "degrading-cable",   "module-voltage",     "other-errors",    "link-down",
    "down-port",          "no-subnet-manager", "missing-lid",        "inactive-link",   "slow-link",
    "limited-member",     "silent-node",       "slow-receiver",      "incast",          "oversubscribed-link",
    "saturated-counter",  "uneven-uplinks",    "wrong-rail",         "missing-adapter", "congestion-settings",
    "threshold",          "passed-errors",     "unexplained-stalls", "old-errors",      "mixed-firmware",
    "unreliable-counter", "uneven-load",       "host-down",          "unused-ports",    "idle-modules",
    "handled-links",      "shared-speeds",     "factory-names",      "duplicate-names", "reboots"};

/// The sort key of a finding in the list.
struct ListItem {
    std::size_t kind = 0;
    Severity severity = Severity::Info;
    double weight = 0;
    std::string id;
    bool needsLonger = false;
    /// Its position among the drafts, or among the findings that were kept.
    std::size_t source = 0;
};

/// One finding that stands for several of a kind. It has their ports, so that narrowing to a host hides none.
template <typename PortsOf>
FindingDataPtr summarise(std::span<const ListItem> hidden, FindingData first, const PortsOf& portsOf)
{
    FindingData rest;
    rest.kind = std::move(first.kind);
    rest.severity = first.severity;
    rest.id = fmt::format("{}:more-{}", rest.kind, severityName(rest.severity));
    rest.needsLonger = std::ranges::any_of(hidden, &ListItem::needsLonger);
    rest.since = first.since;
    rest.lastSeen = first.lastSeen;
    rest.summary = phrase("{}, not listed: {}.", titleOfKind(rest.kind), hidden.size());
    rest.nextStep = adviceOnUnlisted();
    for (const ListItem& item : hidden)
        std::ranges::copy(portsOf(item.source), std::back_inserter(rest.ports));
    return std::make_shared<const FindingData>(std::move(rest));
}

template <typename Complete, typename PortsOf>
Findings listItems(std::vector<ListItem> items, const Topology& topology, std::size_t perKind, const Complete& complete,
                   const PortsOf& portsOf)
{
    std::ranges::sort(items, [](const ListItem& a, const ListItem& b) {
        return std::tie(b.severity, a.kind, b.weight, a.id) < std::tie(a.severity, b.kind, a.weight, b.id);
    });
    Findings findings;
    for (auto first = items.begin(); first != items.end();) {
        const auto end = std::find_if(first, items.end(), [&](const ListItem& item) {
            return item.kind != first->kind || item.severity != first->severity;
        });
        const std::size_t most = first->severity == Severity::Info ? perKind / 10 : perKind;
        const auto shown = first + static_cast<std::ptrdiff_t>(std::min(static_cast<std::size_t>(end - first), most));
        for (; first != shown; ++first)
            findings.push_back(wordFinding(std::make_shared<const FindingData>(complete(first->source)), topology));
        if (shown != end)
            findings.push_back(wordFinding(summarise({shown, end}, complete(shown->source), portsOf), topology));
        first = end;
    }
    return findings;
}

} // namespace

std::string_view kindName(Kind kind)
{
    return kindNames[static_cast<std::size_t>(kind)];
}

std::optional<Kind> findKind(std::string_view name)
{
    const auto position = static_cast<std::size_t>(std::ranges::find(kindNames, name) - kindNames.begin());
    return position < kindNames.size() ? std::optional(static_cast<Kind>(position)) : std::nullopt;
}

void Report::add(Entry entry, std::function<void(FindingData&)> describe)
{
    const double extent = std::exchange(entry.weight, std::logb(entry.weight));
    entry.severity = entry.needsLonger ? Severity::Info : entry.severity;
    if (Draft draft{std::move(entry), std::move(describe), extent}; !isAccepted(draft))
        m_drafts.push_back(std::move(draft));
}

bool Report::isAccepted(const Draft& draft) const
{
    const Expectation& expectation = m_seen.expectation();
    // A link that is slower than remembered has got worse since it was accepted.
    if (!expectation.hasAcceptances() ||
        (draft.entry.kind == Kind::SlowLink && expectation.at(draft.entry.subject) != nullptr))
        return false;
    const Acceptance* acceptance = expectation.acceptanceOf(idOf(draft.entry));
    return acceptance != nullptr && isCoveredBy(*acceptance, complete(draft), draft.extent, m_seen.topology());
}

std::string Report::idOf(const Entry& entry) const
{
    std::string id(kindName(entry.kind));
    if (entry.subject != noPort) {
        const PortId subject = m_seen.topology().idOf(entry.subject);
        id += fmt::format(":{}/{}", formatGuid(subject.node), subject.number);
    }
    return entry.qualifier.empty() ? id : id + ':' + entry.qualifier;
}

FindingData Report::complete(const Draft& draft) const
{
    FindingData finding;
    finding.id = idOf(draft.entry);
    finding.kind = kindName(draft.entry.kind);
    finding.severity = draft.entry.severity;
    finding.needsLonger = draft.entry.needsLonger;
    finding.weight = draft.entry.weight;
    finding.lastSeen = m_seen.now();
    draft.describe(finding);
    for (std::size_t i = 0; i < std::min(finding.ports.size(), mostPortsInATicket); ++i) {
        if (Phrase part = describePart(m_seen.hardware(), finding.ports[i]); !part.empty()) {
            finding.parts.resize(i);
            finding.parts.push_back(std::move(part));
        }
    }
    if (finding.since <= Time{})
        finding.since = m_seen.start();
    finding.lastSeen = std::max(finding.lastSeen, finding.since);
    if (finding.needsLonger)
        finding.evidence.push_back(phrase("It is too early to tell whether this is a fault."));
    if (const auto recall = m_seen.expectation().recall();
        recall && !finding.needsLonger && canBeAccepted(finding.kind))
        finding.nextStep = withAdviceToAccept(std::move(finding.nextStep), recall == Recall::NotKept ? "" : finding.id);
    return finding;
}

Findings Report::list(std::size_t perKind) const
{
    std::vector<ListItem> items;
    items.reserve(m_drafts.size());
    for (const auto& [entry, describe, extent] : m_drafts) {
        items.push_back({static_cast<std::size_t>(entry.kind), entry.severity, entry.weight, idOf(entry),
                         entry.needsLonger, items.size()});
    }
    return listItems(
        std::move(items), m_seen.topology(), perKind, [this](std::size_t draft) { return complete(m_drafts[draft]); },
        [this](std::size_t draft) {
            const PortIndex subject = m_drafts[draft].entry.subject;
            return subject == noPort ? complete(m_drafts[draft]).ports : m_seen.endsOf(subject);
        });
}

Findings listFindings(const std::vector<FindingDataPtr>& kept, Time now, const Topology& topology, std::size_t perKind)
{
    std::vector<ListItem> items;
    items.reserve(kept.size());
    for (const FindingDataPtr& finding : kept) {
        const auto kind = static_cast<std::size_t>(std::ranges::find(kindNames, finding->kind) - kindNames.begin());
        items.push_back({kind, finding->severity, finding->weight, finding->id, finding->needsLonger, items.size()});
    }
    const auto complete = [&](std::size_t index) {
        FindingData finding = *kept[index];
        finding.lastSeen = finding.lastSeen == ongoing ? std::max(now, finding.since) : finding.lastSeen;
        return finding;
    };
    return listItems(std::move(items), topology, perKind, complete,
                     [&](std::size_t index) { return kept[index]->ports; });
}

Phrase describeCable(const Observations& seen, PortIndex port)
{
    PortIndex far = seen.track(port).farEnd;
    // The end on the lower tier is named first, as people do.
    const auto tierOf = [&](PortIndex end) { return seen.tiers().tier[seen.topology().port(end).node]; };
    if (!seen.isHostLink(port) && tierOf(far) < tierOf(port))
        std::swap(port, far);
    Phrase near = namePort(seen.topology(), port);
    return far == noPort ? phrase("at {}", std::move(near))
                         : phrase("between {} and {}", std::move(near), namePort(seen.topology(), far));
}

Phrase describeGrowth(const Observations& seen, PortIndex port, Counter counter, const GrowthLog& log)
{
    const bool full = seen.latest(port)[counter].state == SampleState::Saturated;
    return phrase(full              ? translatable("{}: {} grew by at least {} in {} and is now full.")
                  : log.hasResets() ? translatable("{}: {} grew by at least {} in {}, and was cleared meanwhile.")
                                    : translatable("{}: {} grew by {} in {}."),
                  namePort(seen.topology(), port), wideField(counter).name, log.sum(),
                  nameSpan(log.last() - log.first()));
}

Phrase describeTotals(const Observations& seen, PortIndex port, const std::vector<Counter>& counters)
{
    const PortSample& sample = seen.latest(port);
    std::vector<Phrase> totals;
    for (const Counter counter : counters) {
        Phrase total = fmt::format("{} {}", wideField(counter).name, sample[counter].value);
        if (sample[counter].state == SampleState::Saturated)
            total = phrase("{} or more", std::move(total));
        totals.push_back(sample.widthsDifferIn(counter) ? phrase("{} (its two widths differ)", std::move(total))
                                                        : std::move(total));
    }
    return phrase("{}: {}.", namePort(seen.topology(), port), std::move(totals));
}

void addPhysicalState(FindingData& finding, const Topology& topology, PortIndex port)
{
    if (const PhysicalState state = topology.port(port).physicalState; state != PhysicalState::Unknown)
        finding.evidence.push_back(
            phrase("{} is in the state {}.", namePort(topology, port), physicalStateName(state)));
}

void addDeviceAccount(FindingData& finding, const Observations& seen, PortIndex port)
{
    const CableEnd end = seen.hardware().end(port);
    const Phrase name = namePort(seen.topology(), port);
    // A reason that was read before the link's latest change may be that of an earlier one.
    if (end.lastDown && end.lastDown->readAt >= seen.track(port).linkChangedAt) {
        if (Phrase reason = describeLinkDown(*end.lastDown); !reason.empty())
            finding.evidence.push_back(
                phrase("{} gives this reason for its last link-down: {}.", name, std::move(reason)));
    }
    if (end.module.plugged == false)
        finding.evidence.push_back(phrase("There is no module in {}.", name));
    else if (end.diagnosisCode && isComplaint(*end.diagnosisCode))
        finding.evidence.push_back(phrase("{} gives this diagnosis: {}.", name, describeDiagnosis(*end.diagnosisCode)));
}

PortIndex portFor(const Topology& topology, NodeIndex node)
{
    const std::vector<PortIndex>& ports = topology.node(node).ports;
    const auto found = std::ranges::find_if(ports, [&](PortIndex port) {
        return port != noPort && (topology.node(node).isSwitch() || topology.port(port).linked());
    });
    return found != ports.end() ? *found : ports.back();
}

Phrase describeShare(double share)
{
    return phrase("{:.0f}%", share * 100);
}

} // namespace ibscope::detection
