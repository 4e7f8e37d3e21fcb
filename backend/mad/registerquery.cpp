// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/registerquery.h"

#include <algorithm>

namespace ibscope {
namespace {

using RegisterIndex = decltype(RegisterQuery::index);

/// The number of the block comes first, then the index.
constexpr std::size_t queryBytes = 4 + sizeof(RegisterIndex);

bool isOneOf(std::uint32_t value, std::initializer_list<std::uint32_t> allowed)
{
    return std::ranges::count(allowed, value) > 0;
}

/// Reading a module's latched flags clears them, so only its first bytes and its pages of limits are read.
bool avoidsLatchedFlags(const RegisterIndex& index)
{
    const std::uint32_t page = index[1] >> 16 & 0xff;
    const std::uint32_t first = index[1] & 0xffff;
    const std::uint32_t end = first + index[2];
    return index[1] >> 24 == moduleI2cAddress && end > first &&
           (page == 0 ? end <= 3 : isOneOf(page, {2, 3}) && first >= 128 && end <= 200);
}

bool isHarmless(Register id, const RegisterIndex& index)
{
    const auto setsOnly = [&](std::uint32_t first, std::uint32_t second = 0, std::uint32_t third = 0) {
        return ((index[0] & ~first) | (index[1] & ~second) | (index[2] & ~third)) == 0;
    };
    constexpr std::uint32_t port = localPortBits(0x3ff);
    switch (id) {
    case Register::Pmlp:
    case Register::Plib:
    case Register::Pphcr:
    case Register::Pllp:
        return setsOnly(port);
    case Register::Ppcnt:
        return setsOnly(port | 0x3f) &&
               isOneOf(index[0] & 0x3f, {ppcnt::bitErrorGroup, ppcnt::retransmissionGroup, ppcnt::histogramGroup});
    case Register::Pddr:
        return setsOnly(port, pddr::inMicrowatts | 0xff) &&
               isOneOf(index[1] & 0xff, {pddr::diagnosisPage, pddr::modulePage, pddr::linkDownPage});
    case Register::Ppcc:
        return setsOnly(port | 0xff, 0xffff000f) &&
               isOneOf(index[0] & 0xff, {ppcc::algorithmName, ppcc::isEnabled, ppcc::parameterCount,
                                         ppcc::parameterName, ppcc::parameterValue});
    case Register::Mfsm:
        return setsOnly(0xff000000);
    case Register::Mcia:
        return setsOnly(0x00fff000, ~0U, 0xff) && avoidsLatchedFlags(index);
    case Register::Mfcr:
    case Register::Fore:
    case Register::Mtmp:
    case Register::Msgi:
        return setsOnly(0);
    }
    return false;
}

} // namespace

void encodeQuery(const RegisterQuery& query, MadRequest& request)
{
    request.madClass = MadClass::Vendor;
    request.attributeId = query.id ? registerAccessWireId : generalInfoWireId;
    if (!query.id)
        return;
    request.modifier = static_cast<std::uint16_t>(*query.id);
    request.data.assign(queryBytes, 0);
    writeBigEndian(request.data, 0, query.block);
    for (std::size_t word = 0; word < query.index.size(); ++word)
        writeBigEndian(request.data, 4 + 4 * word, query.index[word]);
}

bool onlyReads(const MadRequest& request)
{
    if (request.method != MadMethod::Get)
        return false;
    if (request.attributeId == generalInfoWireId)
        return request.modifier == 0 && request.data.empty();
    if (request.attributeId != registerAccessWireId || request.modifier > 0xffff || request.data.size() != queryBytes)
        return false;
    const auto word = [&](std::size_t number) { return readBigEndian<std::uint32_t>(request.data, 4 * number); };
    return isOneOf(word(0), {0, 1U << 16}) &&
           isHarmless(static_cast<Register>(request.modifier), {word(1), word(2), word(3)});
}

} // namespace ibscope
