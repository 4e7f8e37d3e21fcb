// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/farends.h"

#include "fabric/structure/structure.h"

#include <map>
#include <set>

namespace ibscope {
namespace {

/// The far end of a switch's port with this number, if that leads to a switch.
const Port* switchPortBehind(const Topology& topology, NodeIndex node, std::size_t number)
{
    const std::vector<PortIndex>& ports = topology.node(node).ports;
    if (number >= ports.size() || ports[number] == noPort || !joinsSwitches(topology, ports[number]))
        return nullptr;
    return &topology.port(topology.port(ports[number]).peer);
}

std::set<NodeIndex> switchesBeside(const Topology& topology, NodeIndex node, std::span<const PortIndex> uplinks)
{
    const Tiers& tiers = tiersOf(topology);
    std::set<NodeIndex> siblings;
    for (const PortIndex uplink : uplinks) {
        const Node& parent = topology.nodeOf(topology.port(uplink).peer);
        for (const PortIndex port : parent.ports) {
            const NodeIndex other =
                port != noPort && joinsSwitches(topology, port) ? topology.port(topology.port(port).peer).node : node;
            if (other != node && tiers.tier[other] == tiers.tier[node])
                siblings.insert(other);
        }
    }
    return siblings;
}

} // namespace

// Two like switches land on every switch above them the same number of ports apart. So a sibling that has the cable,
// and any uplink that both have, point to one port.
PortIndex likelyFarEnd(const Topology& topology, PortIndex vacant)
{
    const NodeIndex node = topology.port(vacant).node;
    const std::vector<PortIndex> uplinks = uplinksOf(topology, tiersOf(topology), node);
    std::map<PortIndex, std::size_t> votes;
    for (const NodeIndex sibling : switchesBeside(topology, node, uplinks)) {
        const Port* target = switchPortBehind(topology, sibling, topology.port(vacant).number);
        for (std::size_t i = 0; target != nullptr && i < uplinks.size(); ++i) {
            const Port& own = topology.port(topology.port(uplinks[i]).peer);
            const Port* theirs = switchPortBehind(topology, sibling, topology.port(uplinks[i]).number);
            if (theirs == nullptr || theirs->node != own.node)
                continue;
            const std::vector<PortIndex>& ports = topology.node(target->node).ports;
            const int number = target->number + own.number - theirs->number;
            if (number > 0 && number < std::ssize(ports) && ports[number] != noPort &&
                !topology.port(ports[number]).linked())
                ++votes[ports[number]];
        }
    }
    std::size_t all = 0;
    for (const auto& [port, count] : votes)
        all += count;
    const auto most = std::ranges::max_element(votes, {}, &decltype(votes)::value_type::second);
    return most != votes.end() && 2 * most->second > all ? most->first : noPort;
}

} // namespace ibscope
