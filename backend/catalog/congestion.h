// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "catalog/catalog.h"

#include <array>

namespace ibscope {

/// One value for each field of an attribute, as in Reading::values.
using FieldValues = std::span<const std::uint64_t>;

constexpr unsigned serviceLevelCount = 16;
constexpr unsigned switchLogEntries = 15;
constexpr unsigned adapterLogEntries = 13;
constexpr unsigned tableEntriesPerBlock = 64;
/// As ibccquery counts them. Older devices hold 32 in a block, and nothing tells which kind a device is.
constexpr unsigned portSettingsPerBlock = 48;
constexpr unsigned firstUncertainPort = 32;

/// The device's clock counts in units of 1.024 µs.
constexpr Duration congestionClockSpan(std::uint32_t units)
{
    return Duration(std::int64_t{units} * 1024 / 1000);
}

/// The numbers of the bits that are set in the parts of a wide field, lowest first.
std::vector<unsigned> bitsSetIn(FieldValues parts);

/// "1-4, 7"; empty for none. The numbers are in rising order.
std::string formatNumberList(std::span<const unsigned> numbers);

struct CongestionLogEntry {
    std::uint16_t sourceLid = 0;
    std::uint16_t destinationLid = 0;
    std::uint8_t serviceLevel = 0;
    /// These three are in an adapter's log only.
    std::uint8_t serviceType = 0;
    std::uint32_t localQueuePair = 0;
    std::uint32_t remoteQueuePair = 0;
    std::uint32_t timestamp = 0;

    auto operator<=>(const CongestionLogEntry&) const = default;
};

struct CongestionLog {
    /// Since anyone last read the log.
    std::uint16_t events = 0;
    std::uint32_t timestamp = 0;
    /// A switch's ports, or an adapter's service levels.
    std::vector<unsigned> affected;
    /// Without the empty ones.
    std::vector<CongestionLogEntry> entries;

    /// When the log was read. The clock wraps, so an entry more than 73 minutes old looks younger.
    Duration ageOf(const CongestionLogEntry& entry) const { return congestionClockSpan(timestamp - entry.timestamp); }
};

/// `id` is either form of the log.
CongestionLog decodeCongestionLog(AttributeId id, FieldValues values);

struct SwitchCongestion {
    std::vector<unsigned> victimPorts;
    std::vector<unsigned> creditPorts;
    std::uint8_t threshold = 0;
    std::uint8_t packetSize = 0;
    std::uint8_t starvationThreshold = 0;
    std::uint16_t starvationReturnDelay = 0;
    std::uint16_t markingRate = 0;

    bool isOn() const { return threshold != 0; }
    auto operator<=>(const SwitchCongestion&) const = default;
};

SwitchCongestion decodeSwitchCongestion(FieldValues values);

struct PortCongestion {
    unsigned port = 0;
    bool valid = false;
    bool creditStarvation = false;
    std::uint8_t threshold = 0;
    std::uint8_t packetSize = 0;
    std::uint16_t markingRate = 0;

    bool isUncertain() const { return port >= firstUncertainPort; }
    auto operator<=>(const PortCongestion&) const = default;
};

/// The ports of one block, up to and including `lastPort`.
std::vector<PortCongestion> decodePortCongestion(FieldValues values, unsigned block, unsigned lastPort);

struct AdapterCongestion {
    struct Level {
        std::uint16_t timer = 0;
        std::uint8_t increase = 0;
        std::uint8_t triggerThreshold = 0;
        std::uint8_t minimum = 0;

        auto operator<=>(const Level&) const = default;
    };

    bool perServiceLevel = false;
    std::uint16_t controlMap = 0;
    std::array<Level, serviceLevelCount> levels{};

    /// Whether a backward congestion mark slows any service level down.
    bool isOn() const;
    auto operator<=>(const AdapterCongestion&) const = default;
};

AdapterCongestion decodeAdapterCongestion(FieldValues values);

struct InjectionDelay {
    unsigned index = 0;
    std::uint8_t shift = 0;
    std::uint16_t multiplier = 0;

    /// The gap after a packet, in multiples of the time that the packet took.
    double packetTimes() const { return static_cast<double>(multiplier) / (1U << shift); }
    auto operator<=>(const InjectionDelay&) const = default;
};

/// The entries of one block that lie within CCTI_Limit.
std::vector<InjectionDelay> decodeControlTable(FieldValues values, unsigned block);

/// Whether a SwitchCongestionSetting or a CACongestionSetting has congestion control at work.
bool isCongestionControlOn(AttributeId id, FieldValues values);

} // namespace ibscope
