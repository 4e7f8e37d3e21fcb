// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/topology.h"

#include <fmt/format.h>

#include <algorithm>

namespace ibscope {
namespace {

/// The front of a fixed switch.
struct CageLayout {
    unsigned cages = 0;
    unsigned portsInCage = 0;
};

/// A director's chips are called MF0;NAME:MODEL/SLOT/U1, and have the system image of their chassis.
bool mayBeInDirector(const Node& node)
{
    return std::ranges::count(node.description, '/') > 1 ||
           (node.systemImageGuid != 0 && node.systemImageGuid != node.guid);
}

CageLayout cageLayoutOf(const Node& node)
{
    constexpr std::uint16_t quantum = 54000;
    constexpr std::uint16_t quantum2 = 54002;
    if (node.isSwitch() && node.deviceId == quantum2)
        return {32, 2};
    return node.isSwitch() && node.deviceId == quantum && !mayBeInDirector(node) ? CageLayout{40, 1} : CageLayout{};
}

/// In a split-ready switch, a port that is not split has the odd number of its pair.
bool isHalfOfSplit(const Topology& topology, const Port& port)
{
    if (port.number % 2 == 0 || topology.port(topology.node(port.node).ports[port.number + 1U]).linked())
        return true;
    return (port.enabledRate.lanes != 0 ? port.enabledRate : port.rate).lanes == 2;
}

std::string labelByRule(const Topology& topology, const Port& port)
{
    const Node& node = topology.node(port.node);
    const CageLayout layout = cageLayoutOf(node);
    const unsigned sockets = layout.cages * layout.portsInCage;
    // An odd last port leads to the aggregation node, and has no cage.
    const unsigned outerPorts = node.portCount() & ~1U;
    if (port.number == 0 || port.number > outerPorts || (outerPorts != sockets && outerPorts != 2 * sockets))
        return {};
    const bool splitReady = outerPorts > sockets;
    const unsigned socket = (port.number - 1U) / (splitReady ? 2 : 1);
    std::string label = fmt::format("1/{}", socket / layout.portsInCage + 1);
    if (layout.portsInCage > 1)
        label += fmt::format("/{}", socket % layout.portsInCage + 1);
    if (splitReady && isHalfOfSplit(topology, port))
        label += port.number % 2 == 0 ? "/2" : "/1";
    return label;
}

} // namespace

std::string labelOf(const Topology& topology, PortIndex port)
{
    const Port& labelled = topology.port(port);
    return labelled.label.empty() ? labelByRule(topology, labelled) : labelled.label;
}

std::string numberAndLabel(const Topology& topology, PortIndex port)
{
    const std::string number = std::to_string(topology.port(port).number);
    const std::string label = labelOf(topology, port);
    return label.empty() || label == number ? number : fmt::format("{} ({})", number, label);
}

} // namespace ibscope
