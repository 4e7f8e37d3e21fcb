// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/path.h"

#include "base/cappedsum.h"
#include "fabric/portfacts.h"
#include "fabric/routewalk.h"
#include "fabric/structure/structure.h"
#include "files/search/nodesearch.h"

#include <algorithm>
#include <ranges>

namespace ibscope {
namespace {

std::optional<std::uint64_t> errorCountOf(const Frame& frame, PortIndex from, PortIndex to)
{
    std::uint64_t count = 0;
    for (const PortIndex end : {from, to}) {
        if (!hasValue(frame.sample(end, Counter::SymbolErrors).state))
            return std::nullopt;
        for (const Counter counter : allCounters)
            count = cappedSum(count, isError(counter) ? frame.sample(end, counter).value : 0);
    }
    return count;
}

Hop hopFrom(PortIndex port, const Frame& frame)
{
    Hop hop;
    hop.from = port;
    if (port >= frame.topology()->ports().size())
        return hop;
    hop.to = frame.topology()->port(port).peer;
    hop.rate = frame.topology()->port(port).rate;
    hop.wordsPerSecond = frame.rate(port, Counter::XmitData);
    hop.load = frame.load(port);
    hop.waitTicksPerSecond = frame.rate(port, Counter::XmitWait);
    hop.waitShare = frame.waitShare(port);
    if (hop.to == noPort)
        return hop;
    hop.errorCount = errorCountOf(frame, port, hop.to);
    if (const auto here = frame.errorRate(port), there = frame.errorRate(hop.to); here && there)
        hop.errorRate = *here + *there;
    if (const auto here = frame.errorTotal(port), there = frame.errorTotal(hop.to); here && there)
        hop.errorTotal = Total{cappedSum(here->value, there->value), here->lowerBound || there->lowerBound};
    return hop;
}

struct SwitchLink {
    NodeIndex from;
    NodeIndex to;
    PortIndex port;
};

/// By NodeIndex, one bit for each of up to 64 searches that run side by side.
using SearchBits = std::vector<std::uint64_t>;

/// Element n says which searches first reach each switch in n hops.
std::vector<SearchBits> searchOutward(std::span<const NodeIndex> starts, const std::vector<SwitchLink>& links,
                                      std::size_t nodeCount)
{
    SearchBits seen(nodeCount);
    for (std::size_t i = 0; i < starts.size(); ++i)
        seen[starts[i]] |= std::uint64_t{1} << i;
    std::vector<SearchBits> levels{seen};
    for (bool grew = true; grew;) {
        grew = false;
        SearchBits next(nodeCount);
        for (const SwitchLink& link : links) {
            const std::uint64_t arriving = levels.back()[link.from] & ~seen[link.to];
            next[link.to] |= arriving;
            seen[link.to] |= arriving;
            grew = grew || arriving != 0;
        }
        if (grew)
            levels.push_back(std::move(next));
    }
    return levels;
}

/// Walks the searches back from the other ends and marks the links that they came by.
void markShortestPaths(const std::vector<SearchBits>& levels, const std::vector<SwitchLink>& links,
                       const std::vector<NodeIndex>& ends, std::vector<bool>& ports)
{
    SearchBits leadsToEnd(levels.front().size());
    for (const SearchBits& level : std::views::reverse(levels)) {
        SearchBits nearer(leadsToEnd.size());
        for (const NodeIndex end : ends)
            nearer[end] = level[end];
        for (const SwitchLink& link : links) {
            if (const std::uint64_t through = level[link.from] & leadsToEnd[link.to]; through != 0) {
                nearer[link.from] |= through;
                ports[link.port] = true;
            }
        }
        leadsToEnd = std::move(nearer);
    }
}

/// The switches among `nodes`, and those that the others hang on.
std::vector<NodeIndex> entrySwitches(const Topology& topology, std::span<const NodeIndex> nodes)
{
    std::vector<NodeIndex> switches;
    for (const NodeIndex node : nodes) {
        if (topology.node(node).isSwitch()) {
            switches.push_back(node);
            continue;
        }
        for (const PortIndex port : topology.node(node).ports) {
            const PortIndex peer = port == noPort ? noPort : topology.port(port).peer;
            if (peer != noPort && topology.nodeOf(peer).isSwitch())
                switches.push_back(topology.port(peer).node);
        }
    }
    std::ranges::sort(switches);
    switches.erase(std::ranges::unique(switches).begin(), switches.end());
    return switches;
}

/// Those below the part's highest tier. Where that is the leaves', as in a torus, their links to each other count.
std::vector<bool> switchesThatNeedUplinks(const Topology& topology, const std::vector<bool>& nodes)
{
    const Tiers& tiers = tiersOf(topology);
    std::uint8_t highest = 0;
    for (NodeIndex node = 0; node < nodes.size(); ++node)
        highest = std::max(highest, nodes[node] ? tiers.tier[node] : highest);
    std::vector<bool> need(nodes.size());
    for (NodeIndex node = 0; node < nodes.size(); ++node)
        need[node] = nodes[node] && topology.node(node).isSwitch() && (tiers.tier[node] < highest || highest == 1);
    return need;
}

} // namespace

std::vector<Hop> hopsOf(const Route& route, const Frame& frame)
{
    std::vector<Hop> hops;
    hops.reserve(route.size());
    for (const PortIndex port : route)
        hops.push_back(hopFrom(port, frame));
    return hops;
}

Result<PortIndex> routeEndOf(const Topology& topology, NodeIndex node)
{
    for (const PortIndex port : topology.node(node).ports) {
        if (port != noPort && isUnicastLid(topology.port(port).lid) &&
            (topology.port(port).number == 0 || topology.port(port).linked()))
            return port;
    }
    return failure("{} has no linked port with a LID, so no route leads there. Check its cable and the subnet manager.",
                   shortNameOf(topology, node));
}

Result<PortIndex> findRouteEnd(const Topology& topology, std::string_view name)
{
    const auto selection = selectNodes(topology, name);
    if (!selection)
        return failureOf(selection);
    std::vector<NodeIndex> nodes = selection->nodes;
    if (nodes.empty() || !selection->unmatched.empty())
        return failure("No node is called \"{}\". Give a name, a GUID or a LID.", printable(name));

    std::ranges::sort(nodes, {}, [&](NodeIndex node) -> const std::string& { return topology.node(node).name; });
    const Node& first = topology.node(nodes.front());
    const auto isSibling = [&](NodeIndex other) {
        const Node& node = topology.node(other);
        return node.name != first.name && !hostNameOf(node).empty() && hostNameOf(node) == hostNameOf(first);
    };
    if (!std::all_of(nodes.begin() + 1, nodes.end(), isSibling)) {
        return failure("\"{}\" names {} nodes, such as {} and {}. Give a GUID or a LID.", printable(name), nodes.size(),
                       formatGuid(first.guid), formatGuid(topology.node(nodes.back()).guid));
    }

    const std::uint64_t number = parseUnsigned(trimmed(name)).value_or(0);
    for (const PortIndex index : first.ports) {
        if (index == noPort || !isUnicastLid(topology.port(index).lid))
            continue;
        const Port& port = topology.port(index);
        if (number == port.guid || ownsLid(port, number))
            return index;
    }
    return routeEndOf(topology, nodes.front());
}

FabricPart partBetween(const Topology& topology, std::span<const NodeIndex> nodes)
{
    FabricPart part;
    part.nodes.resize(topology.nodes().size());
    part.ports.resize(topology.ports().size());
    for (const NodeIndex node : nodes) {
        part.nodes[node] = true;
        for (const PortIndex port : topology.node(node).ports) {
            if (port != noPort)
                part.ports[port] = true;
        }
    }

    std::vector<SwitchLink> links;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (joinsSwitches(topology, port))
            links.push_back({topology.port(port).node, topology.port(topology.port(port).peer).node, port});
    }
    const std::vector<NodeIndex> ends = entrySwitches(topology, nodes);
    for (std::size_t first = 0; first < ends.size(); first += 64) {
        const auto starts = std::span(ends).subspan(first, std::min<std::size_t>(64, ends.size() - first));
        markShortestPaths(searchOutward(starts, links, part.nodes.size()), links, ends, part.ports);
    }

    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        const PortIndex peer = topology.port(port).peer;
        if (part.ports[port] || (peer != noPort && part.ports[peer])) {
            part.ports[port] = true;
            part.nodes[topology.port(port).node] = true;
        }
    }
    if (ends.size() > 1)
        part.needUplinks = switchesThatNeedUplinks(topology, part.nodes);
    return part;
}

Result<void> addRoutesAt(FabricPart& part, const History& history, Time time, std::span<const NodeIndex> nodes)
{
    const TopologyPtr topology = history.topologyAt(time);
    if (!topology)
        return {};
    std::vector<NodeIndex> present;
    std::vector<Lid> lids;
    for (const NodeIndex node : nodes) {
        if (node >= topology->nodes().size() || !topology->node(node).present)
            continue;
        present.push_back(node);
        for (const PortIndex port : topology->node(node).ports) {
            if (port != noPort && isUnicastLid(topology->port(port).lid))
                lids.push_back(topology->port(port).lid);
        }
    }
    const auto tables = history.forwardingAt(time, lids);
    if (!tables)
        return failureOf(tables);

    const auto add = [&](PortIndex port) {
        if (port < part.ports.size())
            part.ports[port] = part.nodes[topology->port(port).node] = true;
    };
    const FabricPart shortest = partBetween(*topology, present);
    for (PortIndex port = 0; port < shortest.ports.size(); ++port) {
        if (shortest.ports[port])
            add(port);
    }
    const RecordedExits exits(*tables);
    const std::vector<NodeIndex> starts = entrySwitches(*topology, present);
    // Routes to one LID merge, so each switch is left once for it.
    std::vector<Lid> leftFor(topology->nodes().size());
    for (const Lid lid : lids) {
        for (NodeIndex at : starts) {
            while (topology->node(at).isSwitch() && std::exchange(leftFor[at], lid) != lid) {
                const Node& node = topology->node(at);
                const std::uint8_t number = exits.find(node.guid, lid).value_or(0);
                if (number == 0 || number > node.portCount() || topology->port(node.ports[number]).peer == noPort)
                    break;
                const PortIndex entry = topology->port(node.ports[number]).peer;
                add(node.ports[number]);
                add(entry);
                at = topology->port(entry).node;
            }
        }
    }
    return {};
}

} // namespace ibscope
