// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/metricscale.h"

#include <map>

namespace ibscope {

/// A value in one byte: 0 for none or the usual, and the further from that the greater, up to topHeat.
using Heat = std::uint8_t;
constexpr Heat topHeat = 250;
constexpr Heat unknownHeat = 255;

/// Turns the values of a metric into heat and back.
struct HeatScale {
    MetricScale scale;
    /// The values of a setting that are not the usual one. They have topHeat and the heats below it.
    std::vector<std::uint64_t> unusual;

    /// Not for settings.
    Heat heatOf(std::optional<double> number) const;
    /// Adds to `unusual`.
    Heat heatOf(const MetricValue& value);
    /// As MetricScale::level().
    double levelOf(Heat heat) const;
    /// Rounded, unless it is a setting. Without a number for one of more settings than a byte tells apart.
    MetricValue valueOf(Heat heat) const;
};

/// One metric's heat in equal slices of time. It points into what made it.
struct HeatSlices {
    HeatScale scale;
    Duration step{0};
    /// By their starts and by PortIndex; empty where the history has nothing.
    std::map<Time, std::span<const Heat>> slices;
};

} // namespace ibscope
