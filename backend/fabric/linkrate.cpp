// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/linkrate.h"

#include <array>

namespace ibscope {
namespace {

struct LaneRate {
    std::string_view name;
    double signalGigabits;
    double payloadGigabits;
};

constexpr std::array<LaneRate, 10> laneRates{{
    {"unknown", 0, 0},
    {"SDR", 2.5, 2},
    {"DDR", 5, 4},
    {"QDR", 10, 8},
    {"FDR10", 10.3125, 10},
    {"FDR", 14.0625, 14.0625 * 64 / 66},
    {"EDR", 25.78125, 25},
    {"HDR", 53.125, 50},
    {"NDR", 106.25, 100},
    {"XDR", 212.5, 200},
}};

const LaneRate& laneRateOf(LinkSpeed speed)
{
    const auto code = static_cast<std::size_t>(speed);
    return laneRates[code < laneRates.size() ? code : 0];
}

std::optional<double> acrossLanes(std::uint8_t lanes, double gigabits)
{
    return lanes > 0 && gigabits > 0 ? std::optional(lanes * gigabits * 1e9) : std::nullopt;
}

} // namespace

std::string_view speedName(LinkSpeed speed)
{
    return laneRateOf(speed).name;
}

std::optional<LinkSpeed> findSpeed(std::string_view name)
{
    for (std::size_t code = 1; code < laneRates.size(); ++code) {
        if (laneRates[code].name == name)
            return static_cast<LinkSpeed>(code);
    }
    return std::nullopt;
}

std::string widthName(std::uint8_t lanes)
{
    return lanes > 0 ? std::to_string(lanes) + "x" : "unknown";
}

std::string rateName(LinkRate rate)
{
    if (rate == LinkRate{})
        return {};
    return (rate.lanes > 0 ? widthName(rate.lanes) : "?x") +
           std::string(rate.speed == LinkSpeed::Unknown ? "?" : speedName(rate.speed));
}

std::optional<double> payloadBitsPerSecond(LinkRate rate)
{
    return acrossLanes(rate.lanes, laneRateOf(rate.speed).payloadGigabits);
}

std::optional<double> signalBitsPerSecond(LinkRate rate)
{
    return acrossLanes(rate.lanes, laneRateOf(rate.speed).signalGigabits);
}

} // namespace ibscope
