// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <unordered_map>

namespace ibscope {

/// Decides Sweep::afterPause and Reading::afterPause for one source. It must see the source's updates in order.
class PauseDetector {
public:
    /// The loss of the source and a step of the clock are pauses, however short.
    void take(const Event& event);

    /// A wait that the source reports as its period is no pause between sweeps.
    void take(const SourceStatus& status) { m_achievedPeriod = status.period; }

    void mark(Sweep& sweep);
    void mark(Reading& reading);

private:
    struct Series {
        std::optional<TimeRange> previous;
        std::optional<Duration> period;
        std::uint64_t interruptionsSeen = 0;
    };

    bool pausedBefore(Series& series, TimeRange next, Duration achievedPeriod) const;

    Series m_sweeps;
    /// By port, attribute and block.
    std::unordered_map<std::uint64_t, Series> m_readings;
    Duration m_achievedPeriod{0};
    std::uint64_t m_interruptions = 0;
};

} // namespace ibscope
