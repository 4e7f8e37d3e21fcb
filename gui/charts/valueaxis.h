// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/valuescale.h"

#include <cmath>

namespace ibscope {

struct ValueBounds {
    double lowest = 0;
    double highest = 0;
    /// Only a logarithmic scale needs it.
    double leastPositive = HUGE_VAL;

    bool operator==(const ValueBounds&) const = default;
};

std::optional<ValueBounds> unite(std::optional<ValueBounds> first, std::optional<ValueBounds> second);

/// Where values lie along an axis. A position is the value itself or, on a logarithmic scale, its power of ten.
class ValueAxis {
public:
    struct Tick {
        double position = 0;
        QString label;
    };

    explicit ValueAxis(ValueScale scale = {}, std::optional<ValueBounds> values = {});

    /// The positions of its ends, which leave a margin around the values.
    double lower() const { return m_lowest - (m_highest - m_lowest) * 0.04; }
    double upper() const { return m_highest + (m_highest - m_lowest) * 0.1; }

    /// Zero has no logarithm, so it has a tick of its own at the foot.
    double positionOf(double value) const { return !m_logarithmic ? value : value > 0 ? std::log10(value) : m_lowest; }

    /// About `count` round values.
    std::vector<Tick> ticks(int count) const;

private:
    std::vector<Tick> decadeTicks(int count) const;

    ValueScale m_scale;
    bool m_logarithmic;
    bool m_hasZeroTick = false;
    double m_lowest = 0;
    double m_highest = 1;
};

} // namespace ibscope
