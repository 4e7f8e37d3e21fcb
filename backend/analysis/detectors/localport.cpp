// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

namespace ibscope::detection {
namespace {

/// Faults of the port that the fabric is seen from. Each would otherwise look like a fault of every other node.
class LocalPort : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        if (!topology().isCutOff())
            m_downSince.reset();
        else if (!m_downSince)
            m_downSince = seen().now();
    }

    void report(Report& report) const override
    {
        const SweepPtr& sweep = seen().sweep();
        if (m_downSince) {
            report.add({Kind::LocalPortDown, Severity::Error, topology().localPort},
                       [this](FindingData& finding) { describeDown(finding); });
        } else if (topology().limits.limitedMember && sweep &&
                   (topology().limits.partial || sweep->portsAnswered < sweep->portsAsked)) {
            report.add({Kind::LimitedMember, Severity::Warning},
                       [this](FindingData& finding) { describeMembership(finding); });
        }
    }

private:
    void describeDown(FindingData& finding) const
    {
        const PortIndex port = topology().localPort;
        finding.summary = phrase("This host's own link is down, at {}.", namePort(topology(), port));
        finding.evidence = {phrase("Nothing is known of the rest of the fabric.")};
        addPhysicalState(finding, topology(), port);
        if (const PortIndex far = seen().track(port).farEnd; far != noPort)
            finding.evidence.push_back(phrase("It was last seen to lead to {}.", namePort(topology(), far)));
        finding.nextStep = phrase("Check this host's cable, and the switch port that it leads to.");
        finding.since = *m_downSince;
    }

    void describeMembership(FindingData& finding) const
    {
        const Sweep& sweep = *seen().sweep();
        finding.summary = phrase("This host is only a limited member of the default partition.");
        finding.evidence = {
            phrase("Its port has the P_Key 0x7fff and not 0xffff, so only full members can answer it.")};
        finding.evidence.push_back(
            sweep.portsAnswered < sweep.portsAsked
                ? phrase("Ports that did not answer: {}.", sweep.portsAsked - sweep.portsAnswered)
                : phrase("Only part of the fabric is in view."));
        finding.nextStep =
            phrase("Make this host's port a full member of the default partition, in the manager's partition file.");
    }

    std::optional<Time> m_downSince;
};

} // namespace

std::unique_ptr<Detector> detectLocalPort(const Observations& seen)
{
    return std::make_unique<LocalPort>(seen);
}

} // namespace ibscope::detection
