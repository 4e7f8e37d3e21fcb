// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/subnetattributes.h"

#include "base/text.h"
#include "catalog/registers.h"
#include "fabric/portcodes.h"

#include <algorithm>

namespace ibscope::discovery {
namespace {

constexpr std::uint32_t secondMaskCapability = 1U << 15;
constexpr std::uint16_t extendedSpeeds2Capability2 = 1U << 11;

void decodeAddressing(Bytes data, PortInfo& info)
{
    info.lid = unicastOrNone(readBigEndian<Lid>(data, 16));
    info.managerLid = unicastOrNone(readBigEndian<Lid>(data, 18));
    info.lmc = data[34] & 0x7;
    info.capabilityMask = readBigEndian<std::uint32_t>(data, 20);
    if ((info.capabilityMask & secondMaskCapability) != 0)
        info.capabilityMask2 = readBigEndian<std::uint16_t>(data, 60);
}

void decodeRates(Bytes data, std::uint32_t mask, std::uint16_t mask2, PortInfo& info)
{
    const bool extended = (mask & extendedSpeedsCapability) != 0;
    const bool extended2 = extended && (mask2 & extendedSpeeds2Capability2) != 0;
    const auto bits = [&](std::size_t offset, unsigned shift, unsigned ones) { return data[offset] >> shift & ones; };
    // An enabled field may say "all that is supported" by all ones.
    const unsigned widths = data[29] == 0xff ? data[30] : data[29];
    const unsigned base = bits(35, 0, 0xf) == 0xf ? bits(32, 4, 0xf) : bits(35, 0, 0xf);
    const unsigned newer = bits(63, 0, 0x1f) == 0x1f ? bits(62, 0, 0xf) : bits(63, 0, 0x1f);
    info.enabledRate = decodeEnabledRate(widths, {base, extended ? newer : 0, extended2 ? bits(56, 0, 0x7) : 0});
    if (info.up()) {
        info.rate = decodeActiveRate(
            data[31], {bits(35, 4, 0xf), extended ? bits(62, 4, 0xf) : 0, extended2 ? bits(56, 5, 0x3) : 0});
    }
}

} // namespace

std::optional<NodeInfo> decodeNodeInfo(Bytes data)
{
    const NodeInfo info{.guid = readBigEndian<Guid>(data, 12),
                        .systemImageGuid = readBigEndian<Guid>(data, 4),
                        .portGuid = readBigEndian<Guid>(data, 20),
                        .type = static_cast<NodeType>(data[2]),
                        .portCount = data[3],
                        .entryPort = data[36],
                        .vendorId = readBigEndian<std::uint32_t>(data, 36) & 0xffffff,
                        .deviceId = readBigEndian<std::uint16_t>(data, 30)};
    const bool sound = info.guid != 0 && info.type >= NodeType::Adapter && info.type <= NodeType::Router &&
                       info.portCount >= 1 && info.portCount < 0xff && info.entryPort <= info.portCount &&
                       (info.entryPort != 0 || info.type == NodeType::Switch);
    return sound ? std::optional(info) : std::nullopt;
}

std::optional<PortInfo> decodePortInfo(Bytes data, const Topology& topology, PortIndex port)
{
    PortInfo info{.state = static_cast<PortState>(data[32] & 0xf),
                  .physicalState = static_cast<PhysicalState>(data[33] >> 4)};
    if (info.state > PortState::Active || info.physicalState > PhysicalState::PhyTest)
        return std::nullopt;
    if (topology.port(port).number == 0) {
        decodeAddressing(data, info);
        return info;
    }
    if (info.state == PortState::Unknown || info.physicalState == PhysicalState::Unknown)
        return std::nullopt;
    // A link that retrains for a moment keeps its logical state, and its peer.
    if (info.physicalState == PhysicalState::Recovery && info.state != PortState::Down)
        info.physicalState = PhysicalState::LinkUp;

    if (const PortIndex endport = topology.endportOf(port); endport != port) {
        decodeRates(data, topology.port(endport).capabilityMask, topology.port(endport).capabilityMask2, info);
    } else {
        decodeAddressing(data, info);
        decodeRates(data, info.capabilityMask, info.capabilityMask2, info);
    }
    return info;
}

std::optional<SwitchInfo> decodeSwitchInfo(Bytes data)
{
    return SwitchInfo{.enhancedPort0 = (data[16] & 0x08) != 0};
}

std::optional<std::string> decodeDescription(Bytes data)
{
    const Bytes field = data.first(subnetAttributeSize);
    return printable(std::string(field.begin(), std::ranges::find(field, 0)));
}

std::optional<ForwardingBlock> decodeForwardingBlock(Bytes data)
{
    ForwardingBlock block{};
    std::ranges::copy(data.first(block.size()), block.begin());
    return block;
}

std::optional<bool> decodeRsFec(Bytes data)
{
    const bool tellsMode = (readBigEndian<std::uint32_t>(data, 0) & 1U) != 0;
    return tellsMode && isReedSolomon(readBigEndian<std::uint16_t>(data, 4));
}

bool mayRunFdr10(const Node& node)
{
    constexpr std::uint32_t bull = 0x00119f;
    // InfiniHost to ConnectX-2, and InfiniScale III and IV, are older than FDR10.
    const bool older =
        (node.deviceId >= 0x5a00 && node.deviceId < 0x6800) || node.deviceId == 0xb924 || node.deviceId == 0xbd36;
    return (node.vendorId == nvidiaVendorId || node.vendorId == bull) && !older;
}

void applyMellanoxPortInfo(Bytes data, PortInfo& info)
{
    if ((data[15] & 1U) != 0)
        info.rate.speed = LinkSpeed::Fdr10;
    if (((data[11] | data[15]) & 1U) != 0)
        info.enabledRate.speed = std::max(info.enabledRate.speed, LinkSpeed::Fdr10);
}

} // namespace ibscope::discovery
