// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/structure/descriptions.h"
#include "fabric/structure/tiers.h"

namespace ibscope {

/// A position in one of the lists of a Structure.
using GroupIndex = std::uint32_t;
constexpr GroupIndex noGroup = ~GroupIndex{0};

/// A machine, known by the name that its adapters share.
struct Host {
    std::string name;
    /// In the order of their devices.
    std::vector<NodeIndex> adapters;
};

/// A director, or another enclosure with several switch chips.
struct Chassis {
    std::string name;
    /// Empty if the names do not say.
    std::string model;
    std::vector<NodeIndex> chips;
};

/// Leaves that serve the same hosts, one for each rail. Where hosts have one leaf each, it is the switches that hang
/// together below the top tier of three.
struct Pod {
    /// "Pod 3". The number follows the order of the names of its hosts, so it can change with the fabric.
    std::string name;
    std::vector<NodeIndex> switches;
};

/// The leaves, one in each pod, that the same adapter of every host is cabled to.
struct Rail {
    /// What most of its adapters are called, such as "HCA-1".
    std::string name;
    /// AdapterName::position() of its adapters.
    std::string position;
    std::vector<NodeIndex> leaves;
};

struct NodePlace {
    /// Unlike that of any other node.
    std::string shortName;
    GroupIndex host = noGroup;
    GroupIndex chassis = noGroup;
    /// For an adapter, these two are those of the switch that it is cabled to.
    GroupIndex pod = noGroup;
    GroupIndex rail = noGroup;
};

/// How a fabric is laid out, from its cables and names. The groups list only nodes that are present, and each list is
/// in the order of its names.
struct Structure {
    Tiers tiers;
    /// By NodeIndex.
    std::vector<NodePlace> nodes;
    std::vector<Host> hosts;
    std::vector<Chassis> chassis;
    std::vector<Pod> pods;
    std::vector<Rail> rails;
    /// Adapters of several machines that go by one host name, which therefore make no Host.
    std::vector<Host> sharedNames;
};

/// It is worked out at the first call for a topology, in time proportional to its ports, and lasts until that changes.
/// Any thread may ask.
const Structure& structureOf(const Topology& topology);

inline const Tiers& tiersOf(const Topology& topology)
{
    return structureOf(topology).tiers;
}

/// What views and sentences call a node: "leaf07" for "MF0;leaf07:MQM9700/U1", or "SwitchIB 3f2a10".
inline const std::string& shortNameOf(const Topology& topology, NodeIndex node)
{
    return structureOf(topology).nodes[node].shortName;
}

/// The short name of the port's node, for a sentence.
inline Phrase nameNodeOf(const Topology& topology, PortIndex port)
{
    return nameNode(topology.nodeOf(port).guid, shortNameOf(topology, topology.port(port).node));
}

} // namespace ibscope
