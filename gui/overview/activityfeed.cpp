// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/activityfeed.h"

#include "gui/core/text/format.h"

namespace ibscope {
namespace {

std::shared_ptr<const ActivityView> labelledView(ActivityMap map, const ActivityQuery& query)
{
    ActivityView view{std::move(map), {}, query.topology, query.range};
    for (const auto& [row, tier] : view.tiers)
        view.labels[row] = tierTitle(tier, view.highestTier);
    for (std::size_t row = 0; view.labelsEveryRow && row < view.grid.rows; ++row)
        view.labels[row] = briefPortText(*view.topology, view.grid.ports[row]);
    return std::make_shared<const ActivityView>(std::move(view));
}

std::shared_ptr<const ActivityView> failedView(const Error& error)
{
    auto view = std::make_shared<ActivityView>();
    view->problem = toQString(error.message);
    return view;
}

} // namespace

PortFilter portFilterOf(const ScopePtr& scope)
{
    return scope ? PortFilter(scope, &scope->ports) : nullptr;
}

QString briefPortText(const Topology& topology, PortIndex port)
{
    return nodeText(topology, topology.port(port).node) + u':' + QString::number(topology.port(port).number);
}

ActivityFeed::ActivityFeed(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    const auto startAfresh = [this] {
        m_job.cancel();
        m_mapper = std::make_shared<ActivityMapper>();
        emit fetched(std::make_shared<const ActivityView>(ActivityView{ActivityMap{.done = 0}}));
    };
    connect(&workspace, &Workspace::sourceChanged, this, startAfresh);
}

void ActivityFeed::rest()
{
    m_job.run(
        [mapper = m_mapper] {
            mapper->rest();
            return true;
        },
        [](bool) {});
}

void ActivityFeed::fetch(const HeatQuery& query)
{
    if (!m_workspace.history() || !m_workspace.topology())
        return;
    const ActivityQuery whole{query, m_workspace.range(), portFilterOf(m_workspace.scope()), m_workspace.topology()};
    m_job.run(
        [mapper = m_mapper, whole, history = m_workspace.history()](const std::stop_token& stop) {
            auto map = mapper->mapActivity(history, whole, stop);
            return map ? labelledView(std::move(*map), whole) : failedView(map.error());
        },
        [this](std::shared_ptr<const ActivityView> view) { emit fetched(std::move(view)); });
}

} // namespace ibscope
