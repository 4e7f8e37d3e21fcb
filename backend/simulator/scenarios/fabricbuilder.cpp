// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/scenarios/fabricbuilder.h"

#include "simulator/model/model.h"

#include <algorithm>

namespace ibscope::sim {

NodeIndex FabricBuilder::addSwitch(std::string name, Device device, unsigned ports, LinkRate best)
{
    const NodeIndex index = add(0x0002c90300a00000, NodeType::Switch, std::move(name), device, ports, best);
    m_topology.node(index).enhancedPort0 = device != Device::InfiniScale3;
    return index;
}

NodeIndex FabricBuilder::addAdapter(std::string name, Device device, LinkRate best, unsigned ports)
{
    return add(0x0002c90300100000, NodeType::Adapter, std::move(name), device, ports, best);
}

void FabricBuilder::addAggregationNode(NodeIndex switchNode)
{
    const LinkRate rate = m_topology.port(m_topology.node(switchNode).ports.back()).enabledRate;
    const NodeIndex node = addAdapter("Mellanox Technologies Aggregation Node", Device::ConnectX6, rate);
    m_topology.node(node).deviceId = 0xcf09;
    m_topology.node(node).systemImageGuid = m_topology.node(switchNode).systemImageGuid;
    connect(switchNode, m_topology.node(switchNode).portCount(), node, 1);
}

void FabricBuilder::connect(NodeIndex first, unsigned firstPort, NodeIndex second, unsigned secondPort)
{
    const PortIndex one = m_topology.node(first).ports.at(firstPort);
    const PortIndex other = m_topology.node(second).ports.at(secondPort);
    m_topology.connect(one, other);
    const LinkRate oneBest = m_topology.port(one).enabledRate;
    const LinkRate otherBest = m_topology.port(other).enabledRate;
    m_topology.port(one).rate = m_topology.port(other).rate = {std::min(oneBest.lanes, otherBest.lanes),
                                                               std::min(oneBest.speed, otherBest.speed)};
}

Topology FabricBuilder::finish(NodeIndex localHost)
{
    m_topology.localPort = m_topology.node(localHost).ports[1];
    return std::move(m_topology);
}

NodeIndex FabricBuilder::add(Guid firstGuid, NodeType type, std::string name, Device device, unsigned ports,
                             LinkRate best)
{
    const Guid guid = firstGuid + 0x10 * m_topology.nodes().size();
    const NodeIndex index = m_topology.addNode(guid, type, static_cast<std::uint8_t>(ports));
    Node& node = m_topology.node(index);
    node.systemImageGuid = guid;
    node.vendorId = mellanoxVendorId;
    node.deviceId = profileOf(device).deviceId;
    node.name = name;
    node.description = std::move(name);
    for (const PortIndex port : node.ports) {
        if (port != noPort)
            m_topology.port(port).enabledRate = best;
    }
    return index;
}

} // namespace ibscope::sim
