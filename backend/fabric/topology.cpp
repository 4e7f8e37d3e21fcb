// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/topology.h"

#include "base/text.h"
#include "fabric/nodenames.h"

#include <algorithm>
#include <array>

namespace ibscope {

bool Node::isAggregationNode() const
{
    constexpr std::uint16_t aggregationDeviceId = 0xcf09;
    return type == NodeType::Adapter &&
           (deviceId == aggregationDeviceId || description == "Mellanox Technologies Aggregation Node");
}

std::optional<NodeIndex> Topology::findNode(Guid guid) const
{
    const auto found = m_nodeByGuid.find(guid);
    return found == m_nodeByGuid.end() ? std::nullopt : std::optional(found->second);
}

std::optional<PortIndex> Topology::findPort(PortId id) const
{
    const auto index = findNode(id.node);
    if (!index || id.number >= node(*index).ports.size() || node(*index).ports[id.number] == noPort)
        return std::nullopt;
    return node(*index).ports[id.number];
}

NodeIndex Topology::addNode(Guid guid, NodeType type, std::uint8_t portCount)
{
    m_structureCache.clear();
    const auto [entry, isNew] = m_nodeByGuid.try_emplace(guid, static_cast<NodeIndex>(m_nodes.size()));
    const NodeIndex index = entry->second;
    if (isNew)
        m_nodes.push_back({.guid = guid, .type = type, .name = formatGuid(guid), .ports = {noPort}});
    if (portCount > 0) {
        for (unsigned number = node(index).isSwitch() ? 0 : 1; number <= portCount; ++number)
            addPort(index, static_cast<std::uint8_t>(number));
    }
    return index;
}

PortIndex Topology::addPort(NodeIndex node, std::uint8_t number)
{
    auto& ports = this->node(node).ports;
    if (number >= ports.size())
        ports.resize(number + 1U, noPort);
    if (ports[number] == noPort) {
        ports[number] = static_cast<PortIndex>(m_ports.size());
        m_ports.push_back({.node = node, .number = number});
    }
    return ports[number];
}

void Topology::connect(PortIndex first, PortIndex second)
{
    disconnect(first);
    disconnect(second);
    port(first).peer = second;
    port(second).peer = first;
    port(first).physicalState = port(second).physicalState = PhysicalState::LinkUp;
}

void Topology::disconnect(PortIndex index)
{
    if (const PortIndex peer = port(index).peer; peer != noPort)
        port(peer).peer = port(index).peer = noPort;
}

std::string defaultName(const Node& node)
{
    return trimmed(node.description).empty() ? formatGuid(node.guid) : node.description;
}

void applyNames(Topology& topology, const NameMap& names)
{
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        Node& node = topology.node(index);
        const auto mapped = names.find(node.guid);
        node.name = mapped != names.end() ? mapped->second : defaultName(node);
    }
}

LinkRate linkRateOf(const Topology& topology, PortIndex port)
{
    const LinkRate near = topology.port(port).rate;
    const PortIndex peer = topology.port(port).peer;
    const LinkRate far = peer == noPort ? near : topology.port(peer).rate;
    const auto lowerKnown = []<typename Value>(Value first, Value second) {
        return std::min(first, second) == Value{} ? std::max(first, second) : std::min(first, second);
    };
    return {lowerKnown(near.lanes, far.lanes), lowerKnown(near.speed, far.speed)};
}

std::string describePort(const Topology& topology, PortIndex port)
{
    return wordsOf(namePort(topology, port));
}

std::string_view nodeTypeName(NodeType type)
{
    return type == NodeType::Switch ? "switch" : type == NodeType::Router ? "router" : "ca";
}

std::string_view portStateName(PortState state)
{
    constexpr std::array<std::string_view, 5> names{"Unknown", "Down", "Initialize", "Armed", "Active"};
    const auto code = static_cast<std::size_t>(state);
    return names[code < names.size() ? code : 0];
}

std::string_view physicalStateName(PhysicalState state)
{
    constexpr std::array<std::string_view, 8> names{"Unknown",  "Sleep",  "Polling",           "Disabled",
                                                    "Training", "LinkUp", "LinkErrorRecovery", "PhyTest"};
    const auto code = static_cast<std::size_t>(state);
    return names[code < names.size() ? code : 0];
}

} // namespace ibscope
