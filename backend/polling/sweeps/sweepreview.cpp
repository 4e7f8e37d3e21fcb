// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Sweeper that decides what becomes of the replies.
#include "polling/sweeps/sweeper.h"

#include "base/memory.h"

namespace ibscope {

SweepPtr Sweeper::finish()
{
    followLids();
    if (std::exchange(m_reading, false)) {
        for (auto& [endport, job] : m_jobs)
            review(endport, job);
        m_verifier.ask();
    }
    if (m_verifier.waiting() && m_context.now() < m_verifier.deadline())
        return nullptr;

    std::set<PortIndex> unverified;
    for (auto& [endport, job] : m_jobs) {
        const bool heldBack = job.lidMoved || (job.replied && !m_verifier.confirmReplies(endport));
        if (heldBack || !m_lids.isPollable(endport))
            unverified.insert(endport);
        conclude(job, heldBack);
    }
    m_verifier.endSweep();
    m_context.readingGate.open(std::move(unverified));
    for (const PortIndex port : std::exchange(m_amiss, {}))
        m_work[port].due = true;
    m_sweep->finished = std::max(m_context.now(), m_sweep->started);
    m_sweep->topology = m_context.outbox.publishTopology();
    m_sweep->ports.resize(m_sweep->topology->ports().size(), unanswered());
    SweepPtr sweep = m_sweep;
    m_context.outbox.publishSweep(std::exchange(m_sweep, nullptr));
    for (const PortIndex port : std::exchange(m_suspects, {}))
        m_refresher.suspect(port);
    return sweep;
}

/// Looks for signs that the replies are another endport's.
void Sweeper::review(PortIndex endport, Job& job)
{
    if (!job.replied || job.lidMoved)
        return;
    using Verification = LidVerifier::Verification;
    constexpr PortIndex portsAhead = 4;
    Verification verification = job.repliedBefore ? Verification::None : Verification::SpotCheck;
    for (const PortIndex port : job.ports) {
        const PortSample& sample = m_sweep->ports[port];
        if (port + portsAhead < m_sweep->ports.size()) {
            prefetch(m_sweep->ports[port + portsAhead]);
            m_resets.prefetchLast(port + portsAhead);
        }
        if (m_work[port].down && !sample.answered() && !hasValue(sample[Counter::SymbolErrors].state))
            continue;
        if (m_resets.errorsMoved(port, sample, m_work[port].narrow) ||
            m_resets.isOutOfLine(port, sample, m_context.topology().port(port).rate))
            verification = Verification::Required;
        else if (verification == Verification::None && !job.isSwitch && disagreesWithPeer(port))
            verification = Verification::SpotCheck;
        dropErrorsThatLackAWidth(job, port);
    }
    m_verifier.noteReplies(endport, verification);
}

/// Without the narrow width, errors that only it counts would be missed unnoticed. Nothing is lost, since the next
/// sweep counts from the last.
void Sweeper::dropErrorsThatLackAWidth(const Job& job, PortIndex port)
{
    if (m_work[port].narrow.answered || !planOf(job, port).hasBothWidths())
        return;
    PortSample& sample = m_sweep->ports[port];
    const WidthTracker& widths = m_resets.widths();
    const bool expected = !stepOf(port, AttributeId::PortCounters).keepsTimingOut();
    if (!widths.dependsOnNarrow(port) &&
        !(expected && (!widths.knowsNarrow(port) || m_resets.errorsFell(port, sample))))
        return;
    for (std::size_t index = indexOf(Counter::SymbolErrors); index < counterCount; ++index) {
        sample.values[index] = 0;
        sample.states[index] = SampleState::NoReply;
    }
    sample.errorTime = m_sweep->started;
    m_amiss.push_back(port);
}

/// What one end of a cable sends, the other receives. The two are read at different moments, so this is generous.
bool Sweeper::disagreesWithPeer(PortIndex port) const
{
    constexpr double factor = 4;
    constexpr double wordsOfManagementPerSecond = 100'000;
    const PortIndex peer = m_context.topology().port(port).peer;
    const auto disagree = [&](Counter here, Counter there) {
        const auto near = m_resets.rateOf(port, m_sweep->ports[port], here);
        const auto far = m_resets.rateOf(peer, m_sweep->ports[peer], there);
        return near && far && std::max(*near, *far) > factor * std::min(*near, *far) + wordsOfManagementPerSecond;
    };
    return peer < m_sweep->ports.size() &&
           (disagree(Counter::XmitData, Counter::RcvData) || disagree(Counter::RcvData, Counter::XmitData));
}

void Sweeper::conclude(Job& job, bool heldBack)
{
    const Topology& topology = m_context.topology();
    for (const PortIndex port : job.ports) {
        PortSample& sample = m_sweep->ports[port];
        PortWork& work = m_work[port];
        const bool linked = topology.port(port).linked();
        const bool errorsCame = hasValue(sample[Counter::SymbolErrors].state);
        if (heldBack || (!linked && !job.isSwitch)) {
            sample = unanswered();
        } else if (sample.answered() || errorsCame) {
            const SweepPlan& plan = planOf(job, port);
            followUp(port, m_resets.accept(port, sample, plan, topology.port(port).rate, work.narrow));
            if (errorsCame && (work.narrow.answered || !plan.hasBothWidths()))
                work.due = !work.down && m_resets.widths().dependsOnNarrow(port);
        }
        m_sweep->portsAsked += linked ? 1 : 0;
        m_sweep->portsAnswered += linked && sample.answered() ? 1 : 0;
    }
}

void Sweeper::followUp(PortIndex port, ResetTracker::Changes changes)
{
    if (changes.link)
        m_suspects.push_back(port);
    if (!changes.errors)
        return;
    m_amiss.push_back(port);
    if (const PortIndex peer = m_context.topology().port(port).peer; peer < m_work.size())
        m_amiss.push_back(peer);
}

} // namespace ibscope
