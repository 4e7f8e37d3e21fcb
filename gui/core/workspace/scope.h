// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <QString>

#include <memory>
#include <vector>

namespace ibscope {

/// The part of the fabric that every page narrows to.
struct Scope {
    /// The host list as typed.
    QString text;
    std::vector<bool> nodes;
    std::vector<bool> ports;

    bool hasNode(NodeIndex node) const { return node < nodes.size() && nodes[node]; }
    bool hasPort(PortIndex port) const { return port < ports.size() && ports[port]; }
};

using ScopePtr = std::shared_ptr<const Scope>;

} // namespace ibscope
