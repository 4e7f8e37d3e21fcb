// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/deltas.h"
#include "polling/counters/resettracker.h"
#include "polling/portnumbering.h"

#include <deque>

namespace ibscope {

/// Joins the streams of successive agents into one. Each agent numbers the ports anew; here they keep their indices.
class StreamJoiner {
public:
    /// Where the updates go.
    explicit StreamJoiner(std::deque<Update>& output) : m_output(output) {}

    /// Anything but a Welcome, an Error, a Heartbeat or a status. Fails if it names a port that the agent has not.
    Result<void> take(FromAgent message);

    /// Leaves a gap in the sweeps and in `watches`, so that no rate spans two agents' clocks.
    void agentEnded(const std::vector<Watch>& watches);
    void addEvent(EventKind kind);

    /// The present agent is the inner source.
    const PortNumbering& numbering() const { return m_numbering; }
    /// No time so far lies after this.
    Time latest() const { return m_latest; }

private:
    void takeTopology();
    void withdrawMovedLids(const Topology& before);
    void takeSweep();
    std::shared_ptr<Sweep> blankSweep(Time started) const;
    void noteTimes(const Readings& readings);
    Time tick();

    std::deque<Update>& m_output;
    TopologyPtr m_topology;
    ResetTracker m_resets;
    Time m_latest;
    /// When the last sweep of an agent finished; absent before the first.
    std::optional<Time> m_lastSwept;
    bool m_gapOpen = true;
    std::uint32_t m_portsAsked = 0;

    UpdateUnpacker m_agent;
    PortNumbering m_numbering;
};

} // namespace ibscope
