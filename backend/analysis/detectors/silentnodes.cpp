// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include <algorithm>
#include <utility>

namespace ibscope::detection {
namespace {

/// Nodes whose links are up but whose endports do not answer.
class SilentNodes : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        std::map<PortIndex, Silence> nameless;
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            if (topology().port(port).linked() && topology().port(port).peer == noPort &&
                topology().nodeOf(port).present)
                nameless[port] = {sinceIn(m_namelessPeers, port), {}};
        }
        m_namelessPeers = std::move(nameless);
    }

    void swept() override
    {
        const Sweep& sweep = *seen().sweep();
        std::vector<PortIndex> unanswered;
        std::size_t linked = 0;
        for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
            linked += sweep.topology->port(port).linked() ? 1 : 0;
            if (seen().track(port).missedErrors > 0 && shouldAnswer(port))
                unanswered.push_back(port);
        }
        // An excerpt or a shard holds only some ports, and then those that were never heard may not have been asked.
        const bool partial = sweep.portsAsked < linked;
        if (!canBeAnswered()) {
            m_silent.clear();
            m_askingSince = Time::max();
            return;
        }
        m_askingSince = std::min(m_askingSince, seen().now());
        for (const PortIndex port : unanswered) {
            const bool neverHeard = seen().track(port).errorsSeenAt == Time::min();
            if (neverHeard ? !partial : seen().track(port).missedErrors >= 2)
                noteSilence(port);
        }
        // Under packet loss a node comes and goes, so a warning outlasts the first answer by a moment.
        std::erase_if(m_silent, [this](const auto& entry) {
            const Silence& silence = entry.second;
            const bool lingers =
                silence.lasting && seen().sweepCount() > 3 && seen().isWithin(silence.lastSeen, 2500ms);
            return (silence.lastSeen != seen().now() && !lingers) || !topology().nodeOf(entry.first).present;
        });
        const bool unplaced =
            partial && !seen().watch().samplesLost && m_silent.empty() && sweep.portsAnswered < sweep.portsAsked;
        m_sweepsUnplaced = unplaced ? m_sweepsUnplaced + 1 : 0;
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override { m_silent.erase(topology().endportOf(withdrawn.port)); }

    void report(Report& report) const override
    {
        // The administrator hides other limited members from this host, which leaves links to them nameless.
        if (topology().isCutOff() || (topology().limits.limitedMember && topology().limits.partial))
            return;
        for (const auto& [port, silence] : m_namelessPeers) {
            const bool lasts = silence.since == Time{} || !seen().isWithin(silence.since, 10s);
            report.add({Kind::SilentNode, Severity::Warning, port, 0.5, !lasts || !seen().isSettled(port)},
                       [this, port = port](FindingData& finding) { describeNameless(finding, port); });
        }
        if (topology().limits.limitedMember || seen().watch().contactLost)
            return;
        const bool tooEarly = seen().sweepCount() < 3 && !seen().isFinished();
        for (const auto& [endport, silence] : m_silent) {
            report.add({Kind::SilentNode, Severity::Warning, endport, static_cast<double>(silence.ports.size()),
                        tooEarly || !silence.lasting},
                       [this, endport = endport](FindingData& finding) { describe(finding, endport); });
        }
        if (!tooEarly && m_sweepsUnplaced > 0 && m_sweepsUnplaced >= std::min<std::uint64_t>(seen().sweepCount(), 3))
            report.add({Kind::SilentNode, Severity::Warning}, [this](FindingData& finding) {
                const Sweep& sweep = *seen().sweep();
                finding.summary = phrase("Ports that did not answer: {}.", sweep.portsAsked - sweep.portsAnswered);
                finding.nextStep =
                    phrase("Only some ports were read here. Check the whole fabric to find the silent ones.");
            });
    }

private:
    struct Silence {
        Time since;
        Time lastSeen;
        bool lasting = false;
        std::vector<PortIndex> ports;
    };

    /// Counter queries need this host's own port to be Active.
    bool canBeAnswered() const
    {
        const PortState state =
            topology().localPort == noPort ? PortState::Unknown : topology().port(topology().localPort).state;
        return !topology().isCutOff() && state != PortState::Init && state != PortState::Armed;
    }

    bool shouldAnswer(PortIndex port) const
    {
        const Port& facts = topology().port(port);
        const Node& node = topology().nodeOf(port);
        return facts.linked() && facts.state == PortState::Active && node.present && !node.isAggregationNode() &&
               isUnicastLid(topology().port(topology().endportOf(port)).lid);
    }

    void noteSilence(PortIndex port)
    {
        const PortTrack& track = seen().track(port);
        Silence& silence = m_silent.try_emplace(topology().endportOf(port), Silence{track.errorsSeenAt}).first->second;
        if (std::exchange(silence.lastSeen, seen().now()) != seen().now())
            silence.ports.clear();
        silence.ports.push_back(port);
        const bool lasts =
            track.errorsSeenAt == Time::min() || (track.missedErrors >= 3 && !seen().isWithin(track.errorsSeenAt, 5s));
        const bool justReconnected = m_askingSince != seen().start() && seen().isWithin(m_askingSince, 5s);
        silence.lasting = silence.lasting || (lasts && !justReconnected && seen().isSettled(port));
    }

    void describe(FindingData& finding, PortIndex endport) const
    {
        const Silence& silence = m_silent.at(endport);
        const Node& node = topology().nodeOf(endport);
        const bool someAnswer = std::ranges::any_of(node.ports, [&](PortIndex port) {
            return node.isSwitch() && port != noPort && seen().track(port).errorsSeenAt == silence.lastSeen;
        });
        finding.since = std::max(silence.since, seen().start());
        finding.lastSeen = silence.lastSeen;
        finding.ports = someAnswer ? silence.ports : std::vector{endport};
        finding.summary = phrase("{} does not answer counter queries.",
                                 someAnswer ? namePorts(topology(), silence.ports) : nameNode(node));
        finding.evidence = {phrase("Its link is Active, yet LID {} gave no error counters for {}.",
                                   topology().port(endport).lid, nameSpan(silence.lastSeen - finding.since))};
        finding.nextStep =
            node.isSwitch()
                ? phrase("Its traffic and errors are unknown. Check the routes to its LID, and its firmware.")
                : phrase("Check whether the host hangs, and that it shares a partition with this one.");
        if (!node.isSwitch())
            finding.chart = {{endport, Counter::XmitData}};
    }

    void describeNameless(FindingData& finding, PortIndex port) const
    {
        finding.summary = phrase("The device behind {} does not answer discovery.", namePort(topology(), port));
        const PortState state = topology().port(port).state;
        finding.evidence = {state == PortState::Unknown
                                ? phrase("The link is up.")
                                : phrase("The link is up, in the state {}.", portStateName(state))};
        if (const PortIndex far = seen().track(port).farEnd; far != noPort)
            finding.evidence.push_back(phrase("It was last seen to be {}.", namePort(topology(), far)));
        finding.nextStep = phrase("Check whether the device hangs, or is protected by an M_Key that was not given.");
        finding.ports = seen().endsOf(port);
        finding.chart = {{port, Counter::RcvData}};
        finding.since = m_namelessPeers.at(port).since;
    }

    std::map<PortIndex, Silence> m_silent;
    std::map<PortIndex, Silence> m_namelessPeers;
    Time m_askingSince = Time::max();
    /// Sweeps in a row in which ports were silent that cannot be told from those that were not asked.
    std::uint64_t m_sweepsUnplaced = 0;
};

} // namespace

std::unique_ptr<Detector> detectSilentNodes(const Observations& seen)
{
    return std::make_unique<SilentNodes>(seen);
}

} // namespace ibscope::detection
