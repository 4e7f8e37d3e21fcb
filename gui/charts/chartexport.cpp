// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/chartexport.h"

#include "files/export/seriesexport.h"
#include "gui/core/widgets/localaction.h"
#include "gui/export/exports.h"
#include "history/derived/chartedtrace.h"

namespace ibscope {
namespace {

/// The stored series behind a sum of counters, or else the key itself.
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

bool isStoredAsCharted(const ChartSeries& series)
{
    return !series.compute && !series.history && series.shift == Duration::zero();
}

/// At the times at which the chart shows it.
Result<ComputedSeries> computeSeries(const ChartQuery& chart, const ChartSeries& series, Measure wanted,
                                     TimeRange range)
{
    constexpr std::size_t mostPoints = 100'000;
    const History& history = series.history ? *series.history : *chart.history;
    const ValueScale scale = scaleOf(series.key.quantity, wanted);
    const Measure measure = scale.measurement.measure;
    const TimeRange own = range == TimeRange() ? history.span().value_or(HistorySpan{chart.range}).range
                                               : TimeRange{range.from - series.shift, range.to - series.shift};
    auto trace = series.compute ? series.compute(history, measure, own, mostPoints, {})
                                : chartedTrace(history, series.key, measure, own, mostPoints);
    if (!trace)
        return failureOf(trace);
    ComputedSeries computed{series.name.empty() ? series.label.toStdString() : series.name, scale.measurement};
    for (TracePoint& point : *trace)
        point.time += series.shift;
    computed.trace = std::move(*trace);
    if (!series.compute && measure == Measure::Raw && scale.isCount()) {
        for (const Sample& sample : history.samples(series.key, own).value_or(std::vector<Sample>())) {
            if (hasValue(sample.state))
                computed.exact[sample.time + series.shift] = sample.value;
        }
    }
    return computed;
}

/// Without `chosen`, each chart is in its own measure.
Result<void> writeCharts(const std::vector<ChartQuery>& charts, std::optional<Measure> chosen, const SeriesExport& what,
                         const TextSink& sink, const Progress& progress)
{
    std::vector<MeasuredSeries> stored;
    std::vector<ComputedSeries> computed;
    for (const ChartQuery& chart : charts) {
        const Measure measure = chosen.value_or(chart.measure);
        for (const ChartSeries& series : chart.series) {
            for (const SeriesKey& key : !isStoredAsCharted(series) ? series.parts
                                        : chart.exportsParts       ? partsOf(series.key)
                                                                   : std::vector{series.key}) {
                const bool isChosen =
                    chart.metric && chart.metric->quantity == key.quantity && chart.metric->has(measure);
                const Measurement measurement =
                    isChosen ? Measurement{chart.metric, measure} : scaleOf(key.quantity, measure).measurement;
                const auto isSame = [&](const MeasuredSeries& other) {
                    return other.key == key && other.measurement == measurement;
                };
                if (measurement.metric && std::ranges::none_of(stored, isSame))
                    stored.push_back({key, measurement});
            }
            if (isStoredAsCharted(series) || !metricOf(series.key.quantity))
                continue;
            if (!progress(0))
                return failureOfKind(ErrorKind::Cancelled, "Cancelled.");
            auto made = computeSeries(chart, series, measure, what.range);
            if (!made)
                return failureOf(made);
            computed.push_back(std::move(*made));
        }
    }
    return exportMeasuredSeries(*charts.front().history, stored, what, sink, progress, computed);
}

/// The measure to offer a choice from. There is none where the charts differ, a line exists in only one, or nothing has
/// a rate.
std::optional<Measure> choosableMeasure(const std::vector<ChartQuery>& charts)
{
    const Measure first = charts.front().measure;
    bool hasChoice = false;
    for (const ChartQuery& chart : charts) {
        const auto isOnlyComputed = [](const ChartSeries& series) { return series.compute && series.parts.empty(); };
        if (chart.measure != first || std::ranges::any_of(chart.series, isOnlyComputed))
            return std::nullopt;
        hasChoice |= std::ranges::any_of(chart.series, [](const ChartSeries& series) {
            const Metric* metric = metricOf(series.key.quantity);
            return !metric || metric->has(Measure::Rate);
        });
    }
    if (!hasChoice)
        return std::nullopt;
    return first == Measure::Total ? Measure::Raw : first;
}

} // namespace

void exportChartData(Workspace& workspace, QWidget& parent, const QString& name, std::vector<ChartQuery> charts,
                     DataDestination destination)
{
    std::erase_if(charts, [](const ChartQuery& chart) { return chart.series.empty() || !chart.history; });
    if (charts.empty()) {
        emit workspace.noticeRaised(TimeChart::tr("This chart has no data to export yet."));
        return;
    }
    const auto measure = choosableMeasure(charts);
    const TimeRange range = charts.front().range;
    const auto write = [charts, measure](const SeriesExport& what, const TextSink& sink, const Progress& progress) {
        return writeCharts(charts, measure ? std::optional(what.measure) : std::nullopt, what, sink, progress);
    };
    if (destination == DataDestination::File)
        exportSeriesAs(workspace, &parent, name, measure, range, write);
    else
        copyInBackground(
            &parent, std::bind_front(write, SeriesExport{.range = range, .measure = measure.value_or(Measure::Raw)}));
}

void addDataActions(QWidget& owner, const std::function<void(DataDestination)>& send)
{
    addLocalAction(owner, TimeChart::tr("E&xport Data…"), {Qt::CTRL | Qt::Key_E},
                   [send] { send(DataDestination::File); });
    addLocalAction(owner, TimeChart::tr("&Copy Data"), {Qt::CTRL | Qt::Key_C},
                   [send] { send(DataDestination::Clipboard); });
}

} // namespace ibscope
