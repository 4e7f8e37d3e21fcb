// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/sweepplan.h"

#include <map>

namespace ibscope {

/// Remembers each counter's last value, to tell growth from a clear.
class ResetTracker {
public:
    /// Whether a data counter fell or outgrew the link: a clear, or another port's counters behind a LID that moved.
    bool isOutOfLine(PortIndex port, const PortSample& sample, LinkRate rate) const;

    /// Marks the counters that were reset and remembers the values. Gives whether the link has gone down or retrained.
    bool accept(PortIndex port, PortSample& sample, const SweepPlan& plan, LinkRate rate);

    /// A reading between sweeps shows a clear that fast growth would hide from the next sweep.
    void observe(const Reading& reading);

    /// The values so far may be another port's.
    void forget(PortIndex port);

private:
    struct LastValues {
        PortSample sample;
        const SweepPlan* plan = nullptr;
    };

    bool takeSeenClear(PortIndex port, Counter counter, Time time, bool fell);

    std::vector<LastValues> m_last;
    std::map<std::pair<PortIndex, Counter>, Time> m_seenClears;
};

} // namespace ibscope
