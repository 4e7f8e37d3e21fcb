// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "fabric/topology.h"

/// The changes that show only in NVIDIA's registers. A lane is one of the port's own, from 0.
namespace ibscope::sim {

/// In place of a node's GUID, where a field says so.
constexpr Guid everyNode = 0;

/// How a node treats MADs of class 0x0A; it replaces what was set before.
struct SetVendorBehaviour {
    /// May be everyNode.
    Guid node = everyNode;
    bool silent = false;
    /// With status 4, as aggregation nodes do.
    bool refuses = false;
    /// Bit 20 of GeneralInfo's capabilities. Without it every register is refused.
    bool announcesRegisters = true;
    double busyShare = 0;
    /// Added to the node's service time.
    Duration extraTime{0};
    /// Whether a port register may be indexed by IB port number (pnat 1).
    bool takesIbPortNumbers = true;
    /// Older firmware gives optical power in whole dBm, whatever it is asked for.
    bool wholeDbm = false;
    std::uint8_t moduleBytesAtOnce = 128;
    std::vector<std::uint16_t> refusedRegisters{};
    std::vector<std::uint16_t> silentRegisters{};
};

enum class ModuleKind : std::uint8_t { None, Copper, ActiveOptical, Transceiver };

/// Puts a module into the port's cage, or takes it out, and leaves the link as it is. Empty texts keep their defaults.
struct SetModule {
    PortId port;
    ModuleKind kind = ModuleKind::Transceiver;
    std::string vendor{};
    std::string partNumber{};
    std::string serial{};
};

/// Takes the module out of its cage until a Plug, and with it every link of that cage down.
struct PullCable {
    PortId port;
};

/// Pulls the cable, and then plugs in a healthy one with other serials.
struct ReplaceCable {
    PortId port;
    Duration downFor = std::chrono::seconds(30);
};

/// What the port receives. The histogram follows from the raw rate, and so do the other rates unless they are given.
struct SetBitErrors {
    PortId port;
    /// Of one lane, or else of each.
    double raw = 0;
    std::optional<std::uint8_t> lane{};
    std::optional<double> effective{};
    std::optional<double> symbol{};
    /// As if it had been so ever since the counters were cleared.
    bool fromTheStart = false;
};

/// What is absent stays as it is.
struct SetLight {
    PortId port;
    std::uint8_t lane = 0;
    std::optional<double> receivedDbm{};
    std::optional<double> sentDbm{};
    std::optional<double> biasMilliamperes{};
};

/// A lane's raw BER climbs to `raw` by an equal factor every few seconds, while it loses light.
struct Fade {
    PortId port;
    std::uint8_t lane = 0;
    double raw = 2e-4;
    double lostDb = 6;
    Duration over = std::chrono::minutes(10);
};

/// Another tool's clear of the physical-layer counters.
struct ClearPhyCounters {
    PortId port;
};

/// Replaces what the device would say of the port by itself.
struct SetDiagnosis {
    PortId port;
    std::uint16_t code = 0;
    std::string message{};
};

/// Absent for the usual one.
struct SetModuleTemperature {
    PortId port;
    std::optional<double> celsius;
};

struct SetChipTemperature {
    Guid node = 0;
    std::optional<double> celsius;
};

/// Tachometers count from 1.
struct SetFan {
    Guid node = 0;
    std::uint8_t tachometer = 1;
    std::optional<std::uint16_t> rpm;
};

using FirmwareNumbers = std::array<std::uint32_t, 3>;

struct SetFirmware {
    Guid node = 0;
    FirmwareNumbers version{};
    /// Empty keeps the model's.
    std::string psid{};
};

/// An adapter has algorithms in slots 0 and 1, and starts with the first enabled.
struct EnableAlgorithm {
    Guid node = 0;
    std::uint8_t slot = 0;
    bool enabled = true;
};

struct SetAlgorithmParameter {
    Guid node = 0;
    std::uint8_t slot = 0;
    std::uint16_t parameter = 0;
    std::uint32_t value = 0;
};

} // namespace ibscope::sim
