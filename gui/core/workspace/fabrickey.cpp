// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/fabrickey.h"

#include "gui/core/text/format.h"
#include "gui/core/workspace/workspace.h"

#include <QSettings>
#include <QUuid>

#include <algorithm>

namespace ibscope {
namespace {

/// Some of the fabric's nodes, spread evenly over it and always the same ones. GUIDs come in runs, so they are mixed.
std::vector<Guid> sampleOfNodes(const Topology& topology)
{
    constexpr std::size_t most = 64;
    std::vector<Guid> guids;
    const Node* local = topology.localPort != noPort ? &topology.nodeOf(topology.localPort) : nullptr;
    for (const Node& node : topology.nodes()) {
        if (node.present && &node != local)
            guids.push_back(node.guid);
    }
    const auto end = guids.begin() + std::ptrdiff_t(std::min(most, guids.size()));
    std::ranges::partial_sort(guids, end, {}, [](Guid guid) { return guid * 0x9e3779b97f4a7c15; });
    guids.erase(end, guids.end());
    return guids;
}

} // namespace

QString settingsKeyOf(const Topology& topology)
{
    const std::vector<Guid> sample = sampleOfNodes(topology);
    if (sample.empty())
        return {};
    const QString nodesKey = QStringLiteral("/nodes");
    QSettings settings;
    settings.beginGroup("fabrics");
    QString best;
    // As for recordings, a quarter of the nodes make it the same fabric.
    double bestShare = 0.2499;
    for (const QString& fabric : settings.childGroups()) {
        const QStringList nodes = settings.value(fabric + nodesKey).toStringList();
        const auto isHere = [&](const QString& guid) {
            return topology.findNode(parseUnsigned(guid.toStdString()).value_or(0)).has_value();
        };
        const double share =
            double(std::ranges::count_if(nodes, isHere)) / double(std::max<qsizetype>(nodes.size(), 1));
        if (share > bestShare) {
            bestShare = share;
            best = fabric;
        }
    }
    if (best.isEmpty())
        best = QUuid::createUuid().toString(QUuid::Id128).left(8);
    // The sample follows the fabric as its nodes are replaced, but not a view of only a part of it.
    if (bestShare < 0.25 || bestShare > 0.75) {
        QStringList nodes;
        std::ranges::transform(sample, std::back_inserter(nodes), guidText);
        if (settings.value(best + nodesKey).toStringList() != nodes)
            settings.setValue(best + nodesKey, nodes);
    }
    return QStringLiteral("fabrics/") + best;
}

QString settingsKeyOf(const Workspace& workspace)
{
    const LiveState& state = *workspace.state();
    const bool partial = state.status.phase == SourceStatus::Phase::Discovering && !state.verdict;
    return workspace.topology() && !partial ? settingsKeyOf(*workspace.topology()) : QString();
}

} // namespace ibscope
