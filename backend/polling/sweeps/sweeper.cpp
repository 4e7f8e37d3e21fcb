// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/sweeps/sweeper.h"

#include "base/memory.h"

namespace ibscope {
namespace {

constexpr unsigned sweepsBetweenRetries = 8;
constexpr std::uint8_t sweepsOfHope = 8;
constexpr std::size_t stepsPerPort = 2;
/// Requests for this many of the engine's windows keep it busy. If all endports of a large fabric took turns instead,
/// each would have left the processor's cache by its next turn.
constexpr std::size_t windowsAhead = 8;

} // namespace

Sweeper::Sweeper(PollingContext& context, CapabilityCache& capabilities, TopologyRefresher& refresher,
                 ResetTracker& resets)
    : m_context(context), m_capabilities(capabilities), m_refresher(refresher), m_resets(resets)
{
}

PortSample Sweeper::unanswered() const
{
    return {.trafficTime = m_sweep->started, .errorTime = m_sweep->started};
}

void Sweeper::start()
{
    followLids();
    planJobs();
    ++m_number;
    m_reading = true;
    m_context.readingGate.close();
    m_sweep = std::make_shared<Sweep>();
    m_sweep->started = m_lastStart = m_lastReply = std::max(m_context.now(), m_lastStart + Duration(1));
    reserveToFill(m_sweep->ports, m_work.size());
    m_sweep->ports.assign(m_work.size(), unanswered());
    m_turns.startSweep(m_sweep->started);
    for (PortIndex port = 0; port < m_work.size(); ++port) {
        PortWork& work = m_work[port];
        work.narrow = {};
        work.due = work.due || (work.job && (!work.job->isSwitch || m_turns.isTurnOf(port, work.down)));
    }
    lineUpJobs();
    m_unfinished = m_waitingJobs.size();
    beginMore();
}

void Sweeper::lineUpJobs()
{
    const auto leftOver = std::ssize(m_waitingJobs);
    for (auto& [endport, job] : m_jobs) {
        job.stepsLeft = 0;
        job.lidMoved = false;
        job.repliedBefore = std::exchange(job.replied, false);
        if (!job.ports.empty() && !std::exchange(job.waiting, true))
            m_waitingJobs.push_back(&job);
    }
    // Switches take longest, so none should be among the last to begin.
    if (m_waitingJobs.size() * m_context.limits.nodeWindow > windowsAhead * m_context.limits.generalWindow)
        std::stable_partition(m_waitingJobs.begin() + leftOver, m_waitingJobs.end(), std::mem_fn(&Job::isSwitch));
}

void Sweeper::beginMore()
{
    while (!m_waitingJobs.empty() && m_inFlight < windowsAhead * m_context.limits.generalWindow) {
        Job& job = *m_waitingJobs.front();
        m_waitingJobs.pop_front();
        job.waiting = false;
        --m_unfinished;
        if (!job.ports.empty() && m_lids.isPollable(job.endport))
            begin(job);
    }
}

void Sweeper::followLids()
{
    for (const LidTracker::Move& move : m_lids.update(m_context.explorer))
        withdrawSamples(move);
    for (const PortIndex endport : m_lids.takeClashes())
        m_refresher.suspect(endport);
}

void Sweeper::planJobs()
{
    const Topology& topology = m_context.topology();
    const std::pair plannedFor(topology.version, m_context.schedule.shard);
    if (std::exchange(m_plannedFor, plannedFor) == plannedFor)
        return;
    std::vector<PortIndex> idleEndports;
    for (auto& [endport, job] : m_jobs) {
        if (job.ports.empty())
            idleEndports.push_back(endport);
        job.ports.clear();
        job.linkedPorts = 0;
    }
    m_work.resize(topology.ports().size());
    std::size_t linkedSwitchPorts = 0;
    std::size_t downPorts = 0;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        const Node& node = topology.nodeOf(port);
        const bool down = !topology.port(port).linked();
        if (topology.port(port).state == PortState::Unknown && !m_refresher.hasSurveyed())
            continue;
        // An adapter's port can be asked only through its own link.
        if (!node.present || (down && (!node.isSwitch() || topology.port(port).number == 0)) ||
            !m_context.schedule.shard.owns(node.guid))
            continue;
        PortWork& work = m_work[port];
        if (!work.job)
            work.job = &m_jobs[topology.endportOf(port)];
        if (std::exchange(work.down, down) != down) {
            work.due = true;
            for (Step& step : work.steps)
                step.timeoutsInARow = 0;
            if (!down)
                m_refusingExtended.erase(port);
        }
        Job& job = *work.job;
        job.endport = topology.endportOf(port);
        job.isSwitch = node.isSwitch();
        job.ports.insert(down ? job.ports.end() : job.ports.begin() + static_cast<std::ptrdiff_t>(job.linkedPorts++),
                         port);
        (down ? downPorts : linkedSwitchPorts) += node.isSwitch() ? 1 : 0;
    }
    m_turns.plan(linkedSwitchPorts, downPorts);
    for (const PortIndex endport : idleEndports) {
        if (!m_jobs[endport].ports.empty())
            m_capabilities.tryAgainSoon(endport);
    }
}

void Sweeper::withdrawSamples(const LidTracker::Move& move)
{
    m_capabilities.tryAgainSoon(move.endport);
    m_verifier.noteMove(move.endport);
    const auto found = m_jobs.find(move.endport);
    if (found == m_jobs.end())
        return;
    Job& job = found->second;
    ++job.lidEpoch;
    job.lidMoved = true;
    const Topology& topology = m_context.topology();
    for (const PortIndex port : topology.nodeOf(move.endport).ports) {
        if (port == noPort || topology.endportOf(port) != move.endport)
            continue;
        m_resets.forget(port, move.confirmed);
        onWithdrawn(port);
        m_refusingExtended.erase(port);
        if (port < m_work.size())
            m_work[port].due = true;
        // The range starts just after the confirmation, since a reply of that very time is the port's own.
        m_context.outbox.publish(WithdrawnSamples{port, {move.confirmed + Duration(1), m_context.now()}});
    }
}

void Sweeper::begin(Job& job)
{
    const PortIndex endport = job.endport;
    // A silent endport is probed on the side: the sweep waits for it only once it has answered.
    const bool waits = !m_capabilities.isSilent(endport);
    m_unfinished += waits ? 1 : 0;
    m_capabilities.learn(endport, CapabilityCache::Fact::Capabilities, Priority::Normal,
                         [this, &job, endport, number = m_number, waits](SampleState state) {
                             if (!m_reading || number != m_number)
                                 return;
                             m_unfinished -= waits ? 1 : 0;
                             if (state == SampleState::NoReply)
                                 return;
                             if (!waits)
                                 job.retrySweeps = sweepsOfHope;
                             else if (job.retrySweeps > 0)
                                 --job.retrySweeps;
                             // Only a switch's tick has a known meaning.
                             if (job.isSwitch)
                                 m_capabilities.learn(endport, CapabilityCache::Fact::Options, Priority::Normal,
                                                      [](SampleState) {});
                             job.plan = &SweepPlan::of(*m_context.topology().port(endport).pma);
                             job.stepsLeft = job.ports.size() * stepsPerPort;
                             m_unfinished += job.stepsLeft;
                             feed(job);
                         });
}

const SweepPlan& Sweeper::planOf(const Job& job, PortIndex port) const
{
    if (!m_refusingExtended.contains(port))
        return *job.plan;
    return SweepPlan::withoutExtended(*m_context.topology().port(job.endport).pma);
}

void Sweeper::feed(Job& job)
{
    while (job.stepsLeft > 0 && job.inFlight < m_context.limits.nodeWindow) {
        const std::size_t step = job.nextStep++ % (job.ports.size() * stepsPerPort);
        --job.stepsLeft;
        --m_unfinished;
        const PortIndex port = job.ports[step / stepsPerPort];
        const PortWork& work = m_work[port];
        if (work.down && !work.due)
            continue;
        const SweepPlan& plan = planOf(job, port);
        if (step % stepsPerPort < plan.attributes().size())
            ask(job, port, plan.attributes()[step % stepsPerPort]);
        else if (plan.hasBothWidths() && work.due)
            askNarrowErrors(job, port);
    }
}

Sweeper::Step& Sweeper::stepOf(PortIndex port, AttributeId id)
{
    return m_work[port].steps[id == AttributeId::PortCounters ? 0 : 1];
}

void Sweeper::ask(Job& job, PortIndex port, AttributeId id)
{
    Step& step = stepOf(port, id);
    const bool rests = step.keepsTimingOut() && job.retrySweeps == 0 && !m_work[port].down &&
                       (m_number + port) % sweepsBetweenRetries != 0;
    if (step.asking || rests)
        return;
    step.asking = true;
    // They will be in the cache by the time of the reply.
    prefetch(m_sweep->ports[port]);
    m_resets.prefetchLast(port);
    ++job.inFlight;
    ++m_inFlight;
    ++m_sweep->madsSent;
    m_unfinished += step.keepsTimingOut() ? 0 : 1;
    MadRequest request = m_context.requestFor(port, id);
    request.retries = step.keepsTimingOut() ? 0 : 1;
    const RequestTag tag{port, m_number, id, job.lidEpoch};
    m_context.engine.submit(std::move(request), [this, tag](const MadReply& reply) { accept(tag, reply); });
}

void Sweeper::askNarrowErrors(Job& job, PortIndex port)
{
    if (!m_work[port].narrow.answered)
        ask(job, port, AttributeId::PortCounters);
}

void Sweeper::accept(RequestTag tag, const MadReply& reply)
{
    PortWork& work = m_work[tag.port];
    Job& job = *work.job;
    Step& step = stepOf(tag.port, tag.attribute);
    step.asking = false;
    --job.inFlight;
    --m_inFlight;
    if (tag.sweep == m_number && !step.keepsTimingOut())
        --m_unfinished;

    const bool tellsOfEndport = tag.lidEpoch == job.lidEpoch && reply.outcome != Outcome::NotSent;
    if (tellsOfEndport && reply.outcome != Outcome::NoReply) {
        if (step.timeoutsInARow > 0)
            job.retrySweeps = sweepsOfHope;
        job.unansweredInARow = step.timeoutsInARow = 0;
        if (work.down)
            job.downPortsUnansweredInARow = 0;
        m_lastReply = reply.time;
        if (m_reading)
            store(job, tag, reply);
    } else if (tellsOfEndport) {
        noteTimeout(job, tag);
    }
    if (m_reading) {
        feed(job);
        beginMore();
    }
}

void Sweeper::noteTimeout(Job& job, RequestTag tag)
{
    PortWork& work = m_work[tag.port];
    Step& step = stepOf(tag.port, tag.attribute);
    const bool keptTimingOut = step.keepsTimingOut();
    step.timeoutsInARow += keptTimingOut ? 0 : 1;
    if (work.down) {
        // A switch that ignores questions about down ports must not spend its window on them: they wait for their turn.
        work.due = work.due && !step.keepsTimingOut();
        if (++job.downPortsUnansweredInARow >= m_context.limits.nodeWindow) {
            for (const PortIndex port : std::span(job.ports).subspan(job.linkedPorts))
                m_work[port].due = false;
        }
        return;
    }
    if (!keptTimingOut)
        job.retrySweeps = sweepsOfHope;
    const bool bothWidths = job.plan->hasBothWidths();
    if (keptTimingOut ||
        (job.isSwitch && tag.attribute == AttributeId::PortCounters && planOf(job, tag.port).hasBothWidths()))
        return;
    const PortIndex endport = job.endport;
    const std::size_t steps = job.linkedPorts * (bothWidths && !job.isSwitch ? 2 : job.plan->attributes().size());
    if (++job.unansweredInARow < std::min(m_context.limits.nodeWindow, steps) || m_capabilities.isSilent(endport))
        return;
    m_unfinished -= std::exchange(job.stepsLeft, 0);
    job.unansweredInARow = 0;
    m_capabilities.backOff(endport);
}

void Sweeper::store(Job& job, RequestTag tag, const MadReply& reply)
{
    const Topology& topology = m_context.topology();
    const SweepPlan& plan = planOf(job, tag.port);
    PortWork& work = m_work[tag.port];
    PortSample& sample = m_sweep->ports[tag.port];
    const bool secondWidth = plan.hasBothWidths() && tag.attribute == AttributeId::PortCounters;
    if (reply.answered() && echoesPort(reply, topology.port(tag.port).number)) {
        job.replied = true;
        if (secondWidth) {
            work.narrow = plan.decodeNarrowErrors(reply.bytes, reply.time);
            return;
        }
        plan.decode(tag.attribute, reply.bytes, reply.time, sample);
        if (plan.hasBothWidths() && !work.due && m_resets.errorsMoved(tag.port, sample))
            askNarrowErrors(job, tag.port);
    } else if (reply.outcome == Outcome::Unsupported && tag.attribute == AttributeId::PortCountersExtended) {
        m_refusingExtended.insert(tag.port);
        ask(job, tag.port, AttributeId::PortCounters);
    } else if (reply.outcome == Outcome::Unsupported && secondWidth) {
        work.narrow = {.time = reply.time, .answered = true};
    } else if (work.down) {
        work.due = false;
    } else if (reply.outcome == Outcome::Unsupported) {
        plan.markUnsupported(tag.attribute, reply.time, sample);
    } else if (reply.outcome == Outcome::Rejected) {
        // Whoever has this LID now has no such port.
        m_refresher.suspect(job.endport);
    }
}

void Sweeper::abandon()
{
    m_sweep = nullptr;
    m_reading = false;
    m_verifier.endSweep();
    m_context.readingGate.open({});
    for (auto& [endport, job] : m_jobs)
        job.replied = false;
}

void Sweeper::startAfresh()
{
    abandon();
    m_plannedFor.reset();
    for (PortWork& work : m_work)
        work.due = true;
}

} // namespace ibscope
