// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/valueaxis.h"

#include "gui/core/text/format.h"

#include <algorithm>

namespace ibscope {

std::optional<ValueBounds> unite(std::optional<ValueBounds> first, std::optional<ValueBounds> second)
{
    if (!first || !second)
        return first ? first : second;
    return ValueBounds{std::min(first->lowest, second->lowest), std::max(first->highest, second->highest),
                       std::min(first->leastPositive, second->leastPositive)};
}

ValueAxis::ValueAxis(ValueScale scale, std::optional<ValueBounds> values)
    : m_scale(scale), m_logarithmic(scale.isLogarithmic() && values && values->highest > 0)
{
    const ValueBounds bounds = values.value_or(ValueBounds{});
    if (m_logarithmic) {
        // A power of ten that is off by its last bit must not cost a whole decade.
        constexpr double slack = 1e-9;
        m_hasZeroTick = bounds.lowest <= 0;
        m_lowest = std::floor(std::log10(bounds.leastPositive) + slack) - (m_hasZeroTick ? 1 : 0);
        m_highest = std::max(std::ceil(std::log10(bounds.highest) - slack), m_lowest + 1);
        return;
    }
    m_lowest = scale.startsAtZero() ? std::min(bounds.lowest, 0.0) : bounds.lowest;
    m_highest = bounds.highest;
    if (m_lowest == 0 && m_highest == 0) {
        m_highest = scale.idleTop();
    } else if (scale.isCount()) {
        // A counter that stands still needs a span that its magnitude does not swallow.
        m_highest = std::max(m_highest, m_lowest + std::max(m_highest * 1e-9, 1.0));
    } else if (m_highest - m_lowest <= std::abs(m_highest) * 1e-9) {
        const double margin = std::abs(m_highest) / 10;
        m_lowest -= margin;
        m_highest += margin;
    }
}

std::vector<ValueAxis::Tick> ValueAxis::ticks(int count) const
{
    if (m_logarithmic)
        return decadeTicks(count);
    const UnitMultiple multiple = m_scale.multipleFor(std::max(upper(), -lower()));
    const double wanted = std::max((upper() - lower()) / multiple.divisor / count, m_scale.isWhole() ? 1.0 : 0.0);
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    const double mantissa = wanted / power;
    const double step = power * (mantissa < 1.5 ? 1 : mantissa < 3.2 ? 2 : mantissa < 7 ? 5 : 10);
    const int decimals = std::max(0, int(std::ceil(-std::log10(step) - 1e-6)));
    const QString suffix = multiple.symbol.empty() ? QString() : u' ' + shownText(multiple.symbol);

    constexpr int mostDecimals = 6;
    const double spacing = step * multiple.divisor;
    std::vector<Tick> ticks;
    for (auto index = std::int64_t(std::ceil(lower() / spacing)); double(index) * spacing <= upper(); ++index) {
        const double number = double(index) * step;
        const QString digits =
            decimals <= mostDecimals ? QLocale().toString(number, 'f', decimals) : QLocale().toString(number, 'g', 10);
        ticks.push_back({double(index) * spacing, digits + suffix});
    }
    return ticks;
}

std::vector<ValueAxis::Tick> ValueAxis::decadeTicks(int count) const
{
    std::vector<Tick> ticks;
    if (m_hasZeroTick)
        ticks.push_back({m_lowest, m_scale.format(0)});
    const int step = (int(m_highest - m_lowest) + count - 1) / count;
    for (int power = int(m_lowest) + (m_hasZeroTick ? step : 0); power <= upper(); power += step)
        ticks.push_back({double(power), m_scale.format(std::pow(10, power))});
    return ticks;
}

} // namespace ibscope
