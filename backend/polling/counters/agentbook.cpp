// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/counters/agentbook.h"

#include <utility>

namespace ibscope {
namespace {

constexpr std::array factAttributes{AttributeId::PmaClassPortInfo, AttributeId::PortSamplesControl,
                                    AttributeId::CcClassPortInfo};

/// Probes of silent agents hold their slots for a whole timeout, so they get a quarter of the window at most.
constexpr std::size_t probeShare = 4;

/// A tick is a multiple of a link's byte time, so on a switch it is asked of a port that has a link, if any has.
PortIndex portWithTick(const Topology& topology, PortIndex agent)
{
    const Node& node = topology.nodeOf(agent);
    if (!node.isSwitch() || node.portCount() == 0)
        return agent;
    const auto linked = std::ranges::find_if(node.ports, [&](PortIndex port) { return topology.port(port).linked(); });
    return linked != node.ports.end() ? *linked : node.ports[1];
}

/// Time for discovery to find a link down on the way, which is then the news instead.
constexpr Duration silenceNoticeDelay = std::chrono::milliseconds(1500);

/// Short where an answer may come at any moment; long where the agent is known to ignore such questions, or a refusal
/// may raise a trap.
Duration pauseAfter(std::uint8_t failures, AgentBook::Fact fact, bool shutOut)
{
    using namespace std::chrono_literals;
    if (shutOut)
        return 16s * (1 << std::min(failures - 1, 8));
    return 500ms * (1 << std::min(failures - 1, fact == AgentBook::Fact::Capabilities ? 2 : 5));
}

/// Whether the local link can carry LID-routed packets at all.
bool isLocalLinkActive(const Topology& topology)
{
    return topology.localPort == noPort ||
           (!topology.isCutOff() && topology.port(topology.localPort).state != PortState::Init &&
            topology.port(topology.localPort).state != PortState::Armed);
}

} // namespace

const AgentBook::Knowledge* AgentBook::findKnowledge(PortIndex agent, Fact fact) const
{
    const auto found = m_agents.find(agent);
    return found == m_agents.end() ? nullptr : &found->second[static_cast<std::size_t>(fact)];
}

bool AgentBook::knows(PortIndex agent, Fact fact) const
{
    const Knowledge* knowledge = findKnowledge(agent, fact);
    return knowledge && knowledge->state;
}

bool AgentBook::isSilent(PortIndex agent) const
{
    const Knowledge* knowledge = findKnowledge(agent, Fact::Capabilities);
    return knowledge && knowledge->failures > 0;
}

void AgentBook::learn(PortIndex agent, Fact fact, Priority priority, Done done)
{
    if (m_context.topology().isCutOff() && priority != Priority::Urgent)
        return done(SampleState::NoReply);
    Knowledge& knowledge = knowledgeOf(agent, fact);
    if (knowledge.state)
        return done(*knowledge.state);
    const Port& port = m_context.topology().port(agent);
    const AttributeId id = factAttributes[static_cast<std::size_t>(fact)];
    if (m_context.wouldCrashManager(agent, id))
        return done(SampleState::Unsupported);
    if (fact != Fact::Capabilities && !knows(agent, Fact::Capabilities) && m_context.hostsManagerUnderIbsim(agent)) {
        return learn(agent, Fact::Capabilities, priority, [=, this, done = std::move(done)](SampleState state) {
            state == SampleState::NoReply ? done(state) : learn(agent, fact, priority, done);
        });
    }

    const bool probe = knowledge.failures > 0 && priority != Priority::Urgent;
    if (!isUnicastLid(port.lid) || (probe && (!knowledge.waiting.empty() || m_context.now() < knowledge.notBefore)))
        return done(SampleState::NoReply);
    knowledge.waiting.push_back(std::move(done));
    if (probe) {
        knowledge.queued = true;
        m_probeQueue.emplace_back(agent, fact);
        sendProbes();
    } else if (std::exchange(knowledge.queued, false) || knowledge.waiting.size() == 1) {
        ask(agent, fact, priority, false);
    }
}

/// In turn, so that agents that stay silent keep none of the others waiting for ever.
void AgentBook::sendProbes()
{
    while (!m_probeQueue.empty() && m_probes <= m_context.limits.generalWindow / probeShare) {
        const auto [agent, fact] = m_probeQueue.front();
        m_probeQueue.pop_front();
        if (std::exchange(knowledgeOf(agent, fact).queued, false))
            ask(agent, fact, Priority::Normal, true);
    }
}

void AgentBook::ask(PortIndex agent, Fact fact, Priority priority, bool probe)
{
    MadRequest request = m_context.requestFor(fact == Fact::Options ? portWithTick(m_context.topology(), agent) : agent,
                                              factAttributes[static_cast<std::size_t>(fact)]);
    request.priority = priority;
    request.retries = probe || (isShutOut(agent) && priority != Priority::Urgent) ? 0 : 1;
    m_probes += probe ? 1 : 0;
    m_context.engine.submit(std::move(request), [this, agent, fact, priority, probe](const MadReply& reply) {
        m_probes -= probe ? 1 : 0;
        accept(agent, fact, priority, reply);
        sendProbes();
    });
}

bool AgentBook::isShutOut(PortIndex agent) const
{
    return m_context.topology().limits.limitedMember && !m_fullMembers.contains(agent);
}

void AgentBook::learnAllOfPma(PortIndex agent, Priority priority, Done done)
{
    learn(agent, Fact::Capabilities, priority, [=, this, done = std::move(done)](SampleState state) {
        if (state == SampleState::NoReply)
            return done(state);
        learn(agent, Fact::Options, priority, [=](SampleState) { done(state); });
    });
}

void AgentBook::accept(PortIndex agent, Fact fact, Priority priority, const MadReply& reply)
{
    Knowledge& knowledge = knowledgeOf(agent, fact);
    if (reply.answered() || reply.outcome == Outcome::Unsupported || reply.outcome == Outcome::Rejected) {
        knowledge.state = reply.answered() ? SampleState::Valid : SampleState::Unsupported;
        store(agent, fact, priority, reply);
        knowledge.failures = 0;
        if (m_context.topology().limits.limitedMember)
            m_fullMembers.insert(agent);
        if (std::exchange(knowledge.reported, false)) {
            m_context.outbox.publishEvent(EventKind::NodeAnswering, agent);
            m_context.explorer.resumeProbing(agent);
            onChange(agent);
        }
    } else if (reply.outcome != Outcome::NotSent) {
        noteFailure(agent, fact);
    }
    const SampleState state = knowledge.state.value_or(SampleState::NoReply);
    for (const Done& done : std::exchange(knowledge.waiting, {}))
        done(state);
}

void AgentBook::store(PortIndex agent, Fact fact, Priority priority, const MadReply& reply)
{
    if (fact == Fact::CongestionAgent)
        return;
    const AttributeId id = factAttributes[static_cast<std::size_t>(fact)];
    const auto value = [&](std::string_view name) {
        return readField(attribute(id).fields[fieldIndex(id, name)], reply.bytes.subspan(attribute(id).dataOffset));
    };
    // An agent too old for ClassPortInfo has just PortCounters, which an empty mask says.
    PmaCapabilities capabilities = m_context.topology().port(agent).pma.value_or(PmaCapabilities{});
    if (reply.answered() && fact == Fact::Capabilities) {
        capabilities.mask = static_cast<std::uint16_t>(value("CapabilityMask"));
        capabilities.mask2 = static_cast<std::uint32_t>(value("CapabilityMask2"));
        capabilities.responseTimeValue = static_cast<std::uint8_t>(value("RespTimeVal"));
    } else if (reply.answered()) {
        capabilities.optionMask = value("OptionMask");
        capabilities.tick = static_cast<std::uint8_t>(value("Tick"));
    }
    m_context.explorer.setCapabilities(agent, capabilities, priority);
}

void AgentBook::noteFailure(PortIndex agent, Fact fact)
{
    Knowledge& knowledge = knowledgeOf(agent, fact);
    knowledge.failures = static_cast<std::uint8_t>(std::min(knowledge.failures + 1, 100));
    knowledge.notBefore = m_context.now() + pauseAfter(knowledge.failures, fact, isShutOut(agent));
    // An agent that ignores what it does not know would cost a timeout for every optional group.
    if (fact == Fact::Options && knowledge.failures > 1)
        knowledge.state = SampleState::Unsupported;
    if (fact != Fact::Capabilities || knowledge.reported || !isSilenceNews(agent) ||
        std::exchange(knowledge.reportDue, true))
        return;
    onChange(agent);
    m_context.timers.at(m_context.now() + silenceNoticeDelay, [this, agent, since = m_context.now()] {
        Knowledge& later = knowledgeOf(agent, Fact::Capabilities);
        later.reportDue = false;
        later.reported = later.failures > 0 && isSilenceNews(agent);
        if (later.reported)
            m_context.outbox.publish(Event{since, EventKind::NodeSilent, agent, {}});
    });
}

/// It is none where the topology shows that no question can reach the agent.
bool AgentBook::isSilenceNews(PortIndex agent) const
{
    const Topology& topology = m_context.topology();
    return isLocalLinkActive(topology) && !isShutOut(agent) && topology.nodeOf(agent).present &&
           (topology.nodeOf(agent).isSwitch() || topology.port(agent).state == PortState::Active);
}

void AgentBook::backOff(PortIndex agent)
{
    for (Knowledge& knowledge : m_agents[agent])
        knowledge.state.reset();
    noteFailure(agent, Fact::Capabilities);
}

void AgentBook::tryAgainSoon(PortIndex agent)
{
    for (Knowledge& knowledge : m_agents[agent]) {
        knowledge.state.reset();
        knowledge.notBefore = Time::min();
    }
}

void AgentBook::tryAllAgain()
{
    m_fullMembers.clear();
    for (auto& [agent, facts] : m_agents) {
        tryAgainSoon(agent);
        for (Knowledge& knowledge : facts)
            knowledge.failures = knowledge.reported ? 1 : 0;
    }
}

} // namespace ibscope
