// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"

#include <deque>
#include <set>

namespace ibscope {

/// Keeps the topology current with few SMPs: at once where something hints at a change, and everywhere now and then.
class TopologyRefresher {
public:
    explicit TopologyRefresher(PollingContext& context) : m_context(context) {}

    /// Starts the survey that nextSurvey() asks for.
    void survey();
    Time nextSurvey() const;
    bool hasSurveyed() const { return m_surveyed; }

    /// Makes a survey due now.
    void requestSurvey(Explorer::Done done = {});

    /// Why the last survey failed.
    const std::optional<Error>& failure() const { return m_failure; }

    /// Looks at the port again soon.
    void suspect(PortIndex port);

    /// Looks at the link that leads to an endport, from its far side too.
    void suspectEndport(PortIndex endport);

    /// Whether there is room for one more SMP on suspicion.
    bool mayLookNow() { return m_looks.take(m_context.now()); }

private:
    void work();
    void followUp(PortIndex port, Duration delay);

    PollingContext& m_context;
    RateLimit m_looks{std::chrono::milliseconds(20), 64};
    std::deque<std::pair<PortIndex, Duration>> m_suspects;
    /// Queued, being looked at, or resting afterwards; and those of them suspected again meanwhile.
    std::set<PortIndex> m_open;
    std::set<PortIndex> m_again;
    std::vector<Explorer::Done> m_waiting;
    std::optional<Error> m_failure;
    Time m_nextSurvey = Time::min();
    bool m_surveying = false;
    bool m_surveyed = false;
    bool m_timerSet = false;
};

} // namespace ibscope
