// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/nameorder.h"

#include "base/ascii.h"
#include "base/naturalorder.h"
#include "files/search/nodesearch.h"
#include "gui/core/text/format.h"

#include <QRegularExpression>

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
    std::ranges::sort(order.nodes, [&](NodeIndex firstIndex, NodeIndex secondIndex) {
        const Node& first = topology->node(firstIndex);
        const Node& second = topology->node(secondIndex);
        return naturallyLess(first.name, second.name) ||
               (!naturallyLess(second.name, first.name) && first.guid < second.guid);
    });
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

Result<SearchMatches> findMatches(const Topology& topology, std::string_view text)
{
    static const QRegularExpression withPort(QStringLiteral(R"(^(.+?)\s*(?:\sport\s|[:/])\s*(\d{1,3})$)"),
                                             QRegularExpression::CaseInsensitiveOption);
    auto nodes = searchNodes(topology, text);
    const auto parts = withPort.match(toQString(trimmed(text)));
    const unsigned number = parts.captured(2).toUInt();
    // A node may itself be called "rack1/3".
    const auto bearsText = [&](NodeIndex node) {
        return topology.node(node).name.find(trimmed(text)) != std::string::npos;
    };
    if (!parts.hasMatch() || (nodes && std::ranges::any_of(*nodes, bearsText)) ||
        number > std::numeric_limits<std::uint8_t>::max())
        return nodes.map([text](std::vector<NodeIndex>& found) {
            return SearchMatches{std::move(found), std::nullopt, std::string(trimmed(text))};
        });

    return searchNodes(topology, parts.captured(1).toStdString()).map([&](std::vector<NodeIndex> found) {
        const auto port = static_cast<std::uint8_t>(number);
        std::erase_if(found, [&](NodeIndex node) { return !topology.findPort({topology.node(node).guid, port}); });
        return SearchMatches{std::move(found), port, parts.captured(1).toStdString()};
    });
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
                      [&](NodeIndex node) -> std::string_view { return topology.node(node).name; });
    if (nodes.empty())
        nodes.push_back(matches.nodes.front());

    Selection selection;
    for (const NodeIndex node : nodes) {
        if (matches.portNumber)
            selection.ports.push_back(topology.node(node).ports[*matches.portNumber]);
        else
            std::ranges::copy(portsOf(Selection::ofNode(node), topology), std::back_inserter(selection.ports));
    }
    // An adapter with one cable stands for that port.
    const bool standsForPorts = matches.portNumber || (nodes.size() > 1 && !selection.empty()) ||
                                (selection.ports.size() == 1 && !topology.node(nodes.front()).isSwitch());
    return standsForPorts ? selection : Selection::ofNode(nodes.front());
}

} // namespace ibscope
