// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/counters/widthtracker.h"

#include <bitset>
#include <map>

namespace ibscope {

/// Remembers each counter's last value, to tell growth from a clear.
class ResetTracker {
public:
    struct Changes {
        /// The link has gone down or retrained.
        bool link = false;
        /// An error counter is not what it was.
        bool errors = false;
    };

    /// Whether traffic fell, filled or outgrew the link: a clear, or another port's counters behind a LID that moved.
    bool isOutOfLine(PortIndex port, const PortSample& sample, LinkRate rate) const;

    void prefetchLast(PortIndex port) const;

    /// Whether an error counter is not what it was, or is the first and not 0.
    bool errorsMoved(PortIndex port, const PortSample& sample, const NarrowErrors& narrow = {}) const;
    bool errorsFell(PortIndex port, const PortSample& sample) const;

    /// Growth a second since the last sample that was accepted.
    std::optional<double> rateOf(PortIndex port, const PortSample& sample, Counter counter) const;

    /// Marks the counters that were reset, merges the two widths, and remembers the values.
    Changes accept(PortIndex port, PortSample& sample, const SweepPlan& plan, LinkRate rate,
                   const NarrowErrors& narrow = {});

    const WidthTracker& widths() const { return m_widths; }

    /// A reading between sweeps shows a clear that fast growth would hide from the next sweep.
    void observe(const Reading& reading);

    /// We have cleared some counters ourselves. Readings will show which, so there is no need to guess.
    void noteOwnClear(PortIndex port, Time time) { m_ownClears[port] = time; }

    /// The values read after `confirmed` may be another port's.
    void forget(PortIndex port, Time confirmed = Time::min());

private:
    using Counters = std::bitset<counterCount>;

    struct LastValues {
        /// As the device gave them.
        PortSample sample;
        const SweepPlan* plan = nullptr;
        /// Those that got most of their value in their last interval, and so can outgrow it in the next.
        Counters young;
        Time errorsMovedAt;
    };

    const PortSample& lastOf(PortIndex port) const;
    Counters findClears(PortIndex port, const PortSample& sample, const SweepPlan& plan, LinkRate rate);
    static Counters clearedWith(Counters fallen, const LastValues& last, const PortSample& sample, LinkRate rate);
    static void remember(LastValues& last, const PortSample& sample);
    bool takeSeenClear(PortIndex port, Counter counter, Time time, bool fell);
    bool takeOwnClear(PortIndex port, Time time);

    std::vector<LastValues> m_last;
    WidthTracker m_widths;
    std::map<std::pair<PortIndex, Counter>, Time> m_seenClears;
    std::map<PortIndex, Time> m_ownClears;
};

} // namespace ibscope
