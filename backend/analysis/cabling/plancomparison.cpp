// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/plancomparison.h"

#include "analysis/cabling/planports.h"
#include "fabric/expected/expectedfabric.h"
#include "fabric/portfacts.h"
#include "fabric/structure/structure.h"
#include "files/import/linewarnings.h"

#include <algorithm>

namespace ibscope {
namespace {

/// A table may list only some of these, and nobody plugs in the last two.
enum class LinkClass : std::uint8_t { ToHost, BetweenSwitches, InChassis, ToAggregationNode };

LinkClass classOfLink(const Topology& topology, PortIndex near, PortIndex far)
{
    if (topology.nodeOf(near).isAggregationNode() || topology.nodeOf(far).isAggregationNode())
        return LinkClass::ToAggregationNode;
    if (!topology.nodeOf(near).isSwitch() || !topology.nodeOf(far).isSwitch())
        return LinkClass::ToHost;
    const auto chassisOf = [&](PortIndex port) {
        return structureOf(topology).nodes[topology.port(port).node].chassis;
    };
    return chassisOf(near) != noGroup && chassisOf(near) == chassisOf(far) ? LinkClass::InChassis
                                                                           : LinkClass::BetweenSwitches;
}

class PlanComparer {
public:
    PlanComparer(const CablingPlan& plan, const Topology& topology)
        : m_plan(plan),
          m_topology(topology),
          m_ports(plan, topology),
          m_warnings(plan.name),
          m_plannedAt(topology.ports().size()),
          m_explained(topology.ports().size())
    {
        m_result.plannedNodes.resize(topology.nodes().size());
        if (plan.topology)
            m_classes = {LinkClass::ToHost, LinkClass::BetweenSwitches, LinkClass::InChassis};
    }

    Result<PlanComparison> compare() &&
    {
        // Cables that the plan pins down claim their ports first.
        std::vector<const PlannedCable*> open;
        for (const PlannedCable& cable : m_plan.cables) {
            if (std::max(choicesOf(cable, 0).ports.size(), choicesOf(cable, 1).ports.size()) > 1)
                open.push_back(&cable);
            else
                place(cable);
        }
        if (m_ports.isOverwhelmed())
            return failure("Too many rows of {} have a name that many nodes share. Give their GUIDs.", m_plan.name);
        for (const PlannedCable* cable : open)
            place(*cable);
        if (!m_anyNodeFound)
            return failure("No node of {} is in this fabric. The first that it names is \"{}\".", m_plan.name,
                           m_plan.cables.front().ends[0].node);
        setAsideUnconfirmed();
        findMoves();
        findUnplanned();
        m_result.replacements = m_ports.replacements();
        m_result.coverage.name = std::filesystem::path(m_plan.name).filename();
        m_result.coverage.unconfirmed = static_cast<std::uint32_t>(m_result.unconfirmed.size());
        m_result.coverage.unreadLines = m_plan.unreadLines + m_warnings.unreadLines();
        m_result.warnings = m_warnings.messages();
        return std::move(m_result);
    }

private:
    const PortChoices& choicesOf(const PlannedCable& cable, std::size_t side) { return m_ports.find(cable.ends[side]); }
    PortIndex peerOf(PortIndex port) const { return port == noPort ? noPort : m_topology.port(port).peer; }
    /// Whether it has a cable that the plan has not accounted for yet.
    bool holdsStray(PortIndex port) const { return peerOf(port) != noPort && !m_explained[port]; }

    void explain(PortIndex port)
    {
        if (peerOf(port) != noPort)
            m_explained[port] = m_explained[peerOf(port)] = true;
    }

    bool canBeJudged(const PlannedCable& cable)
    {
        for (const std::size_t side : {0, 1}) {
            const PlannedEnd& end = cable.ends[side];
            const PortChoices& choices = choicesOf(cable, side);
            m_anyNodeFound |= choices.nodeIsPresent;
            if (choices.nodeIsPresent && choices.ports.empty() && !m_plan.topology) {
                m_warnings.addUnread(cable.line,
                                     translatable("left out, as {} has no port \"{}\"; if a spreadsheet has made dates "
                                                  "of labels, format their column as text"),
                                     end.node, end.port);
                return false;
            }
            if (choices.ambiguous && choicesOf(cable, 1 - side).ambiguous) {
                m_warnings.addUnread(cable.line,
                                     translatable("left out, as several nodes are called \"{}\"; give GUIDs, or name "
                                                  "them in a node name map"),
                                     end.node);
                return false;
            }
        }
        return true;
    }

    /// Of several ports, the one that has the planned cable, if any has.
    PlacedCable locate(const PlannedCable& cable)
    {
        const std::array choices{&choicesOf(cable, 0), &choicesOf(cable, 1)};
        PlacedCable placed{&cable, {noPort, noPort}, {choices[0]->nodeIsPresent, choices[1]->nodeIsPresent}};
        for (const std::size_t side : {0, 1})
            placed.ends[side] = choices[side]->ports.size() == 1 ? choices[side]->ports.front() : noPort;
        const std::size_t fewer = choices[1]->ports.size() < choices[0]->ports.size() ? 1 : 0;
        for (const PortIndex port : choices[fewer]->ports) {
            if (std::ranges::binary_search(choices[1 - fewer]->ports, peerOf(port)) &&
                (!m_explained[port] || choices[fewer]->ports.size() == 1)) {
                placed.ends[fewer] = port;
                placed.ends[1 - fewer] = peerOf(port);
                break;
            }
        }
        return placed;
    }

    void place(const PlannedCable& cable)
    {
        const bool judged = canBeJudged(cable);
        const PlacedCable placed = locate(cable);
        const auto [near, far] = placed.ends;
        if (!judged) {
            explain(near);
            return explain(far);
        }
        for (const std::size_t side : {0, 1}) {
            const PortIndex port = placed.ends[side];
            if (port == noPort || m_plannedAt[port].planned == nullptr)
                continue;
            // A table may list each cable from both its ends.
            if (!std::ranges::is_permutation(m_plannedAt[port].ends, placed.ends))
                m_warnings.addUnread(cable.line, translatable("left out, as line {} has another cable at {}"),
                                     m_plannedAt[port].planned->line, describePort(m_topology, port));
            return;
        }
        for (const PortIndex port : placed.ends) {
            if (port != noPort) {
                m_plannedAt[port] = placed;
                m_result.plannedNodes[m_topology.port(port).node] = true;
            }
        }
        if (near != noPort && far != noPort)
            m_classes.insert(classOfLink(m_topology, near, far));
        ++m_result.coverage.cables;
        if (far == noPort || peerOf(near) != far)
            return m_unmet.push_back(placed);
        explain(near);
        if (choicesOf(cable, 0).ambiguous || choicesOf(cable, 1).ambiguous)
            m_result.unconfirmed.push_back(placed);
        else if (isSlowerThanPlanned(linkRateOf(m_topology, near), cable.rate))
            m_result.slow.push_back(placed);
        else
            ++m_result.coverage.asPlanned;
    }

    /// A table often gives the speed alone.
    static bool isSlowerThanPlanned(LinkRate rate, LinkRate planned)
    {
        return isSlowerThan(rate, {planned.lanes == 0 ? rate.lanes : planned.lanes, planned.speed});
    }

    /// Whether the port leads to a node that the plan can know only by a name that it has not been given yet.
    bool leadsToUnnamed(PortIndex port) const
    {
        if (!holdsStray(port) || m_plannedAt[peerOf(port)].planned != nullptr)
            return false;
        const Node& node = m_topology.nodeOf(peerOf(port));
        return node.isSwitch() ? hasFactoryName(node) : hostNameOf(node).empty();
    }

    void setAsideUnconfirmed()
    {
        std::erase_if(m_unmet, [this](const PlacedCable& cable) {
            bool open = m_topology.limits.partial && !holdsStray(cable.ends[0]) && !holdsStray(cable.ends[1]);
            for (const std::size_t side : {0, 1}) {
                const PortIndex port = cable.ends[side];
                open |= port != noPort && m_topology.port(port).linked() && peerOf(port) == noPort;
                if (!cable.nodeIsPresent[1 - side] && cable.planned->ends[1 - side].guid == 0 && leadsToUnnamed(port)) {
                    open = true;
                    explain(port);
                }
            }
            if (open)
                m_result.unconfirmed.push_back(cable);
            return open;
        });
    }

    /// Where the plan leaves the adapter open, any that has no planned cable will do.
    void chooseAdapters(PlacedCable& cable)
    {
        for (const std::size_t side : {0, 1}) {
            const PortChoices& choices = choicesOf(*cable.planned, side);
            if (cable.ends[side] != noPort || choices.ambiguous)
                continue;
            const auto free = std::ranges::find_if(
                choices.ports, [this](PortIndex port) { return holdsStray(port) && !m_plannedAt[port].planned; });
            cable.ends[side] = free == choices.ports.end() ? noPort : *free;
        }
        for (const PortIndex port : cable.ends) {
            if (port != noPort) {
                m_plannedAt[port] = cable;
                m_result.plannedNodes[m_topology.port(port).node] = true;
            }
        }
    }

    /// How well it serves to leave this end alone: 0 if it cannot. A cable that only has the wrong port of the right
    /// node is the best. Otherwise a host keeps its cable, which is moved between the switches.
    int meritOfKeeping(const PlacedCable& cable, std::size_t side) const
    {
        const PortIndex kept = cable.ends[side];
        const PortIndex other = cable.ends[1 - side];
        if (other == noPort || !holdsStray(kept))
            return 0;
        return 1 + (m_topology.port(peerOf(kept)).node == m_topology.port(other).node ? 2 : 0) +
               (m_topology.nodeOf(kept).isSwitch() ? 0 : 1);
    }

    void findMoves()
    {
        for (PlacedCable& cable : m_unmet)
            chooseAdapters(cable);
        std::set<const PlannedCable*> moved;
        for (const PlacedCable& first : m_unmet) {
            std::vector<CableMove> chain;
            const PlacedCable* cable = &first;
            std::size_t side = meritOfKeeping(first, 1) > meritOfKeeping(first, 0) ? 1 : 0;
            while (cable->planned != nullptr && meritOfKeeping(*cable, side) > 0 &&
                   moved.insert(cable->planned).second) {
                const PortIndex kept = cable->ends[side];
                chain.push_back({cable->planned, kept, peerOf(kept), cable->ends[1 - side]});
                explain(kept);
                cable = &m_plannedAt[peerOf(kept)];
                side = cable->ends[0] == peerOf(kept) ? 1 : 0;
            }
            if (!chain.empty())
                m_result.moves.push_back(std::move(chain));
        }
        std::ranges::copy_if(m_unmet, std::back_inserter(m_result.missing),
                             [&](const PlacedCable& cable) { return !moved.contains(cable.planned); });
    }

    void findUnplanned()
    {
        const bool isWhole = m_plan.topology && !m_plan.topology->limits.partial;
        for (PortIndex port = 0; port < m_topology.ports().size(); ++port) {
            const PortIndex peer = peerOf(port);
            if (!holdsStray(port) || peer < port || !m_topology.nodeOf(port).present)
                continue;
            const LinkClass kind = classOfLink(m_topology, port, peer);
            const auto isPlanned = [&](PortIndex end) { return m_result.plannedNodes[m_topology.port(end).node]; };
            const bool takesPlannedPort = m_plannedAt[port].planned != nullptr || m_plannedAt[peer].planned != nullptr;
            // A part of a fabric ends at switches whose other cables it does not know.
            const bool inReach =
                isWhole || (m_plan.topology ? isPlanned(port) && isPlanned(peer) : isPlanned(port) || isPlanned(peer));
            if (takesPlannedPort || (m_classes.contains(kind) && inReach))
                m_result.unplanned.push_back(port);
            else if (kind == LinkClass::ToHost || kind == LinkClass::BetweenSwitches)
                ++m_result.coverage.uncovered;
        }
    }

    const CablingPlan& m_plan;
    const Topology& m_topology;
    PlanPorts m_ports;
    LineWarnings m_warnings;
    /// These two go by PortIndex.
    std::vector<PlacedCable> m_plannedAt;
    std::vector<bool> m_explained;
    std::set<LinkClass> m_classes;
    std::vector<PlacedCable> m_unmet;
    bool m_anyNodeFound = false;
    PlanComparison m_result;
};

} // namespace

Result<PlanComparison> compareWithPlan(const CablingPlan& plan, const Topology& topology)
{
    return PlanComparer(plan, topology).compare();
}

} // namespace ibscope
