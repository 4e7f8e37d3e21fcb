// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/routes.h"

#include <algorithm>
#include <array>
#include <bit>

namespace ibscope::sim {
namespace {

constexpr std::uint8_t unreachableDistance = 0xff;
constexpr std::uint32_t targetsPerSearch = 64;

bool carriesData(const Topology& topology, const Port& port)
{
    return port.peer != noPort && port.state == PortState::Active &&
           topology.port(port.peer).state == PortState::Active;
}

} // namespace

Routes::Routes(const Topology& topology)
    : m_switchOfNode(topology.nodes().size(), noSwitch), m_rankOfPort(topology.ports().size())
{
    std::uint32_t hosts = 0;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        const Node& node = topology.node(index);
        if (!node.isSwitch())
            continue;
        m_rankOfPort[node.ports[0]] = m_switchOfNode[index] = static_cast<std::uint32_t>(m_switches.size());
        m_switches.push_back(index);
        const std::uint32_t hostsBefore = hosts;
        for (const PortIndex port : node.ports) {
            const PortIndex peer = topology.port(port).peer;
            if (peer != noPort && !topology.nodeOf(peer).isSwitch() && !topology.nodeOf(peer).isAggregationNode())
                m_rankOfPort[peer] = hosts++;
        }
        m_hasHosts.push_back(hosts > hostsBefore);
    }
}

void Routes::rebuild(const Topology& topology, std::span<const PortIndex> owners)
{
    std::vector<std::vector<Edge>> edges(m_switches.size());
    for (std::size_t i = 0; i < m_switches.size(); ++i) {
        for (const PortIndex index : topology.node(m_switches[i]).ports) {
            const Port& port = topology.port(index);
            if (carriesData(topology, port) && topology.nodeOf(port.peer).isSwitch())
                edges[i].push_back({m_switchOfNode[topology.port(port.peer).node], port.number});
        }
    }
    if (edges != m_edges) {
        m_edges = std::move(edges);
        m_distances.assign(m_switches.size(), {});
    }

    m_destinations.assign(owners.size(), {});
    for (std::size_t lid = 0; lid < owners.size(); ++lid) {
        if (owners[lid] == noPort)
            continue;
        const Port& owner = topology.port(owners[lid]);
        const auto rank = static_cast<std::uint32_t>(m_rankOfPort[owners[lid]] + lid - owner.lid);
        if (owner.number == 0)
            m_destinations[lid] = {m_switchOfNode[owner.node], rank, 0};
        else if (carriesData(topology, owner))
            m_destinations[lid] = {m_switchOfNode[topology.port(owner.peer).node], rank,
                                   topology.port(owner.peer).number};
    }
}

std::uint8_t Routes::exitPort(NodeIndex switchNode, Lid lid)
{
    if (lid >= m_destinations.size() || m_destinations[lid].lastSwitch == noSwitch)
        return noExit;
    const Destination& destination = m_destinations[lid];
    const std::uint32_t here = m_switchOfNode[switchNode];
    if (here == destination.lastSwitch)
        return destination.lastPort;

    const std::uint8_t* distances = distancesTo(destination.lastSwitch).data();
    std::array<std::uint8_t, 256> closer;
    std::uint32_t count = 0;
    for (const Edge& edge : m_edges[here]) {
        closer[count] = edge.port;
        count += distances[edge.neighbour] < distances[here] ? 1U : 0U;
    }
    if (count == 0)
        return noExit;
    // The destinations that a leaf sends one way share their last digit, so the tiers above need the other digits.
    std::uint32_t choice = destination.rank;
    for (std::uint32_t rest = choice / count; !m_hasHosts[here] && count > 1 && rest > 0; rest /= count)
        choice += rest;
    return closer[choice % count];
}

const std::vector<std::uint8_t>& Routes::distancesTo(std::uint32_t target)
{
    if (m_distances[target].empty())
        measureFrom(target - target % targetsPerSearch);
    return m_distances[target];
}

/// One breadth-first search serves 64 targets, a bit each.
void Routes::measureFrom(std::uint32_t firstTarget)
{
    const std::size_t switches = m_switches.size();
    std::vector<std::uint64_t> reached(switches);
    for (std::size_t target = firstTarget; target < std::min<std::size_t>(switches, firstTarget + targetsPerSearch);
         ++target) {
        m_distances[target].assign(switches, unreachableDistance);
        m_distances[target][target] = 0;
        reached[target] = std::uint64_t{1} << (target - firstTarget);
    }
    std::vector<std::uint64_t> before;
    for (std::uint8_t distance = 1; distance < unreachableDistance && reached != before; ++distance) {
        before = reached;
        for (std::size_t here = 0; here < switches; ++here) {
            std::uint64_t found = 0;
            for (const Edge& edge : m_edges[here])
                found |= before[edge.neighbour];
            reached[here] |= found;
            for (found &= ~before[here]; found != 0; found &= found - 1)
                m_distances[firstTarget + static_cast<unsigned>(std::countr_zero(found))][here] = distance;
        }
    }
}

} // namespace ibscope::sim
