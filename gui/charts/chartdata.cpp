// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/chartdata.h"

#include "analysis/remoteanalysis.h"
#include "gui/core/text/format.h"
#include "history/derived/chartedtrace.h"
#include "history/derived/movingmean.h"

#include <set>

namespace ibscope {
namespace {

TimeRange rangeInOwnTime(const ChartSeries& series, TimeRange range)
{
    return {range.from - series.shift, range.to - series.shift};
}

const HistoryPtr& historyOf(const ChartSeries& series, const ChartQuery& query)
{
    return series.history ? series.history : query.history;
}

/// A line that cannot be had is empty, and `problem` says why.
PlotLine fetchLine(const ChartQuery& query, std::size_t index, QString& problem, const std::stop_token& stop = {})
{
    const ChartSeries& series = query.series[index];
    const History& history = *historyOf(series, query);
    const Measure measure = measureFor(series.key.quantity, query.measure);
    const TimeRange range = rangeInOwnTime(series, query.range);
    PlotLine line{series.label, series.color, series.style.value_or(index), scaleOf(series.key.quantity, measure)};
    line.shade = series.shade;
    line.bars = series.bars && measure == Measure::Rate;
    // The first point on show is a mean of those before it too.
    const TimeRange fetched{range.from - series.smoothing, range.to};
    auto trace = series.compute ? series.compute(history, measure, fetched, query.points, stop)
                                : chartedTrace(history, series.key, measure, fetched, query.points, stop);
    if (trace && series.smoothing > Duration::zero())
        trace = movingMean(*trace, series.smoothing, range.from);
    if (!trace)
        problem = toQString(trace.error().message);
    line.trace = std::move(trace).value_or(Trace());
    for (TracePoint& point : line.trace)
        point.time += series.shift;
    if (line.label.isEmpty()) {
        const TopologyPtr topology = history.topologyAt(Time::max());
        const bool named = topology && series.key.port != noPort;
        line.label =
            (named ? portText(*topology, series.key.port) + u' ' : QString()) + quantityName(series.key.quantity);
    }
    return line;
}

/// The charted ports, their peers and the ports that stand for their nodes.
std::set<PortIndex> portsConcerned(const ChartQuery& query, const Topology& topology)
{
    std::set<PortIndex> ports{noPort};
    const auto add = [&](const SeriesKey& key) {
        if (key.port < topology.ports().size())
            ports.insert({key.port, topology.port(key.port).peer, topology.endportOf(key.port)});
    };
    for (const ChartSeries& series : query.series) {
        if (historyOf(series, query) != query.history || series.shift != Duration::zero())
            continue;
        add(series.key);
        std::ranges::for_each(series.parts, add);
    }
    return ports;
}

std::vector<PlotEvent> fetchEvents(const ChartQuery& query)
{
    const TopologyPtr topology = query.history->topologyAt(Time::max());
    if (!topology)
        return {};
    const std::set<PortIndex> ports = portsConcerned(query, *topology);
    const Duration crowded = (query.range.to - query.range.from) / 300;
    constexpr std::size_t mostInOnePlace = 3;
    std::vector<PlotEvent> events;
    for (const Event& event : query.history->events(query.range).value_or(std::vector<Event>())) {
        const bool marker = event.kind == EventKind::Marker;
        const bool hidden =
            events.size() >= mostInOnePlace && event.time - events[events.size() - mostInOnePlace].time < crowded;
        if (marker || (ports.contains(event.port) && !hidden))
            events.push_back(
                {event.time, event.kind, toQString(marker ? event.detail : wordsOf(describeEvent(event, *topology)))});
    }
    return events;
}

} // namespace

PlotData fetchPlotData(const ChartQuery& query, const std::stop_token& stop)
{
    const std::size_t count = query.series.size();
    PlotData data;
    data.until = query.range.to;
    data.lines.resize(count);
    std::vector<QString> problems(count);
    forEachQuery(query.history.get(), count + 1, [&](std::size_t index) {
        if (index < count)
            data.lines[index] = fetchLine(query, index, problems[index], stop);
        else
            data.events = fetchEvents(query);
    });
    if (const auto problem = std::ranges::find_if_not(problems, &QString::isEmpty); problem != problems.end())
        data.problem = *problem;
    return data;
}

} // namespace ibscope
