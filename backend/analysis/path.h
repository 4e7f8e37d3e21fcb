// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/fabricpart.h"
#include "fabric/explorer.h"
#include "history/history.h"

#include <span>

namespace ibscope {

/// One link of a route, in the direction of travel. What is not known is absent.
struct Hop {
    PortIndex from = noPort;
    /// noPort if the frame does not have the link.
    PortIndex to = noPort;
    LinkRate rate;
    std::optional<double> wordsPerSecond;
    std::optional<double> load;
    std::optional<double> waitTicksPerSecond;
    std::optional<double> waitShare;
    /// Over both ends of the link; absent unless both are known.
    std::optional<double> errorRate;
    std::optional<Total> errorTotal;
    /// What the error counters of both ends stand at.
    std::optional<std::uint64_t> errorCount;
};

/// Ports that the frame's topology lacks give hops with `from` alone.
std::vector<Hop> hopsOf(const Route& route, const Frame& frame);

/// The port that routes to and from a node use: a switch's port 0, otherwise the first with a LID and a link.
Result<PortIndex> routeEndOf(const Topology& topology, NodeIndex node);

/// The same for a LID, a port or node GUID, or a name. Of a host's several adapters it takes the first.
Result<PortIndex> findRouteEnd(const Topology& topology, std::string_view name);

/// The ports of `nodes` with their peers, and both ends of every link on any shortest path between two of them. It
/// needs no forwarding tables, so it holds for files and for adaptive routing too.
FabricPart partBetween(const Topology& topology, std::span<const NodeIndex> nodes);

/// Widens a part to the links that lay between `nodes` at that time: the shortest paths, and the routes in the
/// forwarding tables where those are known, which may be longer.
Result<void> addRoutesAt(FabricPart& part, const History& history, Time time, std::span<const NodeIndex> nodes);

} // namespace ibscope
