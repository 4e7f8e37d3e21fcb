// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/soundness.h"

#include <algorithm>

namespace ibscope {

bool hasSoundIndices(const Topology& topology)
{
    const auto exists = [&](PortIndex port) { return port == noPort || port < topology.ports().size(); };
    const auto hasAllPorts = [](const Node& node) {
        return std::find(node.ports.begin() + (node.isSwitch() ? 0 : 1), node.ports.end(), noPort) == node.ports.end();
    };
    return exists(topology.localPort) && std::ranges::all_of(topology.ports(), exists, &Port::peer) &&
           std::ranges::all_of(topology.nodes(), hasAllPorts);
}

} // namespace ibscope
