// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/cableend.h"

#include "base/text.h"
#include "catalog/amounts.h"
#include "catalog/registers.h"

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

template <typename Better>
std::optional<float> extremeOverLanes(const Module& module, Level level, Better isBetter)
{
    std::optional<float> extreme;
    for (std::size_t lane = 0; lane < module.placesOf(level); ++lane) {
        if (const auto value = module.value(level, lane); value && (!extreme || isBetter(*value, *extreme)))
            extreme = value;
    }
    return extreme;
}

} // namespace

Unit unitOf(Level level)
{
    constexpr std::array units{Unit::Celsius, Unit::Volts, Unit::Dbm, Unit::Dbm, Unit::Amperes};
    return units[static_cast<std::size_t>(level)];
}

const char* levelKey(Level level)
{
    constexpr std::array keys{"temperature", "voltage", "rx_power", "tx_power", "bias"};
    return keys[static_cast<std::size_t>(level)];
}

Phrase nameLevel(Level level)
{
    constexpr std::array names{translatable("temperature"), translatable("supply voltage"),
                               translatable("receive power"), translatable("transmit power"),
                               translatable("laser bias")};
    return phrase(names[static_cast<std::size_t>(level)]);
}

Phrase describeMargin(const Margin& margin)
{
    const Phrase what = isOfLane(margin.level) ? phrase("{} of lane {}", nameLevel(margin.level), margin.lane + 1)
                                               : nameLevel(margin.level);
    const Unit unit = unitOf(margin.level);
    const auto figure = [unit](double number) {
        return figurePhrase(formatGauge(unit == Unit::Dbm ? std::round(number * 100) / 100 : number, unit));
    };
    const char* const pattern = margin.distance >= 0 ? translatable("{} is {}, and its limit {}")
                                : margin.towardsHigh ? translatable("{} is {}, above its limit of {}")
                                                     : translatable("{} is {}, below its limit of {}");
    return phrase(pattern, what, figure(margin.value), figure(margin.limit));
}

std::optional<float> Module::value(Level level, std::size_t lane) const
{
    if (!isOfLane(level))
        return level == Level::Temperature ? temperature : voltage;
    if (lane >= lanes.size())
        return std::nullopt;
    return level == Level::RxPower   ? lanes[lane].rxPower
           : level == Level::TxPower ? lanes[lane].txPower
                                     : lanes[lane].bias;
}

std::optional<float> Module::lowest(Level level) const
{
    return extremeOverLanes(*this, level, std::less());
}

std::optional<float> Module::highest(Level level) const
{
    return extremeOverLanes(*this, level, std::greater());
}

std::optional<Margin> Module::margin(Level level, std::size_t lane) const
{
    const auto measured = value(level, lane);
    const auto& [lowAlarm, lowWarning, highWarning, highAlarm] = limitsOf(level);
    if (!measured || !lowAlarm || !highAlarm || *lowAlarm >= *highAlarm)
        return std::nullopt;
    const bool high = *highAlarm - *measured < *measured - *lowAlarm;
    const double distance = high ? *highAlarm - *measured : *measured - *lowAlarm;
    const bool warned = (lowWarning && *measured < *lowWarning) || (highWarning && *measured > *highWarning);
    return Margin{.level = level,
                  .lane = static_cast<std::uint8_t>(lane),
                  .towardsHigh = high,
                  .grade = distance < 0 ? Margin::Grade::Alarm
                           : warned     ? Margin::Grade::Warning
                                        : Margin::Grade::Within,
                  .value = *measured,
                  .limit = high ? *highAlarm : *lowAlarm,
                  .distance = distance,
                  .share = distance / (*highAlarm - *lowAlarm)};
}

std::optional<Margin> worstMargin(const Module& module, bool linkUp, std::optional<Level> only)
{
    std::optional<Margin> worst;
    for (const Level level : allLevels) {
        if (only.value_or(level) != level || (!linkUp && isOfLane(level)))
            continue;
        for (std::size_t lane = 0; lane < module.placesOf(level); ++lane) {
            if (const auto margin = module.margin(level, lane); margin && (!worst || margin->isWorseThan(*worst)))
                worst = margin;
        }
    }
    return worst;
}

std::optional<double> BitCounts::ber(BitErrors kind) const
{
    const auto wrong = count(kind);
    return wrong && bits > 0 ? std::optional(static_cast<double>(*wrong) / bits) : std::nullopt;
}

std::optional<double> BitCounts::laneBer(std::size_t lane) const
{
    if (lane >= laneErrors.size() || bits <= 0)
        return std::nullopt;
    return static_cast<double>(laneErrors[lane]) * static_cast<double>(laneErrors.size()) / bits;
}

std::optional<LaneBer> BitCounts::worstLane() const
{
    const auto lane = static_cast<std::size_t>(std::ranges::max_element(laneErrors) - laneErrors.begin());
    const auto rate = laneBer(lane);
    return rate ? std::optional(LaneBer{lane, std::max(*rate, 1 / bits)}) : std::nullopt;
}

Phrase describeLinkDown(const LinkDownReason& reason)
{
    const std::uint8_t code = reason.code != 0 ? reason.code : reason.localCode;
    return code == 0 ? Phrase() : describeLinkDownReason(code);
}

std::optional<BerLimits> berLimitsOf(BitErrors kind, std::optional<float> metres, LinkSpeed speed)
{
    // The specification's, and those of NVIDIA's guide to bringing up NDR.
    constexpr BerLimits specified{1e-12, 1e-12};
    constexpr BerLimits strict{5e-15, 1e-14};
    constexpr BerLimits shortReach{5e-12, 1e-11};
    if (kind == BitErrors::Raw)
        return std::nullopt;
    // A cable of unknown length counts as short.
    if (kind == BitErrors::Effective && metres.value_or(0) < 100)
        return shortReach;
    return speed >= LinkSpeed::Ndr ? strict : specified;
}

} // namespace ibscope
