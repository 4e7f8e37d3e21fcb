// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/topology/lidverifier.h"

#include <utility>

namespace ibscope {
namespace {

/// By then discovery has looked at the node too, by a directed route.
constexpr std::uint8_t mostSweepsHeld = 2;
constexpr Duration pauseBetweenVainQuestions = std::chrono::seconds(10);

} // namespace

/// Then nothing can tell whether the LID has moved, and holding back for good would hide the port's errors.
bool LidVerifier::Agent::neverAnswers() const
{
    return !refuted && sweepsHeld >= mostSweepsHeld;
}

void LidVerifier::noteReplies(PortIndex agent, Grounds grounds)
{
    Agent& known = m_agents[agent];
    known.replied = true;
    known.slightlyDoubted = grounds == Grounds::Slight;
    known.doubts += grounds == Grounds::Strong ? 1 : 0;
    m_replied.push_back(agent);
}

void LidVerifier::noteMove(PortIndex agent)
{
    Agent& known = m_agents[agent];
    if (!known.isDoubted())
        doubtAll();
    ++known.moves;
    ++known.doubts;
    known.refuted = false;
    known.sweepsHeld = 0;
}

/// LIDs seldom move alone, and only the port that gets smaller counters gives itself away.
void LidVerifier::doubtAll()
{
    for (auto& [index, agent] : m_agents) {
        agent.doubts += agent.isDoubted() ? 0 : 1;
        agent.sweepsHeld = 0;
    }
    askAll();
}

void LidVerifier::watchLocalPort()
{
    const auto port = m_context.engine.transport().localPort();
    if (!port)
        return;
    const std::pair lids(port->lid, port->managerLid);
    if (std::exchange(m_localLids, lids).value_or(lids) != lids)
        doubtAll();
}

void LidVerifier::ask()
{
    watchLocalPort();
    m_open = true;
    m_openedAt = m_lastAnswer = m_context.now();
    askAll();
}

void LidVerifier::askAll()
{
    for (const PortIndex agent : m_replied)
        askIfDoubted(agent);
}

void LidVerifier::askIfDoubted(PortIndex index)
{
    Agent& agent = m_agents[index];
    const Time now = m_context.now();
    if (!m_open || !agent.replied || agent.awaited || (agent.refuted && agent.askedAt >= m_openedAt))
        return;
    const bool spotCheck = std::exchange(agent.slightlyDoubted, false) && !agent.isDoubted();
    if (spotCheck ? !m_spotChecks.take(now) : !agent.isDoubted())
        return;
    if (agent.neverAnswers() && now < agent.askedAt + pauseBetweenVainQuestions)
        return;
    agent.awaited = !agent.neverAnswers();
    m_awaited += agent.awaited ? 1 : 0;
    if (std::exchange(agent.asking, true))
        return;
    agent.askedAt = now;
    m_context.explorer.confirmLid(
        index, [this, index, asked = agent](const Result<void>& answer) { accept(index, asked, answer); });
}

void LidVerifier::accept(PortIndex index, const Agent& asked, const Result<void>& answer)
{
    Agent& agent = m_agents[index];
    agent.asking = false;
    m_awaited -= std::exchange(agent.awaited, false) ? 1 : 0;
    if (asked.moves != agent.moves)
        return;
    if (answer) {
        m_lastAnswer = m_context.now();
        agent.settled = asked.doubts;
        agent.refuted = false;
        agent.sweepsHeld = 0;
        return askIfDoubted(index);
    }
    m_refresher.suspect(index);
    if (answer.error().kind != ErrorKind::LidMoved)
        return;
    m_lastAnswer = m_context.now();
    if (!std::exchange(agent.refuted, true) && !std::exchange(m_moveFound, true)) {
        m_refresher.requestSurvey();
        doubtAll();
    }
}

Time LidVerifier::patientUntil() const
{
    // One SMP and its retry.
    return m_lastAnswer + 2 * m_context.limits.timeout;
}

bool LidVerifier::vouchFor(PortIndex agent)
{
    Agent& known = m_agents[agent];
    if (!known.isDoubted() || known.neverAnswers())
        return true;
    known.sweepsHeld += known.refuted ? 0 : 1;
    return false;
}

void LidVerifier::endSweep()
{
    for (const PortIndex index : std::exchange(m_replied, {})) {
        Agent& agent = m_agents[index];
        agent.replied = agent.awaited = false;
    }
    m_awaited = 0;
    m_open = m_moveFound = false;
}

} // namespace ibscope
