// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

namespace ibscope::detection {
namespace {

/// Links that are up but carry no data, and the missing subnet manager that would explain them all.
class InactiveLinks : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        std::map<PortIndex, Inactive> inactive;
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            const PortState state = topology().port(port).state;
            if (topology().port(port).linked() && topology().nodeOf(port).present &&
                !isInternalLink(topology(), port) && (state == PortState::Init || state == PortState::Armed))
                inactive[seen().cableOf(port)] = {sinceIn(m_inactive, seen().cableOf(port))};
        }
        m_inactive = std::move(inactive);
        if (topology().subnetManager != SubnetManager::Missing)
            m_managerLostAt.reset();
        else if (!m_managerLostAt)
            m_managerLostAt = seen().now();
    }

    void report(Report& report) const override
    {
        if (topology().isCutOff())
            return;
        if (m_managerLostAt) {
            report.add({Kind::NoSubnetManager, Severity::Warning},
                       [this](FindingData& finding) { describeManager(finding); });
            return;
        }
        for (const auto& [cable, inactive] : m_inactive) {
            const bool lasts = inactive.since == Time{} || !seen().isWithin(inactive.since, 2s);
            report.add({Kind::InactiveLink, Severity::Warning, cable, seen().isHostLink(cable) ? 1.0 : 2.0,
                        !lasts || !seen().isSettled(cable)},
                       [this, cable = cable](FindingData& finding) { describe(finding, cable); });
        }
    }

private:
    struct Inactive {
        Time since;
    };

    void describe(FindingData& finding, PortIndex cable) const
    {
        finding.summary = phrase("The link {} is up but not Active.", describeCable(seen(), cable));
        finding.ports = seen().endsOf(cable);
        for (const PortIndex end : finding.ports)
            finding.evidence.push_back(
                phrase("{} is in the state {}.", namePort(topology(), end), portStateName(topology().port(end).state)));
        finding.nextStep = phrase("The subnet manager has not configured it. Look for these ports in its log.");
        finding.chart = {{cable, Counter::XmitData}};
        finding.since = m_inactive.at(cable).since;
    }

    void describeManager(FindingData& finding) const
    {
        finding.summary = phrase("No subnet manager is running.");
        finding.evidence = {
            phrase("Existing routes keep working, but new links stay inactive and nothing routes around a failure.")};
        for (const auto& [cable, inactive] : m_inactive)
            finding.victims.push_back(cable);
        if (!m_inactive.empty())
            finding.evidence.push_back(phrase("Links that wait for one: {}.", m_inactive.size()));
        finding.nextStep = phrase("Start opensm on a host, or the manager of a switch.");
        finding.since = m_managerLostAt.value_or(Time{});
    }

    std::map<PortIndex, Inactive> m_inactive;
    std::optional<Time> m_managerLostAt;
};

} // namespace

std::unique_ptr<Detector> detectInactiveLinks(const Observations& seen)
{
    return std::make_unique<InactiveLinks>(seen);
}

} // namespace ibscope::detection
