// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/workingtopology.h"

#include <deque>

namespace ibscope::discovery {

enum class WalkOutcome : std::uint8_t {
    Finished,
    NoLocalNode,    ///< The local port itself could not be read
    Interrupted,    ///< Questions could not be sent
    AdaptersSilent, ///< Stopped early, as no adapter answers
    Stalled,        ///< Stopped early, as many links lead to silence and each costs a timeout
};

/// Discovers the fabric, or a part of it, and brings a WorkingTopology up to date. The work is cut into visits, one for
/// each port. Only a few are under way at a time, so that each takes the route of the moment and walks can overlap.
///
/// A visit:
///  1. begin() and readPort() read the port's PortInfo.
///  2. For port 0 of a switch, describeSwitch() and readSwitchInfo() follow, and scanPorts() queues its other ports.
///  3. For any other port with a link, probe() asks for the NodeInfo of the far end, and matchPeer() compares that with
///     the topology. If the far port is known to be cabled elsewhere, crossCheck() tells a moved cable from a duplicate
///     GUID, which ends in reportDuplicate(). Otherwise acceptLink() records the link.
///  4. visitPeer() queues a far switch with enterSwitch(), or reads a far adapter's port and description.
///
/// An answer that contradicts the topology restarts the visit through lookAgain(). A visit that gets no answer goes to
/// defer(). When the queue is empty, refill() starts another round with the deferred visits, until a port has had its
/// tries; backOff() then keeps later walks from probing it for a while. The walk ends when no visit is left.
class Walk : public std::enable_shared_from_this<Walk> {
public:
    using Done = std::function<void(WalkOutcome)>;

    Walk(WorkingTopology& fabric, ProberPtr prober, Transport& clock, Done done);

    /// Everything that can be reached. With `mayStopEarly` it does not wait for every silent node to time out.
    void survey(bool mayStopEarly);

    /// The port, its link and its endport, and whatever turns out to have changed behind it.
    void recheck(PortIndex port);

private:
    /// To a port that probes can leave by, or to port 0 for what a switch has once.
    struct Visit {
        PortIndex port = noPort;
        /// A link seen after this needs no probe.
        Stamp since = 0;
        /// When this visit starts, this many further ports of the switch are to follow, one by one.
        std::uint8_t portsToFollow = 0;
        /// The node was identified a moment ago, so what it says may overrule what is known.
        bool trusted = false;
        std::uint8_t secondLooks = 0;
        /// A port that the far end claims to be, but that a cross-check found on another link.
        PortIndex disprovedPeer = noPort;
        /// The port to back off from if the visit keeps failing, and how it failed.
        PortIndex failedPort = noPort;
        Answer failure = Answer::Given;

        Freshness freshness() const { return secondLooks > 0 ? Freshness::Live : Freshness::Any; }
    };
    using Step = void (Walk::*)(Visit);

    // Scheduling, in walk.cpp.
    void startAtLocalNode(bool askedBefore);
    void proceed();
    bool refill();
    unsigned triesAllowed(std::size_t failing) const;
    void backOff(const Visit& visit);
    void followUp(PortIndex port, Stamp since);
    void enterSwitch(NodeIndex node);
    void scanPorts(NodeIndex node);
    void finish();
    void defer(Visit visit, Answer failure, PortIndex failedPort);
    void failAtNode(const Visit& visit, Answer failure, PortIndex port);
    void failBehind(const Visit& visit, Answer failure);
    void noteUnansweredProbe(Duration waited);
    void noteAnswer(NodeIndex node);
    bool seemsSilent(NodeIndex node) const;
    bool isQuiet(PortIndex port) const;

    // The steps of a visit, in walkvisit.cpp. Each ends in finish() or defer(), or in another step.
    void begin(Visit visit);
    void lookAgain(Visit visit);
    void confirmIdentity(const Visit& visit, PortIndex port, std::function<void()> next);
    void readPort(const Visit& visit, PortIndex port, Step next);
    void readDescription(const Visit& visit, PortIndex endport, Step next);
    void describeSwitch(Visit visit);
    void readSwitchInfo(Visit visit);
    void describeLocalAdapter(Visit visit);
    void probe(Visit visit);
    void matchPeer(Visit visit, const Observed<NodeInfo>& seen);
    bool isContested(PortIndex entry) const;
    void crossCheck(const Visit& visit, PortIndex entry, const Observed<NodeInfo>& seen);
    void endCrossCheck(Visit visit, PortIndex entry, const Observed<NodeInfo>& seen, bool entryIsElsewhere);
    void reportDuplicate(const Visit& visit, NodeIndex node);
    void acceptLink(Visit visit, const Observed<NodeInfo>& seen);
    void visitPeer(Visit visit);
    void describePeer(Visit visit);
    void end(Visit visit);
    bool mayOverrule(const Visit& visit, Stamp asked, Stamp known) const;

    WorkingTopology& m_fabric;
    const Topology& m_topology;
    ProberPtr m_prober;
    Transport& m_clock;
    Done m_done;
    const Stamp m_started;
    bool m_wholeFabric = false;
    bool m_mayStopEarly = false;

    std::deque<Visit> m_queue;
    std::vector<PortIndex> m_later;
    std::vector<Visit> m_deferred;
    std::unordered_set<PortIndex> m_followedUp;
    std::unordered_set<NodeIndex> m_entered;
    std::unordered_set<NodeIndex> m_toScan;
    /// How often each switch has joined the fabric during this walk.
    std::unordered_map<NodeIndex, unsigned> m_arrivals;
    std::unordered_set<NodeIndex> m_rescannedDuplicates;
    std::unordered_map<NodeIndex, unsigned> m_failuresInARow;
    unsigned m_underWay = 0;
    unsigned m_round = 1;
    std::vector<PortIndex> m_retried;
    std::unordered_map<PortIndex, unsigned> m_failedRounds;
    bool m_lossSeen = false;
    unsigned m_unaskedInARow = 0;
    unsigned m_unansweredProbes = 0;
    unsigned m_probesWaitedOut = 0;
    bool m_adapterAnswered = false;
    bool m_proceeding = false;
    std::optional<WalkOutcome> m_stopped;
};

} // namespace ibscope::discovery
