// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/throttle.h"

#include <utility>

namespace ibscope {

namespace {

constexpr std::size_t mostSweepsUnderWay = 2;
constexpr std::size_t mostBytesUnderWay = std::size_t{128} << 10;

} // namespace

void Throttle::setSchedule(const Schedule& schedule)
{
    m_schedule = schedule;
    submitSchedule();
}

void Throttle::setWatches(WatchList watches)
{
    m_watches = std::move(watches);
    submitWatches();
}

void Throttle::sent(std::size_t bytes, bool isSweep)
{
    m_underWay.emplace_back(bytes, isSweep);
    m_bytes += bytes;
    m_sweeps += isSweep ? 1 : 0;
    adjust();
}

Result<void> Throttle::acknowledged(std::size_t frames)
{
    if (frames > m_underWay.size())
        return failure("The client acknowledged frames that were never sent.");
    for (; frames > 0; --frames) {
        m_bytes -= m_underWay.front().first;
        m_sweeps -= m_underWay.front().second ? 1 : 0;
        m_underWay.pop_front();
    }
    adjust();
    return {};
}

void Throttle::adjust()
{
    const bool full = m_bytes > mostBytesUnderWay;
    const bool holdSweeps = full || m_sweeps >= mostSweepsUnderWay;
    const bool sweepsChange = std::exchange(m_holdingSweeps, holdSweeps) != holdSweeps;
    const bool watchesChange = std::exchange(m_holdingWatches, full) != full;
    if (sweepsChange || watchesChange)
        submitSchedule();
    if (watchesChange)
        submitWatches();
}

/// Holds sweeps back by a very long period. A pause would abandon the running sweep and hide the achieved period.
void Throttle::submitSchedule()
{
    if (!m_schedule)
        return;
    Schedule schedule = *m_schedule;
    if (m_holdingSweeps)
        schedule.period = std::chrono::years(1);
    if (m_holdingWatches)
        schedule.collections.clear();
    m_poller.submit(schedule);
}

void Throttle::submitWatches()
{
    WatchList list = m_watches;
    if (m_holdingWatches) {
        for (Watch& watch : list.watches)
            watch.period.reset();
    }
    m_poller.submit(std::move(list));
}

} // namespace ibscope
