// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/stallrows.h"

#include "analysis/detectors/report.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

#include <map>

namespace ibscope {
namespace {

bool isAboutCongestion(const Finding& finding)
{
    using enum detection::Kind;
    const auto kind = detection::findKind(finding.kind);
    return kind == SlowReceiver || kind == Incast || kind == OversubscribedLink || kind == UnexplainedStalls;
}

class StallRowBuilder {
    Q_DECLARE_TR_FUNCTIONS(StallRowBuilder)

public:
    StallRowBuilder(const Finding& finding, const Topology& topology) : m_finding(finding), m_topology(topology) {}

    StallRow build(std::size_t mostVictims)
    {
        StallRow top{toQString(m_finding.id), toQString(m_finding.summary), noPort, m_finding.severity};
        for (const std::string& line : m_finding.evidence)
            top.detail += toQString(line) + u' ';
        top.detail += toQString(m_finding.nextStep);

        // A finding lists its victims nearest first, so each is met after the port that it waits behind.
        const auto listed = std::span(m_finding.victims).first(std::min(m_finding.victims.size(), mostVictims));
        const PortIndex root = m_finding.ports.size() == 2 && isKnown(m_finding.ports[0]) ? m_finding.ports[0] : noPort;
        std::map<NodeIndex, PortIndex> waysOut;
        if (root != noPort)
            waysOut[m_topology.port(root).node] = root;
        std::map<NodeIndex, std::vector<PortIndex>> apart;
        std::vector<PortIndex> unlinked;
        for (const PortIndex victim : listed) {
            if (!isKnown(victim) || victim == root)
                continue;
            const PortIndex peer = m_topology.port(victim).peer;
            if (peer == noPort)
                unlinked.push_back(victim);
            else if (const auto way = waysOut.find(m_topology.port(peer).node); way != waysOut.end())
                m_behind[way->second].push_back(victim);
            else
                apart[m_topology.port(peer).node].push_back(victim);
            if (root != noPort)
                waysOut.try_emplace(m_topology.port(victim).node, victim);
        }

        StallRow& parent = root == noPort ? top : top.children.emplace_back(rowOf(root));
        for (const auto& [node, victims] : apart) {
            const QString text =
                root == noPort ? tr("Waiting to enter %1") : tr("Waiting to enter %1, on the way to the root");
            parent.children.push_back({QStringLiteral("%1 node %2").arg(top.key).arg(node),
                                       text.arg(nodeText(m_topology, node)),
                                       noPort,
                                       {},
                                       {},
                                       rowsOf(victims)});
        }
        std::ranges::move(rowsOf(unlinked), std::back_inserter(parent.children));
        if (const std::size_t more = m_finding.victims.size() - listed.size(); more > 0)
            top.children.push_back(
                {top.key + QStringLiteral(" more"), tr("Further ports held up: %1").arg(countText(more))});
        return top;
    }

private:
    bool isKnown(PortIndex port) const { return port < m_topology.ports().size(); }

    StallRow rowOf(PortIndex port)
    {
        StallRow row{QStringLiteral("%1 port %2").arg(toQString(m_finding.id)).arg(port), portText(m_topology, port),
                     port};
        if (const auto behind = m_behind.extract(port))
            row.children = rowsOf(behind.mapped());
        return row;
    }

    std::vector<StallRow> rowsOf(const std::vector<PortIndex>& ports)
    {
        std::vector<StallRow> rows;
        rows.reserve(ports.size());
        for (const PortIndex port : ports)
            rows.push_back(rowOf(port));
        return rows;
    }

    const Finding& m_finding;
    const Topology& m_topology;
    /// By the port that they wait behind.
    std::map<PortIndex, std::vector<PortIndex>> m_behind;
};

} // namespace

std::vector<StallRow> stallRowsOf(const Findings& findings, const Topology& topology, const FabricPart* part,
                                  std::size_t mostRows)
{
    const auto isListed = [&](const Finding& finding) {
        return isAboutCongestion(finding) && (!part || concerns(finding, topology, *part));
    };
    std::vector<StallRow> rows;
    const auto count = std::size_t(std::ranges::count_if(findings, isListed));
    for (const Finding& finding : findings) {
        if (isListed(finding))
            rows.push_back(StallRowBuilder(finding, topology).build(mostRows / count));
    }
    return rows;
}

} // namespace ibscope
