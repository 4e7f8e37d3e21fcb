// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/ticket.h"

#include <algorithm>

namespace ibscope {
namespace {

/// mlxlink takes a switch's port by its label, less the leading "1/". Empty where that is not known.
std::string mlxlinkPortOf(const Topology& topology, PortIndex port)
{
    constexpr std::uint16_t switchIb = 52000;
    constexpr std::uint16_t switchIb2 = 53000;
    if (const std::uint16_t chip = topology.nodeOf(port).deviceId; chip == switchIb || chip == switchIb2)
        return std::to_string(topology.port(port).number);
    const std::string label = labelOf(topology, port);
    return label.starts_with("1/") && label.find_first_not_of("0123456789/") == std::string::npos ? label.substr(2)
                                                                                                  : "";
}

std::string mlxlinkCommand(const Topology& topology, PortIndex port)
{
    const Lid lid = topology.port(topology.endportOf(port)).lid;
    if (!topology.nodeOf(port).isSwitch())
        return lid == 0 ? "" : fmt::format("mlxlink -d lid-{} -m -c", lid);
    const std::string label = mlxlinkPortOf(topology, port);
    return lid == 0 || label.empty() ? "" : fmt::format("mlxlink -d lid-{} -p {} -m -c", lid, label);
}

/// The endports that can be reached from one end of a cable without crossing it. Only switches pass packets on.
std::vector<PortIndex> sideOfCable(const Topology& topology, PortIndex end)
{
    const PortIndex far = topology.port(end).peer;
    std::vector<bool> reached(topology.ports().size());
    std::vector<PortIndex> side{topology.endportOf(end)};
    reached[side.front()] = true;
    for (std::size_t next = 0; next < side.size(); ++next) {
        const Node& node = topology.nodeOf(side[next]);
        for (const PortIndex exit : node.isSwitch() ? std::span(node.ports) : std::span<const PortIndex>()) {
            const PortIndex peer = topology.port(exit).peer;
            if (peer == noPort || exit == end || exit == far || reached[topology.endportOf(peer)] ||
                topology.nodeOf(peer).isAggregationNode())
                continue;
            side.push_back(topology.endportOf(peer));
            reached[side.back()] = true;
        }
    }
    return side;
}

Phrase warnOfDisabling(const Topology& topology, PortIndex port)
{
    const PortIndex peer = topology.port(port).peer;
    if (peer == noPort)
        return topology.port(port).linked()
                   ? phrase("What lies behind this port is not known, so disabling it may cut something off.")
                   : Phrase();
    const std::vector<PortIndex> near = sideOfCable(topology, port);
    if (std::ranges::count(near, topology.endportOf(peer)) > 0)
        return {};
    const std::vector<PortIndex> far = sideOfCable(topology, peer);
    Phrase lost =
        phrase("Disabling this port cuts off {}.", namePorts(topology, far.size() <= near.size() ? far : near));
    const bool strandsUs = topology.localPort != noPort && std::ranges::count(far, topology.localPort) > 0;
    if (strandsUs || !topology.nodeOf(port).isSwitch())
        return phrase("{} It cannot be enabled again from the host that the fabric is seen from.", lost);
    return lost;
}

} // namespace

PortCommands portCommands(const Topology& topology, PortIndex port)
{
    if (topology.port(port).number == 0)
        return {};
    PortCommands commands{.mlxlink = mlxlinkCommand(topology, port)};
    const PortIndex peer = topology.port(port).peer;
    const bool atPeer = !topology.nodeOf(port).isSwitch() && peer != noPort && topology.nodeOf(peer).isSwitch();
    const PortIndex target = atPeer ? peer : port;
    // By GUID, since a LID may have moved by the time the command is run.
    const Guid guid = topology.port(topology.endportOf(target)).guid;
    if (guid == 0 || topology.nodeOf(target).duplicateGuid)
        return commands;
    const std::string start = fmt::format("ibportstate -G {} {} ", formatGuid(guid), topology.port(target).number);
    commands.disable = start + "disable";
    commands.enable = start + "enable";
    commands.warning = warnOfDisabling(topology, target);
    return commands;
}

} // namespace ibscope
