// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/heat.h"

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

/// Around a median, even heats lie above it and odd ones below.
constexpr int heatsOnEachSide = topHeat / 2;
/// So that no unusual setting ranks far below another.
constexpr std::size_t mostUnusualSettings = 100;

} // namespace

Heat HeatScale::heatOf(std::optional<double> number) const
{
    if (!number)
        return unknownHeat;
    const double level = scale.level(*number);
    if (level == 0)
        return 0;
    if (scale.kind == MetricScale::Kind::AroundMedian) {
        const long steps = std::lround(std::abs(level) * heatsOnEachSide);
        return static_cast<Heat>(2 * steps - (level < 0 && steps > 0 ? 1 : 0));
    }
    // A trickle of traffic is as good as none, but a single error is not.
    const long least = scale.measurement.measure == Measure::Share ? 0 : 1;
    return static_cast<Heat>(std::max(std::lround(level * topHeat), least));
}

Heat HeatScale::heatOf(const MetricValue& value)
{
    if (scale.kind != MetricScale::Kind::Setting || !value.exact)
        return heatOf(value.number);
    if (scale.level(value) == 0)
        return 0;
    const auto place = static_cast<std::size_t>(std::ranges::find(unusual, *value.exact) - unusual.begin());
    if (place == unusual.size() && place < mostUnusualSettings)
        unusual.push_back(*value.exact);
    return static_cast<Heat>(topHeat - place);
}

double HeatScale::levelOf(Heat heat) const
{
    if (scale.kind == MetricScale::Kind::Setting)
        return heat == 0 ? 0 : 1;
    if (scale.kind != MetricScale::Kind::AroundMedian)
        return static_cast<double>(heat) / topHeat;
    return (heat % 2 == 0 ? heat : -(heat + 1)) / (2.0 * heatsOnEachSide);
}

MetricValue HeatScale::valueOf(Heat heat) const
{
    MetricValue value;
    if (heat == unknownHeat)
        return value;
    if (scale.kind != MetricScale::Kind::Setting)
        value.number = scale.numberAt(levelOf(heat));
    else if (heat == 0)
        value = scale.usual;
    else if (const std::size_t place = topHeat - heat; place < unusual.size())
        value.setCount(unusual[place]);
    return value;
}

} // namespace ibscope
