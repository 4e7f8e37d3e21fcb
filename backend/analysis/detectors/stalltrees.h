// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/detectors/report.h"

namespace ibscope::detection {

/// A root of congestion, and the ports that wait because of it.
struct StallTree {
    /// SlowReceiver, Incast or OversubscribedLink; UnexplainedStalls for the stalled ports that lead to no root.
    Kind kind{};
    /// The port that sends into the bottleneck.
    PortIndex root = noPort;
    /// Nearest first.
    std::vector<PortIndex> victims;
    /// Other full ports of the same switch, which counters cannot tell from the root.
    std::vector<PortIndex> alsoFull;
    /// The waiting shares of the root and its victims, added up.
    double lostLinks = 0;
    /// Full links between switches that lead to the root of an incast.
    std::vector<PortIndex> fullOnTheWay = {};
};

/// A port waits because the switch at its far end cannot get rid of what it has. So the root is where following the
/// waits downstream ends: at a port that is full without waiting, or at a host that withholds credits.
/// `wasRoot` breaks ties, so that the answer does not jump between equally full ports.
std::vector<StallTree> findStallTrees(const Observations& seen, const std::vector<PortIndex>& stalled,
                                      const std::function<bool(PortIndex)>& wasRoot);

} // namespace ibscope::detection
