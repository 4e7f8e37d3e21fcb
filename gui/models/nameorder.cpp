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
namespace {

/// Those of the nodes that `name` finds, or with no name of all that are present.
Result<SearchMatches> portsMatching(const Topology& topology, const std::string& name,
                                    const std::function<bool(PortIndex)>& wanted)
{
    std::vector<NodeIndex> all(name.empty() ? topology.nodes().size() : 0);
    std::iota(all.begin(), all.end(), 0);
    return (name.empty() ? all : searchNodes(topology, name)).map([&](const std::vector<NodeIndex>& nodes) {
        SearchMatches matches{.name = name};
        for (const NodeIndex node : nodes) {
            const std::size_t before = matches.ports.size();
            std::ranges::copy_if(topology.node(node).ports, std::back_inserter(matches.ports), [&](PortIndex port) {
                return port != noPort && topology.node(node).present && wanted(port);
            });
            if (matches.ports.size() > before)
                matches.nodes.push_back(node);
        }
        std::ranges::sort(matches.ports);
        return matches;
    });
}

Result<SearchMatches> serialsMatching(const Topology& topology, const std::string& text, const SerialSource& serials)
{
    const std::string lowered = asciiLowered(text);
    return serials.history->factsAt(serials.time, {}).map([&](const Facts& facts) {
        SearchMatches matches{.name = text};
        for (const Fact& fact : facts.list) {
            if (fact.name != fact::serial || asciiLowered(fact.text).find(lowered) == std::string::npos)
                continue;
            const auto node = topology.findNode(fact.owner.node);
            if (node && topology.node(*node).present && (matches.nodes.empty() || matches.nodes.back() != *node))
                matches.nodes.push_back(*node);
            if (const auto port = topology.findPort(fact.owner); port && fact.owner.number != 0)
                matches.ports.push_back(*port);
        }
        std::ranges::sort(matches.ports);
        return matches;
    });
}

} // namespace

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

SerialSource serialsAtCursor(const Workspace& workspace)
{
    return {workspace.history(), workspace.cursor().value_or(Time::max())};
}

Result<SearchMatches> findMatches(const Topology& topology, std::string_view text, const SerialSource& serials)
{
    // A port is pasted as it is shown, with its label after its number.
    static const QRegularExpression withPort(
        QStringLiteral(R"(^(.+?)\s*(?:\sport\s|[:/])\s*(\d{1,3})(?: \([\d/]+\))?$)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression withLabel(QStringLiteral(R"(^(?:(.+?)(?:\s+port\s+|[\s:/]+))??(\d+(?:/\d+)+)$)"),
                                              QRegularExpression::CaseInsensitiveOption);
    const std::string whole(trimmed(text));
    auto nodes = searchNodes(topology, text);
    // A node may itself be called "rack1/3".
    const auto bearsText = [&](NodeIndex node) { return topology.node(node).name.find(whole) != std::string::npos; };
    if (nodes && std::ranges::any_of(*nodes, bearsText))
        return SearchMatches{std::move(*nodes), {}, whole};

    if (const auto parts = withLabel.match(toQString(whole)); parts.hasMatch()) {
        const std::string label = parts.captured(2).toStdString();
        // Without a node, "1/3" is port 3 of LID 1.
        if (parts.hasCaptured(1) || std::ranges::count(label, '/') > 1) {
            auto matches = portsMatching(topology, parts.captured(1).toStdString(), [&](PortIndex port) {
                return (labelOf(topology, port) + '/').starts_with(label + '/');
            });
            if (matches && !matches->ports.empty())
                return matches;
        }
    }
    if (const auto parts = withPort.match(toQString(whole)); parts.hasMatch()) {
        return portsMatching(
            topology, parts.captured(1).toStdString(),
            [&, number = parts.captured(2).toUInt()](PortIndex port) { return topology.port(port).number == number; });
    }
    if (nodes && nodes->empty() && serials.history)
        return serialsMatching(topology, whole, serials);
    return nodes.map([&](std::vector<NodeIndex>& found) { return SearchMatches{std::move(found), {}, whole}; });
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
