// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/catalog.h"
#include "catalog/sampling.h"

namespace ibscope::sim {

enum class Device : std::uint8_t {
    InfiniHost3,  ///< 32-bit counters only
    ConnectX3,    ///< 64-bit data and packets, without unicast and multicast
    ConnectX4,    ///< 64-bit traffic counters
    ConnectX5,    ///< 64-bit traffic counters
    ConnectX6,    ///< 64-bit error counters too
    ConnectX7,    ///< The same, but its 64-bit SymbolErrorCounter stays 0
    Qib,          ///< QLogic's adapter: no XmitWait and no optional group, but it can sample
    InfiniScale3, ///< A switch with 32-bit counters only
    SwitchX,      ///< 64-bit traffic counters
    SwitchIb,     ///< The EDR switch; it and the later ones have 64-bit error counters
    Quantum,
    Quantum2,
    Quantum3,
    CompleteAdapter, ///< Every counter group, sampling and congestion control
    CompleteSwitch,
};

/// What a device can do. Tests may take one from profileOf() and alter it.
struct DeviceProfile {
    std::uint16_t deviceId = 0;
    /// Without an OptionMask the device has no PortSamplesControl and no optional group.
    PmaCapabilities pma;
    /// Bytes lost per count of XmitWait, whatever the width; 0 for the nominal (Tick + 1) x lanes.
    std::uint8_t bytesPerWaitTick = 0;
    /// How many quantities a hardware sample can count at once.
    std::size_t samplerCounters = samplerCounterCount;
    bool extendedSpeedCounters = false;
    /// An adapter takes PortSelect 0 to mean the port that was addressed.
    bool acceptsPortZero = false;
    bool congestionControl = false;
    /// Without congestion control: whether such MADs vanish instead of being refused.
    bool ignoresCongestionMads = false;
    /// Clearing a counter in PortCounters clears it in PortCountersExtended too, and the other way round.
    bool resetsBothWidths = false;
    /// Symbol errors show only in PortCounters, though PortCountersExtended has a field for them.
    bool wideSymbolErrorsStayZero = false;

    bool operator==(const DeviceProfile&) const = default;
};

DeviceProfile profileOf(Device device);

/// The device with this id, or a current one of the kind.
Device deviceWithId(std::uint16_t deviceId, bool isSwitch);

} // namespace ibscope::sim
