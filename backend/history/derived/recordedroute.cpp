// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/recordedroute.h"

#include "fabric/routewalk.h"

namespace ibscope {
namespace {

/// What was in force before a pause says nothing of the time in it.
bool fallsInPause(const History& history, Time time)
{
    const SweepsAround around = history.sweepsAround(std::array{time}).front();
    if (!around.atOrBefore || !around.after || time - *around.atOrBefore < std::chrono::seconds(10))
        return false;
    const FramePtr next = history.frameAt(*around.after, Time::min()).value_or(nullptr);
    return next && next->sweep() && next->sweep()->afterPause;
}

} // namespace

Result<Route> routeAt(const History& history, Time time, PortIndex from, PortIndex to)
{
    const TopologyPtr topology = history.topologyAt(time);
    const auto isThere = [&](PortIndex port) {
        return topology && port < topology->ports().size() && topology->nodeOf(port).present;
    };
    if (!isThere(from) || !isThere(to))
        return failure("One end of the route was not in the fabric at that time.");
    if (fallsInPause(history, time))
        return failure("The route at that time is not known: the fabric was not being watched.");
    const Lid lid = topology->port(topology->endportOf(to)).lid;
    return history.forwardingAt(time, std::array{lid}).and_then([&](const ForwardingTables& tables) -> Result<Route> {
        if (!tables.standsAlone)
            return failure("No forwarding tables are stored for that time. Trace the route on the live fabric.");
        const RecordedExits exits(tables);
        return walkRoute(*topology, from, to, [&](NodeIndex node) { return exits.exitOf(topology->node(node), lid); });
    });
}

} // namespace ibscope
