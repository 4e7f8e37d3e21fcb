// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/portfacts.h"

namespace ibscope {

/// The layers of a fabric. Both vectors go by NodeIndex.
struct Tiers {
    /// 0 for adapters and routers, 1 for leaf switches, and from there up by distance from the leaves. In a torus or a
    /// dragonfly every switch is a leaf.
    std::vector<std::uint8_t> tier;
    /// The switch that a host or an aggregation node folds into: the one on its first cable. For any other node,
    /// itself.
    std::vector<NodeIndex> home;
    std::uint8_t highest = 0;
};

/// Takes time in proportion to the number of ports. tiersOf() keeps the result.
Tiers findTiers(const Topology& topology);

/// A switch's ports that lead to a higher tier or, if there are none, to other switches of its own tier.
std::vector<PortIndex> uplinksOf(const Topology& topology, const Tiers& tiers, NodeIndex node);

/// Whether the port has a peer and both are on switches.
bool joinsSwitches(const Topology& topology, PortIndex port);

} // namespace ibscope
