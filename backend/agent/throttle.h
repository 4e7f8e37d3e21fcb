// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <deque>

namespace ibscope {

/// Passes the client's schedule and watches on to the poller. While too much is on its way to the client it holds back
/// sweeps and fast watches, so that a slow link lowers the rate and nothing piles up.
class Throttle {
public:
    explicit Throttle(Source& poller) : m_poller(poller) {}

    void setSchedule(const Schedule& schedule);
    void setWatches(WatchList watches);

    void sent(std::size_t bytes, bool isSweep);
    /// Fails if more is acknowledged than was sent.
    Result<void> acknowledged(std::size_t frames);

private:
    void adjust();
    void submitSchedule();
    void submitWatches();

    Source& m_poller;
    std::optional<Schedule> m_schedule;
    WatchList m_watches;
    std::deque<std::pair<std::size_t, bool>> m_underWay;
    std::size_t m_bytes = 0;
    std::size_t m_sweeps = 0;
    bool m_holdingSweeps = false;
    bool m_holdingWatches = false;
};

} // namespace ibscope
