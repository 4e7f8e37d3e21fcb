// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <functional>
#include <set>
#include <utility>

namespace ibscope {

/// Holds watched readings back until the sweep has verified the LIDs that they came from.
class ReadingGate {
public:
    using Release = std::function<void(bool trusted)>;

    /// Calls `release` when the running sweep has been judged, or at once if none runs.
    void hold(PortIndex endport, Release release)
    {
        if (m_closed)
            m_held.emplace_back(endport, std::move(release));
        else
            release(trusts(endport));
    }

    /// By the last sweep that was judged.
    bool trusts(PortIndex endport) const { return !m_unverified.contains(endport); }

    void close() { m_closed = true; }

    void open(std::set<PortIndex> unverified)
    {
        m_closed = false;
        m_unverified = std::move(unverified);
        for (auto& [endport, release] : std::exchange(m_held, {}))
            release(trusts(endport));
    }

private:
    std::vector<std::pair<PortIndex, Release>> m_held;
    std::set<PortIndex> m_unverified;
    bool m_closed = false;
};

} // namespace ibscope
