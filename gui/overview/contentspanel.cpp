// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/contentspanel.h"

#include "fabric/portfacts.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"
#include "gui/tables/smalltable.h"
#include "history/cables/nodehardware.h"

#include <QBoxLayout>

#include <map>

namespace ibscope {
namespace {

/// How many there are of each sort and detail. A sort is translatable().
using Tally = std::map<std::pair<std::string, std::string>, std::uint64_t>;

std::pair<Tally, Tally> tallyContents(const Topology& topology, const ScopePtr& scope)
{
    Tally models;
    Tally rates;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        const Node& node = topology.node(index);
        const char* sort = node.isSwitch()                 ? translatable("Switches")
                           : node.type == NodeType::Router ? translatable("Routers")
                                                           : translatable("Adapters");
        if (node.present && !node.isAggregationNode() && (!scope || scope->hasNode(index)))
            ++models[{sort, modelOf(node)}];
    }
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        const PortIndex peer = topology.port(port).peer;
        if (peer == noPort || peer < port || (scope && !scope->hasPort(port)))
            continue;
        const char* sort = isInternalLink(topology, port) ? translatable("To aggregation nodes")
                           : topology.nodeOf(port).isSwitch() && topology.nodeOf(peer).isSwitch()
                               ? translatable("Between switches")
                               : translatable("To hosts");
        ++rates[{sort, rateName(linkRateOf(topology, port))}];
    }
    return {std::move(models), std::move(rates)};
}

std::vector<TableRow> rowsOfTally(const Tally& tally)
{
    std::vector<TableRow> rows;
    for (const auto& [key, count] : tally) {
        rows.push_back({{{phrase(key.first.c_str())},
                         {key.second.empty() ? phrase("unknown") : Phrase(key.second)},
                         exactCell(countText(count), count)}});
    }
    return rows;
}

} // namespace

ContentsPanel::ContentsPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_models(new SmallTable(workspace, tr("Nodes by model"))),
      m_rates(new SmallTable(workspace, tr("Links by rate")))
{
    m_models->setColumns({{phrase("Nodes")}, {phrase("Model")}, {phrase("Count"), {}, true}});
    m_rates->setColumns({{phrase("Links")}, {phrase("Rate")}, {phrase("Count"), {}, true}});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (SmallTable* table : {m_models, m_rates}) {
        table->setStretchColumn(1);
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(table);
    }

    connect(&workspace, &Workspace::sourceChanged, this, [this] { m_job.cancel(); });
    (new ViewRefresher(this, [this] {
        refresh();
    }))->on(&workspace, &Workspace::topologyChanged, &Workspace::scopeChanged);
}

void ContentsPanel::refresh()
{
    if (const TopologyPtr topology = m_workspace.topology()) {
        m_job.run([topology, scope = m_workspace.scope()] { return tallyContents(*topology, scope); },
                  [this](const std::pair<Tally, Tally>& tallies) {
                      m_models->setRows(rowsOfTally(tallies.first));
                      m_rates->setRows(rowsOfTally(tallies.second));
                  });
    }
}

} // namespace ibscope
