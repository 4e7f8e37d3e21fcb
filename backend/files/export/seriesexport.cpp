// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/portrows.h"
#include "files/export/rowwriter.h"
#include "history/rates.h"

#include <map>
#include <set>

namespace ibscope {
namespace {

/// What has no share of the link, such as an error counter, is written as its chart draws it: as a rate.
Measure measureOfSeries(const Field& field, Measure wanted)
{
    return wanted == Measure::Share && field.unit != Unit::Words && field.unit != Unit::Ticks ? Measure::Rate : wanted;
}

std::string quantityName(const Quantity& quantity, Measure measure)
{
    std::string name = columnName(fieldOf(quantity), measureOfSeries(fieldOf(quantity), measure));
    const auto* field = std::get_if<FieldRef>(&quantity);
    if (!field)
        return name;
    const std::string_view group = attribute(field->attribute).name;
    return field->block == 0 ? fmt::format("{}.{}", group, name) : fmt::format("{}[{}].{}", group, field->block, name);
}

/// Names need not be unique, so a GUID tells nodes of one name apart.
std::vector<std::string> seriesNames(const Topology& topology, const SeriesExport& what)
{
    std::map<std::string_view, std::set<Guid>> owners;
    for (const SeriesKey& series : what.series)
        owners[topology.nodeOf(series.port).name].insert(topology.nodeOf(series.port).guid);
    std::vector<std::string> names;
    for (const SeriesKey& series : what.series) {
        const Node& node = topology.nodeOf(series.port);
        names.push_back(fmt::format("{}{} port {} {}", node.name,
                                    owners[node.name].size() > 1 ? ' ' + formatGuid(node.guid) : "",
                                    topology.port(series.port).number, quantityName(series.quantity, what.measure)));
    }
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
    SeriesWriter(const SeriesExport& what, TopologyPtr topology, const TextSink& sink)
        : m_what(what),
          m_topology(std::move(topology)),
          m_names(seriesNames(*m_topology, what)),
          m_rows(what.format, seriesColumns(what, m_names), sink),
          m_series(what.series.size())
    {
        for (std::size_t i = 0; i < m_series.size(); ++i) {
            const SeriesKey& key = what.series[i];
            const Node& node = m_topology->nodeOf(key.port);
            m_series[i].field = &fieldOf(key.quantity);
            if (what.layout == SeriesExport::Layout::RowPerSample) {
                m_series[i].labels = {m_rows.encode(formatGuid(node.guid)), m_rows.encode(node.name),
                                      m_rows.encode(quantityName(key.quantity, what.measure))};
            }
            if (const auto* field = std::get_if<FieldRef>(&key.quantity))
                m_read[{key.port, field->attribute, field->block}].push_back(i);
            else
                m_swept.push_back(i);
        }
    }

    Result<void> add(const Update& update)
    {
        if (const auto* topology = std::get_if<TopologyPtr>(&update))
            m_inForce = *topology;
        if (const auto* sweep = std::get_if<SweepPtr>(&update))
            addSweep(**sweep);
        if (const auto* readings = std::get_if<Readings>(&update)) {
            for (const Reading& reading : *readings)
                addReading(reading);
        }
        return m_rows.status();
    }

    Result<void> finish() { return m_rows.finish(); }

private:
    struct Series {
        const Field* field = nullptr;
        std::array<std::string, 3> labels;
        /// The latest.
        FieldCell cell;
        std::optional<double> exported;
        bool inRow = false;
    };

    void take(std::size_t index, const Sample& sample, bool paused, const Topology& topology)
    {
        Series& series = m_series[index];
        const bool counts = series.field->role == FieldRole::Counter && !paused;
        series.cell = {sample, counts ? ratePerSecond(series.cell.sample, sample) : std::nullopt};
        series.exported = exportedRate(series.cell.rate, *series.field);
        if (measureOfSeries(*series.field, m_what.measure) == Measure::Share && series.cell.rate)
            series.exported =
                LinkScale::of(topology, m_what.series[index].port).share(*series.cell.rate, series.field->unit);
        series.inRow = true;
    }

    void addSweep(const Sweep& sweep)
    {
        for (const std::size_t index : m_swept) {
            const SeriesKey& key = m_what.series[index];
            const bool known = key.port < sweep.ports.size();
            take(index, known ? sweep.ports[key.port][std::get<Counter>(key.quantity)] : Sample{sweep.started},
                 sweep.afterPause, *sweep.topology);
            m_series[index].cell.widthsDiffer =
                known && sweep.ports[key.port].widthsDifferIn(std::get<Counter>(key.quantity));
        }
        writeTaken(m_swept, sweep.started);
    }

    void addReading(const Reading& reading)
    {
        const auto read = m_read.find({reading.port, reading.attribute, reading.block});
        if (read == m_read.end())
            return;
        for (const std::size_t index : read->second)
            take(index, reading[std::get<FieldRef>(m_what.series[index].quantity).field], reading.afterPause,
                 *m_inForce);
        writeTaken(read->second, reading.time);
    }

    void writeTaken(const std::vector<std::size_t>& taken, Time time)
    {
        const auto inRange = [&](std::size_t index) {
            return m_what.range.contains(time) || m_what.range.contains(m_series[index].cell.sample.time);
        };
        if (m_what.layout == SeriesExport::Layout::ColumnPerSeries && std::ranges::any_of(taken, inRange))
            writeColumns(time);
        for (const std::size_t index : taken) {
            if (m_what.layout == SeriesExport::Layout::RowPerSample && inRange(index))
                writeSample(index);
            m_series[index].inRow = false;
        }
    }

    /// Gives the remarks on it.
    CellRemarks writeValue(const Series& series)
    {
        if (m_what.measure != Measure::Raw)
            m_rows.real(series.exported);
        else if (hasValue(series.cell.sample.state))
            m_rows.number(series.cell.sample.value);
        else
            m_rows.none();
        return remarksOn(series.cell, m_what.measure != Measure::Raw);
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
        m_rows.time(series.cell.sample.time);
        m_rows.encoded(series.labels[0]);
        m_rows.number(m_topology->port(m_what.series[index].port).number);
        m_rows.encoded(series.labels[1]);
        m_rows.encoded(series.labels[2]);
        const auto [state, widths] = writeValue(series);
        endRow(fmt::format("{}{}{}", state ? state : "", state && widths ? "; " : "", widths ? widths : ""));
    }

    const SeriesExport& m_what;
    TopologyPtr m_topology;
    TopologyPtr m_inForce;
    std::vector<std::string> m_names;
    RowWriter m_rows;
    std::vector<Series> m_series;
    std::vector<std::size_t> m_swept;
    std::map<std::tuple<PortIndex, AttributeId, std::uint16_t>, std::vector<std::size_t>> m_read;
};

} // namespace

Result<void> exportSeries(const History& history, const SeriesExport& what, const TextSink& sink,
                          const Progress& progress)
{
    const TopologyPtr topology = history.topologyAt(Time::max());
    std::vector<PortIndex> ports;
    ports.reserve(what.series.size());
    for (const SeriesKey& series : what.series)
        ports.push_back(series.port);
    if (!topology || ports.empty() || std::ranges::max(ports) >= topology->ports().size())
        return failure("There are no samples to export.");
    SeriesWriter writer(what, topology, sink);
    return replayWithProgress(history, what.range, ports, true, progress,
                              [&](const Update& update) { return writer.add(update); })
        .and_then([&] { return writer.finish(); });
}

} // namespace ibscope
