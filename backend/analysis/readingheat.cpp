// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/readingheat.h"

#include <ranges>

namespace ibscope {

double ReadingHeat::cover(const ActivityTimeline& timeline, const std::function<bool()>& keepGoing,
                          const std::stop_token& stop)
{
    const History& history = *timeline.history();
    const auto span = history.span();
    const TopologyPtr topology = history.topologyAt(Time::max());
    // A reading may reach the history a little after the sweep that follows it.
    const Time stale = span && span->range.to != m_coveredTo ? m_coveredTo - 2 * m_step : Time::max();
    std::erase_if(m_slices, [&](const auto& entry) {
        return timeline.step() != m_step || !timeline.slices().contains(entry.first) || entry.first >= stale;
    });
    if (!span || !topology || timeline.slices().empty())
        return 1;
    m_step = timeline.step();
    m_coveredTo = span->range.to;

    bool newest = true;
    for (const auto& [start, slice] : std::views::reverse(timeline.slices())) {
        if (!slice.since) {
            m_slices[start] = {};
            continue;
        }
        const bool first = std::exchange(newest, false);
        if (const auto known = m_slices.find(start); known != m_slices.end() && !known->second.empty())
            continue;
        const std::vector<MetricValue> values = valuesOf(history, start, stop);
        if (stop.stop_requested())
            break;
        if (refit(*topology, values, first))
            m_slices.clear();
        std::vector<Heat>& heat = m_slices[start];
        heat.assign(topology->ports().size(), unknownHeat);
        for (PortIndex port = 0; port < std::min(heat.size(), values.size()); ++port) {
            if (isChosen(*topology, timeline.filter(), port))
                heat[port] = m_scale.heatOf(values[port]);
        }
        if (!keepGoing())
            break;
    }
    return static_cast<double>(m_slices.size()) / static_cast<double>(timeline.slices().size());
}

std::vector<MetricValue> ReadingHeat::valuesOf(const History& history, Time start, const std::stop_token& stop) const
{
    const bool averaged = measurement().measure == Measure::Rate || measurement().metric->isRatio();
    const Measurement wanted{measurement().metric, averaged ? Measure::Mean : measurement().measure};
    return history.column(wanted, start + m_step, start, stop).value_or(MetricColumn()).values;
}

bool ReadingHeat::refit(const Topology& topology, std::span<const MetricValue> values, bool newest)
{
    MetricScale& scale = m_scale.scale;
    if (!scale.needsFit())
        return false;
    MetricScale fitted = MetricScale::of(measurement());
    fitted.fit(topology, values);
    if (!fitted.usual.number)
        return false;
    if (scale.usual.number && !(newest && fitted.usual.exact != scale.usual.exact))
        return scale.widenTo(fitted);
    m_scale = {fitted};
    return true;
}

HeatSlices ReadingHeat::heat() const
{
    return {m_scale, m_step, {m_slices.begin(), m_slices.end()}};
}

} // namespace ibscope
