// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/model.h"

#include <algorithm>

namespace ibscope::sim {
namespace {

constexpr std::size_t maxSimulatedSwitches = 8192;
constexpr LinkRate assumedRate{4, LinkSpeed::Edr};

LinkRate completeRate(LinkRate rate, LinkRate fallback)
{
    return {rate.lanes != 0 ? rate.lanes : fallback.lanes,
            rate.speed != LinkSpeed::Unknown ? rate.speed : fallback.speed};
}

void completeLink(Topology& topology, PortIndex index)
{
    Port& port = topology.port(index);
    if (port.number == 0 || port.peer != noPort)
        port.physicalState = PhysicalState::LinkUp;
    if (port.physicalState != PhysicalState::LinkUp) {
        port.physicalState = port.physicalState == PhysicalState::Unknown ? PhysicalState::Polling : port.physicalState;
        port.state = PortState::Down;
        port.rate = {};
        return;
    }
    port.state = port.number != 0 && port.state == PortState::Init ? PortState::Init : PortState::Active;
    if (port.number != 0)
        port.rate = completeRate(
            port.rate, port.peer != noPort ? completeRate(topology.port(port.peer).rate, assumedRate) : assumedRate);
}

void completeNode(Topology& topology, NodeIndex index)
{
    const bool isSwitch = topology.node(index).isSwitch();
    for (unsigned number = isSwitch ? 0 : 1; number <= std::max<unsigned>(1, topology.node(index).portCount());
         ++number)
        completeLink(topology, topology.addPort(index, static_cast<std::uint8_t>(number)));

    Node& node = topology.node(index);
    node.present = true;
    node.vendorId = node.vendorId == 0 && node.deviceId == 0 ? mellanoxVendorId : node.vendorId;
    LinkRate best{4, LinkSpeed::Sdr};
    for (const PortIndex port : std::span(node.ports).subspan(1))
        best.speed = std::max(best.speed, topology.port(port).rate.speed);
    for (const PortIndex portIndex : std::span(node.ports).subspan(isSwitch ? 0 : 1)) {
        Port& port = topology.port(portIndex);
        const LinkRate enabled = completeRate(port.enabledRate, port.linked() ? port.rate : best);
        port.enabledRate = {std::max(enabled.lanes, port.rate.lanes), std::max(enabled.speed, port.rate.speed)};
        const bool isEndport = !isSwitch || port.number == 0;
        port.guid = !isEndport ? 0 : port.guid != 0 ? port.guid : node.guid + port.number;
        port.lid = isEndport && isUnicastLid(port.lid) ? port.lid : Lid{0};
        port.lmc &= 7;
    }
}

/// A host in the largest part of the fabric, or failing that any port there that can send MADs.
PortIndex chooseLocalPort(const Topology& topology)
{
    std::vector<bool> seen(topology.nodes().size());
    std::pair<std::size_t, PortIndex> best{0, topology.endportOf(0)};
    for (const bool hostsOnly : {true, false}) {
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            const Node& node = topology.nodeOf(port);
            const bool isHost = node.type == NodeType::Adapter && !node.isAggregationNode();
            if (seen[topology.port(port).node] || topology.port(port).peer == noPort || (hostsOnly && !isHost))
                continue;
            const std::vector<bool> joined = nodesJoinedTo(topology, port);
            std::size_t size = 0;
            for (std::size_t i = 0; i < joined.size(); ++i) {
                size += joined[i] ? 1U : 0U;
                seen[i] = seen[i] || joined[i];
            }
            if (size > best.first)
                best = {size, topology.endportOf(port)};
        }
    }
    return best.second;
}

} // namespace

std::vector<bool> nodesJoinedTo(const Topology& topology, PortIndex start)
{
    std::vector<bool> joined(topology.nodes().size());
    joined[topology.port(start).node] = true;
    std::vector<PortIndex> exits =
        topology.nodeOf(start).isSwitch() ? topology.nodeOf(start).ports : std::vector{start};
    while (!exits.empty()) {
        const PortIndex peer = topology.port(exits.back()).peer;
        exits.pop_back();
        if (peer == noPort || joined[topology.port(peer).node])
            continue;
        joined[topology.port(peer).node] = true;
        if (const Node& node = topology.nodeOf(peer); node.isSwitch())
            exits.insert(exits.end(), node.ports.begin(), node.ports.end());
    }
    return joined;
}

Result<Topology> completeTopology(Topology topology)
{
    if (topology.nodes().empty())
        return failure("The topology has no nodes to simulate.");
    const auto switches = static_cast<std::size_t>(std::ranges::count_if(topology.nodes(), &Node::isSwitch));
    if (switches > maxSimulatedSwitches)
        return failure("The topology has {} switches; the simulator takes at most {}.", switches, maxSimulatedSwitches);
    const std::size_t lids =
        switches + static_cast<std::size_t>(std::ranges::count_if(topology.ports(), [&](const Port& port) {
            return port.peer != noPort && !topology.node(port.node).isSwitch();
        }));
    if (lids > 0 && !isUnicastLid(lids))
        return failure("The topology needs {} LIDs, and a subnet has only 49151.", lids);

    for (NodeIndex node = 0; node < topology.nodes().size(); ++node)
        completeNode(topology, node);
    topology.localPort =
        topology.localPort != noPort ? topology.endportOf(topology.localPort) : chooseLocalPort(topology);
    return topology;
}

} // namespace ibscope::sim
