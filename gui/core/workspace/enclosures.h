// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/selection.h"

// An enclosure is a host with its adapters, or a chassis with its chips. A node that has left the fabric stays in it.
namespace ibscope {

/// Empty for a node that is in none.
std::string enclosureNameOf(const Topology& topology, NodeIndex node);

/// The nodes of this node's enclosure, in the order of their names. Empty if it is in none.
std::vector<NodeIndex> nodesEnclosedWith(const Topology& topology, NodeIndex node);

/// What tells the node from the others in its enclosure: "HCA-1", or "L12/U2".
std::string nameWithinEnclosure(const Topology& topology, NodeIndex node);

/// Whether the port is up and its cable leaves the chassis.
bool isExternalPort(const Topology& topology, PortIndex port);

/// The linked ports of those nodes, and the first port of each that has none.
Selection selectionOfEnclosure(const Topology& topology, NodeIndex node);

} // namespace ibscope
