// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/catalog.h"
#include "mad/transport.h"

#include <functional>
#include <vector>

namespace ibscope {

enum class MadMethod : std::uint8_t { Get = 0x01, Set = 0x02, GetTable = 0x12 };

enum class Priority : std::uint8_t {
    Urgent, ///< Someone is waiting: goes ahead of what is queued
    Normal,
    Background, ///< SMPs only: goes last, and at the background rate
};

struct MadRequest {
    MadClass madClass = MadClass::Performance;
    MadMethod method = MadMethod::Get;
    std::uint16_t attributeId = 0;
    std::uint32_t modifier = 0;

    /// For directed routes only `route` counts. For LID-routed SMPs only the LID does.
    Address address;
    /// Exit ports, hop by hop. Empty is the local node.
    std::vector<std::uint8_t> route;

    /// Requests with the same value share one node's window. 0 for a node not yet known.
    Guid node = 0;
    /// Picks the M_Key, CC_Key or VS_Key.
    Guid portGuid = 0;

    /// Written to byte 1 of a performance attribute.
    std::uint8_t portSelect = 0;
    /// For the subnet administrator.
    std::uint64_t componentMask = 0;
    /// The start of the attribute; the rest is zeros.
    std::vector<std::uint8_t> data;

    Priority priority = Priority::Normal;
    /// Sends after the first, when nothing answers. A Set is never sent twice.
    std::uint8_t retries = 1;
    /// The device's own limit, used when it is longer than the engine's.
    Duration responseTime{0};
};

enum class Outcome : std::uint8_t {
    Answered,
    Unsupported, ///< The class, version, method or attribute is unknown to the device
    Rejected,    ///< A bad field or modifier, or a status of the class's own
    Malformed,
    NoReply,
    NotSent,
};

struct MadReply {
    Outcome outcome = Outcome::NoReply;
    std::uint16_t status = 0;
    Time time;
    /// The whole MAD if answered: 256 bytes, or any length from 56 up from the subnet administrator.
    /// Valid during the handler only.
    std::span<const std::uint8_t> bytes;

    bool answered() const { return outcome == Outcome::Answered; }
};

using ReplyHandler = std::function<void(const MadReply&)>;

} // namespace ibscope
