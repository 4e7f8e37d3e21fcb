// SPDX-License-Identifier: GPL-3.0-or-later
#include "schema/topologydelta.h"

#include <algorithm>
#include <utility>

namespace ibscope {

namespace {

template <typename Element>
std::vector<Changed<Element>> changedElements(const std::vector<Element>& before, const std::vector<Element>& after)
{
    std::vector<Changed<Element>> changed;
    changed.reserve(after.size() - std::min(after.size(), before.size()));
    std::uint32_t unchanged = 0;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (index < before.size() && before[index] == after[index])
            ++unchanged;
        else
            changed.push_back({std::exchange(unchanged, 0), after[index]});
    }
    return changed;
}

bool takeChanged(Topology& topology, NodeIndex index, Node node)
{
    if (topology.addNode(node.guid, node.type, 0) != index)
        return false;
    node.ports = std::move(topology.node(index).ports);
    topology.node(index) = std::move(node);
    return true;
}

bool takeChanged(Topology& topology, PortIndex index, const Port& port)
{
    // A node's ports come in order, so that one port cannot claim the memory of 255.
    if (port.node >= topology.nodes().size() || port.number > topology.node(port.node).ports.size() ||
        topology.addPort(port.node, port.number) != index)
        return false;
    topology.port(index) = port;
    return true;
}

template <typename Element>
bool takeAllChanged(Topology& topology, std::vector<Changed<Element>>& changed, std::size_t most)
{
    std::size_t index = 0;
    for (auto& [unchangedBefore, element] : changed) {
        index += unchangedBefore;
        if (index >= most || !takeChanged(topology, static_cast<std::uint32_t>(index), std::move(element)))
            return false;
        ++index;
    }
    return true;
}

} // namespace

bool extends(const Topology& after, const Topology& before)
{
    const auto sameNode = [](const Node& a, const Node& b) { return a.guid == b.guid; };
    const auto samePort = [](const Port& a, const Port& b) { return a.node == b.node && a.number == b.number; };
    return std::ranges::mismatch(before.nodes(), after.nodes(), sameNode).in1 == before.nodes().end() &&
           std::ranges::mismatch(before.ports(), after.ports(), samePort).in1 == before.ports().end();
}

TopologyDelta deltaBetween(const Topology& before, const Topology& after)
{
    return {after.version,
            after.localPort,
            after.subnetManager,
            after.limits,
            changedElements(before.nodes(), after.nodes()),
            changedElements(before.ports(), after.ports())};
}

bool applyDelta(Topology& topology, TopologyDelta delta, std::size_t mostPorts)
{
    topology.version = delta.version;
    topology.localPort = delta.localPort;
    topology.subnetManager = delta.subnetManager;
    topology.limits = delta.limits;
    return takeAllChanged(topology, delta.nodes, mostPorts) && takeAllChanged(topology, delta.ports, mostPorts);
}

} // namespace ibscope
