// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// Cabled ports and switches that the subnet manager has passed over. A manager that is missing altogether, and a link
/// that is not Active, have findings of their own.
class MissingLids : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        const std::vector<Port>& ports = topology().ports();
        m_withLids = std::ranges::count_if(
            ports, [this](const Port& port) { return port.lid != 0 && topology().node(port.node).present; });
        // A topology file has no states, and lists only the links that are up.
        const bool hasStates =
            std::ranges::any_of(ports, [](const Port& port) { return port.state > PortState::Down; });
        std::map<PortIndex, Missing> missing;
        for (PortIndex port = 0; port < ports.size(); ++port) {
            if (!ports[port].linked() || !topology().nodeOf(port).present || isInternalLink(topology(), port))
                continue;
            const PortIndex endport = topology().endportOf(port);
            if (endport == noPort || ports[endport].lid != 0)
                continue;
            // A LID that was not learnt is not missing.
            const bool wasRead = ports[endport].state != PortState::Unknown || ports[endport].capabilityMask != 0;
            if (hasStates ? wasRead && ports[port].state == PortState::Active
                          : m_withLids > 0 && !topology().limits.partial)
                missing.try_emplace(endport, Missing{sinceIn(m_missing, endport), port});
        }
        m_missing = std::move(missing);
    }

    void report(Report& report) const override
    {
        if (topology().subnetManager == SubnetManager::Missing)
            return;
        for (const auto& [endport, missing] : m_missing) {
            // A port's state and its new LID may be learnt a moment apart.
            const bool isFresh = missing.since != Time{} && seen().isWithin(missing.since, 3s);
            report.add({Kind::MissingLid, Severity::Warning, endport, topology().nodeOf(endport).isSwitch() ? 2.0 : 1.0,
                        isFresh || !seen().isSettled(missing.cabledPort)},
                       [this, endport = endport](FindingData& finding) { describe(finding, endport); });
        }
    }

private:
    struct Missing {
        Time since;
        PortIndex cabledPort = noPort;
    };

    void describe(FindingData& finding, PortIndex endport) const
    {
        const bool isSwitch = topology().nodeOf(endport).isSwitch();
        finding.summary = phrase("{} is cabled but has no LID.", namePorts(topology(), {endport}));
        finding.evidence = {isSwitch ? phrase("Without one, the switch cannot be managed or asked for its counters.")
                                     : phrase("Without one, the port can carry no traffic."),
                            phrase("Ports and switches that have one: {}.", m_withLids)};
        finding.nextStep = phrase("The subnet manager has not configured it. Look for its GUID in the manager's log.");
        finding.ports = isSwitch ? std::vector{endport} : seen().endsOf(endport);
        finding.since = m_missing.at(endport).since;
    }

    std::map<PortIndex, Missing> m_missing;
    std::ptrdiff_t m_withLids = 0;
};

} // namespace

std::unique_ptr<Detector> detectMissingLids(const Observations& seen)
{
    return std::make_unique<MissingLids>(seen);
}

} // namespace ibscope::detection
