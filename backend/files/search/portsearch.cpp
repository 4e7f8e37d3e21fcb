// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/search/portsearch.h"

#include "base/ascii.h"
#include "files/search/nodesearch.h"

#include <numeric>

namespace ibscope {
namespace {

/// "leaf07" and "33", or "leaf07" and "1/17/1".
struct NodeAndPort {
    std::string_view node;
    std::string_view port;
};

std::string_view withoutEnding(std::string_view text, std::string_view characters)
{
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// What stands before the port, less the word "port" or the signs between them. Absent if nothing parts the two.
std::optional<std::string_view> nodeBefore(std::string_view text, std::string_view separators)
{
    constexpr std::string_view word = " port";
    const std::string_view bare = withoutEnding(text, " \t");
    if (bare.size() < text.size() && asciiLowered(bare).ends_with(word))
        return trimmed(bare.substr(0, bare.size() - word.size()));
    const std::string_view node = withoutEnding(bare, separators);
    const bool parted = node.size() < bare.size() || (bare.size() < text.size() && separators.starts_with(' '));
    return parted ? std::optional(trimmed(node)) : std::nullopt;
}

std::optional<NodeAndPort> splitOffLabel(std::string_view text)
{
    std::size_t start = withoutEnding(text, "0123456789/").size();
    // In "leaf07/1/17" the first digits end the name.
    if (start > 0 && !nodeBefore(text.substr(0, start), " \t:"))
        start = text.find('/', start);
    start = text.find_first_not_of('/', start);
    if (start == text.npos || text.find('/', start) == text.npos || text.ends_with('/'))
        return std::nullopt;
    return NodeAndPort{nodeBefore(text.substr(0, start), " \t:/").value_or(""), text.substr(start)};
}

std::optional<NodeAndPort> splitOffNumber(std::string_view text)
{
    // A port is pasted as it is shown, with its label after its number.
    if (text.ends_with(')')) {
        if (const auto before = withoutEnding(text.substr(0, text.size() - 1), "0123456789/"); before.ends_with(" ("))
            text = before.substr(0, before.size() - 2);
    }
    const std::string_view before = withoutEnding(text, "0123456789");
    const std::string_view digits = text.substr(before.size());
    const auto node = nodeBefore(before, ":/");
    if (!node || node->empty() || digits.empty() || digits.size() > 3)
        return std::nullopt;
    return NodeAndPort{*node, digits};
}

/// Those of the nodes that `name` finds, or with no name of all that are present.
Result<SearchMatches> portsMatching(const Topology& topology, std::string_view name,
                                    const std::function<bool(PortIndex)>& wanted)
{
    std::vector<NodeIndex> all(name.empty() ? topology.nodes().size() : 0);
    std::iota(all.begin(), all.end(), 0);
    return (name.empty() ? all : searchNodes(topology, name)).map([&](const std::vector<NodeIndex>& nodes) {
        SearchMatches matches{.name = std::string(name)};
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

SearchMatches serialsMatching(const Topology& topology, const std::string& text, const Facts& facts)
{
    const std::string lowered = asciiLowered(text);
    SearchMatches matches{.name = text};
    for (const Fact& fact : facts.list) {
        if (fact.name != fact::serial || std::ranges::search(fact.text, lowered, {}, asciiLower).empty())
            continue;
        const auto node = topology.findNode(fact.owner.node);
        if (node && topology.node(*node).present && (matches.nodes.empty() || matches.nodes.back() != *node))
            matches.nodes.push_back(*node);
        if (const auto port = topology.findPort(fact.owner); port && fact.owner.number != 0)
            matches.ports.push_back(*port);
    }
    std::ranges::sort(matches.ports);
    return matches;
}

} // namespace

std::vector<bool> SearchMatches::namedPorts(const Topology& topology) const
{
    std::vector<bool> named(topology.ports().size());
    for (const NodeIndex node : nodes) {
        for (const PortIndex port : topology.node(node).ports) {
            if (port != noPort)
                named[port] = covers(port);
        }
    }
    return named;
}

Result<SearchMatches> searchPorts(const Topology& topology, std::string_view text, const FactSource& facts)
{
    const std::string whole(trimmed(text));
    auto nodes = searchNodes(topology, text);
    // A node may itself be called "rack1/3".
    const auto bearsText = [&](NodeIndex node) { return topology.node(node).name.find(whole) != std::string::npos; };
    if (nodes && std::ranges::any_of(*nodes, bearsText))
        return SearchMatches{std::move(*nodes), {}, whole};

    // Without a node, "1/3" is port 3 of LID 1.
    if (const auto parts = splitOffLabel(whole);
        parts && (!parts->node.empty() || std::ranges::count(parts->port, '/') > 1)) {
        const std::string cage = std::string(parts->port) + '/';
        auto matches = portsMatching(topology, parts->node,
                                     [&](PortIndex port) { return (labelOf(topology, port) + '/').starts_with(cage); });
        if (matches && !matches->ports.empty())
            return matches;
    }
    if (const auto parts = splitOffNumber(whole)) {
        return portsMatching(topology, parts->node, [&, number = parseUnsigned(parts->port)](PortIndex port) {
            return topology.port(port).number == number;
        });
    }
    if (nodes && nodes->empty() && facts)
        return facts().map([&](const auto& known) { return serialsMatching(topology, whole, *known); });
    return nodes.map([&](std::vector<NodeIndex>& found) { return SearchMatches{std::move(found), {}, whole}; });
}

} // namespace ibscope
