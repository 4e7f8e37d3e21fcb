// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/accepting.h"

#include "analysis/detectors/report.h"

#include <algorithm>
#include <array>
#include <limits>

namespace ibscope {
namespace {

using detection::Kind;

/// Accepting one of these changes the cables that are expected.
constexpr std::array kindsOfExpectedCables{Kind::MissingSwitch, Kind::LinkDown, Kind::HostDown, Kind::SlowLink};

/// These are found without an expected fabric, so accepting one stores the finding's id.
constexpr std::array kindsOfFirstLook{
    Kind::SlowLink,       Kind::UnevenUplinks, Kind::DownPort,       Kind::UnusedPorts,  Kind::OddSettings,
    Kind::MissingLid,     Kind::WrongRail,     Kind::MissingAdapter, Kind::SharedSpeeds, Kind::FactoryNames,
    Kind::DuplicateNames, Kind::MixedFirmware, Kind::IdleModules};

bool isAmong(std::span<const Kind> kinds, Kind kind)
{
    return std::ranges::find(kinds, kind) != kinds.end();
}

bool isPlainNote(const FindingData& finding)
{
    return finding.severity == Severity::Info && !finding.needsLonger;
}

std::vector<PortId> sortedPortIdsOf(const FindingData& finding, const Topology& topology)
{
    std::vector<PortId> ids = finding.absentPorts;
    for (const PortIndex port : finding.ports)
        ids.push_back(topology.idOf(port));
    std::ranges::sort(ids);
    return ids;
}

void addToRequest(AcceptRequest& request, const detection::Report::Draft& draft, const FindingData& finding,
                  const Topology& topology)
{
    const Kind kind = draft.entry.kind;
    if (isAmong(kindsOfExpectedCables, kind))
        request.cables.push_back(draft.entry.subject != noPort ? topology.idOf(draft.entry.subject)
                                                               : finding.absentPorts.at(0));
    // A switch that was never seen has no cables to give up. Its finding is at a port that would lead to it.
    const bool neverSeen =
        kind == Kind::MissingSwitch && draft.entry.subject != noPort && topology.port(draft.entry.subject).number != 0;
    if (neverSeen || isAmong(kindsOfFirstLook, kind)) {
        // A link that gets slower still is slower than remembered, which no acceptance covers.
        const double extent = kind == Kind::SlowLink ? std::numeric_limits<float>::max() : draft.extent;
        request.findings.push_back({finding.id, extent, isPlainNote(finding), sortedPortIdsOf(finding, topology)});
    }
    // Other runs may lack a node that has left, so the event goes to a port that is there.
    const auto present =
        std::ranges::find_if(finding.ports, [&](PortIndex port) { return topology.nodeOf(port).present; });
    if (present != finding.ports.end())
        request.shownAt.push_back(topology.idOf(*present));
    else if (!finding.chart.empty())
        request.shownAt.push_back(topology.idOf(finding.chart.front().port));
}

} // namespace

bool canBeAccepted(std::string_view kind)
{
    const auto known = detection::findKind(kind);
    return known && (isAmong(kindsOfExpectedCables, *known) || isAmong(kindsOfFirstLook, *known));
}

Result<void> checkAcceptable(std::string_view id)
{
    const std::string_view kind = id.substr(0, id.find(':'));
    if (!detection::findKind(kind))
        return failure("\"{}\" is not the id of a finding. `ibscope-cli check --format json` gives the ids.",
                       printable(id));
    if (!canBeAccepted(kind))
        return failure("A finding of the kind {} cannot be accepted. Errors, flaps, congestion and what cannot be seen "
                       "are never how a fabric should be.",
                       kind);
    if (id.find(":more-") != std::string_view::npos)
        return failure("{} stands for several findings. Accept each by its own id, or the whole fabric.",
                       printable(id));
    return {};
}

namespace detection {

Result<AcceptChoice> chooseToAccept(const Observations& seen, const Report& report, std::span<const std::string> ids)
{
    for (const std::string& id : ids) {
        if (const auto checked = checkAcceptable(id); !checked)
            return failureOf(checked);
    }
    AcceptChoice choice;
    choice.request.wholeFabric = ids.empty();
    std::set<std::string> wanted(ids.begin(), ids.end());
    for (const Report::Draft& draft : report.drafts()) {
        if (ids.empty() ? !canBeAccepted(kindName(draft.entry.kind)) : wanted.erase(report.idOf(draft.entry)) == 0)
            continue;
        auto finding = std::make_shared<const FindingData>(report.complete(draft));
        addToRequest(choice.request, draft, *finding, seen.topology());
        choice.findings.push_back(wordFinding(std::move(finding), seen.topology()));
    }
    if (!wanted.empty())
        return failure("Nothing was accepted, since no finding has the id {}. It may have ended or been accepted.",
                       printable(*wanted.begin()));
    return choice;
}

bool isCoveredBy(const Acceptance& acceptance, const FindingData& finding, double extent, const Topology& topology)
{
    return extent <= acceptance.extent && (!acceptance.wasNote || finding.severity == Severity::Info) &&
           std::ranges::includes(acceptance.ports, sortedPortIdsOf(finding, topology));
}

} // namespace detection
} // namespace ibscope
