// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/nameorder.h"

#include "base/ascii.h"
#include "base/naturalorder.h"
#include "fabric/structure/structure.h"
#include "files/filter/filter.h"
#include "files/search/nodesearch.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/enclosures.h"

#include <algorithm>
#include <numeric>

namespace ibscope {

NameOrderPtr nameOrderOf(const TopologyPtr& topology, const NameOrderPtr& known)
{
    if (known && known->topology == topology)
        return known;
    NameOrder order{.topology = topology};
    order.nodes.resize(topology->nodes().size());
    std::iota(order.nodes.begin(), order.nodes.end(), 0);
    std::ranges::stable_sort(order.nodes, naturallyLess,
                             [&](NodeIndex node) -> std::string_view { return shortNameOf(*topology, node); });
    order.portRank.resize(topology->ports().size());
    std::uint32_t rank = 0;
    for (const NodeIndex node : order.nodes) {
        for (const PortIndex port : std::span(topology->node(node).ports).subspan(1)) {
            if (port != noPort)
                order.portRank[port] = rank++;
        }
    }
    return std::make_shared<const NameOrder>(std::move(order));
}

SerialSource serialsAtCursor(const Workspace& workspace)
{
    return {workspace.history(), workspace.cursor().value_or(Time::max())};
}

Result<SearchMatches> findMatches(const Topology& topology, std::string_view text, const SerialSource& serials)
{
    return searchPorts(topology, text, factsOf(serials.history, serials.time));
}

Selection selectionOfMatches(const Topology& topology, const SearchMatches& matches)
{
    if (matches.nodes.empty())
        return {};
    const std::string wanted = asciiLowered(matches.name);
    std::vector<NodeIndex> nodes;
    std::ranges::copy_if(matches.nodes, std::back_inserter(nodes), [&](NodeIndex node) {
        const std::string host = asciiLowered(hostNameOf(topology.node(node)));
        return host == wanted || host.starts_with(wanted + '.');
    });
    std::ranges::sort(nodes, naturallyLess,
                      [&](NodeIndex node) -> std::string_view { return shortNameOf(topology, node); });
    if (nodes.empty())
        nodes.push_back(matches.nodes.front());
    const bool namesEnclosure = nodes.size() > 1 || asciiLowered(enclosureNameOf(topology, nodes.front())) == wanted;
    if (const auto members = nodesEnclosedWith(topology, nodes.front());
        namesEnclosure && matches.ports.empty() && members.size() > 1 && members.size() >= nodes.size())
        return selectionOfEnclosure(topology, nodes.front());

    Selection selection;
    for (const NodeIndex node : nodes) {
        if (!matches.ports.empty())
            std::ranges::copy_if(topology.node(node).ports, std::back_inserter(selection.ports),
                                 [&](PortIndex port) { return matches.covers(port); });
        else
            std::ranges::copy(portsOf(Selection::ofNode(node), topology), std::back_inserter(selection.ports));
    }
    // An adapter with one cable stands for that port.
    const bool standsForPorts = ((!matches.ports.empty() || nodes.size() > 1) && !selection.empty()) ||
                                (selection.ports.size() == 1 && !topology.node(nodes.front()).isSwitch());
    return standsForPorts ? selection : Selection::ofNode(nodes.front());
}

} // namespace ibscope
