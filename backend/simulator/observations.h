// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"
#include "mad/transport.h"

namespace ibscope::sim {

/// What has been sent into the fabric, by all transports together.
struct MadStatistics {
    std::uint64_t smps = 0;
    std::uint64_t performance = 0;
    std::uint64_t congestion = 0;
    std::uint64_t administration = 0;
    std::uint64_t vendor = 0;
    /// Vendor MADs that would clear or lock something on a real device, or that touch its configuration space.
    std::uint64_t harmfulReads = 0;
    /// Sent, whether or not they arrived.
    std::uint64_t sets = 0;
    std::uint64_t keyViolations = 0;
    std::size_t mostSmpsInFlight = 0;
    std::size_t mostOthersInFlight = 0;
    std::size_t mostInFlightToOneNode = 0;
    std::size_t mostVendorMadsToOneNode = 0;

    std::uint64_t total() const { return smps + performance + congestion + administration + vendor; }
};

/// A performance or congestion Set that reached a device.
struct ReceivedSet {
    Time time;
    /// The number is the PortSelect of a performance Set.
    PortId port;
    MadClass madClass = MadClass::Performance;
    std::uint16_t attributeId = 0;
    MadBytes mad{};
};

/// What a port is sending now. Shares are of its link's payload rate.
struct PortLoad {
    double bitsPerSecond = 0;
    double share = 0;
    double waitShare = 0;
};

} // namespace ibscope::sim
