// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/scenarios/blueprints.h"

#include "simulator/model/random.h"
#include "simulator/scenarios/fabricbuilder.h"

#include <algorithm>
#include <stdexcept>

namespace ibscope::sim {
namespace {

constexpr unsigned halfRadix = 32;

unsigned divideRoundingUp(unsigned amount, unsigned each)
{
    return (amount + each - 1) / each;
}

std::vector<NodeIndex> addTier(FabricBuilder& builder, const FatTree& shape, std::string_view name, unsigned count,
                               unsigned ports)
{
    constexpr unsigned mostPorts = 254;
    if (ports == 0 || ports > mostPorts)
        throw std::out_of_range(fmt::format("A {} cannot have {} ports", name, ports));
    std::vector<NodeIndex> tier;
    for (unsigned i = 1; i <= count; ++i)
        tier.push_back(
            builder.addSwitch(fmt::format("{}{:0{}}", name, i, count < 100 ? 2 : fmt::formatted_size("{}", count)),
                              shape.switches, ports, shape.rate));
    return tier;
}

/// Spine n of every pod goes up to core group n, with as many cables as it has coming from below.
void addCores(FabricBuilder& builder, const FatTree& shape, const std::vector<NodeIndex>& spines)
{
    const unsigned uplinks = shape.leaves * shape.cablesPerSpine;
    unsigned parallel = std::clamp(2 * halfRadix / shape.pods, 1U, std::max(1U, uplinks / 2));
    while (uplinks % parallel != 0)
        --parallel;
    const unsigned groupSize = uplinks / parallel;
    const auto cores = addTier(builder, shape, "core", shape.spines * groupSize, shape.pods * parallel);
    for (unsigned spine = 0; spine < spines.size(); ++spine) {
        for (unsigned uplink = 0; uplink < uplinks; ++uplink) {
            builder.connect(spines[spine], uplinks + 1 + uplink,
                            cores[spine % shape.spines * groupSize + uplink % groupSize],
                            spine / shape.spines * parallel + uplink / groupSize + 1);
        }
    }
}

} // namespace

FatTree fatTreeFor(unsigned hosts)
{
    FatTree shape{.spines = halfRadix, .hostsPerLeaf = halfRadix, .maxHosts = hosts};
    if (hosts > 2 * halfRadix * halfRadix) {
        shape.leaves = halfRadix;
        shape.pods = divideRoundingUp(hosts, halfRadix * halfRadix);
        return shape;
    }
    // The smallest switches that hold the hosts in two tiers.
    while (shape.spines > 2 && hosts <= shape.spines * shape.spines / 2)
        shape.spines /= 2;
    shape.hostsPerLeaf = shape.spines;
    shape.leaves = divideRoundingUp(hosts, shape.hostsPerLeaf);
    return shape;
}

FatTree randomFatTree(std::uint64_t seed)
{
    Random random(seed);
    const auto within = [&](unsigned low, unsigned high) {
        return low + static_cast<unsigned>(random.below(high - low + 1));
    };
    FatTree shape;
    shape.pods = random.chance(0.3) ? 2 : 1;
    shape.leaves = shape.pods > 1 ? within(2, 4) : within(5, 10);
    shape.spines = within(2, 4);
    shape.cablesPerSpine = within(1, 2);
    shape.hostsPerLeaf = std::max(within(6, 10), shape.spines * shape.cablesPerSpine);
    if (const unsigned generation = within(0, 2); generation == 0) {
        shape.rate.speed = LinkSpeed::Edr;
        shape.switches = Device::SwitchIb;
        shape.adapters = Device::ConnectX6;
    } else if (generation == 1) {
        shape.rate.speed = LinkSpeed::Hdr;
        shape.switches = Device::Quantum;
        shape.adapters = Device::ConnectX6;
    }
    return shape;
}

Topology buildFatTree(const FatTree& shape)
{
    FabricBuilder builder;
    const unsigned uplinks = shape.spines * shape.cablesPerSpine;
    const unsigned downlinks = shape.leaves * shape.cablesPerSpine;
    const auto leaves = addTier(builder, shape, "leaf", shape.pods * shape.leaves, shape.hostsPerLeaf + uplinks);
    const auto spines =
        addTier(builder, shape, "spine", shape.pods * shape.spines, shape.pods > 1 ? 2 * downlinks : downlinks);
    for (unsigned leaf = 0; leaf < leaves.size(); ++leaf) {
        for (unsigned uplink = 0; uplink < uplinks; ++uplink) {
            builder.connect(leaves[leaf], shape.hostsPerLeaf + 1 + uplink,
                            spines[leaf / shape.leaves * shape.spines + uplink / shape.cablesPerSpine],
                            leaf % shape.leaves * shape.cablesPerSpine + uplink % shape.cablesPerSpine + 1);
        }
    }
    if (shape.pods > 1)
        addCores(builder, shape, spines);

    const unsigned hosts = std::min(shape.maxHosts, shape.pods * shape.leaves * shape.hostsPerLeaf);
    const std::string_view driver = shape.adapters == Device::InfiniHost3 ? "mthca0"
                                    : shape.adapters == Device::ConnectX3 ? "mlx4_0"
                                                                          : "mlx5_0";
    NodeIndex firstHost = 0;
    for (unsigned host = 0; host < hosts; ++host) {
        const NodeIndex node = builder.addAdapter(fmt::format("node{:0{}} {}", host + 1, hosts < 10000 ? 4 : 5, driver),
                                                  shape.adapters, shape.rate);
        builder.connect(leaves[host / shape.hostsPerLeaf], host % shape.hostsPerLeaf + 1, node, 1);
        firstHost = host == 0 ? node : firstHost;
    }
    return builder.finish(firstHost);
}

} // namespace ibscope::sim
