// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/agentbook.h"
#include "polling/lidledger.h"
#include "polling/refresher.h"
#include "polling/resettracker.h"

#include <set>

namespace ibscope {

/// Reads the counters of every linked port, once for each start().
class Sweeper {
public:
    Sweeper(PollingContext& context, AgentBook& agents, TopologyRefresher& refresher, ResetTracker& resets);

    void start();
    bool running() const { return m_sweep != nullptr; }

    /// Whether every request has ended.
    bool complete() const { return m_unfinished == 0; }

    /// When the sweep last made headway.
    Time lastReply() const { return m_lastReply; }

    /// Publishes the sweep as it stands. Replies still to come count for the next, with their own times.
    SweepPtr finish();

    /// Drops the sweep, for a pause or a lost adapter.
    void abandon();

    /// Called for each port whose samples are voided.
    std::function<void(PortIndex)> onVoided;

private:
    /// Reading one agent's ports.
    struct Job {
        std::vector<PortIndex> ports;
        /// The steps are each port's attributes. They go round, so that a slow agent's last ports get their turn.
        std::size_t nextStep = 0;
        std::size_t stepsLeft = 0;
        std::size_t inFlight = 0;
        const SweepPlan* plan = nullptr;
        /// A whole window of timeouts means a silent agent; fewer mean loss, or one odd port.
        std::size_t unansweredInARow = 0;
        /// Grows when the LID moves, which makes the replies under way worthless.
        std::uint8_t lidEpoch = 0;
        enum class Trust : std::uint8_t { Unquestioned, Asking, Confirmed, Refuted } trust = Trust::Unquestioned;
        bool refutedBefore = false;
    };

    /// One attribute of one port.
    struct Step {
        bool asking = false;
        std::uint8_t timeoutsInARow = 0;

        /// It times out while its agent answers otherwise: it is asked now and then, and never waited for.
        bool isHopeless() const { return timeoutsInARow >= 2; }
    };

    /// Small enough for std::function to hold beside `this` without allocating.
    struct Ticket {
        PortIndex port;
        std::uint16_t sweep;
        AttributeId attribute;
        std::uint8_t lidEpoch;
    };

    void followTopology();
    void voidSamples(const LidLedger::Move& move);
    void begin(PortIndex agent);
    void feed(Job& job);
    void ask(Job& job, PortIndex port, AttributeId id);
    void accept(Ticket ticket, const MadReply& reply);
    void noteTimeout(Job& job, PortIndex agent);
    void store(Job& job, Ticket ticket, const MadReply& reply);
    void question(PortIndex agent);
    void conclude(Job& job);
    const SweepPlan& planOf(const Job& job, PortIndex port) const;
    Step& stepOf(PortIndex port, AttributeId id);
    PortSample unanswered() const;

    PollingContext& m_context;
    AgentBook& m_agents;
    TopologyRefresher& m_refresher;
    ResetTracker& m_resets;
    LidLedger m_lids;
    std::map<PortIndex, Job> m_jobs;
    std::vector<Job*> m_jobOfPort;
    std::vector<std::array<Step, 2>> m_stepsOfPort;
    std::set<PortIndex> m_refusingExtended;
    std::optional<std::pair<std::uint64_t, Shard>> m_plannedFor;
    std::shared_ptr<Sweep> m_sweep;
    std::vector<PortIndex> m_suspects;
    /// The requests, confirmations and unsent steps that the current sweep waits for.
    std::size_t m_unfinished = 0;
    std::uint16_t m_number = 0;
    Time m_lastStart = Time::min();
    Time m_lastReply;
};

} // namespace ibscope
