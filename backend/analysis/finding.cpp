// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/finding.h"

#include "analysis/detectors/report.h"
#include "analysis/ticket.h"

#include <algorithm>
#include <array>

namespace ibscope {

const char* severityName(Severity severity)
{
    constexpr std::array names{translatable("info"), translatable("warning"), translatable("error")};
    return names[static_cast<std::size_t>(severity)];
}

std::string describeSpan(Duration span)
{
    return wordsOf(nameSpan(span), {});
}

Finding wordFinding(FindingDataPtr data, const Topology& topology, Wording wording)
{
    Finding finding;
    static_cast<FindingFacts&>(finding) = *data;
    const auto unknown = [&](PortIndex port) { return port >= topology.ports().size(); };
    std::erase_if(finding.ports, unknown);
    std::erase_if(finding.victims, unknown);
    std::erase_if(finding.chart, [&](const SeriesKey& series) { return unknown(series.port); });

    finding.summary = wordsOf(data->summary, topology, wording);
    for (const Phrase& line : data->evidence)
        finding.evidence.push_back(wordsOf(line, topology, wording));
    finding.nextStep = wordsOf(data->nextStep, topology, wording);
    finding.ticketLine = ticketLineOf(finding, *data, topology, wording);
    finding.data = std::move(data);
    return finding;
}

bool concerns(const FindingFacts& finding, const Topology& topology, const FabricPart& part)
{
    using detection::Kind;
    const auto has = [](const std::vector<bool>& set, std::size_t index) { return index < set.size() && set[index]; };
    const auto chosen = [&](PortIndex port) { return has(part.ports, port); };
    if (finding.ports.empty() || std::ranges::any_of(finding.ports, chosen) ||
        std::ranges::any_of(finding.victims, chosen))
        return true;

    const auto names = [&](const auto& holds) {
        return std::ranges::any_of(finding.ports, [&](PortIndex port) {
            return port < topology.ports().size() && holds(topology.port(port), topology.nodeOf(port));
        });
    };
    const auto needsUplinks = [&](const Port& port, const Node&) { return has(part.needUplinks, port.node); };
    const auto isGone = [](const Port&, const Node& node) { return !node.present; };
    const auto isHost = [](const Port&, const Node& node) { return !node.isSwitch(); };
    const auto leadsToUnknown = [](const Port& port, const Node&) { return port.linked() && port.peer == noPort; };
    const auto isSwitchOfPart = [&](const Port& port, const Node&) {
        return port.number == 0 && has(part.nodes, port.node);
    };
    const bool lacksNodes = !part.unmatched.empty();
    const auto kind = detection::findKind(finding.kind);
    if (kind == Kind::MissingSwitch) {
        // One that was watched as it left is named itself, in place of the ports that led to it.
        const bool hadNoHosts = names(isGone) && finding.victims.empty();
        return lacksNodes || names(needsUplinks) || (hadNoHosts && !part.needUplinks.empty());
    }
    if (kind == Kind::LinkDown)
        return names(isHost) || !finding.absentPorts.empty() ? lacksNodes : names(needsUplinks);
    if (kind == Kind::UnevenUplinks)
        return names(needsUplinks);
    if (kind == Kind::HostDown || kind == Kind::DownPort || (kind == Kind::SilentNode && names(leadsToUnknown)))
        return lacksNodes;
    return names(isSwitchOfPart);
}

} // namespace ibscope
