// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/walk.h"

#include <algorithm>

namespace ibscope::discovery {
namespace {

/// Enough for the engine to fill its window from different nodes.
constexpr unsigned visitsAtOnce = 12;
constexpr unsigned failuresOfASilentNode = 3;
constexpr unsigned unaskedLimit = 16;
constexpr unsigned silentAdapterProbeLimit = 48;
constexpr unsigned stallingProbeLimit = 12;
constexpr Duration firstQuietTime = std::chrono::minutes(1);
constexpr unsigned quietTimeDoublings = 6;

} // namespace

Walk::Walk(WorkingTopology& fabric, ProberPtr prober, Transport& clock, Done done)
    : m_fabric(fabric),
      m_topology(fabric.topology()),
      m_prober(std::move(prober)),
      m_clock(clock),
      m_done(std::move(done)),
      m_started(fabric.nextStamp())
{
}

void Walk::survey(bool mayStopEarly)
{
    m_wholeFabric = true;
    m_mayStopEarly = mayStopEarly;
    startAtLocalNode(false);
}

void Walk::startAtLocalNode(bool askedBefore)
{
    m_prober->identifyLocal([=, this, self = shared_from_this()](const Observed<NodeInfo>& seen) {
        const auto known = seen.given() ? m_fabric.findKnown(seen.value) : std::nullopt;
        const bool asBefore = known && m_topology.endportOf(*known) == m_topology.localPort;
        if (!asBefore && !askedBefore && m_topology.localPort != noPort)
            return startAtLocalNode(true);
        if (!seen.given() || m_fabric.clashesInType(seen.value))
            return m_done(WalkOutcome::NoLocalNode);
        const PortIndex local = m_topology.endportOf(m_fabric.admit(seen.value));
        m_fabric.setLocalPort(local);
        if (m_topology.nodeOf(local).isSwitch())
            enterSwitch(m_topology.port(local).node);
        else
            followUp(local, m_started);
        proceed();
    });
}

void Walk::recheck(PortIndex port)
{
    followUp(port, m_started);
    followUp(m_topology.endportOf(port), m_started);
    proceed();
}

void Walk::proceed()
{
    if (std::exchange(m_proceeding, true))
        return;
    const auto self = shared_from_this();
    while (!m_stopped && m_underWay < visitsAtOnce && (!m_queue.empty() || (m_underWay == 0 && refill()))) {
        Visit visit = m_queue.front();
        m_queue.pop_front();
        if (const std::uint8_t left = std::exchange(visit.portsToFollow, 0); left > 0) {
            const Node& node = m_topology.nodeOf(visit.port);
            m_queue.push_back({.port = node.ports[m_topology.port(visit.port).number % node.portCount() + 1],
                               .since = visit.since,
                               .portsToFollow = static_cast<std::uint8_t>(left - 1)});
        }
        ++m_underWay;
        begin(visit);
    }
    m_proceeding = false;
    if (m_underWay == 0 && m_done)
        std::exchange(m_done, nullptr)(m_stopped.value_or(WalkOutcome::Finished));
}

/// Queues what has had to wait. False if the walk is over.
bool Walk::refill()
{
    for (const PortIndex port : std::exchange(m_later, {}))
        followUp(port, m_started);
    if (!m_queue.empty())
        return true;

    std::unordered_set<PortIndex> failed;
    for (const Visit& visit : m_deferred)
        failed.insert(visit.port);
    m_lossSeen |= std::ranges::any_of(m_retried, [&](PortIndex port) { return !failed.contains(port); });
    m_retried.clear();
    const unsigned tries = triesAllowed(failed.size());
    for (const Visit& visit : std::exchange(m_deferred, {})) {
        const bool knownSilent = visit.failedPort != noPort && m_fabric.notes(visit.failedPort).silentWalks > 0;
        // A port may have been visited twice in a round.
        const unsigned failures = m_failedRounds[visit.port] += failed.erase(visit.port);
        if (failures < (visit.failure == Answer::Refused ? 2 : tries) && !knownSilent) {
            m_queue.push_back({.port = visit.port, .since = visit.since});
            m_retried.push_back(visit.port);
        } else {
            backOff(visit);
        }
    }
    ++m_round;
    m_failuresInARow.clear();
    m_followedUp.clear();
    return !m_queue.empty();
}

/// Each try at a silent node holds a place in the window until it times out, so tries go on only while they are cheap
/// or the fabric is seen to lose packets.
unsigned Walk::triesAllowed(std::size_t failing) const
{
    constexpr std::size_t few = 4;
    constexpr std::size_t many = 32;
    if (m_lossSeen)
        return failing <= many ? 10 : 5;
    // Only the local node is known: giving up would find nothing, and no other node can show that packets get lost.
    if (!m_mayStopEarly && !m_fabric.hasSeenFabric() && m_topology.nodes().size() == 1)
        return 8;
    return failing <= few ? 3 : 2;
}

/// A node that refuses an SMP raises a trap each time, and may refuse by silence.
void Walk::backOff(const Visit& visit)
{
    if (visit.failure == Answer::Unasked)
        m_stopped = WalkOutcome::Interrupted;
    if (visit.failedPort == noPort || visit.failure == Answer::Unasked)
        return;
    PortNotes& notes = m_fabric.notes(visit.failedPort);
    const bool nameless =
        m_topology.port(visit.failedPort).linked() && m_topology.port(visit.failedPort).peer == noPort;
    if (nameless && notes.silentWalks == 0 && (m_lossSeen || notes.lastPeer != noPort))
        notes.graceUntil = m_clock.now() + firstQuietTime;
    if (visit.failure == Answer::Refused) {
        notes.quietUntil = Time::max();
    } else if (m_clock.now() < notes.graceUntil) {
        notes.silentWalks = 1;
    } else if (!isQuiet(visit.failedPort)) {
        if (notes.silentWalks > 0)
            notes.quietUntil = m_clock.now() + firstQuietTime * (1 << (notes.silentWalks - 1));
        if (notes.silentWalks <= quietTimeDoublings)
            ++notes.silentWalks;
    }
}

bool Walk::isQuiet(PortIndex port) const
{
    const Time until = m_fabric.notes(port).quietUntil;
    return until != Time::min() && m_clock.now() < until;
}

void Walk::followUp(PortIndex port, Stamp since)
{
    if (port == noPort)
        return;
    if (const auto probePort = m_fabric.probePortOf(port); probePort && m_followedUp.insert(*probePort).second)
        m_queue.push_front({.port = *probePort, .since = since});
}

void Walk::enterSwitch(NodeIndex node)
{
    if (!m_entered.insert(node).second)
        return;
    m_toScan.insert(node);
    m_queue.push_front({.port = m_topology.node(node).ports[0], .since = m_started});
}

void Walk::scanPorts(NodeIndex index)
{
    // Switches of one tier have the same neighbour on the same port. Starting apart keeps them from queueing at it.
    constexpr std::size_t stagger = 7;
    const Node& node = m_topology.node(index);
    m_queue.push_back({.port = node.ports[(m_entered.size() + index - 1) * stagger % node.portCount() + 1],
                       .since = m_started,
                       .portsToFollow = static_cast<std::uint8_t>(node.portCount() - 1)});
}

void Walk::finish()
{
    const PortsToRecheck toRecheck = m_fabric.takePortsToRecheck();
    for (const PortIndex port : toRecheck.urgent)
        followUp(port, m_fabric.nextStamp());
    m_later.insert(m_later.end(), toRecheck.later.begin(), toRecheck.later.end());
    --m_underWay;
    proceed();
}

void Walk::defer(Visit visit, Answer failure, PortIndex failedPort)
{
    if (failure == Answer::Unasked && ++m_unaskedInARow >= unaskedLimit)
        m_stopped = WalkOutcome::Interrupted;
    visit.failure = failure;
    visit.failedPort = failedPort;
    if (failure != Answer::NoRecord)
        m_deferred.push_back(visit);
    finish();
}

/// The node of `port`, which probes leave by, did not answer. The fault may lie anywhere on the way there.
void Walk::failAtNode(const Visit& visit, Answer failure, PortIndex port)
{
    const NodeIndex node = m_topology.port(port).node;
    if (failure != Answer::Refused) {
        ++m_failuresInARow[node];
        followUp(failure == Answer::Unasked ? m_topology.localPort : m_fabric.routes().lastHopTo(port),
                 m_fabric.nextStamp());
        m_fabric.routes().distrust(node);
    }
    const bool wholeSwitch = m_topology.port(visit.port).number == 0 && visit.port != m_topology.localPort;
    defer(visit, failure, wholeSwitch ? visit.port : noPort);
}

/// The node at the far end of the visited port did not answer.
void Walk::failBehind(const Visit& visit, Answer failure)
{
    if (const PortIndex peer = m_topology.port(visit.port).peer; peer != noPort) {
        ++m_failuresInARow[m_topology.port(peer).node];
        if (m_wholeFabric && m_topology.nodeOf(peer).isSwitch())
            enterSwitch(m_topology.port(peer).node);
    }
    defer(visit, failure, visit.port);
}

void Walk::noteUnansweredProbe(Duration waited)
{
    // A refusal costs no time, and neither does silence under ibsim.
    constexpr Duration longWait = std::chrono::milliseconds(100);
    if (!m_mayStopEarly || m_stopped)
        return;
    ++m_unansweredProbes;
    m_probesWaitedOut += m_round == 1 && waited >= longWait ? 1 : 0;
    if (!m_adapterAnswered && m_unansweredProbes >= silentAdapterProbeLimit)
        m_stopped = WalkOutcome::AdaptersSilent;
    else if (m_adapterAnswered && m_probesWaitedOut >= stallingProbeLimit)
        m_stopped = WalkOutcome::Stalled;
}

void Walk::noteAnswer(NodeIndex node)
{
    m_unaskedInARow = 0;
    m_failuresInARow.erase(node);
    m_fabric.routes().trust(node);
}

bool Walk::seemsSilent(NodeIndex node) const
{
    const auto found = m_failuresInARow.find(node);
    return found != m_failuresInARow.end() && found->second >= failuresOfASilentNode;
}

} // namespace ibscope::discovery
