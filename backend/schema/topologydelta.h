// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope {

template <typename Element>
struct Changed {
    /// How many elements lie between the one before in the list and this one.
    std::uint32_t unchangedBefore = 0;
    Element element;
};

/// What turns one version of a topology into the next. A whole version is its difference from an empty one.
struct TopologyDelta {
    std::uint64_t version = 0;
    PortIndex localPort = noPort;
    SubnetManager subnetManager = SubnetManager::Unknown;
    ViewLimits limits;
    /// Without their lists of ports, which follow from `ports`.
    std::vector<Changed<Node>> nodes;
    std::vector<Changed<Port>> ports;
};

/// Whether `after` keeps every index of `before`, as later versions of one source do.
bool extends(const Topology& after, const Topology& before);

/// `after` extends `before`.
TopologyDelta deltaBetween(const Topology& before, const Topology& after);

/// False if the delta does not extend the topology, or takes it beyond `mostPorts` ports or nodes; the topology is then
/// of no use. Otherwise it must still pass hasSoundIndices(), which one call does for a whole series of deltas.
bool applyDelta(Topology& topology, TopologyDelta delta, std::size_t mostPorts);

} // namespace ibscope
