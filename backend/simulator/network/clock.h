// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/scenarios/scenarios.h"

#include <algorithm>

namespace ibscope::sim {

class Clock {
public:
    explicit Clock(const SimulationSettings& settings)
        : m_time((settings.fast ? settings.start.value_or(monotonicNow()) : monotonicNow()) - settings.headStart),
          m_alwaysFast(settings.fast),
          m_jumps(settings.fast || settings.headStart > Duration::zero())
    {
    }

    Time now() const { return m_jumps ? m_time : monotonicNow(); }

    /// False if `time` has to be waited for.
    bool reach(Time time)
    {
        if (m_jumps && !m_alwaysFast && time > monotonicNow())
            m_jumps = false;
        if (!m_jumps)
            return time <= monotonicNow();
        m_time = std::max(m_time, time);
        return true;
    }

private:
    Time m_time;
    bool m_alwaysFast;
    bool m_jumps;
};

} // namespace ibscope::sim
