// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/structure/structure.h"

// Hosts are alike if their names differ only in digits. Each is compared with its like, so that managers and storage,
// which follow no rail, are not held to the cabling of the compute nodes.
namespace ibscope {

struct MisplacedAdapter {
    /// The adapter's own.
    PortIndex port = noPort;
    NodeIndex rightLeaf = 0;
    /// noPort if it cannot be told.
    PortIndex rightPort = noPort;
};

/// Hosts that lack the adapter that their like have at one position.
struct LackingHosts {
    std::vector<GroupIndex> hosts;
    /// What the others call it.
    std::string device;
    /// The rail of that adapter; noGroup if there is none.
    GroupIndex rail = noGroup;
    /// Where it would be cabled to, for a single host; noPort if that cannot be told.
    PortIndex vacant = noPort;
    /// A leaf that they do have, if they are all its like hosts and their pod has no leaf on that rail.
    std::optional<NodeIndex> besideAbsentLeaf;
};

struct HostCabling {
    /// Adapters that are swapped with each other, or are in one host, are one group.
    std::vector<std::vector<MisplacedAdapter>> misplaced;
    std::vector<LackingHosts> lacking;
};

HostCabling surveyHostCabling(const Topology& topology);

/// The adapter's first port that is cabled to a switch, or noPort.
PortIndex cabledPortOf(const Topology& topology, NodeIndex adapter);

} // namespace ibscope
