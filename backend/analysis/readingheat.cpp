// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/readingheat.h"

#include "history/rates.h"

#include <ranges>

namespace ibscope {
namespace {

bool areTwoReadings(const MetricValue& earlier, const MetricValue& later)
{
    return earlier.exact && later.exact && earlier.time < later.time;
}

std::optional<double> rateBetweenValues(const MetricValue& earlier, const MetricValue& later)
{
    return ratePerSecond({earlier.time, earlier.exact.value_or(0), earlier.state},
                         {later.time, later.exact.value_or(0), later.state});
}

} // namespace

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

    Edge shared;
    bool newest = true;
    for (const auto& [start, slice] : std::views::reverse(timeline.slices())) {
        if (!slice.since) {
            m_slices[start] = {};
            continue;
        }
        const bool first = std::exchange(newest, false);
        if (const auto known = m_slices.find(start); known != m_slices.end() && !known->second.empty())
            continue;
        const std::vector<MetricValue> values = valuesOf(history, start, shared, stop);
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

std::vector<MetricValue> ReadingHeat::valuesOf(const History& history, Time start, Edge& shared,
                                               const std::stop_token& stop) const
{
    const Time end = start + m_step;
    const auto columnAt = [&](const Measurement& wanted, Time time) {
        return history.column(wanted, time, time, stop).value_or(MetricColumn());
    };
    std::vector<MetricValue> values = columnAt(measurement(), end).values;
    if (measurement().measure != Measure::Rate)
        return values;
    // Across a gap, and in a slice without a reading, the rate of the last interval stands.
    const Measurement raw{measurement().metric, Measure::Raw};
    const MetricColumn later = shared.time == end ? std::move(shared.column) : columnAt(raw, end);
    shared = {start, columnAt(raw, start)};
    const std::vector<MetricValue>& earlier = shared.column.values;
    std::vector<std::size_t> reread;
    Time baseline = start;
    for (std::size_t port = 0; port < std::min({values.size(), later.values.size(), earlier.size()}); ++port) {
        if (!areTwoReadings(earlier[port], later.values[port]))
            continue;
        reread.push_back(port);
        baseline = std::min(baseline, earlier[port].time);
        if (const auto mean = rateBetweenValues(earlier[port], later.values[port]))
            values[port].number = mean;
    }

    // The edges do not show what a clear between them wiped out, but the totals of all readings do.
    const auto totalsAt = [&](Time time) {
        return history.column({measurement().metric, Measure::Total}, time, baseline, stop).value_or(MetricColumn());
    };
    const MetricColumn byEnd = reread.empty() ? MetricColumn() : totalsAt(end);
    std::erase_if(reread, [&](std::size_t port) {
        return port >= byEnd.values.size() || !byEnd.values[port].lowerBound ||
               later.values[port].state == SampleState::Saturated;
    });
    const MetricColumn byStart = reread.empty() ? MetricColumn() : totalsAt(start);
    for (const std::size_t port : reread) {
        if (port >= byStart.values.size())
            break;
        const std::uint64_t before = byStart.values[port].exact.value_or(0);
        if (const std::uint64_t after = byEnd.values[port].exact.value_or(0); after > before)
            values[port].number =
                static_cast<double>(after - before) / toSeconds(later.values[port].time - earlier[port].time);
    }
    return values;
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
