// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/portcodes.h"

#include <algorithm>
#include <array>
#include <bit>

namespace ibscope {
namespace {

// By bit number.
constexpr std::array<std::uint8_t, 5> lanesByBit{1, 4, 8, 12, 2};
constexpr std::array baseSpeedsByBit{LinkSpeed::Sdr, LinkSpeed::Ddr, LinkSpeed::Qdr};
constexpr std::array extendedSpeedsByBit{LinkSpeed::Fdr, LinkSpeed::Edr, LinkSpeed::Hdr, LinkSpeed::Ndr};
constexpr std::array extended2SpeedsByBit{LinkSpeed::Xdr};

template <typename Value, std::size_t Count>
Value highestOfMask(unsigned mask, const std::array<Value, Count>& byBit)
{
    Value highest{};
    for (std::size_t bit = 0; bit < Count; ++bit) {
        if ((mask >> bit & 1U) != 0)
            highest = std::max(highest, byBit[bit]);
    }
    return highest;
}

template <typename Value, std::size_t Count>
Value valueOfCode(unsigned code, const std::array<Value, Count>& byBit)
{
    return std::has_single_bit(code) ? highestOfMask(code, byBit) : Value{};
}

template <typename Value, std::size_t Count>
unsigned codeOfValue(Value value, const std::array<Value, Count>& byBit)
{
    const auto found = std::ranges::find(byBit, value);
    return found == byBit.end() ? 0 : 1U << (found - byBit.begin());
}

} // namespace

unsigned encodeWidth(std::uint8_t lanes)
{
    return codeOfValue(lanes, lanesByBit);
}

SpeedCodes encodeSpeed(LinkSpeed speed)
{
    return {codeOfValue(std::clamp(speed, LinkSpeed::Sdr, LinkSpeed::Qdr), baseSpeedsByBit),
            codeOfValue(speed, extendedSpeedsByBit), codeOfValue(speed, extended2SpeedsByBit)};
}

LinkRate decodeActiveRate(unsigned width, SpeedCodes speeds)
{
    return {valueOfCode(width, lanesByBit), speeds.extended2 != 0  ? valueOfCode(speeds.extended2, extended2SpeedsByBit)
                                            : speeds.extended != 0 ? valueOfCode(speeds.extended, extendedSpeedsByBit)
                                                                   : valueOfCode(speeds.base, baseSpeedsByBit)};
}

LinkRate decodeEnabledRate(unsigned widths, SpeedCodes speeds)
{
    constexpr unsigned extendedSpeedsDisabled = 30;
    const unsigned extended = speeds.extended == extendedSpeedsDisabled ? 0 : speeds.extended;
    return {highestOfMask(widths, lanesByBit),
            std::max({highestOfMask(speeds.base, baseSpeedsByBit), highestOfMask(extended, extendedSpeedsByBit),
                      highestOfMask(speeds.extended2, extended2SpeedsByBit)})};
}

std::string_view linkStateName(const Port& port)
{
    if (port.physicalState == PhysicalState::Unknown || port.physicalState == PhysicalState::Polling)
        return portStateName(port.state);
    const bool logical = port.physicalState == PhysicalState::LinkUp && port.state != PortState::Unknown;
    return logical ? portStateName(port.state) : physicalStateName(port.physicalState);
}

} // namespace ibscope
