// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/vendorchanges.h"

namespace ibscope::sim {

class Model;

/// What all NVIDIA devices with one device id have in common.
struct Product {
    std::uint16_t deviceId = 0;
    std::uint16_t hardwareId = 0;
    std::string_view name;
    std::string_view psid;
    FirmwareNumbers firmware{};
    /// GeneralInfo's.
    std::uint32_t capabilities = 0;
    bool osfp = false;
    /// The rest is 0 for an adapter.
    std::uint8_t cages = 0;
    std::uint8_t portsPerCage = 0;
    std::uint8_t tachometers = 0;

    bool hasRegisters() const { return (capabilities & registersCapability) != 0; }

    static constexpr std::uint32_t registersCapability = 1U << 20;
};

/// Null for a device that does not know class 0x0A.
const Product* productOf(const Node& node);

/// Where a port is on the front panel, and what the firmware calls it.
struct PortPlace {
    std::uint16_t localPort = 1;
    /// From 1, as printed.
    std::uint8_t cage = 1;
    std::uint8_t portInCage = 1;
    /// 0 or 1 in a port that is split.
    std::optional<std::uint8_t> half;
    /// From 0, and not in the order of the cages.
    std::uint8_t module = 0;
    /// Of the module's lanes.
    std::uint8_t firstLane = 0;
    std::uint8_t lanes = 4;
};

/// Absent for a port without a cage: port 0, the ends of an aggregation node's link, and the number that an unsplit
/// port leaves unused in a split-ready switch.
std::optional<PortPlace> placeOf(const Model& model, PortIndex port);

/// The ports that share a module with this one, and itself.
std::vector<PortIndex> portsInCage(const Model& model, PortIndex port);

/// These give noPort if the device has no such thing. An adapter knows only the port that was addressed.
PortIndex findLocalPort(const Model& model, PortIndex endport, unsigned localPort);
PortIndex findModule(const Model& model, PortIndex endport, unsigned module);

} // namespace ibscope::sim
