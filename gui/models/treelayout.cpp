// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/treelayout.h"

namespace ibscope {
namespace {

/// The node that this one is shown under: itself, unless it is an aggregation node on a switch.
NodeIndex treeHomeOf(const Topology& topology, NodeIndex index)
{
    const Node& node = topology.node(index);
    if (!node.isAggregationNode())
        return index;
    for (const PortIndex port : node.ports) {
        const PortIndex peer = port == noPort ? noPort : topology.port(port).peer;
        if (peer != noPort && topology.nodeOf(peer).isSwitch())
            return topology.port(peer).node;
    }
    return index;
}

void placeTreeNodes(TreeLayout& layout, const NameOrder& order, const std::vector<bool>& listed)
{
    for (const NodeType type : {NodeType::Switch, NodeType::Adapter, NodeType::Router}) {
        TreeLayout::Group group{type};
        for (const NodeIndex node : order.nodes) {
            if (!listed[node] || order.topology->node(node).type != type)
                continue;
            layout.nodePlaces[node] = {std::uint32_t(layout.groups.size()), std::uint32_t(group.nodes.size())};
            group.nodes.push_back(node);
        }
        if (!group.nodes.empty())
            layout.groups.push_back(std::move(group));
    }
}

void placeTreePorts(TreeLayout& layout, const Topology& topology, NodeIndex node,
                    const std::function<bool(PortIndex)>& wanted)
{
    const auto place = [&](PortIndex port) {
        if (layout.portPlaces[port].parent != TreeLayout::absent)
            return;
        layout.portPlaces[port] = {node, std::uint32_t(layout.children.size()) - layout.firstChild[node]};
        layout.children.push_back(port);
    };
    for (const PortIndex port : std::span(topology.node(node).ports).subspan(1)) {
        if (port == noPort || !wanted(port))
            continue;
        place(port);
        const PortIndex peer = topology.port(port).peer;
        if (peer != noPort && topology.port(peer).node != node &&
            treeHomeOf(topology, topology.port(peer).node) == node)
            place(peer);
    }
}

} // namespace

TreeLayout layOutTree(const NameOrder& order, const Scope* scope, const SearchMatches* matches)
{
    const Topology& topology = *order.topology;
    std::vector<bool> listed(topology.nodes().size());
    for (const NodeIndex node : matches ? matches->nodes : order.nodes) {
        if (!scope || scope->hasNode(node))
            listed[treeHomeOf(topology, node)] = true;
    }

    TreeLayout layout;
    layout.nodePlaces.resize(topology.nodes().size());
    layout.portPlaces.resize(topology.ports().size());
    placeTreeNodes(layout, order, listed);
    const std::function wanted = [&](PortIndex port) {
        return (!scope || scope->hasPort(port)) && (!matches || matches->covers(port));
    };
    for (NodeIndex node = 0; node < listed.size(); ++node) {
        layout.firstChild.push_back(static_cast<std::uint32_t>(layout.children.size()));
        if (listed[node])
            placeTreePorts(layout, topology, node, wanted);
    }
    layout.firstChild.push_back(static_cast<std::uint32_t>(layout.children.size()));
    return layout;
}

} // namespace ibscope
