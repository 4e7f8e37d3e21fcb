// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"
#include "mad/request.h"

#include <algorithm>

namespace ibscope::sim {

/// The MAD status of a reply.
enum class Status : std::uint16_t {
    Done = 0,
    Busy = 0x01,
    Redirect = 0x02,
    BadVersion = 0x04,
    BadMethod = 0x08,
    Unsupported = 0x0c,
    NoSuchRegister = 0x14,
    BadField = 0x1c,
    NoRecords = 0x0300,
    TooManyRecords = 0x0400,
    TooFewComponents = 0x0600,
    /// Not a status: no reply is sent.
    Dropped = 0xffff,
    WrongKey = 0xfffe,
};

/// A request at the endport that serves it, where the MAD's data is turned into that of the reply.
struct Exchange {
    MadBytes mad{};
    /// The port that the MAD came in by, and the endport that it is for.
    PortIndex entry = noPort;
    PortIndex endport = noPort;
    std::uint32_t queuePair = 0;
    /// A whole reply of the subnet administrator, in place of `mad`.
    std::vector<std::uint8_t> table;
    /// Though it is no Set of a register, it clears or locks something.
    bool harmful = false;

    MadClass madClass() const { return static_cast<MadClass>(mad[1]); }
    MadMethod method() const { return static_cast<MadMethod>(mad[3]); }
    bool isSet() const { return method() == MadMethod::Set; }
    std::uint16_t attributeId() const { return readBigEndian<std::uint16_t>(mad, 16); }
    std::uint32_t modifier() const { return readBigEndian<std::uint32_t>(mad, 20); }
    std::uint64_t key() const { return readBigEndian<std::uint64_t>(mad, 24); }
    std::span<std::uint8_t> data(std::size_t offset = 64) { return std::span(mad).subspan(offset); }
};

inline void clearBytes(std::span<std::uint8_t> bytes)
{
    std::fill(bytes.data(), bytes.data() + bytes.size(), std::uint8_t{0});
}

} // namespace ibscope::sim
