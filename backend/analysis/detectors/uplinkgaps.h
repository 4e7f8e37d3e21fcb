// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/structure/structure.h"

#include <functional>

namespace ibscope::detection {

/// A switch with fewer uplinks than switches like it show that it should have.
struct UplinkGap {
    NodeIndex node = 0;
    std::size_t uplinks = 0;
    std::size_t usual = 0;
    /// Of the difference, those that nothing else explains.
    std::size_t missing = 0;
    /// How many like switches there are, and how many of them have the usual number.
    std::size_t siblings = 0;
    std::size_t wholeSiblings = 0;
    /// The down ports where the missing ones belong. Empty if that cannot be told.
    std::vector<PortIndex> vacant;
    /// Those of them at which no switch of its pod has an uplink, as when a whole switch above them is missing.
    std::vector<PortIndex> lackedByAll;
    /// Stands for the switches that share switches above them with this one.
    NodeIndex pod = 0;
    /// It has no hosts, or is a small switch with a cabling of its own.
    bool looksPlanned = false;
};

struct UplinkGaps {
    std::vector<UplinkGap> switches;
    /// A switch that has lost all its uplinks is out of sight. It leaves the same ports down on each switch above it,
    /// between those of its like.
    std::vector<std::vector<PortIndex>> emptyPlaces;
};

/// `isExplained` tells the ports whose link to a switch is known to be lost, and is reported as such.
UplinkGaps findUplinkGaps(const Topology& topology, const Tiers& tiers,
                          const std::function<bool(PortIndex)>& isExplained);

/// The switches of each part of the fabric that no cable joins to its largest part.
std::vector<std::vector<NodeIndex>> findCutOffSwitches(const Topology& topology);

} // namespace ibscope::detection
