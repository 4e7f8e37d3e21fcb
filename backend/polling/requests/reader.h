// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/counters/agentbook.h"
#include "polling/counters/resettracker.h"

#include <deque>

namespace ibscope {

struct ReadOptions {
    Priority priority = Priority::Normal;
    bool allPorts = false;
    bool ignoreOptionMask = false;
    bool revealKeys = false;
    /// Which sweep must have found no fault with the agent's LID.
    enum class Vouching : std::uint8_t { None, LastSweep, RunningSweep } vouching = Vouching::None;

    /// Readings of any other kind would put wrong numbers, or keys, into the history.
    bool isPlain() const { return !allPorts && !ignoreOptionMask && !revealKeys; }
};

/// Reads any attribute of the catalog, minding what the device supports, and publishes the plain readings.
class Reader {
public:
    /// One reading for each block; never none.
    using Done = std::function<void(Readings)>;

    Reader(PollingContext& context, AgentBook& agents, ResetTracker& resets);

    /// `done` runs later, never from this call. A cancelled read ends as no reply, and is not published.
    void read(ReadItem item, ReadOptions options, Done done, CancelFlag cancelled = {});

    /// What was learnt of a port may belong to another device.
    void forget(PortIndex port);

    /// Some of the port's counters have just been cleared by this program.
    void noteOwnClear(PortIndex port);

private:
    struct Task {
        ReadItem item;
        ReadOptions options;
        Done done;
        CancelFlag cancelled;
        Readings readings;
    };
    using TaskPtr = std::shared_ptr<Task>;
    using Key = std::tuple<PortIndex, AttributeId, std::uint16_t>;

    void admitAt(Time time);
    void admit();
    void prepare(const TaskPtr& task);
    void preparePerformance(const TaskPtr& task);
    void prepareCongestion(const TaskPtr& task);
    void askBlock(const TaskPtr& task);
    void accept(const TaskPtr& task, const MadReply& reply);
    void end(const TaskPtr& task, std::optional<SampleState> failure = std::nullopt);
    void deliver(Task& task, bool trusted);
    void track(Reading& reading);
    std::size_t blockCount(const Task& task) const;
    PmaCapabilities capabilitiesFor(const Task& task) const;

    PollingContext& m_context;
    AgentBook& m_agents;
    ResetTracker& m_resets;
    /// By priority.
    std::array<std::deque<TaskPtr>, 3> m_waiting;
    std::size_t m_running = 0;
    /// Two fifths of the default budget, so that sweeps keep the rest.
    RateLimit m_pace{Duration(250), 400};
    bool m_timerSet = false;
    /// The last valid reading, or that the device refused the attribute.
    std::map<Key, Reading> m_last;
};

} // namespace ibscope
