// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/transport.h"

/// What ibsim's client library, libumad2sim, sends and expects.
namespace ibscope::sim::ibsim {

constexpr std::uint32_t controlMagic = 0xdeadbeef;

enum class Request : std::uint32_t {
    Error = 0,
    Connect = 1,
    Disconnect = 2,
    Vendor = 4,
    NodeInfo = 7,
    PortInfo = 8,
    SetManager = 9,
    Partitions = 10,
};

/// In the host's byte order.
struct Control {
    std::uint32_t magic = 0;
    std::uint32_t client = 0;
    Request request = Request::Error;
    std::uint32_t length = 0;
    std::array<std::uint8_t, 64> data{};
};

/// The data of Request::Connect. The client gives its process id and gets its number.
struct Greeting {
    std::uint32_t id;
    std::uint32_t queuePair;
    std::uint32_t isManager;
    std::array<char, 32> node;
};

/// In network byte order.
struct Datagram {
    std::uint16_t destinationLid = 0;
    std::uint16_t afterDestination = 0;
    std::uint16_t sourceLid = 0;
    std::uint16_t afterSource = 0;
    std::uint32_t destinationQueuePair = 0;
    std::uint32_t sourceQueuePair = 0;
    std::uint32_t status = 0;
    std::uint32_t padding = 0;
    std::uint64_t length = 0;
    MadBytes mad{};
};

static_assert(sizeof(Control) == 80 && sizeof(Datagram) == 288);

} // namespace ibscope::sim::ibsim
