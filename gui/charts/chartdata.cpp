// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/chartdata.h"

#include "analysis/remoteanalysis.h"
#include "gui/charts/marks.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/localaction.h"
#include "gui/export/exports.h"

#include <QMenu>

#include <cmath>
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
    auto trace = series.compute ? series.compute(history, measure, range, query.points, stop)
                                : history.trace(series.key, measure, range, query.points, stop);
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
    for (const Event& event : query.history->events(query.range)) {
        const bool marker = event.kind == EventKind::Marker;
        const bool hidden =
            events.size() >= mostInOnePlace && event.time - events[events.size() - mostInOnePlace].time < crowded;
        if (marker || (ports.contains(event.port) && !hidden))
            events.push_back(
                {event.time, event.kind, toQString(marker ? event.detail : wordsOf(describeEvent(event, *topology)))});
    }
    return events;
}

Table computedTable(const ChartQuery& query)
{
    Table table{{"time", "series", "unit", "minimum", "mean", "maximum", "notes"}, {}};
    for (std::size_t index = 0; index < query.series.size(); ++index) {
        QString problem;
        const PlotLine line = fetchLine(query, index, problem);
        const UnitMultiple unit = line.scale.multipleFor(0);
        if (!problem.isEmpty()) {
            std::vector<Cell>& row = table.rows.emplace_back(table.columns.size());
            row[1] = query.series[index].name;
            row.back() = problem.toStdString();
        }
        for (const TracePoint& point : line.trace) {
            if (!query.range.contains(point.time))
                continue;
            std::vector<Cell>& row = table.rows.emplace_back();
            for (const std::string& text :
                 {formatTime(point.time), query.series[index].name, wordsOf(unit.symbol, Wording::English)})
                row.emplace_back(text);
            for (const double value : {point.minimum, point.mean, point.maximum}) {
                if (!std::isnan(value))
                    row.emplace_back(value / unit.divisor);
            }
            row.resize(table.columns.size());
            if (const auto mark = markOf(point))
                row.back() = wordsOf(markPhrase(*mark), Wording::English);
        }
    }
    return table;
}

bool isOnlyComputed(const ChartSeries& series)
{
    return series.compute && series.parts.empty();
}

/// Series that can go into one file.
std::vector<ChartQuery> groupsForFiles(const ChartQuery& query)
{
    std::vector<ChartQuery> groups;
    for (const ChartSeries& series : query.series) {
        const auto group = std::ranges::find_if(groups, [&series](const ChartQuery& candidate) {
            const ChartSeries& first = candidate.series.front();
            return first.history == series.history && first.shift == series.shift &&
                   isOnlyComputed(first) == isOnlyComputed(series);
        });
        if (group == groups.end())
            groups.push_back({query.history, {series}, query.measure, query.range, 100'000});
        else
            group->series.push_back(series);
    }
    return groups;
}

/// The stored series behind a sum, or else the key itself.
std::vector<SeriesKey> partsOf(const SeriesKey& key)
{
    std::vector<SeriesKey> parts;
    if (const auto* row = std::get_if<FieldRef>(&key.quantity)) {
        if (row->per)
            return {key};
        for (unsigned i = 0; i < row->count; ++i)
            parts.push_back({key.port, FieldRef{row->attribute, std::uint16_t(row->field + i), row->block}});
        return parts;
    }
    for (const Counter counter : allCounters) {
        if (std::holds_alternative<ErrorSum>(key.quantity) ? isError(counter) : key.quantity == Quantity(counter))
            parts.push_back({key.port, counter});
    }
    return parts;
}

void exportGroup(Workspace& workspace, QWidget& parent, const QString& name, const ChartQuery& group,
                 DataDestination destination)
{
    const ChartSeries& first = group.series.front();
    if (isOnlyComputed(first) && destination == DataDestination::File)
        return exportTableAs(workspace, &parent, name, [group] { return computedTable(group); });
    if (isOnlyComputed(first)) {
        return copyInBackground(&parent, [group](const TextSink& sink, const Progress&) {
            return exportTable(computedTable(group), ExportFormat::Csv, sink);
        });
    }
    std::vector<SeriesKey> keys;
    for (const ChartSeries& series : group.series) {
        std::ranges::copy(series.compute ? series.parts : partsOf(series.key), std::back_inserter(keys));
    }
    const Measure measure = group.measure == Measure::Total ? Measure::Raw : group.measure;
    const TimeRange range = rangeInOwnTime(first, group.range);
    if (destination == DataDestination::File)
        exportSeriesAs(workspace, &parent, name, historyOf(first, group), std::move(keys), measure, range);
    else
        copySeries(&parent, historyOf(first, group), std::move(keys), measure, range);
}

} // namespace

PlotData fetchPlotData(const ChartQuery& query, const std::stop_token& stop)
{
    const std::size_t count = query.series.size();
    PlotData data;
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

void exportChartData(Workspace& workspace, QWidget& parent, const QString& name, const ChartQuery& query,
                     DataDestination destination)
{
    const std::vector<ChartQuery> groups = groupsForFiles(query);
    if (groups.empty() || !query.history) {
        emit workspace.noticeRaised(TimeChart::tr("This chart has no data to export yet."));
        return;
    }
    if (groups.size() == 1)
        return exportGroup(workspace, parent, name, groups.front(), destination);
    QMenu* menu = makePopupMenu(&parent);
    menu->addSection(TimeChart::tr("Each source and time has a file of its own"));
    for (const ChartQuery& group : groups) {
        const QString label = withoutMnemonics(group.series.front().label);
        const int others = int(group.series.size()) - 1;
        menu->addAction(others == 0 ? label : TimeChart::tr("%1 and %n more", nullptr, others).arg(label), &parent,
                        [&workspace, &parent, name, group, destination] {
                            exportGroup(workspace, parent, name, group, destination);
                        });
    }
    menu->popup(parent.mapToGlobal(parent.rect().center()));
}

void addDataActions(QWidget& owner, const std::function<void(DataDestination)>& send)
{
    addLocalAction(owner, TimeChart::tr("E&xport Data…"), {Qt::CTRL | Qt::Key_E},
                   [send] { send(DataDestination::File); });
    addLocalAction(owner, TimeChart::tr("&Copy Data"), {Qt::CTRL | Qt::Key_C},
                   [send] { send(DataDestination::Clipboard); });
}

} // namespace ibscope
