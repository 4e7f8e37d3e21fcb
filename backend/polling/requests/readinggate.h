// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <functional>
#include <set>
#include <utility>

namespace ibscope {

/// Lets watched readings share the sweep's judgement of whose replies came from each LID.
class ReadingGate {
public:
    using Release = std::function<void(bool trusted)>;

    /// Calls `release` when the running sweep has been judged, or at once if none runs.
    void hold(PortIndex agent, Release release)
    {
        if (m_closed)
            m_held.emplace_back(agent, std::move(release));
        else
            release(trusts(agent));
    }

    /// By the last sweep that was judged.
    bool trusts(PortIndex agent) const { return !m_doubted.contains(agent); }

    void close() { m_closed = true; }

    void open(std::set<PortIndex> doubted)
    {
        m_closed = false;
        m_doubted = std::move(doubted);
        for (auto& [agent, release] : std::exchange(m_held, {}))
            release(trusts(agent));
    }

private:
    std::vector<std::pair<PortIndex, Release>> m_held;
    std::set<PortIndex> m_doubted;
    bool m_closed = false;
};

} // namespace ibscope
