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
bool LidVerifier::Endport::neverAnswers() const
{
    return !refuted && sweepsHeld >= mostSweepsHeld;
}

LidVerifier::Endport& LidVerifier::stateOf(PortIndex index)
{
    if (index >= m_endports.size())
        m_endports.resize(index + 1);
    return m_endports[index] ? *m_endports[index] : m_endports[index].emplace(Endport{});
}

void LidVerifier::noteReplies(PortIndex endport, Verification verification)
{
    Endport& known = stateOf(endport);
    known.replied = true;
    known.wantsSpotCheck = verification == Verification::SpotCheck;
    known.checksRequired += verification == Verification::Required ? 1 : 0;
    m_replied.push_back(endport);
}

void LidVerifier::noteMove(PortIndex endport)
{
    Endport& known = stateOf(endport);
    if (!known.isUnverified())
        requireAll();
    ++known.moves;
    ++known.checksRequired;
    known.refuted = false;
    known.sweepsHeld = 0;
}

/// LIDs seldom move alone, and a swap shows only on the port whose counters fall. So all LIDs are verified.
void LidVerifier::requireAll()
{
    for (std::optional<Endport>& endport : m_endports) {
        if (!endport)
            continue;
        endport->checksRequired += endport->isUnverified() ? 0 : 1;
        endport->sweepsHeld = 0;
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
        requireAll();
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
    for (const PortIndex endport : m_replied)
        askIfNeeded(endport);
}

void LidVerifier::askIfNeeded(PortIndex index)
{
    Endport& endport = stateOf(index);
    const Time now = m_context.now();
    if (!m_open || !endport.replied || endport.awaited || (endport.refuted && endport.askedAt >= m_openedAt))
        return;
    const bool spotCheck = std::exchange(endport.wantsSpotCheck, false) && !endport.isUnverified();
    if (spotCheck ? !m_spotChecks.take(now) : !endport.isUnverified())
        return;
    if (endport.neverAnswers() && now < endport.askedAt + pauseBetweenVainQuestions)
        return;
    endport.awaited = !endport.neverAnswers();
    m_awaited += endport.awaited ? 1 : 0;
    if (std::exchange(endport.asking, true))
        return;
    endport.askedAt = now;
    m_context.explorer.confirmLid(
        index, [this, index, asked = endport](const Result<void>& answer) { accept(index, asked, answer); });
}

void LidVerifier::accept(PortIndex index, const Endport& asked, const Result<void>& answer)
{
    Endport& endport = stateOf(index);
    endport.asking = false;
    m_awaited -= std::exchange(endport.awaited, false) ? 1 : 0;
    if (asked.moves != endport.moves)
        return;
    if (answer) {
        m_lastAnswer = m_context.now();
        endport.checksPassed = asked.checksRequired;
        endport.refuted = false;
        endport.sweepsHeld = 0;
        return askIfNeeded(index);
    }
    m_refresher.suspect(index);
    if (answer.error().kind != ErrorKind::LidMoved)
        return;
    m_lastAnswer = m_context.now();
    if (!std::exchange(endport.refuted, true) && !std::exchange(m_moveFound, true)) {
        m_refresher.requestSurvey();
        requireAll();
    }
}

Time LidVerifier::deadline() const
{
    // One SMP and its retry.
    return m_lastAnswer + 2 * m_context.limits.timeout;
}

bool LidVerifier::confirmReplies(PortIndex endport)
{
    Endport& known = stateOf(endport);
    if (!known.isUnverified() || known.neverAnswers())
        return true;
    known.sweepsHeld += known.refuted ? 0 : 1;
    return false;
}

void LidVerifier::endSweep()
{
    for (const PortIndex index : std::exchange(m_replied, {})) {
        Endport& endport = stateOf(index);
        endport.replied = endport.awaited = false;
    }
    m_awaited = 0;
    m_open = m_moveFound = false;
}

} // namespace ibscope
