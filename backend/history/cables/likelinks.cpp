// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/likelinks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ibscope {

void LikeLinks::add(double ber, int count)
{
    m_counts[static_cast<std::size_t>(std::clamp(-4 * std::log10(ber), 0.0, steps - 1.0))] += count;
}

std::optional<double> LikeLinks::usualBer() const
{
    constexpr int fewest = 10;
    const int all = std::accumulate(m_counts.begin(), m_counts.end(), 0);
    if (all < fewest)
        return std::nullopt;
    std::size_t step = 0;
    for (int above = m_counts[0]; above <= all / 10; above += m_counts[step])
        ++step;
    return std::pow(10, -static_cast<double>(step) / 4);
}

} // namespace ibscope
