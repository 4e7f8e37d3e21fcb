// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/request.h"

namespace ibscope {

constexpr std::size_t madHeaderSize = 24;
constexpr std::size_t maxRouteHops = 63;

constexpr bool isSmp(MadClass madClass)
{
    return madClass == MadClass::Subnet || madClass == MadClass::SubnetDirected;
}

constexpr std::uint8_t classVersion(MadClass madClass)
{
    return madClass == MadClass::Administration || madClass == MadClass::Congestion ? 2 : 1;
}

/// Whether the route and the data fit a MAD.
bool canEncode(const MadRequest& request);

MadBytes encodeRequest(const MadRequest& request, std::uint32_t transactionId, std::uint64_t key);

/// The lower half: the kernel owns the upper one. `mad` holds at least a header.
std::uint32_t transactionIdOf(std::span<const std::uint8_t> mad);

/// Whether `mad` is a whole response of the kind that `request` asks for.
bool isResponseTo(const MadRequest& request, std::span<const std::uint8_t> mad);

struct MadStatus {
    std::uint16_t bits = 0;

    bool busy() const { return (bits & 0x01) != 0; }
    bool redirect() const { return (bits & 0x02) != 0; }
    Outcome outcome() const;
};

MadStatus statusOf(std::span<const std::uint8_t> mad);

/// Where a redirect points; nothing if only to a GID, which we cannot follow.
std::optional<Address> redirectTarget(std::span<const std::uint8_t> mad);

} // namespace ibscope
