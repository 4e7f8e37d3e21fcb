// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/fabricpart.h"
#include "fabric/topology.h"

#include <QString>

#include <memory>
#include <vector>

namespace ibscope {

/// The part of the fabric that every page narrows to.
struct Scope : FabricPart {
    /// The host list as typed.
    QString text;

    bool hasNode(NodeIndex node) const { return node < nodes.size() && nodes[node]; }
    bool hasPort(PortIndex port) const { return port < ports.size() && ports[port]; }
};

using ScopePtr = std::shared_ptr<const Scope>;

} // namespace ibscope
