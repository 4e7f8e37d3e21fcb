// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/sweeps/sweepclock.h"

#include <algorithm>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

constexpr Duration defaultPeriod = 1s;
/// Just under 10,000 MADs a second.
constexpr Duration timePerMad = 102us;
/// Silence for this long means that only timeouts are left.
constexpr Duration stragglerGrace = 100ms;

std::uint64_t madsIn(const EngineCounts& counts)
{
    return counts.smpsSent + counts.othersSent;
}

} // namespace

Time SweepClock::nextStart(std::optional<Duration> period, const EngineCounts& counts) const
{
    if (m_sweeps == 0)
        return Time::min();
    const auto mads = static_cast<Duration::rep>(madsIn(counts) - m_madsAtStart);
    return m_due + period.value_or(std::max(defaultPeriod, timePerMad * mads));
}

Time SweepClock::giveUpAt(std::optional<Duration> period, const EngineCounts& counts, Time lastReply) const
{
    return m_sweeps == 1 ? Time::max() : std::max(nextStart(period, counts), lastReply + stragglerGrace);
}

void SweepClock::started(Time now, std::optional<Duration> period, const EngineCounts& counts)
{
    // Small delays do not add up, and large ones are not made up for.
    const Time due = nextStart(period, counts);
    m_due = m_sweeps > 0 && now - due < (due - m_due) / 10 ? due : now;
    if (!m_interrupted)
        m_achieved = std::chrono::round<std::chrono::milliseconds>(now - m_lastStart);
    m_interrupted = false;
    m_lastStart = now;
    m_madsAtStart = madsIn(counts);
    ++m_sweeps;
}

} // namespace ibscope
