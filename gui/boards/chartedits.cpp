// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/chartedits.h"

namespace ibscope {
namespace {

BoardChart withPortsAdded(BoardChart chart, const Topology& topology, const std::vector<PortIndex>& ports)
{
    for (const PortIndex index : ports) {
        if (index >= topology.ports().size())
            continue;
        const BoardPort port{topology.idOf(index)};
        if (chart.ports.size() > mostListedPorts || std::ranges::count(chart.ports, port) == 0)
            chart.ports.push_back(port);
    }
    return chart;
}

BoardChart withEntriesListed(const BoardModel& model)
{
    BoardChart chart = model.chart();
    chart.filter = {};
    chart.ports = model.chartModel(model.current()).portsOnShow();
    return chart;
}

/// The charts that show other metrics of the current one's ports go along, so that they can still be read together.
void setPortsOfAlikeCharts(BoardModel& model, const BoardChart& changed)
{
    std::vector<BoardChart> charts = model.board().charts;
    for (BoardChart& chart : charts) {
        if (chart.ports == model.chart().ports && chart.filter == model.chart().filter) {
            chart.ports = changed.ports;
            chart.filter = changed.filter;
            chart.after = changed.after;
        }
    }
    model.setCharts(std::move(charts), model.current());
}

/// Keeps one of each port, from the window's own source, and puts `twinOf` each after it.
BoardChart pairedWith(const BoardModel& model, const std::function<BoardPort(PortId)>& twinOf)
{
    BoardChart chart = withEntriesListed(model);
    chart.after.reset();
    std::set<PortId> seen;
    for (const BoardPort& port : std::exchange(chart.ports, {})) {
        if (seen.insert(port.id).second)
            chart.ports.insert(chart.ports.end(), {BoardPort{port.id}, twinOf(port.id)});
    }
    return chart;
}

} // namespace

BoardChart withPorts(BoardChart chart, const Topology& topology, const std::vector<PortIndex>& ports)
{
    chart.ports.clear();
    chart.filter = {};
    return withPortsAdded(std::move(chart), topology, ports);
}

void addPortsToChart(BoardModel& model, const Topology& topology, const std::vector<PortIndex>& ports)
{
    if (model.chart().filter.empty())
        model.setChart(withPortsAdded(model.chart(), topology, ports));
    else
        model.addCharts({withPorts(model.chart(), topology, ports)});
}

void comparePorts(BoardModel& model, const Topology& topology, const std::vector<PortIndex>& ports, bool mayJoin)
{
    if (!model.board().name.empty())
        model.open({});
    const BoardChart current = model.chart();
    const bool joins = mayJoin && ports.size() == 1 && current.filter.empty() &&
                       std::ranges::any_of(model.entries(), &CompareEntry::isOwn);
    std::vector<BoardChart> charts = model.board().charts;
    for (BoardChart& chart : charts) {
        if (chart.ports == current.ports && chart.filter == current.filter)
            chart = joins ? withPortsAdded(chart, topology, ports) : withPorts(chart, topology, ports);
    }
    if (!current.drawsEachPort())
        charts[model.current()].arrangement = Arrangement::SmallCharts;
    model.setCharts(std::move(charts), model.current());
}

void followFilter(BoardModel& model, const Filter& filter)
{
    if (filter.empty())
        return model.setChart(withEntriesListed(model));
    BoardChart chart = model.chart();
    // A filter may match many ports, and others from one moment to the next.
    if (chart.filter.empty() && chart.arrangement == Arrangement::SmallCharts)
        chart.arrangement = Arrangement::Overlay;
    chart.ports.clear();
    chart.filter = filter;
    model.setChart(std::move(chart));
}

void setChartMetric(BoardModel& model, const Metric& metric)
{
    BoardChart chart = model.chart();
    // A setting is always raw, so that measure is not kept as the user's choice.
    const bool wasChosen = chart.measurement.metric->kind == MetricKind::Counter;
    chart.measurement = Measurement::of(metric, wasChosen ? std::optional(chart.measurement.measure) : std::nullopt);
    model.setChart(std::move(chart));
}

void removeEntry(BoardModel& model, std::size_t entry)
{
    BoardChart chart = withEntriesListed(model);
    if (entry < chart.ports.size())
        chart.ports.erase(chart.ports.begin() + std::ptrdiff_t(entry));
    model.setChart(std::move(chart));
}

void compareAround(BoardModel& model, Workspace& workspace, Time time)
{
    const auto& span = workspace.state()->span;
    if (!span || time <= span->range.from) {
        emit workspace.noticeRaised(BoardModel::tr("The history holds nothing from before that time."));
        return;
    }
    // Just after a repair there is little to show yet, so a live source is given time to fill the chart.
    const Duration least = workspace.state()->live ? std::chrono::minutes(1) : std::chrono::seconds(1);
    const Duration length = std::min(time - span->range.from, std::max(span->range.to - time, least));
    BoardChart chart = pairedWith(model, [length](PortId id) { return BoardPort{id, {}, length}; });
    for (std::size_t after = 0; after < chart.ports.size(); after += 2)
        std::swap(chart.ports[after], chart.ports[after + 1]);
    // A sample at the very time tells of the interval before it.
    chart.after = TimeRange{time + Duration(1), time + length};
    workspace.setRange(*chart.after);
    setPortsOfAlikeCharts(model, chart);
}

void compareWithShift(BoardModel& model, Duration shift)
{
    setPortsOfAlikeCharts(model, pairedWith(model, [shift](PortId id) { return BoardPort{id, {}, shift}; }));
}

void compareWithRecording(BoardModel& model, const std::string& path)
{
    setPortsOfAlikeCharts(model, pairedWith(model, [&path](PortId id) { return BoardPort{id, path}; }));
    model.recordings().reopen(path);
}

void shiftEntry(BoardModel& model, std::size_t entry, Duration shift)
{
    BoardChart chart = withEntriesListed(model);
    if (entry >= chart.ports.size())
        return;
    if (!chart.ports[entry].recording.empty())
        return model.recordings().setShift(chart.ports[entry].recording, shift);
    chart.ports[entry].shift = shift;
    setPortsOfAlikeCharts(model, chart);
}

} // namespace ibscope
