// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include <algorithm>
#include <utility>

namespace ibscope::detection {
namespace {

/// Counts link-downs by cable, and excuses those that came with a restart of either end.
class Flapping : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_wasLinked.resize(topology().ports().size());
        for (PortIndex port = 0; port < m_wasLinked.size(); ++port) {
            const bool linked = topology().port(port).linked() && topology().nodeOf(port).present;
            if (m_wasLinked[port] && !linked && seen().sweep() && seen().cableOf(port) == port)
                ++open(port, seen().now()).seenDown;
            m_wasLinked[port] = linked;
        }
    }

    void swept() override
    {
        for (const ErrorGrowth& growth : seen().newGrowth()) {
            if (growth.counter == Counter::LinkDowned) {
                const PortIndex cable = seen().cableOf(growth.port);
                open(cable, growth.range.from).counted[cable == growth.port ? 0 : 1] += growth.amount;
            }
        }
        for (auto entry = m_outages.begin(); entry != m_outages.end();)
            entry = follow(entry->first, entry->second) ? std::next(entry) : m_outages.erase(entry);

        for (auto& [cable, log] : m_downs)
            log.dropEndingBefore(seen().now() - rememberedFor);
        std::erase_if(m_downs, [](const auto& entry) { return entry.second.empty(); });
        std::erase_if(m_reboots, [this](const auto& entry) { return !seen().isWithin(entry.second, freshFor); });
    }

    void voided(const VoidedSamples& voided) override
    {
        const PortIndex cable = seen().cableOf(voided.port);
        m_outages.erase(cable);
        if (const auto found = m_downs.find(cable); found != m_downs.end())
            found->second.dropEndingFrom(voided.range.from);
    }

    void forget() override
    {
        m_outages.clear();
        m_downs.clear();
        m_reboots.clear();
    }

    void report(Report& report) const override
    {
        for (const auto& [cable, log] : m_downs) {
            const std::uint64_t downs = log.sum();
            if (downs <= seen().threshold(Counter::LinkDowned))
                continue;
            const Severity severity = downs < 2                                            ? Severity::Info
                                      : downs > 2 && seen().isWithin(log.last(), freshFor) ? Severity::Error
                                                                                           : Severity::Warning;
            report.add({Kind::FlappingLink, severity, cable, static_cast<double>(downs)},
                       [this, cable = cable](Finding& finding) { describe(finding, cable); });
        }
        if (!m_reboots.empty())
            report.add({Kind::Reboots}, [this](Finding& finding) { describeReboots(finding); });
    }

private:
    struct Outage {
        Time since;
        /// LinkDowned at the cable's own end and at the far one.
        std::array<std::uint64_t, 2> counted{};
        std::uint64_t seenDown = 0;
        /// The end whose counters started again.
        PortIndex restarted = noPort;
        bool farEndWasAway = false;
        bool bothAnswered = false;
    };

    Outage& open(PortIndex cable, Time since) { return m_outages.try_emplace(cable, Outage{since}).first->second; }

    /// The two ends are read at different moments, so the verdict waits until both have answered twice. False once it
    /// is in.
    bool follow(PortIndex cable, Outage& outage)
    {
        bool bothAnswer = true;
        for (const PortIndex end : seen().endsOf(cable)) {
            const PortTrack& track = seen().track(end);
            bothAnswer = bothAnswer && track.missedSweeps == 0;
            outage.restarted = track.restarted ? end : outage.restarted;
            outage.farEndWasAway = outage.farEndWasAway || (end != cable && !track.steady);
        }
        if (!bothAnswer || !std::exchange(outage.bothAnswered, true))
            return seen().isWithin(outage.since, rememberedFor);

        // An adapter that stays powered counts its own link going down. One that was away and counted nothing was off.
        const bool hostWasOff =
            seen().isHostLink(cable) && outage.farEndWasAway && outage.counted[1] == 0 &&
            seen().latest(seen().endsOf(cable).back())[Counter::LinkDowned].state != SampleState::Saturated;
        const PortIndex rebooted = outage.restarted != noPort ? outage.restarted : seen().endsOf(cable).back();
        const auto earlier = m_reboots.find(topology().agentOf(rebooted));
        if (outage.restarted != noPort || hostWasOff)
            m_reboots[topology().agentOf(rebooted)] = seen().now();
        else if (earlier == m_reboots.end() || !seen().isWithin(earlier->second, 30s))
            m_downs[cable].add({outage.since, seen().now()},
                               std::max({outage.counted[0], outage.counted[1], outage.seenDown}));
        return false;
    }

    void describe(Finding& finding, PortIndex cable) const
    {
        const GrowthLog& log = m_downs.at(cable);
        finding.summary =
            localized(log.sum() == 1 ? translatable("The link {} went down once and came back.")
                      : seen().isWithin(log.last(), freshFor) ? translatable("The link {} is flapping.")
                                                              : translatable("The link {} flapped and has held since."),
                      describeCable(seen(), cable));
        finding.ports = seen().endsOf(cable);
        finding.evidence = {localized("Link-downs in {}: {}.", describeSpan(log.last() - log.first()), log.sum()),
                            localized("Neither end's counters started again, so this was no reboot.")};
        for (const PortIndex end : finding.ports)
            finding.chart.push_back({end, Counter::LinkDowned});
        finding.nextStep =
            log.sum() == 1
                ? localized("Nothing, if someone was working on it. A second time within a day is a warning.")
                : localized("Disable the port so that routes settle, then reseat or replace the cable.");
        finding.since = log.first();
        finding.lastSeen = log.last();
    }

    void describeReboots(Finding& finding) const
    {
        finding.since = seen().now();
        finding.lastSeen = Time::min();
        for (const auto& [agent, time] : m_reboots) {
            finding.ports.push_back(agent);
            finding.since = std::min(finding.since, time);
            finding.lastSeen = std::max(finding.lastSeen, time);
        }
        finding.summary = localized("Restarted lately: {}.", describePorts(topology(), finding.ports));
        finding.evidence = {localized(
            "Their counters started again when their links came back, so the link-downs are not counted as flaps.")};
        finding.nextStep = localized("Nothing, if the restarts were planned.");
    }

    std::vector<bool> m_wasLinked;
    std::map<PortIndex, Outage> m_outages;
    std::map<PortIndex, GrowthLog> m_downs;
    std::map<PortIndex, Time> m_reboots;
};

} // namespace

std::unique_ptr<Detector> detectFlapping(const Observations& seen)
{
    return std::make_unique<Flapping>(seen);
}

} // namespace ibscope::detection
