// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/nameorder.h"

#include "files/nodesearch.h"
#include "gui/core/format.h"
#include "gui/core/naturalorder.h"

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
        return nodes.map([](std::vector<NodeIndex>& found) { return SearchMatches{std::move(found)}; });

    return searchNodes(topology, parts.captured(1).toStdString()).map([&](std::vector<NodeIndex> found) {
        const auto port = static_cast<std::uint8_t>(number);
        std::erase_if(found, [&](NodeIndex node) { return !topology.findPort({topology.node(node).guid, port}); });
        return SearchMatches{std::move(found), port};
    });
}

} // namespace ibscope
