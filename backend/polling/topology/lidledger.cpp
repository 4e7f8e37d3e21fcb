// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/topology/lidledger.h"

namespace ibscope {
namespace {

bool isReachableAgent(const Topology& topology, PortIndex port)
{
    const Node& node = topology.nodeOf(port);
    return node.present && topology.agentOf(port) == port && isUnicastLid(topology.port(port).lid) &&
           (node.isSwitch() || topology.port(port).linked());
}

/// How many agents claim each LID.
std::vector<std::uint16_t> countClaims(const Topology& topology, const std::vector<PortIndex>& agents)
{
    std::vector<std::uint16_t> claims(std::size_t{1} << 16);
    for (const PortIndex agent : agents)
        ++claims[topology.port(agent).lid];
    return claims;
}

} // namespace

std::vector<LidLedger::Move> LidLedger::update(const Explorer& explorer)
{
    const Topology& topology = explorer.topology();
    std::vector<Move> moves;
    if (std::exchange(m_version, topology.version) != topology.version) {
        m_entries.resize(topology.ports().size());
        m_agents.clear();
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            if (isReachableAgent(topology, port))
                m_agents.push_back(port);
        }
        const auto claims = countClaims(topology, m_agents);
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            Entry& entry = m_entries[port];
            const bool reachable = isReachableAgent(topology, port);
            const Lid lid = topology.port(port).lid;
            const bool clashing = reachable && claims[lid] > 1;
            const bool lost = reachable ? lid != entry.lid || clashing : claims[entry.lid] > 0;
            if (entry.pollable && lost)
                moves.push_back({port, entry.confirmed});
            if (clashing && !entry.clashing)
                m_clashes.push_back(port);
            entry = {lid, reachable && !clashing, clashing, entry.confirmed};
        }
    }
    for (const PortIndex agent : m_agents)
        m_entries[agent].confirmed = explorer.lidConfirmedAt(agent);
    return moves;
}

bool LidLedger::isPollable(PortIndex agent) const
{
    return agent < m_entries.size() && m_entries[agent].pollable;
}

} // namespace ibscope
