// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <optional>
#include <vector>

namespace ibscope {

/// A node as a whole, some ports, or a host or a chassis.
struct Selection {
    std::optional<NodeIndex> node;
    /// The first is the current one. Empty when a node is selected.
    std::vector<PortIndex> ports;
    /// The ports stand for a whole host or chassis: see selectionOfEnclosure().
    bool isEnclosure = false;

    static Selection ofNode(NodeIndex node) { return {node, {}}; }
    static Selection ofPort(PortIndex port) { return {std::nullopt, {port}}; }

    bool empty() const { return !node && ports.empty(); }
    bool operator==(const Selection&) const = default;
};

/// The selected ports, or the linked ports of the selected node.
std::vector<PortIndex> portsOf(const Selection& selection, const Topology& topology);

/// The selected node, or that of the current port.
std::optional<NodeIndex> nodeOf(const Selection& selection, const Topology& topology);

} // namespace ibscope
