// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/enclosures.h"

#include "base/naturalorder.h"
#include "fabric/structure/structure.h"

namespace ibscope {

std::string enclosureNameOf(const Topology& topology, NodeIndex index)
{
    const Structure& structure = structureOf(topology);
    const NodePlace& place = structure.nodes[index];
    if (place.host != noGroup)
        return structure.hosts[place.host].name;
    if (place.chassis != noGroup)
        return structure.chassis[place.chassis].name;
    const Node& node = topology.node(index);
    if (node.present)
        return {};
    if (!node.isSwitch())
        return std::string(hostNameOf(node));
    const SwitchName parsed = parseSwitchName(node.description);
    return parsed.inDirector ? parsed.name : std::string();
}

std::vector<NodeIndex> nodesEnclosedWith(const Topology& topology, NodeIndex node)
{
    const std::string name = enclosureNameOf(topology, node);
    std::vector<NodeIndex> nodes;
    for (NodeIndex other = 0; !name.empty() && other < topology.nodes().size(); ++other) {
        if (topology.node(other).type == topology.node(node).type && enclosureNameOf(topology, other) == name)
            nodes.push_back(other);
    }
    std::ranges::sort(nodes, naturallyLess,
                      [&](NodeIndex each) -> std::string_view { return shortNameOf(topology, each); });
    return nodes;
}

std::string nameWithinEnclosure(const Topology& topology, NodeIndex node)
{
    const std::string& name = shortNameOf(topology, node);
    const std::string start = enclosureNameOf(topology, node) + ' ';
    return name.starts_with(start) ? name.substr(start.size()) : name;
}

bool isExternalPort(const Topology& topology, PortIndex port)
{
    const Port& end = topology.port(port);
    if (!end.linked() || isInternalLink(topology, port))
        return false;
    const std::vector<NodePlace>& places = structureOf(topology).nodes;
    const GroupIndex chassis = places[end.node].chassis;
    return chassis == noGroup || end.peer == noPort || places[topology.port(end.peer).node].chassis != chassis;
}

Selection selectionOfEnclosure(const Topology& topology, NodeIndex node)
{
    Selection selection;
    for (const NodeIndex member : nodesEnclosedWith(topology, node)) {
        const std::vector<PortIndex> linked = portsOf(Selection::ofNode(member), topology);
        selection.ports.insert(selection.ports.end(), linked.begin(), linked.end());
        if (const auto first = topology.findPort({topology.node(member).guid, 1}); first && linked.empty())
            selection.ports.push_back(*first);
    }
    selection.isEnclosure = !selection.ports.empty();
    return selection;
}

} // namespace ibscope
