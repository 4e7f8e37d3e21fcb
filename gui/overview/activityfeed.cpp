// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/activityfeed.h"

#include "analysis/readingheat.h"
#include "gui/core/text/format.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

QString tierTitle(std::uint8_t tier, std::uint8_t highest)
{
    if (tier <= 1)
        return tier == 0      ? ActivityFeed::tr("Hosts")
               : highest == 1 ? ActivityFeed::tr("Switches")
                              : ActivityFeed::tr("Leaves");
    return tier == 2   ? ActivityFeed::tr("Spines")
           : tier == 3 ? ActivityFeed::tr("Cores")
                       : ActivityFeed::tr("Tier %1").arg(tier);
}

} // namespace

PortFilter portFilterOf(const ScopePtr& scope)
{
    return scope ? PortFilter(scope, &scope->ports) : nullptr;
}

/// Only jobs touch it, and they run one at a time.
struct ActivityFeed::Cache {
    std::optional<ActivityTimeline> timeline;
    std::optional<ReadingHeat> readings;
    PortOrder order;

    /// Lets go of what was worked out for another history, scope or unusual metric.
    void prepare(const HistoryPtr& history, const PortFilter& filter, const Measurement& metric)
    {
        const bool swept = metric.metric->isSwept();
        if (!timeline || timeline->history() != history || timeline->filter() != filter ||
            (swept && !timeline->has(metric))) {
            timeline.emplace(history, filter, swept ? std::optional(metric) : std::nullopt);
            readings.reset();
            order = {};
        }
        if (swept)
            readings.reset();
        else if (!readings || readings->measurement() != metric)
            readings.emplace(metric);
    }

    HeatSlices heatOf(const HeatQuery& query) const
    {
        return readings ? readings->heat() : timeline->heat(query.metric);
    }

    void fillWithHottest(ActivityView& view, const HeatQuery& query) const
    {
        const HeatSlices heat = heatOf(query);
        std::vector<PortIndex> ports = hottestPorts(heat, query.rows);
        std::erase_if(ports, [&](PortIndex port) { return port >= view.topology->ports().size(); });
        // By name rather than by rank, or the rows would trade places with every sweep.
        std::ranges::sort(ports, {}, [&](PortIndex port) {
            return std::pair(std::string_view(view.topology->nodeOf(port).name), view.topology->port(port).number);
        });
        view.grid = heatGridOf(heat, std::move(ports), query.rows);
        labelRows(view);
    }

    void fillWithAll(ActivityView& view, const HeatQuery& query)
    {
        if (order.topology != view.topology)
            order = orderPorts(view.topology, timeline->filter());
        view.totalPorts = order.ports.size();
        const auto position = [&](double share) {
            return static_cast<std::size_t>(std::lround(share * static_cast<double>(view.totalPorts)));
        };
        const std::size_t count = std::min(std::max<std::size_t>(position(query.height), 1), view.totalPorts);
        const std::size_t first = std::min(position(query.top), view.totalPorts - count);
        const auto shown = std::span(order.ports).subspan(first, count);

        constexpr std::size_t bandsPerLabel = 6;
        view.grid = heatGridOf(heatOf(query), {shown.begin(), shown.end()}, query.rows * bandsPerLabel);
        if (count <= query.rows)
            return labelRows(view);
        for (const auto& [start, tier] : order.tierStarts) {
            if (start < first + count && view.grid.rows > 0)
                view.labels[(std::max(start, first) - first) * view.grid.rows / count] =
                    tierTitle(tier, order.tierStarts.front().second);
        }
    }

    static void labelRows(ActivityView& view)
    {
        view.labelsEveryRow = true;
        for (std::size_t row = 0; row < view.grid.rows; ++row)
            view.labels[row] = portText(*view.topology, view.grid.ports[row]);
    }
};

ActivityFeed::ActivityFeed(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_cache(std::make_shared<Cache>())
{
    const auto startAfresh = [this] {
        m_job.cancel();
        m_cache = std::make_shared<Cache>();
        emit fetched(std::make_shared<const ActivityView>(ActivityView{.done = 0}));
    };
    connect(&workspace, &Workspace::sourceChanged, this, startAfresh);
}

void ActivityFeed::rest()
{
    m_job.run(
        [cache = m_cache] {
            if (cache->timeline)
                cache->timeline->releaseSweeps();
            return true;
        },
        [](bool) {});
}

void ActivityFeed::fetch(const HeatQuery& query)
{
    if (!m_workspace.history() || !m_workspace.topology())
        return;
    m_job.run(
        [cache = m_cache, query, history = m_workspace.history(), filter = portFilterOf(m_workspace.scope()),
         topology = m_workspace.topology(), range = m_workspace.range()](const std::stop_token& stop) {
            cache->prepare(history, filter, query.metric);
            auto view = std::make_shared<ActivityView>();
            const QDeadlineTimer showWhatThereIs(250);
            const auto keepGoing = [&] { return !showWhatThereIs.hasExpired(); };
            view->done = cache->timeline->cover(range, keepGoing, stop);
            if (cache->readings)
                view->done *= cache->readings->cover(*cache->timeline, keepGoing, stop);
            view->topology = topology;
            view->range = range;
            view->throughput = cache->timeline->throughputTrace();
            view->step = cache->timeline->step();
            if (query.hottest)
                cache->fillWithHottest(*view, query);
            else
                cache->fillWithAll(*view, query);
            return view;
        },
        [this](std::shared_ptr<const ActivityView> view) { emit fetched(std::move(view)); });
}

} // namespace ibscope
