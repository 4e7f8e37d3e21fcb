// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/counters/capabilitycache.h"

#include <utility>

namespace ibscope {
namespace {

constexpr std::array factAttributes{AttributeId::PmaClassPortInfo, AttributeId::PortSamplesControl,
                                    AttributeId::CcClassPortInfo};

/// Probes of silent endports hold their slots for a whole timeout, so they get a quarter of the window at most.
constexpr std::size_t probeShare = 4;

/// A tick is a multiple of a link's byte time, so on a switch it is asked of a port that has a link, if any has.
PortIndex portWithTick(const Topology& topology, PortIndex endport)
{
    const Node& node = topology.nodeOf(endport);
    if (!node.isSwitch() || node.portCount() == 0)
        return endport;
    const auto linked = std::ranges::find_if(node.ports, [&](PortIndex port) { return topology.port(port).linked(); });
    return linked != node.ports.end() ? *linked : node.ports[1];
}

/// Silence is reported this late, so that discovery can first find a link that is down and report that instead.
constexpr Duration silenceNoticeDelay = std::chrono::milliseconds(1500);

/// Short where an answer may come at any moment; long where the endport is known to ignore such questions, or a refusal
/// may raise a trap.
Duration pauseAfter(std::uint8_t failures, CapabilityCache::Fact fact, bool shutOut)
{
    using namespace std::chrono_literals;
    if (shutOut)
        return 16s * (1 << std::min(failures - 1, 8));
    return 500ms * (1 << std::min(failures - 1, fact == CapabilityCache::Fact::Capabilities ? 2 : 5));
}

/// Whether the local link can carry LID-routed packets at all.
bool isLocalLinkActive(const Topology& topology)
{
    return topology.localPort == noPort ||
           (!topology.isCutOff() && topology.port(topology.localPort).state != PortState::Init &&
            topology.port(topology.localPort).state != PortState::Armed);
}

} // namespace

const CapabilityCache::Knowledge* CapabilityCache::findKnowledge(PortIndex endport, Fact fact) const
{
    const auto found = m_endports.find(endport);
    return found == m_endports.end() ? nullptr : &found->second[static_cast<std::size_t>(fact)];
}

bool CapabilityCache::knows(PortIndex endport, Fact fact) const
{
    const Knowledge* knowledge = findKnowledge(endport, fact);
    return knowledge && knowledge->state;
}

bool CapabilityCache::isSilent(PortIndex endport) const
{
    const Knowledge* knowledge = findKnowledge(endport, Fact::Capabilities);
    return knowledge && knowledge->failures > 0;
}

void CapabilityCache::learn(PortIndex endport, Fact fact, Priority priority, Done done)
{
    if (m_context.topology().isCutOff() && priority != Priority::Urgent)
        return done(SampleState::NoReply);
    Knowledge& knowledge = knowledgeOf(endport, fact);
    if (knowledge.state)
        return done(*knowledge.state);
    const Port& port = m_context.topology().port(endport);
    const AttributeId id = factAttributes[static_cast<std::size_t>(fact)];
    if (m_context.wouldCrashManager(endport, id))
        return done(SampleState::Unsupported);
    if (fact != Fact::Capabilities && !knows(endport, Fact::Capabilities) &&
        m_context.hostsManagerUnderIbsim(endport)) {
        return learn(endport, Fact::Capabilities, priority, [=, this, done = std::move(done)](SampleState state) {
            state == SampleState::NoReply ? done(state) : learn(endport, fact, priority, done);
        });
    }

    const bool probe = knowledge.failures > 0 && priority != Priority::Urgent;
    if (!isUnicastLid(port.lid) || (probe && (!knowledge.waiting.empty() || m_context.now() < knowledge.notBefore)))
        return done(SampleState::NoReply);
    knowledge.waiting.push_back(std::move(done));
    if (probe) {
        knowledge.queued = true;
        m_probeQueue.emplace_back(endport, fact);
        sendProbes();
    } else if (std::exchange(knowledge.queued, false) || knowledge.waiting.size() == 1) {
        ask(endport, fact, priority, false);
    }
}

/// In turn, so that endports that stay silent keep none of the others waiting for ever.
void CapabilityCache::sendProbes()
{
    while (!m_probeQueue.empty() && m_probes <= m_context.limits.generalWindow / probeShare) {
        const auto [endport, fact] = m_probeQueue.front();
        m_probeQueue.pop_front();
        if (std::exchange(knowledgeOf(endport, fact).queued, false))
            ask(endport, fact, Priority::Normal, true);
    }
}

void CapabilityCache::ask(PortIndex endport, Fact fact, Priority priority, bool probe)
{
    MadRequest request =
        m_context.requestFor(fact == Fact::Options ? portWithTick(m_context.topology(), endport) : endport,
                             factAttributes[static_cast<std::size_t>(fact)]);
    request.priority = priority;
    request.retries = probe || (isShutOut(endport) && priority != Priority::Urgent) ? 0 : 1;
    m_probes += probe ? 1 : 0;
    m_context.engine.submit(std::move(request), [this, endport, fact, priority, probe](const MadReply& reply) {
        m_probes -= probe ? 1 : 0;
        accept(endport, fact, priority, reply);
        sendProbes();
    });
}

bool CapabilityCache::isShutOut(PortIndex endport) const
{
    return m_context.topology().limits.limitedMember && !m_fullMembers.contains(endport);
}

void CapabilityCache::learnAllOfPma(PortIndex endport, Priority priority, Done done)
{
    learn(endport, Fact::Capabilities, priority, [=, this, done = std::move(done)](SampleState state) {
        if (state == SampleState::NoReply)
            return done(state);
        learn(endport, Fact::Options, priority, [=](SampleState) { done(state); });
    });
}

void CapabilityCache::accept(PortIndex endport, Fact fact, Priority priority, const MadReply& reply)
{
    Knowledge& knowledge = knowledgeOf(endport, fact);
    if (reply.answered() || reply.outcome == Outcome::Unsupported || reply.outcome == Outcome::Rejected) {
        knowledge.state = reply.answered() ? SampleState::Valid : SampleState::Unsupported;
        store(endport, fact, priority, reply);
        knowledge.failures = 0;
        if (m_context.topology().limits.limitedMember)
            m_fullMembers.insert(endport);
        if (std::exchange(knowledge.reported, false)) {
            m_context.outbox.publishEvent(EventKind::NodeAnswering, endport);
            m_context.explorer.resumeProbing(endport);
            onChange(endport);
        }
    } else if (reply.outcome != Outcome::NotSent) {
        noteFailure(endport, fact);
    }
    const SampleState state = knowledge.state.value_or(SampleState::NoReply);
    for (const Done& done : std::exchange(knowledge.waiting, {}))
        done(state);
}

void CapabilityCache::store(PortIndex endport, Fact fact, Priority priority, const MadReply& reply)
{
    if (fact == Fact::CongestionAgent)
        return;
    const AttributeId id = factAttributes[static_cast<std::size_t>(fact)];
    const auto value = [&](std::string_view name) {
        return readField(attribute(id).fields[fieldIndex(id, name)], reply.bytes.subspan(attribute(id).dataOffset));
    };
    // An endport too old for ClassPortInfo has just PortCounters, which an empty mask says.
    PmaCapabilities capabilities = m_context.topology().port(endport).pma.value_or(PmaCapabilities{});
    if (reply.answered() && fact == Fact::Capabilities) {
        capabilities.mask = static_cast<std::uint16_t>(value("CapabilityMask"));
        capabilities.mask2 = static_cast<std::uint32_t>(value("CapabilityMask2"));
        capabilities.responseTimeValue = static_cast<std::uint8_t>(value("RespTimeVal"));
    } else if (reply.answered()) {
        capabilities.optionMask = value("OptionMask");
        capabilities.tick = static_cast<std::uint8_t>(value("Tick"));
    }
    m_context.explorer.setCapabilities(endport, capabilities, priority);
}

void CapabilityCache::noteFailure(PortIndex endport, Fact fact)
{
    Knowledge& knowledge = knowledgeOf(endport, fact);
    knowledge.failures = static_cast<std::uint8_t>(std::min(knowledge.failures + 1, 100));
    knowledge.notBefore = m_context.now() + pauseAfter(knowledge.failures, fact, isShutOut(endport));
    // An endport that ignores what it does not know would cost a timeout for every optional group.
    if (fact == Fact::Options && knowledge.failures > 1)
        knowledge.state = SampleState::Unsupported;
    if (fact != Fact::Capabilities || knowledge.reported || !isSilenceNews(endport) ||
        std::exchange(knowledge.reportDue, true))
        return;
    onChange(endport);
    m_context.timers.at(m_context.now() + silenceNoticeDelay, [this, endport, since = m_context.now()] {
        Knowledge& later = knowledgeOf(endport, Fact::Capabilities);
        later.reportDue = false;
        later.reported = later.failures > 0 && isSilenceNews(endport);
        if (later.reported)
            m_context.outbox.publish(Event{since, EventKind::NodeSilent, endport, {}});
    });
}

/// Silence is not worth an event where the topology already shows that no MAD can reach the endport.
bool CapabilityCache::isSilenceNews(PortIndex endport) const
{
    const Topology& topology = m_context.topology();
    return isLocalLinkActive(topology) && !isShutOut(endport) && topology.nodeOf(endport).present &&
           (topology.nodeOf(endport).isSwitch() || topology.port(endport).state == PortState::Active);
}

void CapabilityCache::backOff(PortIndex endport)
{
    for (Knowledge& knowledge : m_endports[endport])
        knowledge.state.reset();
    noteFailure(endport, Fact::Capabilities);
}

void CapabilityCache::tryAgainSoon(PortIndex endport)
{
    for (Knowledge& knowledge : m_endports[endport]) {
        knowledge.state.reset();
        knowledge.notBefore = Time::min();
    }
}

void CapabilityCache::tryAllAgain()
{
    m_fullMembers.clear();
    for (auto& [endport, facts] : m_endports) {
        tryAgainSoon(endport);
        for (Knowledge& knowledge : facts)
            knowledge.failures = knowledge.reported ? 1 : 0;
    }
}

} // namespace ibscope
