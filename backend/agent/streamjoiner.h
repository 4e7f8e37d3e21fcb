// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/deltas.h"
#include "polling/counters/resettracker.h"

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

    /// Into the present agent's numbering. False if it does not know one of the ports.
    bool translate(Request& request) const;
    /// Leaves out the ports that it does not know.
    WatchList translate(const std::vector<Watch>& watches) const;

    std::size_t agentPortCount() const { return m_fromAgent.size(); }
    /// No time so far lies after this.
    Time latest() const { return m_latest; }

private:
    void takeTopology();
    void mergeInto(Topology& merged);
    void withdrawMovedLids(const Topology& before);
    void takeSweep();
    std::shared_ptr<Sweep> blankSweep(Time started) const;
    bool adopt(PortIndex& port) const;
    bool adopt(Readings& readings);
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
    std::vector<PortIndex> m_fromAgent;
    std::vector<PortIndex> m_toAgent;
};

} // namespace ibscope
