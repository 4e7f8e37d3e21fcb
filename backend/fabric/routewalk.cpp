// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/routewalk.h"

#include "fabric/structure/structure.h"

#include <algorithm>

namespace ibscope {

Result<Route> walkRoute(const Topology& topology, PortIndex from, PortIndex to, const ExitOf& exitOf)
{
    const PortIndex destination = topology.endportOf(to);
    const Lid lid = topology.port(destination).lid;
    const auto goal = [&] { return shortNameOf(topology, topology.port(destination).node); };
    const auto nameOf = [&](PortIndex port) { return describePort(topology, port); };
    if (lid == 0)
        return failure("{} has no LID, so no route leads to it. Start a subnet manager.", goal());

    Route route;
    for (PortIndex at = from; topology.endportOf(at) != destination; at = topology.port(at).peer) {
        if (const Node& node = topology.nodeOf(at); node.isSwitch()) {
            const auto number = exitOf(topology.port(at).node);
            if (!number)
                return failureOf(number);
            if (*number == 0 || *number > node.portCount())
                return failure("{} has no route to {} (LID {}).", shortNameOf(topology, topology.port(at).node), goal(),
                               lid);
            at = node.ports[*number];
        } else if (!route.empty()) {
            return failure("The route to {} ends at {} instead.", goal(), nameOf(at));
        }
        const Port& exit = topology.port(at);
        if (std::ranges::find(route, at) != route.end())
            return failure("The route to {} runs in a loop through {}.", goal(), nameOf(at));
        if (exit.peer == noPort && exit.linked())
            return failure("The route to {} leaves by {}, whose peer does not answer.", goal(), nameOf(at));
        if (exit.peer == noPort && exit.physicalState == PhysicalState::Unknown)
            return failure("The route to {} leaves by {}, of which nothing is known.", goal(), nameOf(at));
        if (exit.peer == noPort)
            return failure("The route to {} leaves by {}, which is down.", goal(), nameOf(at));
        route.push_back(at);
    }
    return route;
}

RecordedExits::RecordedExits(const ForwardingTables& tables)
{
    for (const TableBlock& block : tables.blocks) {
        if (!block.current)
            continue;
        auto& contentOf = m_blocks[block.number];
        for (const SharedBlock& content : block.contents) {
            for (const Guid guid : content.switches)
                contentOf[guid] = &content;
        }
    }
}

std::optional<std::uint8_t> RecordedExits::find(Guid node, Lid lid) const
{
    const auto block = m_blocks.find(lid / lidsInBlock);
    if (block == m_blocks.end())
        return std::nullopt;
    const auto content = block->second.find(node);
    if (content == block->second.end() || content->second->exits.empty())
        return std::nullopt;
    return content->second->exits[lid % lidsInBlock];
}

Result<std::uint8_t> RecordedExits::exitOf(const Node& node, Lid lid) const
{
    if (const auto exit = find(node.guid, lid))
        return *exit;
    if (m_blocks.contains(lid / lidsInBlock))
        return failure("The forwarding table of {} could not be read.", describeNode(node));
    return failure("The route at that time is not known: the forwarding tables had not yet been read since the fabric "
                   "last changed or the watch began.");
}

} // namespace ibscope
