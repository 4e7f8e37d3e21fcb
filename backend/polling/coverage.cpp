// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/coverage.h"

namespace ibscope {

Coverage coverageOf(const Topology& topology, const Sweep* sweep)
{
    Coverage coverage{.cutOff = topology.isCutOff(), .limits = topology.limits};
    if (sweep != nullptr) {
        coverage.portsAsked = sweep->portsAsked;
        coverage.portsAnswered = sweep->portsAnswered;
    }
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        const Port& port = topology.port(index);
        if (!port.linked() || !topology.nodeOf(index).present)
            continue;
        ++coverage.portsLinked;
        const PortSample* sample = sweep != nullptr && index < sweep->ports.size() ? &sweep->ports[index] : nullptr;
        if (sample != nullptr && sample->answered() && !hasErrorCounters(*sample) && coverage.portsAnswered > 0)
            --coverage.portsAnswered;
        if (port.peer == noPort)
            ++coverage.linksToSilentNodes;
        else if (index < port.peer || !topology.port(port.peer).linked()) // An excerpt may list only one end.
            ++coverage.links;
    }
    const PortIndex local = topology.localPort;
    const bool ownAnswer = sweep != nullptr && local < sweep->ports.size() && sweep->ports[local].answered();
    const std::uint32_t own = ownAnswer && topology.port(local).linked() ? 1 : 0;
    coverage.nobodyAnswers = coverage.portsAsked > own && coverage.portsAnswered <= own;
    return coverage;
}

} // namespace ibscope
