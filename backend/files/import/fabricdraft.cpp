// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricdraft.h"

#include "base/ascii.h"

#include <algorithm>
#include <array>
#include <functional>

namespace ibscope {
namespace {

constexpr std::size_t mostPortsInAFile = 2'000'000;

} // namespace

std::optional<NodeIndex> FabricDraft::addNode(std::size_t line, Guid guid, NodeType type, std::uint64_t portCount)
{
    const auto known = topology.findNode(guid);
    if (known && topology.node(*known).type != type) {
        warnings.addUnread(line, translatable("left out, as {} is a node of another type elsewhere"), formatGuid(guid));
        return std::nullopt;
    }
    if (known && topology.node(*known).portCount() >= portCount)
        return known;
    return topology.addNode(guid, type, static_cast<std::uint8_t>(portCount));
}

bool FabricDraft::connect(std::size_t line, PortIndex first, PortIndex second)
{
    for (const auto& [end, other] : {std::pair(first, second), std::pair(second, first)}) {
        if (const PortIndex peer = topology.port(end).peer; peer != noPort && peer != other) {
            warnings.addUnread(line, translatable("left out, as port {} of {} already has another link"),
                               topology.port(end).number, formatGuid(topology.nodeOf(end).guid));
            return false;
        }
    }
    topology.connect(first, second);
    return true;
}

void FabricDraft::noteUnlistedPeer(std::size_t line, PortIndex peer)
{
    warnings.addUnread(line, translatable("port {} of {} has no line of its own, so the file is incomplete"),
                       topology.port(peer).number, formatGuid(topology.nodeOf(peer).guid));
    topology.limits.partial |= topology.nodeOf(peer).isSwitch();
}

void FabricDraft::setLabel(PortIndex port, std::string_view label)
{
    constexpr std::size_t longest = 24;
    constexpr std::uint16_t quantum = 54000;
    const Node& node = topology.nodeOf(port);
    if (!node.isSwitch() || label.empty() || label == "N/A" || label.size() > longest)
        return;
    // ibdiagnet leaves out the "1/" with which a Quantum switch's console begins its labels.
    if (node.deviceId == quantum && std::ranges::count(label, '/') < 2)
        topology.port(port).label = "1/" + printable(label);
    else if (label != std::to_string(topology.port(port).number))
        topology.port(port).label = printable(label);
}

bool FabricDraft::overfull() const
{
    return topology.ports().size() > mostPortsInAFile;
}

Result<FabricFile> FabricDraft::finish() &&
{
    if (overfull())
        return failure("{} has more than the limit of {} ports.", warnings.fileName(), mostPortsInAFile);
    if (topology.nodes().empty())
        return failure("{} describes no node that could be read.", warnings.fileName());
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        Port& port = topology.port(index);
        if (port.number == 0 && port.guid == 0)
            port.guid = topology.nodeOf(index).guid;
        if (port.number != 0 && !port.linked() && port.state == PortState::Unknown)
            port.state = PortState::Down;
        if (port.peer != noPort && port.rate == LinkRate{})
            port.rate = topology.port(port.peer).rate;
    }
    const auto& ports = topology.ports();
    const bool noneHasLid = givesLids && std::ranges::all_of(ports, std::logical_not(), &Port::lid);
    const bool allWait =
        std::ranges::all_of(ports, [](const Port& port) { return !port.linked() || port.state == PortState::Init; });
    if ((noneHasLid || allWait) && std::ranges::any_of(ports, &Port::linked) &&
        topology.subnetManager == SubnetManager::Unknown)
        topology.subnetManager = SubnetManager::Missing;
    applyNames(topology, {});
    topology.version = 1;
    topology.limits.unreadLines = warnings.unreadLines();

    FabricFile file{.topology = std::make_shared<const Topology>(std::move(topology)),
                    .readings = std::move(readings),
                    .facts = std::move(facts),
                    .namesOnly = namesOnly,
                    .warnings = warnings.messages()};
    std::ranges::move(remarks.messages(), std::back_inserter(file.warnings));
    const auto share = [&file](Sweep& read) {
        read.topology = file.topology;
        return std::make_shared<const Sweep>(std::move(read));
    };
    file.sweep = sweep ? share(*sweep) : nullptr;
    file.earlierSweep = earlierSweep ? share(*earlierSweep) : nullptr;
    for (auto& [width, read] : sweepByWidth)
        file.sweepByWidth[width] = share(read);
    return file;
}

LinkSpeed speedOfLane(std::string_view gigabits)
{
    using enum LinkSpeed;
    constexpr std::array<std::pair<unsigned, LinkSpeed>, 11> byWholeGigabits{{{2, Sdr},
                                                                              {5, Ddr},
                                                                              {10, Qdr},
                                                                              {14, Fdr},
                                                                              {25, Edr},
                                                                              {50, Hdr},
                                                                              {53, Hdr},
                                                                              {100, Ndr},
                                                                              {106, Ndr},
                                                                              {200, Xdr},
                                                                              {212, Xdr}}};
    const auto whole = parseUnsigned(gigabits.substr(0, gigabits.find('.')));
    for (const auto& [figure, speed] : byWholeGigabits) {
        if (whole == figure)
            return speed;
    }
    return findSpeed(gigabits).value_or(Unknown);
}

LinkRate parseLinkRate(std::string_view width, std::string_view speed)
{
    LinkRate rate{.speed = findSpeed(speed).value_or(LinkSpeed::Unknown)};
    const std::string lowered = asciiLowered(width);
    for (const std::uint8_t lanes : {4, 2, 1, 8, 12}) {
        if (rate.lanes == 0 && lowered == widthName(lanes))
            rate.lanes = lanes;
    }
    return rate;
}

} // namespace ibscope
