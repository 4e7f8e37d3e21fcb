// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/plancomparison.h"

#include "base/ascii.h"
#include "fabric/structure/structure.h"

#include <algorithm>
#include <set>

namespace ibscope {
namespace {

class PlanFindings {
public:
    PlanFindings(const CablingPlan& plan, const PlanComparison& comparison, const Topology& topology)
        : m_plan(plan), m_comparison(comparison), m_topology(topology), m_unplanned(topology.ports().size())
    {
        for (const PortIndex port : comparison.unplanned)
            m_unplanned[port] = m_unplanned[topology.port(port).peer] = true;
    }

    std::vector<FindingData> list(const std::set<PortIndex>& knownToBeSlow) &&
    {
        for (const std::vector<CableMove>& chain : m_comparison.moves)
            addMoves(chain);
        addMissing();
        addUnplanned();
        addSlow(knownToBeSlow);
        addReplacements();
        addUnconfirmed();
        return std::move(m_findings);
    }

private:
    FindingData& add(std::string_view kind, Severity severity, Phrase summary, Phrase nextStep)
    {
        FindingData& finding = m_findings.emplace_back();
        finding.kind = kind;
        finding.severity = severity;
        finding.summary = std::move(summary);
        finding.nextStep = std::move(nextStep);
        return finding;
    }

    Phrase portName(PortIndex port) const { return namePort(m_topology, port); }
    PortIndex peerOf(PortIndex port) const { return m_topology.port(port).peer; }

    Phrase plannedNodeName(const PlannedEnd& end) const
    {
        if (m_plan.topology)
            return shortNameOf(*m_plan.topology, m_plan.topology->port(end.original).node);
        return std::string(trimmed((end.node.empty() ? formatGuid(end.guid) : end.node) + ' ' + end.adapter));
    }

    Phrase endName(const PlacedCable& cable, std::size_t side) const
    {
        const PlannedEnd& end = cable.planned->ends[side];
        if (cable.ends[side] != noPort)
            return portName(cable.ends[side]);
        if (end.port.empty())
            return plannedNodeName(end);
        // A host's port is often written as its adapter.
        return isAsciiDigit(end.port.front()) ? phrase("{} port {}", plannedNodeName(end), end.port)
                                              : phrase("{} {}", plannedNodeName(end), end.port);
    }

    static Phrase withOrigin(Phrase sentence, const PlannedCable& cable)
    {
        if (!cable.label.empty())
            return phrase("{} It is cable {}, in line {} of the plan.", std::move(sentence), cable.label, cable.line);
        return cable.line == 0 ? sentence : phrase("{} It is in line {} of the plan.", std::move(sentence), cable.line);
    }

    static void addEnds(FindingData& finding, const PlacedCable& cable)
    {
        for (const std::size_t side : {0, 1}) {
            const PlannedEnd& end = cable.planned->ends[side];
            if (cable.ends[side] != noPort)
                finding.ports.push_back(cable.ends[side]);
            else if (const auto number = parseUnsigned(end.port); end.guid != 0 && number)
                finding.absentPorts.push_back({end.guid, static_cast<std::uint8_t>(*number)});
        }
    }

    void addMoves(const std::vector<CableMove>& chain)
    {
        const CableMove& first = chain.front();
        const bool isSwap = chain.size() == 2 && chain[1].from == first.to;
        FindingData& finding =
            isSwap ? add("miscabled", Severity::Warning,
                         phrase("The cables in {} and {} are swapped.", portName(first.from), portName(first.to)),
                         phrase("Swap the two cables at those ports."))
            : chain.size() == 1
                ? add("miscabled", Severity::Warning,
                      phrase("The cable in {} belongs in {}.", portName(first.from), portName(first.to)),
                      phrase("Move that end of the cable."))
                : add("miscabled", Severity::Warning,
                      phrase("{} cables have taken each other's ports, starting at {}.", chain.size(),
                             portName(first.from)),
                      phrase("Move each cable to where it belongs."));
        std::set<PortIndex> listed;
        for (const CableMove& move : chain) {
            finding.evidence.push_back(withOrigin(phrase("Move the cable of {} from {} to {}.", portName(move.kept),
                                                         portName(move.from), portName(move.to)),
                                                  *move.planned));
            for (const PortIndex port : {move.from, move.to, move.kept}) {
                if (listed.insert(port).second)
                    finding.ports.push_back(port);
            }
        }
    }

    /// A cable in the place of a missing one is part of that finding.
    void describeOccupants(FindingData& finding, const PlacedCable& cable)
    {
        for (const PortIndex port : cable.ends) {
            if (port == noPort || peerOf(port) == noPort)
                continue;
            finding.evidence.push_back(phrase("{} leads to {} instead.", portName(port), portName(peerOf(port))));
            finding.ports.push_back(peerOf(port));
            m_unplanned[port] = m_unplanned[peerOf(port)] = false;
        }
    }

    /// The name by which the cables of an absent node are gathered. A host's adapters go together.
    std::string absentName(const PlannedEnd& end) const
    {
        if (!m_plan.topology)
            return end.node.empty() ? formatGuid(end.guid) : end.node;
        const Structure& structure = structureOf(*m_plan.topology);
        const NodePlace& place = structure.nodes[m_plan.topology->port(end.original).node];
        return place.host == noGroup ? place.shortName : structure.hosts[place.host].name;
    }

    void addMissing()
    {
        std::map<std::string, std::size_t> cablesOfAbsent;
        for (const PlacedCable& cable : m_comparison.missing) {
            for (const std::size_t side : {0, 1})
                cablesOfAbsent[absentName(cable.planned->ends[side])] += cable.nodeIsPresent[side] ? 0 : 1;
        }
        // A cable between two absent nodes goes with the larger, as a host's goes with its switch.
        std::map<std::string, std::vector<std::pair<const PlacedCable*, std::size_t>>> byNode;
        for (const PlacedCable& cable : m_comparison.missing) {
            const auto weight = [&](std::size_t side) {
                return cable.nodeIsPresent[side] ? 0 : cablesOfAbsent[absentName(cable.planned->ends[side])];
            };
            const std::size_t side = weight(1) > weight(0) ? 1 : 0;
            if (weight(side) > 1)
                byNode[absentName(cable.planned->ends[side])].emplace_back(&cable, side);
            else
                addMissingCable(cable);
        }
        for (const auto& [name, cables] : byNode) {
            const PlannedEnd& end = cables.front().first->planned->ends[cables.front().second];
            const bool isSwitch = m_plan.topology && m_plan.topology->nodeOf(end.original).isSwitch();
            FindingData& finding =
                add("missing-node", isSwitch ? Severity::Error : Severity::Warning,
                    phrase("Planned cables of {} that are missing: {}.", name, cables.size()),
                    phrase("Check that it has power, is cabled, and has the name that the plan uses."));
            finding.id = finding.kind + ':' + name;
            for (const auto& [cable, side] : cables) {
                finding.evidence.push_back(withOrigin(phrase("{} is not in the fabric, and belongs on {}.",
                                                             endName(*cable, side), endName(*cable, 1 - side)),
                                                      *cable->planned));
                addEnds(finding, *cable);
                describeOccupants(finding, *cable);
            }
        }
    }

    void addMissingCable(const PlacedCable& cable)
    {
        FindingData& finding =
            add("missing-cable", Severity::Warning,
                phrase("The planned cable between {} and {} is missing.", endName(cable, 0), endName(cable, 1)),
                withOrigin(phrase("Connect the two ports. If a cable is there, reseat it."), *cable.planned));
        for (const std::size_t side : {0, 1}) {
            if (!cable.nodeIsPresent[side])
                finding.evidence.push_back(phrase("{} is not in the fabric.", endName(cable, side)));
        }
        addEnds(finding, cable);
        describeOccupants(finding, cable);
    }

    void addUnplanned()
    {
        const Structure& structure = structureOf(m_topology);
        // The cables of a switch or a host that the plan does not know are one finding.
        std::map<std::string, std::vector<PortIndex>> byStranger;
        for (PortIndex port : m_comparison.unplanned) {
            if (!m_unplanned[port])
                continue;
            const auto weight = [&](PortIndex end) {
                return m_comparison.plannedNodes[m_topology.port(end).node] ? 0 : m_topology.nodeOf(end).portCount();
            };
            port = weight(peerOf(port)) > weight(port) ? peerOf(port) : port;
            const NodePlace& place = structure.nodes[m_topology.port(port).node];
            if (weight(port) == 0)
                addUnplannedCables({}, {port});
            else
                byStranger[place.host == noGroup ? place.shortName : structure.hosts[place.host].name].push_back(port);
        }
        for (const auto& [name, ports] : byStranger)
            addUnplannedCables(name, ports);
    }

    void addUnplannedCables(const std::string& stranger, const std::vector<PortIndex>& ports)
    {
        const auto describe = [this](PortIndex port) {
            return phrase("The cable between {} and {} is not in the plan.", portName(port), portName(peerOf(port)));
        };
        FindingData& finding =
            add("unplanned-cable", Severity::Warning,
                ports.size() == 1 ? describe(ports.front())
                                  : phrase("Cables of {} that are not in the plan: {}.", stranger, ports.size()),
                phrase("Remove what does not belong, or add it to the plan."));
        for (const PortIndex port : ports) {
            if (ports.size() > 1)
                finding.evidence.push_back(describe(port));
            finding.ports.insert(finding.ports.end(), {port, peerOf(port)});
        }
    }

    /// Many links that fall short in the same way were cabled or planned so, and are one finding.
    void addSlow(const std::set<PortIndex>& knownToBeSlow)
    {
        constexpr std::size_t mostListedSingly = 8;
        std::map<std::pair<std::string, std::string>, std::vector<const PlacedCable*>> byRates;
        for (const PlacedCable& cable : m_comparison.slow) {
            const LinkRate planned = cable.planned->rate;
            if (!knownToBeSlow.contains(cable.ends[0]))
                byRates[{rateName(linkRateOf(m_topology, cable.ends[0])),
                         planned.lanes == 0 ? std::string(speedName(planned.speed)) : rateName(planned)}]
                    .push_back(&cable);
        }
        for (const auto& [rates, cables] : byRates) {
            if (cables.size() <= mostListedSingly) {
                for (const PlacedCable* cable : cables)
                    addSlowLink(*cable, rates.first, rates.second);
                continue;
            }
            FindingData& finding =
                add("slow-link", Severity::Warning,
                    phrase("{} links run at {} instead of the planned {}.", cables.size(), rates.first, rates.second),
                    phrase("Check the rating of their cables, the settings of their ports, and the plan."));
            for (const PlacedCable* cable : cables)
                addEnds(finding, *cable);
            finding.evidence = {phrase("Their ends are {}.", namePorts(m_topology, finding.ports))};
        }
    }

    void addSlowLink(const PlacedCable& cable, const std::string& rate, const std::string& planned)
    {
        addEnds(add("slow-link", Severity::Warning,
                    phrase("The link between {} and {} runs at {} instead of the planned {}.", endName(cable, 0),
                           endName(cable, 1), rate, planned),
                    phrase("Reseat the cable and let the link train again. If it stays slow, check the cable's "
                           "rating or replace it.")),
                cable);
    }

    void addReplacements()
    {
        if (m_comparison.replacements.empty())
            return;
        FindingData& finding =
            add("replaced-nodes", Severity::Info,
                phrase("Nodes that have the planned name and another GUID: {}.", m_comparison.replacements.size()),
                phrase("Nothing, if they were replaced."));
        finding.id = finding.kind;
        for (const auto& [planned, index] : m_comparison.replacements) {
            const Node& node = m_topology.node(index);
            finding.evidence.push_back(
                phrase("{} is {}, and the plan has {}.", nameNode(node), formatGuid(node.guid), formatGuid(planned)));
            finding.ports.push_back(node.ports[node.isSwitch() ? 0 : 1]);
        }
    }

    void addUnconfirmed()
    {
        const std::vector<PlacedCable>& cables = m_comparison.unconfirmed;
        if (cables.empty())
            return;
        FindingData& finding =
            add("unconfirmed-cables", Severity::Info,
                phrase("Planned cables whose far end has no name of its own or is out of sight: {}.", cables.size()),
                phrase("Give those nodes their names, or their GUIDs in the plan."));
        finding.id = finding.kind;
        finding.evidence = {phrase("They are {}.", nameFirstFew(cables.size(), [&](std::size_t i) {
                                       return phrase("{} to {}", endName(cables[i], 0), endName(cables[i], 1));
                                   }))};
        for (const PlacedCable& cable : cables)
            std::ranges::copy_if(cable.ends, std::back_inserter(finding.ports),
                                 [](PortIndex end) { return end != noPort; });
    }

    const CablingPlan& m_plan;
    const PlanComparison& m_comparison;
    const Topology& m_topology;
    /// By PortIndex: the ends of unplanned cables that no finding has named yet.
    std::vector<bool> m_unplanned;
    std::vector<FindingData> m_findings;
};

bool isGuessFromPattern(const Finding& finding)
{
    return finding.kind == "uneven-uplinks" || finding.kind == "wrong-rail" || finding.kind == "missing-adapter" ||
           finding.kind == "unused-ports" ||
           // A switch that has been seen and is gone is an error.
           (finding.kind == "missing-switch" && finding.severity < Severity::Error);
}

/// One that a departure from the plan explains goes. One about cables that are as planned stays as a note.
void overruleGuesses(Findings& findings, const std::set<PortIndex>& departing, const PlanComparison& comparison,
                     const Topology& topology)
{
    const auto departsAt = [&](PortIndex port) { return departing.contains(port); };
    const auto departs = [&](PortIndex port) {
        // Port 0 stands for its switch.
        return topology.port(port).number == 0 ? std::ranges::any_of(topology.nodeOf(port).ports, departsAt)
                                               : departsAt(port);
    };
    std::erase_if(findings, [&](const Finding& finding) {
        return isGuessFromPattern(finding) && std::ranges::any_of(finding.ports, departs);
    });
    for (Finding& finding : findings) {
        const auto isPlanned = [&](PortIndex port) { return comparison.plannedNodes[topology.port(port).node]; };
        if (!isGuessFromPattern(finding) || comparison.coverage.uncovered > 0 ||
            std::ranges::none_of(finding.ports, isPlanned))
            continue;
        FindingData note = *finding.data;
        note.severity = Severity::Info;
        note.nextStep = phrase("The plan overrules this. Check that the plan is right.");
        finding = wordFinding(std::make_shared<const FindingData>(std::move(note)), topology);
    }
}

} // namespace

void judgeByPlan(Verdict& verdict, const CablingPlan& plan, const PlanComparison& comparison, const Topology& topology)
{
    std::set<PortIndex> slow;
    for (const Finding& finding : verdict.findings) {
        if (finding.kind == "slow-link" && finding.severity > Severity::Info)
            slow.insert(finding.ports.begin(), finding.ports.end());
    }
    Findings findings;
    std::set<PortIndex> departing;
    for (FindingData& data : PlanFindings(plan, comparison, topology).list(slow)) {
        if (data.id.empty()) {
            const PortId id = data.ports.empty() ? PortId{} : topology.idOf(data.ports.front());
            data.id = data.ports.empty() ? fmt::format("{}:{}", data.kind, findings.size())
                                         : fmt::format("{}:{}/{}", data.kind, formatGuid(id.node), id.number);
        }
        if (data.severity > Severity::Info)
            departing.insert(data.ports.begin(), data.ports.end());
        findings.push_back(wordFinding(std::make_shared<const FindingData>(std::move(data)), topology));
    }
    overruleGuesses(verdict.findings, departing, comparison, topology);
    std::ranges::move(verdict.findings, std::back_inserter(findings));
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    verdict.findings = std::move(findings);
    verdict.plan = comparison.coverage;
}

} // namespace ibscope
