// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/sweeper.h"

#include "base/memory.h"

namespace ibscope {
namespace {

constexpr unsigned sweepsBetweenHopelessTries = 8;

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
    followTopology();
    ++m_number;
    m_sweep = std::make_shared<Sweep>();
    m_sweep->started = m_lastStart = m_lastReply = std::max(m_context.now(), m_lastStart + Duration(1));
    reserveToFill(m_sweep->ports, m_jobOfPort.size());
    m_sweep->ports.assign(m_jobOfPort.size(), unanswered());
    m_unfinished = 0;
    for (auto& [agent, job] : m_jobs) {
        job.stepsLeft = 0;
        job.trust = Job::Trust::Unquestioned;
        if (!job.ports.empty() && m_lids.isPollable(agent))
            begin(agent);
    }
}

void Sweeper::followTopology()
{
    for (const LidLedger::Move& move : m_lids.update(m_context.explorer))
        voidSamples(move);
    for (const PortIndex agent : m_lids.takeClashes())
        m_refresher.suspect(agent);

    const Topology& topology = m_context.topology();
    const std::pair plannedFor(topology.version, m_context.schedule.shard);
    if (running() || std::exchange(m_plannedFor, plannedFor) == plannedFor)
        return;
    std::vector<PortIndex> idleAgents;
    for (auto& [agent, job] : m_jobs) {
        if (job.ports.empty())
            idleAgents.push_back(agent);
        job.ports.clear();
    }
    m_jobOfPort.resize(topology.ports().size());
    m_stepsOfPort.resize(topology.ports().size());
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        const Node& node = topology.nodeOf(port);
        if (!node.present || !topology.port(port).linked() || !m_context.schedule.shard.owns(node.guid))
            continue;
        if (!m_jobOfPort[port])
            m_jobOfPort[port] = &m_jobs[topology.agentOf(port)];
        m_jobOfPort[port]->ports.push_back(port);
    }
    for (const PortIndex agent : idleAgents) {
        if (!m_jobs[agent].ports.empty())
            m_agents.tryAgainSoon(agent);
    }
}

void Sweeper::voidSamples(const LidLedger::Move& move)
{
    m_agents.tryAgainSoon(move.agent);
    const auto found = m_jobs.find(move.agent);
    if (found == m_jobs.end())
        return;
    Job& job = found->second;
    ++job.lidEpoch;
    job.trust = Job::Trust::Refuted;
    const Topology& topology = m_context.topology();
    for (const PortIndex port : topology.nodeOf(move.agent).ports) {
        if (port == noPort || topology.agentOf(port) != move.agent)
            continue;
        m_resets.forget(port);
        onVoided(port);
        m_refusingExtended.erase(port);
        m_context.outbox.publish(VoidedSamples{port, {move.confirmed, m_context.now()}});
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
                       if (!running() || number != m_number)
                           return;
                       m_unfinished -= waits ? 1 : 0;
                       if (state == SampleState::NoReply)
                           return;
                       // Only a switch's tick has a known meaning.
                       if (m_context.topology().nodeOf(agent).isSwitch())
                           m_agents.learn(agent, AgentBook::Fact::Options, Priority::Normal, [](SampleState) {});
                       job.plan = &SweepPlan::of(*m_context.topology().port(agent).pma);
                       job.stepsLeft = job.ports.size() * job.plan->attributes().size();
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
        const std::size_t perPort = job.plan->attributes().size();
        const std::size_t step = job.nextStep++ % (job.ports.size() * perPort);
        --job.stepsLeft;
        --m_unfinished;
        const PortIndex port = job.ports[step / perPort];
        if (const auto attributes = planOf(job, port).attributes(); step % perPort < attributes.size())
            ask(job, port, attributes[step % perPort]);
    }
}

Sweeper::Step& Sweeper::stepOf(PortIndex port, AttributeId id)
{
    return m_stepsOfPort[port][id == AttributeId::PortCounters ? 0 : 1];
}

void Sweeper::ask(Job& job, PortIndex port, AttributeId id)
{
    Step& step = stepOf(port, id);
    if (step.asking || (step.isHopeless() && (m_number + port) % sweepsBetweenHopelessTries != 0))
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

void Sweeper::accept(Ticket ticket, const MadReply& reply)
{
    Job& job = *m_jobOfPort[ticket.port];
    Step& step = stepOf(ticket.port, ticket.attribute);
    step.asking = false;
    --job.inFlight;
    if (ticket.sweep == m_number && !step.isHopeless())
        --m_unfinished;

    const bool tellsOfAgent = ticket.lidEpoch == job.lidEpoch && reply.outcome != Outcome::NotSent;
    if (tellsOfAgent && reply.outcome != Outcome::NoReply) {
        job.unansweredInARow = step.timeoutsInARow = 0;
        m_lastReply = reply.time;
        if (running())
            store(job, ticket, reply);
    } else if (tellsOfAgent && !step.isHopeless()) {
        ++step.timeoutsInARow;
        noteTimeout(job, m_context.topology().agentOf(ticket.port));
    }
    if (running())
        feed(job);
}

void Sweeper::noteTimeout(Job& job, PortIndex agent)
{
    const std::size_t steps = job.ports.size() * job.plan->attributes().size();
    if (++job.unansweredInARow < std::min(m_context.limits.nodeWindow, steps) || m_agents.isSilent(agent))
        return;
    m_unfinished -= std::exchange(job.stepsLeft, 0);
    job.unansweredInARow = 0;
    m_agents.backOff(agent);
}

void Sweeper::store(Job& job, Ticket ticket, const MadReply& reply)
{
    const Topology& topology = m_context.topology();
    const Port& port = topology.port(ticket.port);
    const SweepPlan& plan = planOf(job, ticket.port);
    PortSample& sample = m_sweep->ports[ticket.port];
    if (reply.answered() && echoesPort(reply, port.number)) {
        plan.decode(ticket.attribute, reply.bytes, reply.time, sample);
        if (m_resets.isOutOfLine(ticket.port, sample, port.rate))
            question(topology.agentOf(ticket.port));
    } else if (reply.outcome == Outcome::Unsupported && ticket.attribute == AttributeId::PortCountersExtended) {
        m_refusingExtended.insert(ticket.port);
        ask(job, ticket.port, AttributeId::PortCounters);
    } else if (reply.outcome == Outcome::Unsupported) {
        plan.markUnsupported(ticket.attribute, reply.time, sample);
    } else if (reply.outcome == Outcome::Rejected) {
        // Whoever has this LID now has no such port.
        m_refresher.suspect(topology.agentOf(ticket.port));
    }
}

/// Holds an agent's samples back until an SMP has shown that its LID is still its own.
void Sweeper::question(PortIndex agent)
{
    Job& job = m_jobs[agent];
    if (job.trust != Job::Trust::Unquestioned)
        return;
    job.trust = Job::Trust::Confirmed;
    // With no room to ask, or an answer that a second look did not bear out, it counts as a clear. Should the LID turn
    // out to have moved after all, the samples are voided then.
    if (job.refutedBefore || !m_refresher.mayLookNow())
        return m_refresher.suspect(agent);
    job.trust = Job::Trust::Asking;
    ++m_unfinished;
    m_context.explorer.confirmLid(agent, [this, agent, number = m_number](const Result<void>& confirmed) {
        if (!confirmed)
            m_refresher.suspect(agent);
        if (Job& asked = m_jobs[agent]; running() && number == m_number) {
            --m_unfinished;
            if (asked.trust == Job::Trust::Asking)
                asked.trust = confirmed ? Job::Trust::Confirmed : Job::Trust::Refuted;
        }
    });
}

void Sweeper::conclude(Job& job)
{
    const Topology& topology = m_context.topology();
    job.refutedBefore = job.trust == Job::Trust::Asking || job.trust == Job::Trust::Refuted;
    for (const PortIndex port : job.ports) {
        PortSample& sample = m_sweep->ports[port];
        if (job.refutedBefore || !topology.port(port).linked())
            sample = unanswered();
        else if (job.plan && m_resets.accept(port, sample, planOf(job, port), topology.port(port).rate))
            m_suspects.push_back(port);
        m_sweep->portsAsked += topology.port(port).linked() ? 1 : 0;
        m_sweep->portsAnswered += sample.answered() ? 1 : 0;
    }
}

SweepPtr Sweeper::finish()
{
    followTopology();
    for (auto& [agent, job] : m_jobs)
        conclude(job);
    m_sweep->finished = std::max(m_context.now(), m_sweep->started);
    m_sweep->topology = m_context.outbox.publishTopology();
    m_sweep->ports.resize(m_sweep->topology->ports().size(), unanswered());
    SweepPtr sweep = m_sweep;
    m_context.outbox.publishSweep(std::exchange(m_sweep, nullptr));
    for (const PortIndex port : std::exchange(m_suspects, {}))
        m_refresher.suspect(port);
    return sweep;
}

void Sweeper::abandon()
{
    m_sweep = nullptr;
}

} // namespace ibscope
