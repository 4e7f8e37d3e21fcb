// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "fabric/nodenames.h"
#include "files/nodesearch.h"

#include <algorithm>
#include <unordered_map>

namespace ibscope::detection {
namespace {

/// Links that were up and are not. A host's may be a reboot, so it gets time, unless the host is plainly still running.
class LostLinks : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        std::map<PortIndex, Lost> lost;
        m_wasUp.resize(topology().ports().size());
        for (PortIndex port = 0; port < m_wasUp.size(); ++port) {
            const PortIndex far = seen().track(port).farEnd;
            const bool known = m_wasUp[port] || m_lost.contains(port);
            m_wasUp[port] = isUp(port);
            // Each end that is still in the fabric is a witness; a far end that is up has been plugged in elsewhere.
            if (known && far != noPort && topology().nodeOf(port).present && !isUp(port) && !isUp(far))
                lost[port] = {sinceIn(m_lost, port)};
        }
        m_lost = std::move(lost);
        if (!m_lost.empty())
            findRunningHosts();
    }

    void swept() override
    {
        std::erase_if(m_lost,
                      [this](const auto& entry) { return !seen().isWithin(sinceOf(entry.second), rememberedFor); });
    }

    void forget() override { m_lost.clear(); }

    void report(Report& report) const override
    {
        std::map<PortIndex, std::vector<PortIndex>> missingSwitches;
        for (const auto& [port, lost] : m_lost) {
            const PortIndex far = seen().track(port).farEnd;
            if (topology().nodeOf(far).isSwitch() && !topology().nodeOf(far).present)
                missingSwitches[topology().agentOf(far)].push_back(port);
            else if (seen().cableOf(port) == port || !m_lost.contains(far))
                reportLink(report, port, lost);
        }
        for (const auto& [agent, witnesses] : missingSwitches) {
            report.add({Kind::MissingSwitch, Severity::Error, agent, static_cast<double>(witnesses.size())},
                       [this, agent = agent, witnesses = witnesses](Finding& finding) {
                           describeSwitch(finding, agent, witnesses);
                       });
        }
    }

private:
    struct Lost {
        Time since;
        bool hostStillUp = false;
    };

    bool isUp(PortIndex port) const { return topology().port(port).linked() && topology().nodeOf(port).present; }
    Time sinceOf(const Lost& lost) const { return std::max(lost.since, seen().start()); }

    /// Another adapter of the host, or port of the adapter, that has stayed up all along rules out a reboot.
    void findRunningHosts()
    {
        std::unordered_map<std::string, Time> steadySince;
        const auto hostOf = [this](PortIndex port) {
            const std::string_view name = hostNameOf(topology().nodeOf(port));
            return name.empty() ? formatGuid(topology().nodeOf(port).guid) : std::string(name);
        };
        for (PortIndex port = 0; port < m_wasUp.size(); ++port) {
            if (m_wasUp[port] && !topology().nodeOf(port).isSwitch()) {
                Time& since = steadySince.try_emplace(hostOf(port), Time::max()).first->second;
                since = std::min(since, seen().track(port).linkChangedAt);
            }
        }
        for (auto& [port, lost] : m_lost) {
            const PortIndex host = topology().nodeOf(port).isSwitch() ? seen().track(port).farEnd : port;
            const auto found = steadySince.find(hostOf(host));
            lost.hostStillUp = found != steadySince.end() && found->second < lost.since - 1min;
        }
    }

    void reportLink(Report& report, PortIndex port, const Lost& lost) const
    {
        constexpr Duration longestReboot = 10min;
        const Time since = sinceOf(lost);
        // A flapping link has a finding of its own, and one for each of its outages would flicker.
        const GrowthLog* downs = seen().reportableLog(port, Counter::LinkDowned);
        if (downs != nullptr && downs->first() < since - 5s && seen().isWithin(since, 30s))
            return;
        const bool mayBeReboot =
            seen().isHostLink(port) && seen().isWithin(since, lost.hostStillUp ? 10s : longestReboot);
        const PortIndex cable = seen().cableOf(port);
        const Report::Entry entry =
            mayBeReboot ? Report::Entry{Kind::HostDown, Severity::Info, cable}
                        : Report::Entry{Kind::LinkDown, Severity::Warning, cable, seen().isHostLink(port) ? 1.0 : 2.0};
        report.add(entry, [=, this](Finding& finding) {
            finding.summary = localized("The link {} is down.", describeCable(seen(), cable));
            finding.evidence = {localized("{} has been in the state {} for {}.", describePort(topology(), port),
                                          physicalStateName(topology().port(port).physicalState),
                                          describeSpan(seen().now() - since))};
            if (lost.hostStillUp && !mayBeReboot)
                finding.evidence.push_back(localized("The host's other links stayed up, so this is no reboot."));
            finding.nextStep =
                mayBeReboot
                    ? localized("The host may be rebooting. If it is not back within {}, this becomes a warning.",
                                describeSpan(longestReboot))
                    : localized("Check that the cable is seated at both ends and that both are powered. If it "
                                "was removed on purpose, set a baseline.");
            finding.ports = seen().endsOf(cable);
            finding.chart = {{port, Counter::XmitData}, {port, Counter::RcvData}};
            finding.since = since;
        });
    }

    void describeSwitch(Finding& finding, PortIndex agent, const std::vector<PortIndex>& witnesses) const
    {
        finding.summary = localized("The switch {} has left the fabric.", describeNode(topology().nodeOf(agent)));
        finding.evidence = {localized("The links to it are down at {}.", describePorts(topology(), witnesses))};
        finding.nextStep = localized("Check its power and those cables.");
        finding.ports = witnesses.size() == 1 ? seen().endsOf(witnesses.front()) : std::vector{agent};
        finding.chart = {{witnesses.front(), Counter::XmitData}};
        finding.since = m_lost.at(witnesses.front()).since;
        for (const PortIndex port : topology().nodeOf(agent).ports) {
            const PortIndex far = port == noPort ? noPort : seen().track(port).farEnd;
            if (far != noPort && !topology().nodeOf(far).isSwitch() && !topology().nodeOf(far).isAggregationNode())
                finding.victims.push_back(far);
        }
        if (!finding.victims.empty())
            finding.evidence.push_back(localized("Cut off with it: {}.", describePorts(topology(), finding.victims)));
    }

    std::vector<bool> m_wasUp;
    std::map<PortIndex, Lost> m_lost;
};

} // namespace

std::unique_ptr<Detector> detectLostLinks(const Observations& seen)
{
    return std::make_unique<LostLinks>(seen);
}

} // namespace ibscope::detection
