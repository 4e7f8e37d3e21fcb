// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/numbers.h"
#include "base/time.h"

#include <array>
#include <optional>
#include <span>

namespace ibscope {

constexpr std::size_t madSize = 256;
using MadBytes = std::array<std::uint8_t, madSize>;

constexpr Lid permissiveLid = 0xffff;
constexpr std::uint32_t generalServicesQKey = 0x80010000;

struct Gid {
    std::uint64_t prefix = 0;
    Guid guid = 0;

    bool operator==(const Gid&) const = default;
};

struct Address {
    Lid lid = 0;
    std::uint32_t queuePair = 1;
    std::uint32_t qKey = generalServicesQKey;
    std::uint8_t serviceLevel = 0;
    /// The key itself, not its index. Absent means the default partition.
    std::optional<std::uint16_t> pKey;
    /// Present when the packet needs a global route header.
    std::optional<Gid> gid;

    bool operator==(const Address&) const = default;
};

/// The port that MADs leave from.
struct LocalPort {
    std::string adapter;
    std::uint8_t number = 0;
    Guid nodeGuid = 0;
    Guid portGuid = 0;
    std::uint64_t subnetPrefix = 0;
    Lid lid = 0;
    Lid managerLid = 0;
    std::uint8_t managerServiceLevel = 0;
    bool linkUp = false;
    bool active = false;
    /// False on a virtual function, which has no QP0.
    bool canSendSmps = true;
    bool needsGlobalRoute = false;
    /// It has P_Key 0x7fff and not 0xffff, so only full members of the default partition can answer it.
    bool limitedMember = false;
    /// Its SMPs reach one plane of several.
    bool onePlane = false;
};

struct Packet {
    /// One MAD, or a whole reassembled table of the subnet administrator. Valid until the next call to receive().
    std::span<const std::uint8_t> bytes;
    Time time;
    /// The transport gave up on a request: `bytes` starts with that request's header.
    bool timedOut = false;
};

/// Carries MADs to a fabric and owns the clock they are timed by. One thread uses it.
class Transport {
public:
    virtual ~Transport() = default;

    virtual Time now() = 0;

    /// The port as it is now.
    virtual Result<LocalPort> localPort() = 0;

    /// Sends once; retries are the caller's. ErrorKind::AdapterLost asks for reopen().
    virtual Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) = 0;

    /// The next packet, or nothing once `deadline` has come.
    virtual Result<std::optional<Packet>> receive(Time deadline) = 0;

    virtual Result<void> reopen() = 0;

    /// Lets time pass where receive() cannot, because the adapter is gone.
    virtual void sleepUntil(Time time) = 0;
};

} // namespace ibscope
