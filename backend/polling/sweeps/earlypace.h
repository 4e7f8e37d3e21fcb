// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// When a first survey shows its progress, and sweeps what it has found. Both get rarer as they get larger, so that
/// they slow it little.
class EarlyPace {
public:
    /// Whether a topology is to be published now. The first call is at the start of the survey.
    bool takeTurnForTopology(Time now)
    {
        if (!m_began) {
            m_began = now;
            m_nextTopology = now + shortestGap;
        }
        if (now < m_nextTopology)
            return false;
        m_nextTopology = now + std::max(shortestGap, (now - *m_began) / 4);
        m_nextSweep = m_nextSweep.value_or(now);
        return true;
    }

    /// Absent until there has been a topology.
    std::optional<Time> nextSweep() const { return m_nextSweep; }

    void swept(const Sweep& sweep)
    {
        // Half the pace that is allowed otherwise, since the survey sends MADs too.
        constexpr Duration timePerEarlyMad{200};
        m_nextSweep = sweep.started + std::max<Duration>(std::chrono::seconds(1), timePerEarlyMad * sweep.madsSent);
    }

private:
    static constexpr Duration shortestGap = std::chrono::milliseconds(500);

    std::optional<Time> m_began;
    Time m_nextTopology;
    std::optional<Time> m_nextSweep;
};

} // namespace ibscope
