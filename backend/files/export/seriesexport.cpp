// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/seriesexport.h"

#include "fabric/structure/structure.h"
#include "files/export/portrows.h"
#include "files/export/rowwriter.h"
#include "history/derived/metricfollower.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ibscope {
namespace {

std::string quantityName(const MeasuredSeries& series)
{
    const auto* field = std::get_if<FieldRef>(&series.key.quantity);
    std::string name = series.measurement.key();
    if (!field)
        return name;
    const std::string_view group = attribute(field->attribute).name;
    name.erase(0, name.find('.') + 1);
    return field->block == 0 ? fmt::format("{}.{}", group, name) : fmt::format("{}[{}].{}", group, field->block, name);
}

std::vector<std::string> seriesTitles(const Topology& topology, std::span<const MeasuredSeries> all)
{
    std::vector<std::string> titles;
    // Scripts find a column by its title, so that has no cage label, which is not always known.
    for (const MeasuredSeries& series : all)
        titles.push_back(fmt::format("{} port {} {}", wordsOf(nameNodeOf(topology, series.key.port), Wording::English),
                                     topology.port(series.key.port).number, quantityName(series)));
    return titles;
}

std::vector<std::string> withNamesOf(std::span<const ComputedSeries> computed, std::vector<std::string> names)
{
    for (const ComputedSeries& series : computed)
        names.push_back(series.name + ' ' + series.measurement.key());
    return names;
}

std::vector<std::string> seriesColumns(const SeriesExport& what, std::vector<std::string> names)
{
    if (what.layout == SeriesExport::Layout::RowPerSample)
        return {"time", "node_guid", "port", "node", "counter", "value", "notes"};
    names.insert(names.begin(), "time");
    names.emplace_back("notes");
    return names;
}

class SeriesWriter {
public:
    SeriesWriter(std::span<const MeasuredSeries> all, std::span<const ComputedSeries> computed, const SeriesExport& how,
                 TopologyPtr topology, const TextSink& sink)
        : m_what(how),
          m_topology(std::move(topology)),
          m_inForce(m_topology),
          m_names(withNamesOf(computed, seriesTitles(*m_topology, all))),
          m_rows(how.format, seriesColumns(how, m_names), sink)
    {
        std::vector<Measurement> swept;
        std::vector<PortIndex> ports;
        for (const MeasuredSeries& each : all) {
            const std::size_t index = m_series.size();
            Series& series = m_series.emplace_back(Series{each.key, each.measurement});
            const Node& node = m_topology->nodeOf(each.key.port);
            if (how.layout == SeriesExport::Layout::RowPerSample) {
                series.labels = {m_rows.encode(formatGuid(node.guid)), m_rows.encode(node.name), quantityName(each)};
            }
            if (const auto* field = std::get_if<FieldRef>(&each.key.quantity)) {
                series.read.emplace(*field);
                m_read[{each.key.port, field->attribute, field->block}].push_back(index);
                continue;
            }
            series.position = static_cast<std::size_t>(std::ranges::find(swept, each.measurement) - swept.begin());
            if (series.position == swept.size())
                swept.push_back(each.measurement);
            ports.push_back(each.key.port);
            m_swept.push_back(index);
        }
        m_sweeps = MetricFollower(std::move(swept), std::move(ports));
        for (const ComputedSeries& each : computed) {
            for (const TracePoint& point : each.trace)
                m_computed[point.since()].push_back({m_series.size(), &point, &each});
            m_series.push_back({{}, each.measurement, {"", m_rows.encode(each.name), each.measurement.key()}});
        }
    }

    Result<void> add(const Update& update)
    {
        if (const auto* topology = std::get_if<TopologyPtr>(&update))
            m_inForce = *topology;
        m_sweeps.take(update);
        if (const auto* sweep = std::get_if<SweepPtr>(&update))
            addSweep(**sweep);
        if (const auto* readings = std::get_if<Readings>(&update)) {
            for (const Reading& reading : *readings)
                addReading(reading);
        }
        return m_rows.status();
    }

    /// Writes the swept series of thinned time as their charts show them: spared samples, or else a step's peaks.
    Result<void> addThinned(const History& history, TimeRange range)
    {
        std::map<Time, std::vector<std::pair<std::size_t, TracePoint>>> points;
        for (const std::size_t index : m_swept) {
            const Series& series = m_series[index];
            const auto trace = history.trace(series.key, series.measurement.measure, range, allOnes(32));
            if (!trace)
                return failureOf(trace);
            for (const TracePoint& point : *trace) {
                if (range.contains(point.time))
                    points[point.since()].emplace_back(index, point);
            }
        }
        for (const auto& [time, ofSeries] : points) {
            for (std::size_t row = 0; row < thinnedRateRemarks.size(); ++row)
                writeThinned(ofSeries, row);
        }
        return m_rows.status();
    }

    Result<void> finish()
    {
        writeComputedBefore(Time::max());
        return m_rows.finish();
    }

private:
    struct Series {
        SeriesKey key;
        Measurement measurement;
        /// The node's GUID and name as cells, and the quantity's name.
        std::array<std::string, 3> labels;
        /// Without it, the series is m_sweeps' at `position`.
        std::optional<ReadingSeries> read;
        std::size_t position = 0;
        MetricValue latest;
        bool widthsDiffer = false;
        bool inRow = false;
        const char* thinned = nullptr;
        /// What thinned time has added to a total.
        double totalBefore = 0;
    };

    struct ComputedPoint {
        std::size_t index;
        const TracePoint* point;
        const ComputedSeries* series;
    };

    /// Adds the earliest computed points to a row.
    void takeComputed(std::vector<std::size_t>& taken)
    {
        for (const auto& [index, point, computed] : m_computed.begin()->second) {
            Series& series = m_series[index];
            series.latest = {.time = point->time, .state = point->state, .lowerBound = point->lowerBound};
            if (const auto exact = computed->exact.find(point->time); exact != computed->exact.end())
                series.latest.setCount(exact->second);
            else if (!std::isnan(point->mean))
                series.latest.number = point->mean;
            series.thinned = point->thinned || point->minimum < point->maximum ? thinnedRateRemarks[1] : nullptr;
            taken.push_back(index);
        }
        m_computed.erase(m_computed.begin());
    }

    void writeComputedBefore(Time time)
    {
        while (!m_computed.empty() && m_computed.begin()->first < time) {
            const Time since = m_computed.begin()->first;
            std::vector<std::size_t> taken;
            takeComputed(taken);
            writeRow(taken, since);
        }
    }

    /// Values and totals only rise, so they have just the row of the maximum.
    void writeThinned(std::span<const std::pair<std::size_t, TracePoint>> points, std::size_t row)
    {
        std::vector<std::size_t> taken;
        for (const auto& [index, point] : points) {
            Series& series = m_series[index];
            const Measure measure = series.measurement.measure;
            if (row < 2 && (!point.thinned || measure == Measure::Raw || measure == Measure::Total))
                continue;
            const double number = std::array{point.minimum, point.mean, point.maximum}[row];
            series.latest = {.time = point.time, .state = point.state, .lowerBound = point.lowerBound};
            if (!std::isnan(number))
                series.latest.number = number;
            if (!std::isnan(number) && measure == Measure::Total)
                series.totalBefore = number;
            series.thinned = point.thinned ? thinnedRateRemarks[row] : nullptr;
            taken.push_back(index);
        }
        writeTaken(taken, points.front().second.time);
    }

    void addSweep(const Sweep& sweep)
    {
        for (const std::size_t index : m_swept) {
            Series& series = m_series[index];
            const auto* counter = std::get_if<Counter>(&series.key.quantity);
            series.latest = m_sweeps.valueOf(series.key.port, series.position);
            series.thinned = nullptr;
            if (series.totalBefore > 0 && series.latest.exact)
                series.latest.setCount(*series.latest.exact + static_cast<std::uint64_t>(series.totalBefore));
            series.widthsDiffer = counter && series.key.port < sweep.ports.size() &&
                                  sweep.ports[series.key.port].widthsDifferIn(*counter);
        }
        writeTaken(m_swept, sweep.started);
        // The sweeps before the range are there to give the first one a rate.
        if (sweep.started < m_what.range.from)
            m_sweeps.restartTotals();
    }

    void addReading(const Reading& reading)
    {
        const auto read = m_read.find({reading.port, reading.attribute, reading.block});
        if (read == m_read.end())
            return;
        const LinkScale link =
            reading.port < m_inForce->ports().size() ? LinkScale::of(*m_inForce, reading.port) : LinkScale{};
        for (const std::size_t index : read->second) {
            Series& series = m_series[index];
            series.read->take(reading);
            if (reading.time < m_what.range.from)
                series.read->restartTotal();
            series.latest = series.read->value(series.measurement.measure, link, reading.time);
        }
        writeTaken(read->second, reading.time);
    }

    void writeTaken(std::vector<std::size_t> taken, Time time)
    {
        writeComputedBefore(time);
        if (!m_computed.empty() && m_computed.begin()->first == time)
            takeComputed(taken);
        writeRow(taken, time);
    }

    void writeRow(const std::vector<std::size_t>& taken, Time time)
    {
        for (const std::size_t index : taken)
            m_series[index].inRow = true;
        const auto inRange = [&](std::size_t index) {
            return m_what.range.contains(time) || m_what.range.contains(m_series[index].latest.time);
        };
        if (m_what.layout == SeriesExport::Layout::ColumnPerSeries && std::ranges::any_of(taken, inRange))
            writeColumns(time);
        for (const std::size_t index : taken) {
            if (m_what.layout == SeriesExport::Layout::RowPerSample && inRange(index))
                writeSample(index);
            m_series[index].inRow = false;
        }
    }

    /// A share may be missing only because the link's speed or the device's tick is not known.
    bool lacksScale(const Series& series) const
    {
        if (series.measurement.measure != Measure::Share)
            return false;
        return series.key.port < m_inForce->ports().size() &&
               !LinkScale::of(*m_inForce, series.key.port).share(1, series.measurement.metric->unit);
    }

    /// Gives the remarks on it.
    CellRemarks writeValue(const Series& series)
    {
        const MetricValue& value = series.latest;
        if (value.exact)
            m_rows.number(*value.exact);
        else
            m_rows.real(value.number ? series.measurement.exported(*value.number) : value.number);
        const bool needsTwo = series.measurement.measure != Measure::Raw || series.measurement.metric->isRatio();
        CellRemarks remarks =
            remarksOn({{value.time, 0, value.state}, value.number, series.widthsDiffer, series.thinned},
                      needsTwo && !lacksScale(series));
        if (!remarks[0] && value.lowerBound)
            remarks[0] = "lower bound";
        return remarks;
    }

    void endRow(std::string_view notes)
    {
        if (notes.empty())
            m_rows.none();
        else
            m_rows.text(notes);
        m_rows.endRow();
    }

    void writeColumns(Time time)
    {
        m_rows.time(time);
        std::string notes;
        for (std::size_t index = 0; index < m_series.size(); ++index) {
            if (!m_series[index].inRow) {
                m_rows.none();
                continue;
            }
            for (const char* remark : writeValue(m_series[index])) {
                if (remark)
                    notes += fmt::format("{}{}: {}", notes.empty() ? "" : "; ", remark, m_names[index]);
            }
        }
        endRow(notes);
    }

    void writeSample(std::size_t index)
    {
        const Series& series = m_series[index];
        m_rows.time(series.latest.time);
        if (series.key.port == noPort) {
            m_rows.none();
            m_rows.none();
        } else {
            m_rows.encoded(series.labels[0]);
            m_rows.number(m_topology->port(series.key.port).number);
        }
        m_rows.encoded(series.labels[1]);
        constexpr std::size_t valueColumn = 5;
        m_rows.text(m_rows.takeUnitOf(series.labels[2], valueColumn));
        const auto [state, widths] = writeValue(series);
        endRow(fmt::format("{}{}{}", state ? state : "", state && widths ? "; " : "", widths ? widths : ""));
    }

    const SeriesExport& m_what;
    TopologyPtr m_topology;
    TopologyPtr m_inForce;
    std::vector<std::string> m_names;
    RowWriter m_rows;
    MetricFollower m_sweeps;
    std::vector<Series> m_series;
    std::vector<std::size_t> m_swept;
    std::map<std::tuple<PortIndex, AttributeId, std::uint16_t>, std::vector<std::size_t>> m_read;
    /// Those yet to be written, by the start of their sweep.
    std::map<Time, std::vector<ComputedPoint>> m_computed;
};

} // namespace

Result<void> exportSeries(const History& history, const SeriesExport& what, const TextSink& sink,
                          const Progress& progress)
{
    std::vector<MeasuredSeries> all;
    for (const SeriesKey& key : what.series) {
        const Metric* metric = metricOf(key.quantity);
        if (!metric)
            return failure("{} has no value over time.", fieldOf(key.quantity).name);
        // The sum of the errors is two metrics, with one measure each.
        if (metric == &metricOf(Figure::ErrorRate) && (what.measure == Measure::Total || what.measure == Measure::Raw))
            metric = &metricOf(Figure::ErrorTotal);
        all.push_back({key, Measurement::of(*metric, what.measure)});
    }
    return exportMeasuredSeries(history, all, what, sink, progress);
}

Result<void> exportMeasuredSeries(const History& history, std::span<const MeasuredSeries> series,
                                  const SeriesExport& what, const TextSink& sink, const Progress& progress,
                                  std::span<const ComputedSeries> computed)
{
    const TopologyPtr topology = history.topologyAt(Time::max());
    std::vector<PortIndex> ports;
    ports.reserve(series.size());
    for (const MeasuredSeries& each : series)
        ports.push_back(each.key.port);
    if (!topology || (ports.empty() ? computed.empty() : std::ranges::max(ports) >= topology->ports().size()))
        return failure("There are no samples to export.");
    SeriesWriter writer(series, computed, what, topology, sink);
    if (ports.empty())
        return writer.finish();
    const HistorySpan span = history.span().value_or(HistorySpan());
    if (!span.thinned.empty() && what.range.from < span.fullResolutionFrom) {
        const Time end = std::min(what.range.to, span.fullResolutionFrom - Duration(1));
        if (auto written = writer.addThinned(history, {what.range.from, end}); !written)
            return written;
    }
    return replayWithProgress(
               history, what.range, ports, true, progress, [&](const Update& update) { return writer.add(update); },
               [](const store::Segment&) { return Result<void>(); })
        .and_then([&] { return writer.finish(); });
}

} // namespace ibscope
