// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/selection.h"

namespace ibscope {

std::vector<PortIndex> portsOf(const Selection& selection, const Topology& topology)
{
    if (!selection.node)
        return selection.ports;
    std::vector<PortIndex> ports;
    for (const PortIndex port : topology.node(*selection.node).ports) {
        if (port != noPort && topology.port(port).linked())
            ports.push_back(port);
    }
    return ports;
}

std::optional<NodeIndex> nodeOf(const Selection& selection, const Topology& topology)
{
    return selection.ports.empty() ? selection.node : topology.port(selection.ports.front()).node;
}

} // namespace ibscope
