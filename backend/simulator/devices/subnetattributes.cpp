// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/subnetagent.h"

namespace ibscope::sim {
namespace {

std::uint8_t nibbles(unsigned high, unsigned low)
{
    return static_cast<std::uint8_t>(high << 4 | low);
}

unsigned widthCode(std::uint8_t lanes)
{
    return lanes == 1 ? 1 : lanes == 2 ? 16 : lanes == 8 ? 4 : lanes == 12 ? 8 : 2;
}

unsigned baseSpeedCode(LinkSpeed speed)
{
    return speed >= LinkSpeed::Qdr ? 4 : speed == LinkSpeed::Ddr ? 2 : 1;
}

unsigned extendedSpeedCode(LinkSpeed speed)
{
    const auto steps = static_cast<int>(std::min(speed, LinkSpeed::Ndr)) - static_cast<int>(LinkSpeed::Fdr);
    return steps < 0 ? 0 : 1U << steps;
}

unsigned withAllBelow(unsigned code)
{
    return code == 0 ? 0 : 2 * code - 1;
}

void writeLinkRates(const Port& port, std::span<std::uint8_t> data)
{
    const LinkRate enabled = port.enabledRate;
    // A port that is down still shows a width and a speed, as on hardware.
    const LinkRate active = port.linked() ? port.rate : port.number == 0 ? enabled : LinkRate{4, LinkSpeed::Sdr};
    const bool twoLanes =
        enabled.lanes >= 2 && (enabled.lanes == 2 || active.lanes == 2 || enabled.speed >= LinkSpeed::Hdr);
    const unsigned widths = (enabled.lanes == 2 ? 1 : withAllBelow(widthCode(enabled.lanes))) | (twoLanes ? 16 : 0);
    data[29] = data[30] = static_cast<std::uint8_t>(widths);
    data[31] = static_cast<std::uint8_t>(widthCode(active.lanes));

    const unsigned baseSpeeds = withAllBelow(baseSpeedCode(enabled.speed));
    const unsigned extendedSpeeds = withAllBelow(extendedSpeedCode(enabled.speed));
    data[32] = nibbles(baseSpeeds, static_cast<unsigned>(port.state));
    data[35] = nibbles(baseSpeedCode(active.speed), baseSpeeds);
    data[56] = static_cast<std::uint8_t>((active.speed == LinkSpeed::Xdr ? 0x20 : 0) |
                                         (enabled.speed == LinkSpeed::Xdr ? 0x09 : 0));
    data[62] = nibbles(extendedSpeedCode(active.speed), extendedSpeeds);
    data[63] = static_cast<std::uint8_t>(extendedSpeeds);
}

} // namespace

void writeNodeInfo(const Model& model, PortIndex entry, std::span<std::uint8_t> data)
{
    constexpr std::uint16_t partitionCapacity = 32;
    const Node& node = model.topology.nodeOf(entry);
    const Guid guid = model.nodeOf(entry).claimedGuid;
    data[0] = data[1] = 1;
    data[2] = static_cast<std::uint8_t>(node.type);
    data[3] = node.portCount();
    writeBigEndian(data, 4, node.systemImageGuid);
    writeBigEndian(data, 12, guid);
    writeBigEndian(data, 20, model.topology.port(model.topology.endportOf(entry)).guid + (guid - node.guid));
    writeBigEndian(data, 28, partitionCapacity);
    writeBigEndian(data, 30, node.deviceId);
    writeBigEndian(data, 36, node.vendorId);
    data[36] = model.topology.port(entry).number;
}

void writeNodeDescription(const Node& node, std::span<std::uint8_t> data)
{
    std::copy_n(node.description.begin(), std::min<std::size_t>(node.description.size(), 64), data.begin());
}

void writePortInfo(const Model& model, PortIndex port, PortIndex entry, std::span<std::uint8_t> data)
{
    constexpr unsigned mtu4096 = 5;
    constexpr unsigned eightLanes = 4;
    const Port& described = model.topology.port(port);
    // A switch's other ports leave these fields reserved.
    if (model.topology.endportOf(port) == port) {
        const SimulatedNode& node = model.nodeOf(port);
        writeBigEndian(data, 8, simulatedSubnetPrefix);
        writeBigEndian(data, 16, described.lid);
        writeBigEndian(data, 18, described.lid != 0 ? model.managerLid() : Lid{0});
        writeBigEndian(data, 20, described.capabilityMask);
        data[34] = static_cast<std::uint8_t>(
            (node.protection.managementKey != 0 ? node.protection.managementLevel << 6 : 0) | described.lmc);
        writeBigEndian(data, 44, node.managementKeyViolations);
        data[50] = 1;  // GUIDCap
        data[51] = 18; // SubnetTimeOut
        data[52] = 16; // RespTimeValue
        writeBigEndian(data, 60, described.capabilityMask2);
    }
    data[28] = model.topology.port(entry).number;
    writeLinkRates(described, data);
    data[33] = nibbles(static_cast<unsigned>(described.physicalState), static_cast<unsigned>(PhysicalState::Polling));
    data[36] = nibbles(model.ports[port].mtu, 0);
    data[37] = nibbles(eightLanes, 0);
    data[43] = nibbles(model.ports[port].virtualLanes, 0);
    data[39] = data[40] = 8; // VL arbitration table sizes
    data[41] = mtu4096;
    data[53] = nibbles(8, 8); // Error thresholds
}

void writeSwitchInfo(Model& model, NodeIndex node, std::span<std::uint8_t> data)
{
    constexpr unsigned lifeTime = 18;
    writeBigEndian<std::uint16_t>(data, 0, 0xc000);
    writeBigEndian<std::uint16_t>(data, 4, 0x0400);
    writeBigEndian(data, 6, model.highestLid());
    data[11] = static_cast<std::uint8_t>(lifeTime << 3 | (model.nodes[node].portStateChanged ? 0x04 : 0));
    data[16] = model.topology.node(node).enhancedPort0 ? 0x08 : 0;
}

void writeForwardingBlock(Model& model, NodeIndex node, std::size_t block, std::span<std::uint8_t> data)
{
    for (std::size_t i = 0; i < lidsPerForwardingBlock; ++i)
        data[i] = model.exitPort(node, static_cast<Lid>(block * lidsPerForwardingBlock + i));
}

bool writeManagerInfo(const Model& model, PortIndex endport, std::span<std::uint8_t> data)
{
    constexpr unsigned master = 3;
    const auto standby = model.standbyManagers.find(endport);
    const bool isMaster = endport == model.managerPort() && model.manager() == Manager::BuiltIn;
    if (!isMaster && standby == model.standbyManagers.end())
        return false;
    writeBigEndian(data, 0, model.topology.port(endport).guid);
    writeBigEndian(data, 16, static_cast<std::uint32_t>(model.seconds()) + 1);
    data[20] = isMaster ? nibbles(0, master) : nibbles(standby->second.priority, standby->second.state);
    return true;
}

void writePartitionTable(const Model& model, std::span<std::uint8_t> data)
{
    writeBigEndian<std::uint16_t>(data, 0, 0xffff);
    writeBigEndian(data, 2, model.requiredPath.pKey.value_or(0));
}

} // namespace ibscope::sim
