// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/sweeps/sweeper.h"

#include "base/memory.h"

namespace ibscope {
namespace {

constexpr unsigned sweepsBetweenHopelessTries = 8;
constexpr std::uint8_t sweepsOfHope = 8;
constexpr std::size_t stepsPerPort = 2;

} // namespace

Sweeper::Sweeper(PollingContext& context, AgentBook& agents, TopologyRefresher& refresher, ResetTracker& resets)
    : m_context(context), m_agents(agents), m_refresher(refresher), m_resets(resets)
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
    m_unfinished = 0;
    for (auto& [agent, job] : m_jobs) {
        job.stepsLeft = 0;
        job.lidMoved = false;
        job.repliedBefore = std::exchange(job.replied, false);
        if (!job.ports.empty() && m_lids.isPollable(agent))
            begin(agent);
    }
}

void Sweeper::followLids()
{
    for (const LidLedger::Move& move : m_lids.update(m_context.explorer))
        voidSamples(move);
    for (const PortIndex agent : m_lids.takeClashes())
        m_refresher.suspect(agent);
}

void Sweeper::planJobs()
{
    const Topology& topology = m_context.topology();
    const std::pair plannedFor(topology.version, m_context.schedule.shard);
    if (std::exchange(m_plannedFor, plannedFor) == plannedFor)
        return;
    std::vector<PortIndex> idleAgents;
    for (auto& [agent, job] : m_jobs) {
        if (job.ports.empty())
            idleAgents.push_back(agent);
        job.ports.clear();
        job.linkedPorts = 0;
    }
    m_work.resize(topology.ports().size());
    std::size_t linkedSwitchPorts = 0;
    std::size_t downPorts = 0;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        const Node& node = topology.nodeOf(port);
        const bool down = !topology.port(port).linked();
        // An adapter's port can be asked only through its own link.
        if (!node.present || (down && (!node.isSwitch() || topology.port(port).number == 0)) ||
            !m_context.schedule.shard.owns(node.guid))
            continue;
        PortWork& work = m_work[port];
        if (!work.job)
            work.job = &m_jobs[topology.agentOf(port)];
        if (std::exchange(work.down, down) != down) {
            work.due = true;
            for (Step& step : work.steps)
                step.timeoutsInARow = 0;
            if (!down)
                m_refusingExtended.erase(port);
        }
        Job& job = *work.job;
        job.isSwitch = node.isSwitch();
        job.ports.insert(down ? job.ports.end() : job.ports.begin() + static_cast<std::ptrdiff_t>(job.linkedPorts++),
                         port);
        (down ? downPorts : linkedSwitchPorts) += node.isSwitch() ? 1 : 0;
    }
    m_turns.plan(linkedSwitchPorts, downPorts);
    for (const PortIndex agent : idleAgents) {
        if (!m_jobs[agent].ports.empty())
            m_agents.tryAgainSoon(agent);
    }
}

void Sweeper::voidSamples(const LidLedger::Move& move)
{
    m_agents.tryAgainSoon(move.agent);
    m_verifier.noteMove(move.agent);
    const auto found = m_jobs.find(move.agent);
    if (found == m_jobs.end())
        return;
    Job& job = found->second;
    ++job.lidEpoch;
    job.lidMoved = true;
    const Topology& topology = m_context.topology();
    for (const PortIndex port : topology.nodeOf(move.agent).ports) {
        if (port == noPort || topology.agentOf(port) != move.agent)
            continue;
        m_resets.forget(port, move.confirmed);
        onVoided(port);
        m_refusingExtended.erase(port);
        if (port < m_work.size())
            m_work[port].due = true;
        // A reply from the moment of the confirmation is the port's own.
        m_context.outbox.publish(VoidedSamples{port, {move.confirmed + Duration(1), m_context.now()}});
    }
}

void Sweeper::begin(PortIndex agent)
{
    // A silent agent is probed on the side: the sweep waits for it only once it has answered.
    const bool waits = !m_agents.isSilent(agent);
    m_unfinished += waits ? 1 : 0;
    m_agents.learn(agent, AgentBook::Fact::Capabilities, Priority::Normal,
                   [this, agent, number = m_number, waits](SampleState state) {
                       Job& job = m_jobs[agent];
                       if (!m_reading || number != m_number)
                           return;
                       m_unfinished -= waits ? 1 : 0;
                       if (state == SampleState::NoReply)
                           return;
                       if (!waits)
                           job.hopefulSweeps = sweepsOfHope;
                       else if (job.hopefulSweeps > 0)
                           --job.hopefulSweeps;
                       // Only a switch's tick has a known meaning.
                       if (job.isSwitch)
                           m_agents.learn(agent, AgentBook::Fact::Options, Priority::Normal, [](SampleState) {});
                       job.plan = &SweepPlan::of(*m_context.topology().port(agent).pma);
                       job.stepsLeft = job.ports.size() * stepsPerPort;
                       m_unfinished += job.stepsLeft;
                       feed(job);
                   });
}

const SweepPlan& Sweeper::planOf(const Job& job, PortIndex port) const
{
    if (!m_refusingExtended.contains(port))
        return *job.plan;
    return SweepPlan::withoutExtended(*m_context.topology().port(m_context.topology().agentOf(port)).pma);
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
    const bool rests = step.isHopeless() && job.hopefulSweeps == 0 && !m_work[port].down &&
                       (m_number + port) % sweepsBetweenHopelessTries != 0;
    if (step.asking || rests)
        return;
    step.asking = true;
    ++job.inFlight;
    ++m_sweep->madsSent;
    m_unfinished += step.isHopeless() ? 0 : 1;
    MadRequest request = m_context.requestFor(port, id);
    request.retries = step.isHopeless() ? 0 : 1;
    const Ticket ticket{port, m_number, id, job.lidEpoch};
    m_context.engine.submit(std::move(request), [this, ticket](const MadReply& reply) { accept(ticket, reply); });
}

void Sweeper::askNarrowErrors(Job& job, PortIndex port)
{
    if (!m_work[port].narrow.answered)
        ask(job, port, AttributeId::PortCounters);
}

void Sweeper::accept(Ticket ticket, const MadReply& reply)
{
    PortWork& work = m_work[ticket.port];
    Job& job = *work.job;
    Step& step = stepOf(ticket.port, ticket.attribute);
    step.asking = false;
    --job.inFlight;
    if (ticket.sweep == m_number && !step.isHopeless())
        --m_unfinished;

    const bool tellsOfAgent = ticket.lidEpoch == job.lidEpoch && reply.outcome != Outcome::NotSent;
    if (tellsOfAgent && reply.outcome != Outcome::NoReply) {
        if (step.timeoutsInARow > 0)
            job.hopefulSweeps = sweepsOfHope;
        job.unansweredInARow = step.timeoutsInARow = 0;
        if (work.down)
            job.downPortsUnansweredInARow = 0;
        m_lastReply = reply.time;
        if (m_reading)
            store(job, ticket, reply);
    } else if (tellsOfAgent) {
        noteTimeout(job, ticket);
    }
    if (m_reading)
        feed(job);
}

void Sweeper::noteTimeout(Job& job, Ticket ticket)
{
    PortWork& work = m_work[ticket.port];
    Step& step = stepOf(ticket.port, ticket.attribute);
    const bool wasHopeless = step.isHopeless();
    step.timeoutsInARow += wasHopeless ? 0 : 1;
    if (work.down) {
        // A switch that ignores questions about down ports must not spend its window on them: they wait for their turn.
        work.due = work.due && !step.isHopeless();
        if (++job.downPortsUnansweredInARow >= m_context.limits.nodeWindow) {
            for (const PortIndex port : std::span(job.ports).subspan(job.linkedPorts))
                m_work[port].due = false;
        }
        return;
    }
    if (!wasHopeless)
        job.hopefulSweeps = sweepsOfHope;
    const bool bothWidths = job.plan->hasBothWidths();
    if (wasHopeless ||
        (job.isSwitch && ticket.attribute == AttributeId::PortCounters && planOf(job, ticket.port).hasBothWidths()))
        return;
    const PortIndex agent = m_context.topology().agentOf(ticket.port);
    const std::size_t steps = job.linkedPorts * (bothWidths && !job.isSwitch ? 2 : job.plan->attributes().size());
    if (++job.unansweredInARow < std::min(m_context.limits.nodeWindow, steps) || m_agents.isSilent(agent))
        return;
    m_unfinished -= std::exchange(job.stepsLeft, 0);
    job.unansweredInARow = 0;
    m_agents.backOff(agent);
}

void Sweeper::store(Job& job, Ticket ticket, const MadReply& reply)
{
    const Topology& topology = m_context.topology();
    const SweepPlan& plan = planOf(job, ticket.port);
    PortWork& work = m_work[ticket.port];
    PortSample& sample = m_sweep->ports[ticket.port];
    const bool secondWidth = plan.hasBothWidths() && ticket.attribute == AttributeId::PortCounters;
    if (reply.answered() && echoesPort(reply, topology.port(ticket.port).number)) {
        job.replied = true;
        if (secondWidth) {
            work.narrow = plan.decodeNarrowErrors(reply.bytes, reply.time);
            return;
        }
        plan.decode(ticket.attribute, reply.bytes, reply.time, sample);
        if (plan.hasBothWidths() && !work.due && m_resets.errorsMoved(ticket.port, sample))
            askNarrowErrors(job, ticket.port);
    } else if (reply.outcome == Outcome::Unsupported && ticket.attribute == AttributeId::PortCountersExtended) {
        m_refusingExtended.insert(ticket.port);
        ask(job, ticket.port, AttributeId::PortCounters);
    } else if (reply.outcome == Outcome::Unsupported && secondWidth) {
        work.narrow = {.time = reply.time, .answered = true};
    } else if (work.down) {
        work.due = false;
    } else if (reply.outcome == Outcome::Unsupported) {
        plan.markUnsupported(ticket.attribute, reply.time, sample);
    } else if (reply.outcome == Outcome::Rejected) {
        // Whoever has this LID now has no such port.
        m_refresher.suspect(topology.agentOf(ticket.port));
    }
}

void Sweeper::abandon()
{
    m_sweep = nullptr;
    m_reading = false;
    m_verifier.endSweep();
    m_context.readingGate.open({});
    for (auto& [agent, job] : m_jobs)
        job.replied = false;
}

} // namespace ibscope
