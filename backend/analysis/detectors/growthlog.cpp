// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/growthlog.h"

#include "base/cappedsum.h"

#include <algorithm>
#include <limits>

namespace ibscope::detection {

void GrowthLog::add(const Step& added)
{
    constexpr std::size_t maxSteps = 16;
    if (m_steps.size() == maxSteps) {
        // Join the two neighbours that are shortest for their age.
        auto best = m_steps.begin();
        double bestShare = std::numeric_limits<double>::max();
        for (auto step = m_steps.begin(); step + 1 != m_steps.end(); ++step) {
            const double share =
                toSeconds(step[1].range.to - step->range.from) / (toSeconds(added.range.to - step->range.from) + 1e-6);
            if (share < bestShare) {
                bestShare = share;
                best = step;
            }
        }
        *best = {{best->range.from, best[1].range.to},
                 cappedSum(best->amount, best[1].amount),
                 best->reset || best[1].reset};
        m_steps.erase(best + 1);
    }
    m_steps.push_back(added);
}

void GrowthLog::dropEndingBefore(Time time)
{
    std::erase_if(m_steps, [time](const Step& step) { return step.range.to < time; });
}

void GrowthLog::dropEndingFrom(Time time)
{
    std::erase_if(m_steps, [time](const Step& step) { return step.range.to >= time; });
}

bool GrowthLog::hasResets() const
{
    return std::ranges::any_of(m_steps, &Step::reset);
}

std::uint64_t GrowthLog::sum() const
{
    std::uint64_t total = 0;
    for (const Step& step : m_steps)
        total = cappedSum(total, step.amount);
    return total;
}

} // namespace ibscope::detection
