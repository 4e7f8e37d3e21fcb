// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/coverage.h"

namespace ibscope {

Coverage coverageOf(const Topology& topology, const Sweep* sweep)
{
    Coverage coverage{.cutOff = topology.isCutOff(), .limits = topology.limits};
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        const Port& port = topology.port(index);
        if (!port.linked() || !topology.nodeOf(index).present)
            continue;
        if (port.peer == noPort)
            ++coverage.linksToSilentNodes;
        else if (index < port.peer)
            ++coverage.links;
    }
    if (sweep != nullptr) {
        coverage.portsAsked = sweep->portsAsked;
        coverage.portsAnswered = sweep->portsAnswered;
    }
    return coverage;
}

} // namespace ibscope
