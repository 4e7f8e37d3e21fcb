// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/engine.h"

namespace ibscope {

/// Decides when sweeps start, and how long one may wait for stragglers.
class SweepClock {
public:
    /// `period` as in Schedule.
    Time nextStart(std::optional<Duration> period, const EngineCounts& counts) const;

    /// A sweep that waits only for timeouts ends when the next is due. The first waits for all, since for a one-off
    /// command there is no next.
    Time giveUpAt(std::optional<Duration> period, const EngineCounts& counts, Time lastReply) const;

    void started(Time now, std::optional<Duration> period, const EngineCounts& counts);

    /// After a pause the time since the last sweep is no period.
    void interrupt() { m_interrupted = true; }

    /// Rounded, so that jitter alone does not change it. Zero until two sweeps have started.
    Duration achievedPeriod() const { return m_achieved; }

private:
    Time m_due;
    Time m_lastStart;
    Duration m_achieved{0};
    std::uint64_t m_madsAtStart = 0;
    std::uint64_t m_sweeps = 0;
    bool m_interrupted = true;
};

} // namespace ibscope
