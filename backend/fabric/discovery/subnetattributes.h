// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <array>

namespace ibscope::discovery {

enum class SubnetAttribute : std::uint16_t {
    NodeDescription = 0x10,
    NodeInfo = 0x11,
    SwitchInfo = 0x12,
    PortInfo = 0x15,
    LinearForwardingTable = 0x19,
    SmInfo = 0x20,
    PortInfoExtended = 0x33,
    MellanoxPortInfo = 0xff90,
};

using Bytes = std::span<const std::uint8_t>;

constexpr std::size_t subnetAttributeSize = 64;
constexpr std::size_t nodeInfoSize = 40;
constexpr std::uint32_t extendedSpeedsCapability = 1U << 14;
constexpr std::uint16_t portInfoExtendedCapability2 = 1U << 1;

struct NodeInfo {
    Guid guid = 0;
    Guid systemImageGuid = 0;
    Guid portGuid = 0;
    NodeType type = NodeType::Adapter;
    std::uint8_t portCount = 0;
    /// The port that the request came in by.
    std::uint8_t entryPort = 0;
    std::uint32_t vendorId = 0;
    std::uint16_t deviceId = 0;
};

/// What we keep of PortInfo. The M_Key is never decoded.
struct PortInfo {
    PortState state = PortState::Unknown;
    PhysicalState physicalState = PhysicalState::Unknown;
    LinkRate rate;
    LinkRate enabledRate;
    Lid lid = 0;
    std::uint8_t lmc = 0;
    std::uint32_t capabilityMask = 0;
    std::uint16_t capabilityMask2 = 0;
    Lid managerLid = 0;

    bool up() const { return physicalState == PhysicalState::LinkUp; }
};

struct SwitchInfo {
    bool enhancedPort0 = false;
};

/// The exit ports for 64 LIDs in a row.
using ForwardingBlock = std::array<std::uint8_t, subnetAttributeSize>;

/// Nothing if the values cannot be those of a node.
std::optional<NodeInfo> decodeNodeInfo(Bytes data);

/// Nothing if the values cannot be those of that port. A switch's outer ports are read by the masks of its port 0.
std::optional<PortInfo> decodePortInfo(Bytes data, const Topology& topology, PortIndex port);

std::optional<SwitchInfo> decodeSwitchInfo(Bytes data);
std::optional<std::string> decodeDescription(Bytes data);
std::optional<ForwardingBlock> decodeForwardingBlock(Bytes data);

/// Whether PortInfoExtended names a Reed-Solomon mode.
std::optional<bool> decodeRsFec(Bytes data);

/// Whether a link that reads as QDR on this node may be running FDR10, which only a vendor attribute tells.
bool mayRunFdr10(const Node& node);
void applyMellanoxPortInfo(Bytes data, PortInfo& info);

} // namespace ibscope::discovery
