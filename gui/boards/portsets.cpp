// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/portsets.h"

#include "fabric/structure/structure.h"
#include "files/search/nodesearch.h"
#include "files/search/portlist.h"
#include "gui/core/workspace/enclosures.h"
#include "gui/core/workspace/workspace.h"

#include <algorithm>

namespace ibscope {
namespace {

Result<std::vector<NodeIndex>> nodesNamed(const Topology& topology, std::string_view text)
{
    auto found = selectNodes(topology, text);
    if (!found)
        return failureOf(found);
    if (!found->unmatched.empty() || found->nodes.empty()) {
        return failure("No node is called {}. Type a name, GUID, LID or host list, and then a colon and port numbers.",
                       found->unmatched.empty() ? std::string(text) : found->unmatched.front());
    }
    return std::move(found->nodes);
}

Result<std::vector<PortIndex>> linkedPortsOfNodes(const Topology& topology, const std::vector<NodeIndex>& nodes)
{
    std::vector<PortIndex> ports;
    for (const NodeIndex node : nodes)
        std::ranges::copy(portsOf(Selection::ofNode(node), topology), std::back_inserter(ports));
    if (ports.empty())
        return failure("{} has no linked port.", shortNameOf(topology, nodes.front()));
    return ports;
}

Result<std::vector<PortIndex>> numberedPorts(const Topology& topology, std::string_view nodeText,
                                             std::string_view numberText)
{
    const auto nodes = nodesNamed(topology, trimmed(nodeText));
    if (!nodes)
        return failureOf(nodes);
    const auto numbers = parsePortList(trimmed(numberText));
    if (!numbers)
        return failureOf(numbers);
    std::vector<PortIndex> ports;
    for (const NodeIndex index : *nodes) {
        const Node& node = topology.node(index);
        for (const std::uint8_t number : *numbers) {
            if (number == 0 || number >= node.ports.size() || node.ports[number] == noPort)
                return failure("{} has no port {}. Its ports are 1 to {}.", shortNameOf(topology, index), number,
                               node.portCount());
            ports.push_back(node.ports[number]);
        }
    }
    return ports;
}

} // namespace

Result<std::vector<PortIndex>> uplinksOfSwitch(const Topology& topology, NodeIndex node)
{
    std::vector<PortIndex> ports = uplinksOf(topology, tiersOf(topology), node);
    if (ports.empty())
        return failure("{} has no uplinks: it is at the top of the fabric.", shortNameOf(topology, node));
    return ports;
}

Result<std::vector<PortIndex>> portsOfHost(const Topology& topology, NodeIndex node)
{
    std::vector<NodeIndex> adapters;
    if (!topology.node(node).isSwitch())
        adapters = nodesEnclosedWith(topology, node);
    if (adapters.empty())
        adapters.push_back(node);
    return linkedPortsOfNodes(topology, adapters);
}

Result<std::vector<PortIndex>> portsNamed(const Topology& topology, std::string_view text)
{
    // Names may hold colons too, so the whole text is tried first.
    const auto nodes = nodesNamed(topology, trimmed(text));
    if (nodes)
        return linkedPortsOfNodes(topology, *nodes);
    for (const std::string_view separator : {" port ", ":"}) {
        if (const std::size_t at = text.rfind(separator); at != std::string_view::npos)
            return numberedPorts(topology, text.substr(0, at), text.substr(at + separator.size()));
    }
    return failureOf(nodes);
}

} // namespace ibscope
