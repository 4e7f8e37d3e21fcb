// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/growthlog.h"

#include "base/cappedsum.h"

#include <algorithm>
#include <limits>

namespace ibscope::detection {

void GrowthLog::add(TimeRange range, std::uint64_t amount)
{
    constexpr std::size_t maxSteps = 16;
    if (m_steps.size() == maxSteps) {
        // Join the two neighbours that are shortest for their age.
        auto best = m_steps.begin();
        double bestShare = std::numeric_limits<double>::max();
        for (auto step = m_steps.begin(); step + 1 != m_steps.end(); ++step) {
            const double share =
                toSeconds(step[1].range.to - step->range.from) / (toSeconds(range.to - step->range.from) + 1e-6);
            if (share < bestShare) {
                bestShare = share;
                best = step;
            }
        }
        *best = {{best->range.from, best[1].range.to}, cappedSum(best->amount, best[1].amount)};
        m_steps.erase(best + 1);
    }
    // A step that was held back arrives after later ones.
    const auto later = std::ranges::upper_bound(m_steps, range.to, {}, [](const Step& step) { return step.range.to; });
    m_steps.insert(later, {range, amount});
}

void GrowthLog::dropEndingBefore(Time time)
{
    std::erase_if(m_steps, [time](const Step& step) { return step.range.to < time; });
}

void GrowthLog::dropEndingFrom(Time time)
{
    std::erase_if(m_steps, [time](const Step& step) { return step.range.to >= time; });
}

std::uint64_t GrowthLog::sum() const
{
    std::uint64_t total = 0;
    for (const Step& step : m_steps)
        total = cappedSum(total, step.amount);
    return total;
}

} // namespace ibscope::detection
