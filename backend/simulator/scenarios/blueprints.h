// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"
#include "simulator/model/profiles.h"

/// Topologies to simulate. In each, the fabric is seen from the first host and switches have the lowest LIDs.
namespace ibscope::sim {

/// Switches are leaf01.., spine01.. and core01..; hosts are "node0001 mlx5_0".., on ports 1 up of their leaves.
/// A leaf's uplinks follow its hosts, spine by spine.
struct FatTree {
    unsigned leaves = 2;
    /// In each pod.
    unsigned spines = 2;
    unsigned hostsPerLeaf = 2;
    unsigned cablesPerSpine = 1;
    /// More than one adds a tier of cores; `leaves` is then the number in each pod.
    unsigned pods = 1;
    /// Hosts beyond this many are left out.
    unsigned maxHosts = std::numeric_limits<unsigned>::max();
    LinkRate rate{4, LinkSpeed::Ndr};
    Device switches = Device::Quantum2;
    Device adapters = Device::ConnectX7;
};

constexpr unsigned maxFatTreeHosts = 32768;

/// The shape behind `fat-tree:HOSTS`.
FatTree fatTreeFor(unsigned hosts);

/// Two or three tiers, some 100 to 400 linked ports, of one speed that varies with the seed.
FatTree randomFatTree(std::uint64_t seed);

Topology buildFatTree(const FatTree& shape);

} // namespace ibscope::sim
