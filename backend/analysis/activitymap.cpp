// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/activitymap.h"

#include "analysis/remoteanalysis.h"
#include "fabric/structure/structure.h"

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

void fillWithHottest(ActivityMap& map, const HeatSlices& heat, const ActivityQuery& query)
{
    const Topology& topology = *query.topology;
    std::vector<PortIndex> ports = hottestPorts(heat, query.heat.rows);
    std::erase_if(ports, [&](PortIndex port) { return port >= topology.ports().size(); });
    // By name rather than by rank, or the rows would trade places with every sweep.
    std::ranges::sort(ports, {}, [&](PortIndex port) {
        return std::pair(std::string_view(shortNameOf(topology, topology.port(port).node)), topology.port(port).number);
    });
    map.grid = heatGridOf(heat, std::move(ports), query.heat.rows);
    map.labelsEveryRow = true;
}

} // namespace

Result<ActivityMap> ActivityMapper::mapActivity(const HistoryPtr& history, const ActivityQuery& query,
                                                const std::stop_token& stop)
{
    if (const RemoteAnalysis* remote = RemoteAnalysis::of(*history))
        return remote->mapActivity(query, stop);
    prepare(history, query.filter, query.heat.metric);
    const Time showWhatThereIs = monotonicNow() + std::chrono::milliseconds(250);
    const auto keepGoing = [&] { return monotonicNow() < showWhatThereIs; };
    ActivityMap map;
    map.done = m_timeline->cover(query.range, keepGoing, stop);
    if (m_readings)
        map.done *= m_readings->cover(*m_timeline, keepGoing, stop);
    map.throughput = m_timeline->throughputTrace();
    map.step = m_timeline->step();
    const HeatSlices heat = m_readings ? m_readings->heat() : m_timeline->heat(query.heat.metric);
    if (query.heat.hottest)
        fillWithHottest(map, heat, query);
    else
        fillWithAll(map, heat, query);
    return map;
}

void ActivityMapper::rest()
{
    if (m_timeline)
        m_timeline->releaseSweeps();
}

void ActivityMapper::prepare(const HistoryPtr& history, const PortFilter& filter, const Measurement& metric)
{
    const bool swept = metric.metric->isSwept();
    if (!m_timeline || m_timeline->history() != history || m_timeline->filter() != filter ||
        (swept && !m_timeline->has(metric))) {
        m_timeline.emplace(history, filter, swept ? std::optional(metric) : std::nullopt);
        m_readings.reset();
        m_order = {};
    }
    if (swept)
        m_readings.reset();
    else if (!m_readings || m_readings->measurement() != metric)
        m_readings.emplace(metric);
}

void ActivityMapper::fillWithAll(ActivityMap& map, const HeatSlices& heat, const ActivityQuery& query)
{
    if (m_order.topology != query.topology)
        m_order = orderPorts(query.topology, query.filter);
    map.totalPorts = m_order.ports.size();
    const auto position = [&](double share) {
        return static_cast<std::size_t>(std::lround(share * static_cast<double>(map.totalPorts)));
    };
    const std::size_t count = std::min(std::max<std::size_t>(position(query.heat.height), 1), map.totalPorts);
    const std::size_t first = std::min(position(query.heat.top), map.totalPorts - count);
    const auto shown = std::span(m_order.ports).subspan(first, count);

    constexpr std::size_t bandsPerLabel = 6;
    map.grid = heatGridOf(heat, {shown.begin(), shown.end()}, query.heat.rows * bandsPerLabel);
    map.labelsEveryRow = count <= query.heat.rows;
    if (map.labelsEveryRow)
        return;
    map.highestTier = m_order.tierStarts.front().second;
    for (const auto& [start, tier] : m_order.tierStarts) {
        if (start < first + count && map.grid.rows > 0)
            map.tiers[(std::max(start, first) - first) * map.grid.rows / count] = tier;
    }
}

} // namespace ibscope
