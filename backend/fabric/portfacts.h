// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/nodenames.h"
#include "fabric/topology.h"

#include <algorithm>

namespace ibscope {

/// How many LIDs, from Port::lid on, lead to the port.
constexpr unsigned lidCountOf(const Port& port)
{
    return port.lid == 0 ? 0 : 1U << (port.lmc & 7U);
}

constexpr bool ownsLid(const Port& port, std::uint64_t lid)
{
    return lid >= port.lid && lid - port.lid < lidCountOf(port);
}

/// The most lanes and the highest speed that both ends have enabled. Unknown without a peer.
inline LinkRate rateEnabledOnBoth(const Topology& topology, const Port& port)
{
    const LinkRate far = port.peer != noPort ? topology.port(port.peer).enabledRate : LinkRate{};
    return {std::min(port.enabledRate.lanes, far.lanes), std::min(port.enabledRate.speed, far.speed)};
}

/// Whether the port is one end of the link inside a switch to its aggregation node, which is no cable.
inline bool isInternalLink(const Topology& topology, PortIndex port)
{
    const PortIndex peer = topology.port(port).peer;
    return topology.nodeOf(port).isAggregationNode() || (peer != noPort && topology.nodeOf(peer).isAggregationNode());
}

} // namespace ibscope
