// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/pauses.h"

#include <algorithm>
#include <utility>

namespace ibscope {

void PauseDetector::take(const Event& event)
{
    if (event.kind == EventKind::SourceLost || event.kind == EventKind::ClockStepped)
        ++m_interruptions;
}

void PauseDetector::mark(Sweep& sweep)
{
    sweep.afterPause |= pausedBefore(m_sweeps, {sweep.started, sweep.finished}, m_achievedPeriod);
}

void PauseDetector::mark(Reading& reading)
{
    const std::uint64_t key =
        std::uint64_t{reading.port} << 32 | static_cast<std::uint64_t>(reading.attribute) << 16 | reading.block;
    Series& series = m_readings[key];
    if (reading.isCollected())
        series.period = std::max(series.period.value_or(Duration::zero()), reading.period);
    reading.afterPause |= pausedBefore(series, {reading.time, reading.time}, {});
}

bool PauseDetector::pausedBefore(Series& series, TimeRange next, Duration achievedPeriod) const
{
    // Shorter waits come from a busy host or a slow link.
    constexpr Duration shortestPause = std::chrono::seconds(1);
    const bool interrupted = std::exchange(series.interruptionsSeen, m_interruptions) != m_interruptions;
    const auto previous = std::exchange(series.previous, next);
    if (!previous)
        return false;
    const Duration period = next.from - previous->from;
    const auto periodBefore = std::exchange(series.period, period);
    const bool onTime = period <= achievedPeriod + shortestPause;
    return interrupted ||
           (!onTime && periodBefore && next.from - previous->to > std::max(2 * *periodBefore, shortestPause));
}

} // namespace ibscope
