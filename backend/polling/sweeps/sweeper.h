// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/counters/capabilitycache.h"
#include "polling/counters/resettracker.h"
#include "polling/sweeps/slowturns.h"
#include "polling/topology/lidtracker.h"
#include "polling/topology/lidverifier.h"

#include <deque>
#include <set>

namespace ibscope {

/// Reads the counters of every linked port, and of some switch ports that are down, once for each start().
class Sweeper {
public:
    Sweeper(PollingContext& context, CapabilityCache& capabilities, TopologyRefresher& refresher, ResetTracker& resets);

    void start();
    bool running() const { return m_sweep != nullptr; }

    /// Whether every request has ended.
    bool complete() const { return m_reading ? m_unfinished == 0 : !m_verifier.waiting(); }

    /// When the sweep last made headway. It lies ahead while LIDs are being confirmed.
    Time lastReply() const { return m_reading ? m_lastReply : m_verifier.deadline(); }

    /// Ends the reading and publishes the sweep as it stands. Replies still to come count for the next, with their own
    /// times. Gives null if LIDs must be confirmed first: the sweep then runs on, to be finished once more.
    SweepPtr finish();

    /// Drops the sweep, for a pause or a lost adapter.
    void abandon();
    /// The same, and the next sweep reads all that a first one does.
    void startAfresh();

    /// Called for each port whose samples are withdrawn.
    std::function<void(PortIndex)> onWithdrawn;

private:
    /// Reading one endport's ports.
    struct Job {
        /// Those with a link come first.
        std::vector<PortIndex> ports;
        PortIndex endport = noPort;
        std::size_t linkedPorts = 0;
        bool isSwitch = false;
        /// Each port has two steps, of which it may need fewer. They go round, so that a slow endport's last ports get
        /// their turn.
        std::size_t nextStep = 0;
        std::size_t stepsLeft = 0;
        std::size_t inFlight = 0;
        const SweepPlan* plan = nullptr;
        /// A whole window of timeouts means a silent endport; fewer mean loss, or one odd port.
        std::size_t unansweredInARow = 0;
        std::size_t downPortsUnansweredInARow = 0;
        /// For this many sweeps the steps that time out are tried too, since timeouts that have just begun or ended may
        /// be loss.
        std::uint8_t retrySweeps = 0;
        /// Grows when the LID moves, which makes the replies under way worthless.
        std::uint8_t lidEpoch = 0;
        bool waiting = false;
        bool lidMoved = false;
        bool replied = false;
        bool repliedBefore = false;
    };

    /// One attribute of one port.
    struct Step {
        bool asking = false;
        std::uint8_t timeoutsInARow = 0;

        /// It times out while its endport answers otherwise: it is asked now and then, and never waited for.
        bool keepsTimingOut() const { return timeoutsInARow >= 2; }
    };

    struct PortWork {
        Job* job = nullptr;
        std::array<Step, 2> steps;
        /// In this sweep.
        NarrowErrors narrow;
        bool down = false;
        /// What is read only now and then is to be read: the narrow errors on a switch, or anything of a down port.
        bool due = true;
    };

    /// Small enough for std::function to hold beside `this` without allocating.
    struct RequestTag {
        PortIndex port;
        std::uint16_t sweep;
        AttributeId attribute;
        std::uint8_t lidEpoch;
    };

    // Planning and asking, in sweeper.cpp.
    void followLids();
    void planJobs();
    void withdrawSamples(const LidTracker::Move& move);
    void lineUpJobs();
    void beginMore();
    void begin(Job& job);
    void feed(Job& job);
    void ask(Job& job, PortIndex port, AttributeId id);
    void askNarrowErrors(Job& job, PortIndex port);
    void accept(RequestTag tag, const MadReply& reply);
    void noteTimeout(Job& job, RequestTag tag);
    void store(Job& job, RequestTag tag, const MadReply& reply);
    const SweepPlan& planOf(const Job& job, PortIndex port) const;
    Step& stepOf(PortIndex port, AttributeId id);
    PortSample unanswered() const;

    // Judging the replies, in sweepreview.cpp.
    void review(PortIndex endport, Job& job);
    void dropErrorsThatLackAWidth(const Job& job, PortIndex port);
    bool disagreesWithPeer(PortIndex port) const;
    void conclude(Job& job, bool heldBack);
    void followUp(PortIndex port, ResetTracker::Changes changes);

    PollingContext& m_context;
    CapabilityCache& m_capabilities;
    TopologyRefresher& m_refresher;
    ResetTracker& m_resets;
    LidTracker m_lids;
    LidVerifier m_verifier{m_context, m_refresher};
    SlowTurns m_turns;
    std::map<PortIndex, Job> m_jobs;
    /// Those that have yet to begin in this sweep, or that the last one did not reach.
    std::deque<Job*> m_waitingJobs;
    /// The requests of all jobs that have not ended.
    std::size_t m_inFlight = 0;
    std::vector<PortWork> m_work;
    std::set<PortIndex> m_refusingExtended;
    std::optional<std::pair<std::uint64_t, Shard>> m_plannedFor;
    std::shared_ptr<Sweep> m_sweep;
    /// Ports whose link has changed, and ports to read in full in the next sweep.
    std::vector<PortIndex> m_suspects;
    std::vector<PortIndex> m_amiss;
    /// The requests, unsent steps and waiting jobs that the current sweep waits for.
    std::size_t m_unfinished = 0;
    std::uint16_t m_number = 0;
    bool m_reading = false;
    Time m_lastStart = Time::min();
    Time m_lastReply;
};

} // namespace ibscope
