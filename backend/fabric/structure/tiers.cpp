// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/structure/tiers.h"

#include <algorithm>

namespace ibscope {
namespace {

struct SwitchSurroundings {
    NodeIndex node = 0;
    /// Other switches, each once.
    std::vector<NodeIndex> neighbours;
    unsigned hosts = 0;
};

SwitchSurroundings surroundingsOf(const Topology& topology, NodeIndex index)
{
    SwitchSurroundings around{.node = index, .neighbours = {}};
    for (const PortIndex port : topology.node(index).ports) {
        if (port == noPort || topology.port(port).peer == noPort)
            continue;
        const NodeIndex other = topology.port(topology.port(port).peer).node;
        if (!topology.node(other).isSwitch())
            around.hosts += topology.node(other).isAggregationNode() ? 0 : 1;
        else if (other != index)
            around.neighbours.push_back(other);
    }
    std::ranges::sort(around.neighbours);
    around.neighbours.erase(std::ranges::unique(around.neighbours).begin(), around.neighbours.end());
    return around;
}

std::uint64_t neighbourhoodHash(const SwitchSurroundings& around)
{
    std::uint64_t hash = around.neighbours.empty() ? around.node : ~std::uint64_t{0};
    for (const NodeIndex neighbour : around.neighbours)
        hash = (hash ^ (hash >> 29) ^ neighbour) * 0x9e3779b97f4a7c15ULL;
    return hash;
}

/// Switches with the same neighbours play the same part, so they share their hosts: an empty leaf stays a leaf, and a
/// core switch with a management host stays a core.
std::vector<double> sharedHostCounts(const std::vector<SwitchSurroundings>& switches, std::size_t nodeCount)
{
    std::unordered_map<std::uint64_t, std::pair<double, double>> hostsAndSwitches;
    for (const auto& around : switches) {
        auto& [hosts, count] = hostsAndSwitches[neighbourhoodHash(around)];
        hosts += around.hosts;
        ++count;
    }
    std::vector<double> shared(nodeCount);
    for (const auto& around : switches) {
        const auto [hosts, count] = hostsAndSwitches[neighbourhoodHash(around)];
        shared[around.node] = hosts / count;
    }
    return shared;
}

/// A spine may have a few hosts too, but far fewer than the switches around it.
bool looksLikeLeaf(const SwitchSurroundings& around, const std::vector<double>& hosts)
{
    constexpr double some = 0.5;
    double nearby = 0;
    double neighboursWithHosts = 0;
    for (const NodeIndex neighbour : around.neighbours) {
        nearby += hosts[neighbour];
        neighboursWithHosts += hosts[neighbour] >= some ? 1 : 0;
    }
    return hosts[around.node] >= some && 2 * hosts[around.node] * std::max(neighboursWithHosts, 1.0) >= nearby;
}

void climbFrom(std::vector<NodeIndex> queue, const std::vector<const SwitchSurroundings*>& byNode, Tiers& tiers)
{
    for (const NodeIndex leaf : queue)
        tiers.tier[leaf] = 1;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::uint8_t tier = tiers.tier[queue[next]];
        tiers.highest = std::max(tiers.highest, tier);
        for (const NodeIndex neighbour : byNode[queue[next]]->neighbours) {
            if (tiers.tier[neighbour] == 0) {
                tiers.tier[neighbour] = static_cast<std::uint8_t>(std::min(tier + 1, 255));
                queue.push_back(neighbour);
            }
        }
    }
}

NodeIndex homeOf(const Topology& topology, NodeIndex index)
{
    for (const PortIndex port : topology.node(index).ports) {
        const PortIndex peer = port == noPort ? noPort : topology.port(port).peer;
        if (peer != noPort && topology.nodeOf(peer).isSwitch())
            return topology.port(peer).node;
    }
    return index;
}

} // namespace

Tiers findTiers(const Topology& topology)
{
    const std::size_t nodeCount = topology.nodes().size();
    Tiers tiers{std::vector<std::uint8_t>(nodeCount), std::vector<NodeIndex>(nodeCount)};
    std::vector<SwitchSurroundings> switches;
    for (NodeIndex index = 0; index < nodeCount; ++index) {
        const bool isSwitch = topology.node(index).isSwitch();
        tiers.home[index] = isSwitch ? index : homeOf(topology, index);
        if (isSwitch)
            switches.push_back(surroundingsOf(topology, index));
    }

    const std::vector<double> hosts = sharedHostCounts(switches, nodeCount);
    std::vector<const SwitchSurroundings*> byNode(nodeCount);
    std::vector<NodeIndex> leaves;
    for (const auto& around : switches) {
        byNode[around.node] = &around;
        if (looksLikeLeaf(around, hosts))
            leaves.push_back(around.node);
    }
    climbFrom(std::move(leaves), byNode, tiers);

    // Islands with next to no hosts start from any switch that has one, else from any switch.
    for (const bool needsHost : {true, false}) {
        for (const auto& around : switches) {
            if (tiers.tier[around.node] == 0 && (around.hosts > 0 || !needsHost))
                climbFrom({around.node}, byNode, tiers);
        }
    }
    return tiers;
}

std::vector<PortIndex> uplinksOf(const Topology& topology, const Tiers& tiers, NodeIndex node)
{
    std::vector<PortIndex> upward;
    std::vector<PortIndex> sideways;
    for (const PortIndex port : topology.node(node).ports) {
        if (port == noPort || !joinsSwitches(topology, port))
            continue;
        const NodeIndex other = topology.port(topology.port(port).peer).node;
        if (tiers.tier[other] > tiers.tier[node])
            upward.push_back(port);
        else if (tiers.tier[other] == tiers.tier[node] && other != node)
            sideways.push_back(port);
    }
    return upward.empty() ? sideways : upward;
}

bool joinsSwitches(const Topology& topology, PortIndex port)
{
    const PortIndex peer = topology.port(port).peer;
    return peer != noPort && topology.nodeOf(port).isSwitch() && topology.nodeOf(peer).isSwitch();
}

} // namespace ibscope
