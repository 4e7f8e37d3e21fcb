// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/topology/lidtracker.h"

namespace ibscope {
namespace {

bool isReachableEndport(const Topology& topology, PortIndex port)
{
    const Node& node = topology.nodeOf(port);
    return node.present && topology.endportOf(port) == port && isUnicastLid(topology.port(port).lid) &&
           (node.isSwitch() || topology.port(port).linked());
}

/// How many endports claim each LID.
std::vector<std::uint16_t> countClaims(const Topology& topology, const std::vector<PortIndex>& endports)
{
    std::vector<std::uint16_t> claims(std::size_t{1} << 16);
    for (const PortIndex endport : endports)
        ++claims[topology.port(endport).lid];
    return claims;
}

} // namespace

std::vector<LidTracker::Move> LidTracker::update(const Explorer& explorer)
{
    const Topology& topology = explorer.topology();
    std::vector<Move> moves;
    if (std::exchange(m_version, topology.version) != topology.version) {
        m_entries.resize(topology.ports().size());
        m_endports.clear();
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            if (isReachableEndport(topology, port))
                m_endports.push_back(port);
        }
        const auto claims = countClaims(topology, m_endports);
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            Entry& entry = m_entries[port];
            const bool reachable = isReachableEndport(topology, port);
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
    for (const PortIndex endport : m_endports)
        m_entries[endport].confirmed = explorer.lidConfirmedAt(endport);
    return moves;
}

bool LidTracker::isPollable(PortIndex endport) const
{
    return endport < m_entries.size() && m_entries[endport].pollable;
}

} // namespace ibscope
