// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "fabric/portfacts.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

class Duplicates : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        std::map<PortIndex, Clash> guids;
        std::map<PortIndex, Clash> lids;
        std::vector<PortIndex> owners(std::size_t{1} << 16, noPort);
        for (PortIndex index = 0; index < topology().ports().size(); ++index) {
            const Port& port = topology().port(index);
            const Node& node = topology().nodeOf(index);
            if (!node.present)
                continue;
            if (node.duplicateGuid && port.number == (node.isSwitch() ? 0 : 1))
                guids[index] = {sinceIn(m_guids, index), {index}};
            // A port that the manager has yet to configure may still carry a LID from before.
            const bool inUse = node.isSwitch() ? port.number == 0 : port.linked() && port.state != PortState::Init;
            if (inUse && isUnicastLid(port.lid))
                claimLids(index, owners, lids);
        }
        m_guids = std::move(guids);
        m_lids = std::move(lids);
    }

    void report(Report& report) const override
    {
        for (const auto& [port, clash] : m_guids)
            report.add({Kind::DuplicateGuid, Severity::Error, port},
                       [this, port = port](FindingData& finding) { describeGuid(finding, port); });
        for (const auto& [port, clash] : m_lids) {
            // While LIDs change hands, one owner is learnt before the other.
            const bool isFresh = clash.since != Time{} && seen().isWithin(clash.since, 3s);
            report.add({Kind::DuplicateLid, Severity::Error, port, static_cast<double>(clash.ports.size()), isFresh},
                       [this, port = port](FindingData& finding) { describeLid(finding, port); });
        }
    }

private:
    struct Clash {
        Time since;
        std::vector<PortIndex> ports;
        unsigned lid = 0;
    };

    /// An XDR adapter spreads one port over several switches, the planes. Each shows as a narrow port of its own.
    bool arePlanes(PortIndex first, PortIndex second) const
    {
        const Port& one = topology().port(first);
        const Port& other = topology().port(second);
        const auto isPlane = [](const Port& port) {
            return port.rate.speed == LinkSpeed::Xdr && port.rate.lanes < 4 && port.peer != noPort;
        };
        return one.node == other.node && one.lid == other.lid && isPlane(one) && isPlane(other) &&
               topology().port(one.peer).node != topology().port(other.peer).node;
    }

    void claimLids(PortIndex index, std::vector<PortIndex>& owners, std::map<PortIndex, Clash>& clashes) const
    {
        const Port& port = topology().port(index);
        for (unsigned lid = port.lid; ownsLid(port, lid); ++lid) {
            const PortIndex owner = owners[lid];
            if (owner != noPort && arePlanes(owner, index))
                return;
            if (owner != noPort) {
                clashes.try_emplace(owner, Clash{sinceIn(m_lids, owner), {owner}, lid})
                    .first->second.ports.push_back(index);
                return;
            }
            owners[lid] = index;
        }
    }

    void describeGuid(FindingData& finding, PortIndex port) const
    {
        const Node& node = topology().nodeOf(port);
        finding.summary = phrase("Two devices claim the GUID of {}.", nameNode(node));
        finding.evidence = {
            phrase("{} answered at places in the fabric that cannot be one device.", formatGuid(node.guid))};
        finding.nextStep = phrase(
            "Unplug one of them and burn a GUID of its own into it. Until then, what is shown for it may be either's.");
        finding.ports = {port};
        finding.since = m_guids.at(port).since;
    }

    void describeLid(FindingData& finding, PortIndex owner) const
    {
        const Clash& clash = m_lids.at(owner);
        finding.summary = phrase("LID {} is used more than once: {}.", clash.lid, namePorts(topology(), clash.ports));
        for (const PortIndex port : clash.ports) {
            finding.evidence.push_back(phrase("{} has LID {} with LMC {}.", namePort(topology(), port),
                                              topology().port(port).lid, topology().port(port).lmc));
        }
        finding.nextStep = phrase(
            "Only one of them gets the packets. Check that one subnet manager is master, and have it reassign LIDs.");
        finding.ports = clash.ports;
        finding.since = clash.since;
    }

    std::map<PortIndex, Clash> m_guids;
    std::map<PortIndex, Clash> m_lids;
};

} // namespace

std::unique_ptr<Detector> detectDuplicates(const Observations& seen)
{
    return std::make_unique<Duplicates>(seen);
}

} // namespace ibscope::detection
