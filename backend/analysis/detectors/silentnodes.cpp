// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "fabric/nodenames.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// Nodes whose links are up but whose agents do not answer.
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
        std::vector<PortIndex> silent;
        std::size_t unansweredPorts = 0;
        for (const Node& node : topology().nodes()) {
            if (node.present && !node.isAggregationNode())
                unansweredPorts += collectSilent(node, silent);
        }
        // An excerpt or a shard holds only some ports, and then those that were never heard were never asked.
        const bool partial = unansweredPorts > seen().sweep()->portsAsked - seen().sweep()->portsAnswered;
        for (const PortIndex port : silent) {
            const Time answered = seen().track(port).answeredAt;
            const bool neverHeard = answered == Time::min();
            const bool lasts = neverHeard || (seen().track(port).missedSweeps >= 3 && !seen().isWithin(answered, 5s));
            if (lasts && !(partial && neverHeard))
                m_silent.try_emplace(topology().agentOf(port), Silence{answered, {}}).first->second.lastSeen =
                    seen().now();
        }
        std::erase_if(m_silent, [this](const auto& entry) {
            const bool briefly = entry.second.lastSeen != seen().now() && seen().sweepCount() <= 3;
            return briefly || !seen().isWithin(entry.second.lastSeen, 15s) || !topology().nodeOf(entry.first).present;
        });
    }

    void voided(const VoidedSamples& voided) override { m_silent.erase(topology().agentOf(voided.port)); }

    void report(Report& report) const override
    {
        for (const auto& [agent, silence] : m_silent) {
            if (seen().sweepCount() < 3 && !seen().isFinished())
                break;
            report.add(
                {Kind::SilentNode, Severity::Warning, agent, static_cast<double>(topology().nodeOf(agent).portCount())},
                [this, agent = agent](Finding& finding) { describe(finding, agent); });
        }
        for (const auto& [port, silence] : m_namelessPeers) {
            const bool lasts = silence.since == Time{} || !seen().isWithin(silence.since, 10s);
            if (lasts && seen().isSettled(port)) {
                report.add({Kind::SilentNode, Severity::Warning, port, 0.5},
                           [this, port = port](Finding& finding) { describeNameless(finding, port); });
            }
        }
    }

private:
    struct Silence {
        Time since;
        Time lastSeen;
    };

    bool shouldAnswer(PortIndex port) const
    {
        const Port& facts = topology().port(port);
        return facts.linked() && facts.state == PortState::Active &&
               isUnicastLid(topology().port(topology().agentOf(port)).lid) && seen().isSettled(port);
    }

    /// Adds a port for each agent that has left all its ports unanswered, and gives the number of those ports.
    std::size_t collectSilent(const Node& node, std::vector<PortIndex>& silent) const
    {
        const std::size_t before = silent.size();
        for (const PortIndex port : node.ports) {
            if (port == noPort)
                continue;
            const PortTrack& track = seen().track(port);
            if (node.isSwitch() && track.answeredAt == seen().now()) {
                silent.resize(before);
                break;
            }
            if (track.missedSweeps > 0 && shouldAnswer(port))
                silent.push_back(port);
        }
        const std::size_t count = silent.size() - before;
        if (node.isSwitch() && count > 0)
            silent.resize(before + 1);
        return count;
    }

    void describe(Finding& finding, PortIndex agent) const
    {
        const Silence& silence = m_silent.at(agent);
        const Node& node = topology().nodeOf(agent);
        finding.since = std::max(silence.since, seen().start());
        finding.lastSeen = silence.lastSeen;
        finding.summary = localized("{} does not answer counter queries.", describeNode(node));
        finding.evidence = {localized("Its link is Active, yet LID {} gave no reply for {}.",
                                      topology().port(agent).lid, describeSpan(silence.lastSeen - finding.since))};
        finding.nextStep =
            node.isSwitch()
                ? localized("Its traffic and errors are unknown. Check the routes to its LID, and its firmware.")
                : localized("Check whether the host hangs, and that it shares a partition with this one.");
        finding.ports = {agent};
        if (!node.isSwitch())
            finding.chart = {{agent, Counter::XmitData}};
    }

    void describeNameless(Finding& finding, PortIndex port) const
    {
        finding.summary = localized("The device behind {} does not answer discovery.", describePort(topology(), port));
        finding.evidence = {localized("The link is up, in the state {}.", portStateName(topology().port(port).state))};
        if (const PortIndex far = seen().track(port).farEnd; far != noPort)
            finding.evidence.push_back(localized("It was last seen to be {}.", describePort(topology(), far)));
        finding.nextStep = localized("Check whether the device hangs, or is protected by an M_Key that was not given.");
        finding.ports = seen().endsOf(port);
        finding.chart = {{port, Counter::RcvData}};
        finding.since = m_namelessPeers.at(port).since;
    }

    std::map<PortIndex, Silence> m_silent;
    std::map<PortIndex, Silence> m_namelessPeers;
};

} // namespace

std::unique_ptr<Detector> detectSilentNodes(const Observations& seen)
{
    return std::make_unique<SilentNodes>(seen);
}

} // namespace ibscope::detection
