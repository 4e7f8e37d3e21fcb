// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/wire.h"

#include <algorithm>

namespace ibscope {
namespace {

// Byte offsets in a MAD.
namespace at {
constexpr std::size_t baseVersion = 0;
constexpr std::size_t madClass = 1;
constexpr std::size_t classVersion = 2;
constexpr std::size_t method = 3;
constexpr std::size_t status = 4;
constexpr std::size_t hopCount = 7;
constexpr std::size_t transactionIdLow = 12;
constexpr std::size_t attributeId = 16;
constexpr std::size_t modifier = 20;
constexpr std::size_t key = 24;
constexpr std::size_t directedLids = 32;
constexpr std::size_t componentMask = 48;
constexpr std::size_t firstHop = 129;
} // namespace at

constexpr std::uint8_t responseBit = 0x80;

constexpr std::size_t dataOffsetOf(MadClass madClass)
{
    return madClass == MadClass::Administration ? 56 : madClass == MadClass::Vendor ? 32 : 64;
}

} // namespace

bool canEncode(const MadRequest& request)
{
    const std::size_t room = isSmp(request.madClass) ? 64 : madSize - dataOffsetOf(request.madClass);
    return request.route.size() <= maxRouteHops && request.data.size() <= room;
}

MadBytes encodeRequest(const MadRequest& request, std::uint32_t transactionId, std::uint64_t key)
{
    MadBytes mad{};
    mad[at::baseVersion] = 1;
    mad[at::madClass] = static_cast<std::uint8_t>(request.madClass);
    mad[at::classVersion] = classVersion(request.madClass);
    mad[at::method] = static_cast<std::uint8_t>(request.method);
    writeBigEndian(mad, at::transactionIdLow, transactionId);
    writeBigEndian(mad, at::attributeId, request.attributeId);
    writeBigEndian(mad, at::modifier, request.modifier);
    std::ranges::copy(request.data, mad.begin() + dataOffsetOf(request.madClass));

    switch (request.madClass) {
    case MadClass::SubnetDirected:
        mad[at::hopCount] = static_cast<std::uint8_t>(request.route.size());
        writeBigEndian(mad, at::directedLids, permissiveLid);
        writeBigEndian(mad, at::directedLids + 2, permissiveLid);
        std::ranges::copy(request.route, mad.begin() + at::firstHop);
        [[fallthrough]];
    case MadClass::Subnet:
    case MadClass::Vendor:
    case MadClass::Congestion:
        writeBigEndian(mad, at::key, key);
        break;
    case MadClass::Administration:
        writeBigEndian(mad, at::componentMask, request.componentMask);
        break;
    case MadClass::Performance:
        if (request.portSelect != 0)
            mad[dataOffsetOf(request.madClass) + 1] = request.portSelect;
        break;
    }
    return mad;
}

std::uint32_t transactionIdOf(std::span<const std::uint8_t> mad)
{
    return readBigEndian<std::uint32_t>(mad, at::transactionIdLow);
}

bool isResponseTo(const MadRequest& request, std::span<const std::uint8_t> mad)
{
    const bool administration = request.madClass == MadClass::Administration;
    if (administration ? mad.size() < dataOffsetOf(request.madClass) : mad.size() != madSize)
        return false;
    if (mad[at::baseVersion] != 1 || mad[at::madClass] != static_cast<std::uint8_t>(request.madClass) ||
        (mad[at::method] & responseBit) == 0)
        return false;
    // Bit 31 of PortInfo's modifier only says that we know of extended speeds, and need not come back.
    constexpr std::uint16_t portInfo = 0x15;
    const std::uint32_t echoedBits = isSmp(request.madClass) && request.attributeId == portInfo ? ~0U >> 1 : ~0U;
    // A redirect names the attribute it carries, ClassPortInfo, and a refusal need not name any.
    return statusOf(mad).bits != 0 ||
           (readBigEndian<std::uint16_t>(mad, at::attributeId) == request.attributeId &&
            (administration ||
             ((readBigEndian<std::uint32_t>(mad, at::modifier) ^ request.modifier) & echoedBits) == 0));
}

Outcome MadStatus::outcome() const
{
    const unsigned code = bits & 0x1c;
    if (bits == 0)
        return Outcome::Answered;
    return code == 0x04 || code == 0x08 || code == 0x0c ? Outcome::Unsupported : Outcome::Rejected;
}

MadStatus statusOf(std::span<const std::uint8_t> mad)
{
    const bool hasDirectionBit = mad[at::madClass] == static_cast<std::uint8_t>(MadClass::SubnetDirected);
    return {static_cast<std::uint16_t>(readBigEndian<std::uint16_t>(mad, at::status) &
                                       (hasDirectionBit ? 0x7fff : 0xffff))};
}

std::optional<Address> redirectTarget(std::span<const std::uint8_t> mad)
{
    constexpr std::size_t redirectEnd = 40;
    const auto classPortInfo = mad.subspan(dataOffsetOf(static_cast<MadClass>(mad[at::madClass])));
    if (classPortInfo.size() < redirectEnd)
        return std::nullopt;
    const Address address{.lid = readBigEndian<Lid>(classPortInfo, 28),
                          .queuePair = readBigEndian<std::uint32_t>(classPortInfo, 32) & 0xffffff,
                          .qKey = readBigEndian<std::uint32_t>(classPortInfo, 36),
                          .serviceLevel = static_cast<std::uint8_t>(classPortInfo[25] >> 4),
                          .pKey = readBigEndian<std::uint16_t>(classPortInfo, 30)};
    return isUnicastLid(address.lid) && address.queuePair != 0 ? std::optional(address) : std::nullopt;
}

} // namespace ibscope
