// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/disjointsets.h"
#include "base/naturalorder.h"
#include "fabric/structure/steps.h"

#include <map>

namespace ibscope::structure {
namespace {

std::vector<NodeIndex> leavesOfHost(const Topology& topology, const Tiers& tiers, const Host& host)
{
    std::vector<NodeIndex> leaves;
    for (const NodeIndex adapter : host.adapters) {
        for (const PortIndex port : topology.node(adapter).ports) {
            const PortIndex peer = port == noPort ? noPort : topology.port(port).peer;
            if (peer != noPort && tiers.tier[topology.port(peer).node] == 1)
                leaves.push_back(topology.port(peer).node);
        }
    }
    std::ranges::sort(leaves);
    leaves.erase(std::ranges::unique(leaves).begin(), leaves.end());
    return leaves;
}

/// Two leaves must share at least half the hosts of each, so that a manager or a crossed cable joins no pods.
bool joinLeavesOfTheSameHosts(const Topology& topology, const Structure& structure, DisjointSets& sets)
{
    std::vector<unsigned> hostCounts(structure.nodes.size());
    std::unordered_map<std::uint64_t, unsigned> shared;
    for (const Host& host : structure.hosts) {
        const std::vector<NodeIndex> leaves = leavesOfHost(topology, structure.tiers, host);
        for (std::size_t i = 0; i < leaves.size(); ++i) {
            ++hostCounts[leaves[i]];
            for (std::size_t j = 0; j < i; ++j)
                ++shared[std::uint64_t{leaves[j]} << 32 | leaves[i]];
        }
    }
    bool joined = false;
    for (const auto& [pair, count] : shared) {
        const auto first = static_cast<NodeIndex>(pair >> 32);
        const auto second = static_cast<NodeIndex>(pair);
        if (count >= 2 && 2 * count >= std::max(hostCounts[first], hostCounts[second])) {
            sets.join(first, second);
            joined = true;
        }
    }
    return joined;
}

void joinSwitchesBelowTheTop(const Topology& topology, const Structure& structure, DisjointSets& sets)
{
    const auto isBelow = [&](NodeIndex node) {
        return structure.tiers.tier[node] > 0 && structure.tiers.tier[node] < structure.tiers.highest &&
               structure.nodes[node].chassis == noGroup;
    };
    for (const Port& port : topology.ports()) {
        if (port.peer != noPort && isBelow(port.node) && isBelow(topology.port(port.peer).node))
            sets.join(port.node, topology.port(port.peer).node);
    }
}

/// The position that over two thirds of a leaf's named adapters have, with the names that they give it.
using DeviceCounts = std::map<std::string_view, unsigned>;
std::optional<std::pair<std::string, DeviceCounts>> usualDeviceOn(const Topology& topology, NodeIndex leaf)
{
    std::map<std::string, DeviceCounts> byPosition;
    unsigned all = 0;
    for (const PortIndex port : topology.node(leaf).ports) {
        const PortIndex peer = port == noPort ? noPort : topology.port(port).peer;
        if (peer == noPort || topology.nodeOf(peer).isSwitch())
            continue;
        if (const AdapterName name = parseAdapterName(topology.nodeOf(peer).name); !name.device.empty()) {
            ++byPosition[name.position()][name.device];
            ++all;
        }
    }
    for (auto& [position, devices] : byPosition) {
        unsigned count = 0;
        for (const auto& [device, each] : devices)
            count += each;
        if (3 * count > 2 * all)
            return std::pair(position, std::move(devices));
    }
    return std::nullopt;
}

void passOnToAdapters(Structure& structure, GroupIndex NodePlace::* group)
{
    for (NodeIndex node = 0; node < structure.nodes.size(); ++node)
        structure.nodes[node].*group = structure.nodes[structure.tiers.home[node]].*group;
}

} // namespace

void findPods(const Topology& topology, Structure& structure)
{
    DisjointSets sets(structure.nodes.size());
    const bool byHosts = joinLeavesOfTheSameHosts(topology, structure, sets);
    if (!byHosts && structure.tiers.highest >= 3)
        joinSwitchesBelowTheTop(topology, structure, sets);

    struct Members {
        GroupIndex firstHost = noGroup;
        std::vector<NodeIndex> switches;
    };
    std::map<NodeIndex, Members> byRoot;
    for (NodeIndex node = 0; node < structure.nodes.size(); ++node) {
        const NodeIndex home = structure.tiers.home[node];
        if (!topology.node(node).present || !topology.node(home).isSwitch())
            continue;
        Members& members = byRoot[sets.setOf(home)];
        members.firstHost = std::min(members.firstHost, structure.nodes[node].host);
        if (node == home)
            members.switches.push_back(node);
    }
    std::vector<Members> pods;
    for (auto& [root, members] : byRoot) {
        if (members.switches.size() > 1)
            pods.push_back(std::move(members));
    }
    // All that lies below the top is no part of the fabric.
    if (!byHosts && pods.size() == 1)
        return;
    std::ranges::stable_sort(pods, {}, &Members::firstHost);
    for (Members& members : pods) {
        std::ranges::sort(members.switches, naturallyLess,
                          [&](NodeIndex node) -> std::string_view { return structure.nodes[node].shortName; });
        for (const NodeIndex node : members.switches)
            structure.nodes[node].pod = static_cast<GroupIndex>(structure.pods.size());
        structure.pods.push_back({fmt::format("Pod {}", structure.pods.size() + 1), std::move(members.switches)});
    }
    passOnToAdapters(structure, &NodePlace::pod);
}

void findRails(const Topology& topology, Structure& structure)
{
    std::map<std::string, std::pair<std::vector<NodeIndex>, DeviceCounts>> byPosition;
    for (const Pod& pod : structure.pods) {
        std::map<std::string, std::pair<NodeIndex, DeviceCounts>> leaves;
        bool distinct = true;
        for (const NodeIndex node : pod.switches) {
            if (auto usual = structure.tiers.tier[node] == 1 ? usualDeviceOn(topology, node) : std::nullopt)
                distinct &= leaves.try_emplace(usual->first, node, std::move(usual->second)).second;
        }
        if (!distinct || leaves.size() < 2)
            continue;
        for (const auto& [position, leaf] : leaves) {
            auto& [members, devices] = byPosition[position];
            members.push_back(leaf.first);
            for (const auto& [device, count] : leaf.second)
                devices[device] += count;
        }
    }
    for (auto& [position, rail] : byPosition) {
        auto& [leaves, devices] = rail;
        for (const NodeIndex leaf : leaves)
            structure.nodes[leaf].rail = static_cast<GroupIndex>(structure.rails.size());
        const auto usual = std::ranges::max_element(devices, {}, &DeviceCounts::value_type::second);
        structure.rails.push_back({std::string(usual->first), position, std::move(leaves)});
    }
    passOnToAdapters(structure, &NodePlace::rail);
}

} // namespace ibscope::structure
