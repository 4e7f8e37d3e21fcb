// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mapgaps.h"

#include "analysis/cabling/farends.h"
#include "analysis/detectors/report.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

#include <set>

namespace ibscope {
namespace {

bool isOfKind(const Finding& finding, detection::Kind kind)
{
    return finding.kind == detection::kindName(kind);
}

class GapFinder {
    Q_DECLARE_TR_FUNCTIONS(GapFinder)

public:
    GapFinder(const Topology& topology, const History* history)
        : m_topology(topology), m_structure(structureOf(topology)), m_history(history)
    {
    }

    FabricGaps find(const Findings& findings, const FabricPart* part)
    {
        const auto counts = [&](const Finding& finding) { return !part || concerns(finding, m_topology, *part); };
        for (const Finding& finding : findings) {
            if (isOfKind(finding, detection::Kind::MissingSwitch) && counts(finding))
                addSwitches(finding);
        }
        for (const Finding& finding : findings) {
            if (marksDeadPorts(finding) && !isOfKind(finding, detection::Kind::MissingSwitch) && counts(finding))
                addCables(finding);
        }
        std::ranges::sort(m_gaps.cables, {}, &DeadCable::port);
        std::ranges::stable_sort(m_gaps.switches, {}, &AbsentSwitch::findingId);
        return std::move(m_gaps);
    }

private:
    bool isVacant(PortIndex port) const
    {
        return port < m_topology.ports().size() && m_topology.nodeOf(port).isSwitch() &&
               m_topology.nodeOf(port).present && m_topology.port(port).number != 0 && !m_topology.port(port).linked();
    }

    /// True once for each vacant port, so that a cable with several findings is drawn once.
    bool claim(PortIndex port) { return isVacant(port) && m_claimed.insert(port).second; }

    void addCables(const Finding& finding)
    {
        const std::vector<PortIndex>& ports = finding.ports;
        for (const PortIndex port : ports) {
            if (!claim(port))
                continue;
            const PortIndex far = isOfKind(finding, detection::Kind::UnevenUplinks) ? likelyFarEnd(m_topology, port)
                                  : ports.size() == 2                               ? ports.back()
                                                                                    : noPort;
            const bool joins = isVacant(far) && m_topology.port(far).node != m_topology.port(port).node && claim(far);
            m_gaps.cables.push_back({port, joins ? far : noPort});
        }
    }

    void addSwitches(const Finding& finding)
    {
        std::set<NodeIndex> departed;
        std::vector<PortIndex> vacant;
        bool namesAHost = false;
        for (const PortIndex port : finding.ports) {
            if (port >= m_topology.ports().size())
                continue;
            namesAHost = namesAHost || !m_topology.nodeOf(port).isSwitch();
            if (m_topology.nodeOf(port).isSwitch() && !m_topology.nodeOf(port).present)
                departed.insert(m_topology.port(port).node);
            else if (claim(port))
                vacant.push_back(port);
        }
        if (departed.empty() && (namesAHost || !vacant.empty() || !finding.absentPorts.empty()))
            return addUnseen(finding, std::move(vacant));
        // The switch has been missing since the last of its links went down.
        const TopologyPtr before =
            m_history && !departed.empty() ? m_history->topologyAt(finding.since - Duration(1)) : nullptr;
        for (const NodeIndex node : departed) {
            AbsentSwitch absent{node, finding.id, nodeText(m_topology, node)};
            absent.vacantPorts = std::exchange(vacant, {});
            if (before && node < before->nodes().size() && before->node(node).present)
                placeAsBefore(absent, *before);
            m_gaps.switches.push_back(std::move(absent));
        }
    }

    void placeAsBefore(AbsentSwitch& absent, const Topology& before)
    {
        const Structure& was = structureOf(before);
        const NodePlace& place = was.nodes[*absent.node];
        absent.tier = std::max<std::uint8_t>(was.tiers.tier[*absent.node], 1);
        // The numbers of groups change with the fabric, so they are taken from its former companions.
        for (NodeIndex other = 0; other < std::min(was.nodes.size(), m_structure.nodes.size()); ++other) {
            if (!m_topology.node(other).present || !m_topology.node(other).isSwitch())
                continue;
            for (const auto& [own, group] : {std::pair(&absent.pod, &NodePlace::pod),
                                             {&absent.rail, &NodePlace::rail},
                                             {&absent.chassis, &NodePlace::chassis}}) {
                if (place.*group != noGroup && was.nodes[other].*group == place.*group)
                    *own = std::min(*own, m_structure.nodes[other].*group);
            }
        }
        for (const PortIndex port : before.node(*absent.node).ports) {
            if (port != noPort && claim(before.port(port).peer))
                absent.vacantPorts.push_back(before.port(port).peer);
        }
    }

    void addUnseen(const Finding& finding, std::vector<PortIndex> vacant)
    {
        AbsentSwitch absent{std::nullopt, finding.id, tr("Missing switch"), tierBeyond(vacant)};
        absent.vacantPorts = std::move(vacant);
        if (!finding.absentPorts.empty()) {
            absent.label = tr("Missing %1").arg(toQString(guidEnding(finding.absentPorts.front().node)));
        } else if (!finding.victims.empty() && finding.victims.front() < m_topology.ports().size()) {
            absent.pod = m_structure.nodes[m_topology.port(finding.victims.front()).node].pod;
            absent.rail = railLackedBy(absent.pod);
            if (absent.rail != noGroup)
                absent.label = tr("Missing leaf of %1").arg(toQString(m_structure.rails[absent.rail].name));
        }
        m_gaps.switches.push_back(std::move(absent));
    }

    /// Ports of leaves lead up, and others are taken to lead down.
    std::uint8_t tierBeyond(const std::vector<PortIndex>& vacant) const
    {
        std::set<unsigned> tiers;
        for (const PortIndex port : vacant)
            tiers.insert(m_structure.tiers.tier[m_topology.port(port).node]);
        if (tiers.empty() || m_structure.tiers.highest < 2)
            return 1;
        const unsigned lowest = *tiers.begin();
        return std::uint8_t(lowest <= 1 || tiers.size() > 1 ? lowest + 1 : lowest - 1);
    }

    /// noGroup unless it lacks exactly one.
    GroupIndex railLackedBy(GroupIndex pod) const
    {
        std::vector<GroupIndex> lacked;
        for (GroupIndex rail = 0; pod != noGroup && rail < m_structure.rails.size(); ++rail) {
            const auto isInPod = [&](NodeIndex leaf) { return m_structure.nodes[leaf].pod == pod; };
            if (std::ranges::none_of(m_structure.rails[rail].leaves, isInPod))
                lacked.push_back(rail);
        }
        return lacked.size() == 1 ? lacked.front() : noGroup;
    }

    const Topology& m_topology;
    const Structure& m_structure;
    const History* m_history;
    std::set<PortIndex> m_claimed;
    FabricGaps m_gaps;
};

} // namespace

bool marksDeadPorts(const Finding& finding)
{
    return isFault(finding) || isOfKind(finding, detection::Kind::HostDown) ||
           isOfKind(finding, detection::Kind::LinkDown);
}

FabricGaps findGaps(const Topology& topology, const Findings& findings, const History* history, const FabricPart* part)
{
    return GapFinder(topology, history).find(findings, part);
}

} // namespace ibscope
