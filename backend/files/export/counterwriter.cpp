// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/portrows.h"
#include "history/codec/summary.h"
#include "history/derived/recentsweeps.h"
#include "history/rates.h"

#include <algorithm>
#include <map>
#include <set>

namespace ibscope {
namespace {

/// What the writers of sweeps and of readings share.
class RowsOfUpdates : public CounterWriter {
public:
    Result<void> finish() override { return m_rows->finish(); }
    std::uint64_t rowCount() const override { return m_rowCount; }
    std::uint64_t sweepsSeen() const override { return m_sweepsSeen; }

protected:
    RowsOfUpdates(CounterExport what, const std::vector<const Field*>& fields, bool blocks, TextSink sink)
        : m_what(std::move(what)),
          m_cells(fields.size()),
          m_rows(PortRows::create({m_what.format, fields, m_what.rates, blocks}, std::move(sink)))
    {
    }

    void addRow(const TopologyPtr& topology, PortIndex port, std::uint16_t block, Time time)
    {
        m_rows->add(topology, port, block, time, m_cells);
        ++m_rowCount;
    }

    CounterExport m_what;
    std::vector<FieldCell> m_cells;
    std::unique_ptr<PortRows> m_rows;
    std::uint64_t m_sweepsSeen = 0;

private:
    std::uint64_t m_rowCount = 0;
};

std::vector<const Field*> sweptFields()
{
    std::vector<const Field*> fields;
    fields.reserve(counterCount);
    for (const Counter counter : allCounters)
        fields.push_back(&wideField(counter));
    return fields;
}

class SweepRows final : public RowsOfUpdates {
public:
    SweepRows(const CounterExport& what, TextSink sink) : RowsOfUpdates(what, sweptFields(), false, std::move(sink)) {}

    Result<void> add(const Update& update) override
    {
        m_recent.take(update);
        if (const auto* topology = std::get_if<TopologyPtr>(&update))
            m_inForce = *topology;
        const auto* sweep = std::get_if<SweepPtr>(&update);
        if (!sweep || complete())
            return {};
        const bool skipped = ++m_sweepsSeen == 1 && (m_what.rates || m_what.skipsFirstSweep);
        return (skipped || !m_what.range.contains((*sweep)->started) ? Result<void>() : addSweep(**sweep))
            .and_then([this] { return m_rows->flush(); });
    }

    Result<void> addPeaks(const store::Segment& bucket) override
    {
        if (bucket.kind != store::SegmentKind::Bucket || !m_inForce || complete())
            return {};
        ++m_sweepsSeen;
        ++m_sweeps;
        // The first whole sweep takes its rates from the end of the last bucket.
        const auto last = store::SweepHead{bucket.to, bucket.finished}.makeSweep(m_inForce);
        const bool all = m_what.ports.empty();
        const auto summaryOf = [&](PortIndex port) {
            return store::readSummary(store::Block(bucket, port / store::portsPerBlock), port, bucket.to);
        };
        std::vector<PortIndex> listed;
        for (std::size_t i = 0; i < (all ? last->ports.size() : m_what.ports.size()); ++i) {
            const PortIndex port = all ? static_cast<PortIndex>(i) : m_what.ports[i];
            if (port >= last->ports.size())
                continue;
            const auto summary = summaryOf(port);
            last->ports[port] = summary.end.sample();
            if ((all || m_what.linkedOnly) && !isListed(m_inForce->port(port), last->ports[port]))
                continue;
            if (m_what.choose)
                listed.push_back(port);
            else
                addSummary(port, summary);
        }
        const auto chosen = m_what.choose ? m_what.choose(m_inForce, listed, bucket.to) : listed;
        if (!chosen)
            return failureOf(chosen);
        for (const PortIndex port : *chosen)
            addSummary(port, summaryOf(port));
        m_recent.take(SweepPtr(last));
        return m_rows->flush();
    }

    bool complete() const override { return m_sweeps == m_what.limit; }

private:
    void addSummary(PortIndex port, const store::PortSummary& summary)
    {
        for (std::size_t row = 0; row < (m_what.rates ? thinnedRateRemarks.size() : 1); ++row) {
            for (const Counter counter : allCounters) {
                FieldCell& cell = m_cells[indexOf(counter)] = {.sample = summary.end[counter]};
                cell.thinned = m_what.rates ? thinnedRateRemarks[row] : thinnedValueRemark;
                if (const auto bounds = m_what.rates ? summary.peaks.rateBounds(counter) : std::nullopt) {
                    cell.rate = row == 0 ? bounds->least : row == 1 ? summary.peaks.meanRate(counter) : bounds->most;
                    const SampleState mark = summary.peaks.mark(counter);
                    cell.sample.state = hasValue(mark) ? mark : SampleState::Valid;
                }
            }
            addRow(m_inForce, port, 0, summary.end.trafficTime);
        }
        std::ranges::fill(m_cells, FieldCell());
    }

    /// A port that is down has no rates, and one that has counted nothing was never in use.
    bool isListed(const Port& port, const PortSample& sample) const
    {
        return port.linked() || (!m_what.rates && port.number != 0 && std::ranges::max(sample.values) > 0);
    }

    std::vector<PortIndex> listedIn(const Sweep& sweep) const
    {
        const std::size_t count = std::min(sweep.ports.size(), sweep.topology->ports().size());
        const bool all = m_what.ports.empty();
        std::vector<PortIndex> listed;
        for (std::size_t i = 0; i < (all ? count : m_what.ports.size()); ++i) {
            const PortIndex port = all ? static_cast<PortIndex>(i) : m_what.ports[i];
            if (port < count && (!(all || m_what.linkedOnly) || sweep.topology->port(port).linked() ||
                                 isListed(sweep.topology->port(port), m_recent.sample(port))))
                listed.push_back(port);
        }
        return listed;
    }

    Result<void> addSweep(const Sweep& sweep)
    {
        const auto chosen = m_what.choose ? m_what.choose(sweep.topology, listedIn(sweep), {}) : listedIn(sweep);
        if (!chosen)
            return failureOf(chosen);
        for (const PortIndex port : *chosen) {
            const PortSample sample = m_recent.sample(port);
            const PortSample previous = m_recent.previous(port);
            for (const Counter counter : allCounters) {
                FieldCell& cell = m_cells[indexOf(counter)];
                cell.sample.value = sample.values[indexOf(counter)];
                cell.sample.state = sample.states[indexOf(counter)];
                cell.sample.time = sample[counter].time;
                cell.widthsDiffer = sample.widthsDifferIn(counter);
                if (m_what.rates)
                    cell.rate = ratePerSecond(previous[counter], cell.sample);
                else
                    cell.rate.reset();
            }
            addRow(sweep.topology, port, 0, sample.answered() ? sample.trafficTime : sample.errorTime);
        }
        ++m_sweeps;
        return {};
    }

    TopologyPtr m_inForce;
    RecentSweeps m_recent;
    std::uint64_t m_sweeps = 0;
};

/// The columns of a group. Where it has two layouts, fields of one name share a column.
struct GroupColumns {
    std::vector<const Field*> fields;
    /// For each layout, each column's position among its fields.
    std::map<AttributeId, std::map<std::size_t, std::size_t>> positions;

    GroupColumns(AttributeId group, bool countersOnly)
    {
        for (const AttributeId layout : layoutsOf(group)) {
            const std::vector<Field>& all = attribute(layout).fields;
            auto& own = positions[layout];
            for (std::size_t position = 0; position < all.size(); ++position) {
                const Field& field = all[position];
                if (countersOnly ? field.role != FieldRole::Counter
                                 : !metricOf(FieldRef{layout, static_cast<std::uint16_t>(position)}))
                    continue;
                const auto column = std::ranges::find(fields, field.name, &Field::name);
                own[static_cast<std::size_t>(column - fields.begin())] = position;
                if (column == fields.end())
                    fields.push_back(&field);
            }
        }
    }
};

class ReadingRows final : public RowsOfUpdates {
public:
    ReadingRows(const CounterExport& what, GroupColumns columns, TextSink sink)
        : RowsOfUpdates(what, columns.fields, !attribute(*what.group).perPort, std::move(sink)),
          m_columns(std::move(columns)),
          m_wanted(what.ports.begin(), what.ports.end()),
          m_unfinished(m_wanted)
    {
    }

    Result<void> add(const Update& update) override
    {
        if (const auto* topology = std::get_if<TopologyPtr>(&update))
            m_topology = *topology;
        const auto* readings = std::get_if<Readings>(&update);
        if (!readings || !m_topology)
            return {};
        for (const Reading& reading : *readings) {
            if (m_columns.positions.contains(reading.attribute) && reading.port < m_topology->ports().size() &&
                (m_wanted.empty() || m_wanted.contains(reading.port)))
                addReading(reading);
        }
        return m_rows->flush();
    }

    bool complete() const override { return !m_wanted.empty() && m_unfinished.empty(); }

private:
    struct Series {
        std::optional<Reading> previous;
        std::uint64_t rows = 0;
    };

    void addReading(const Reading& reading)
    {
        Series& series = m_series[{reading.port, reading.block}];
        const auto previous = m_what.rates ? std::exchange(series.previous, reading) : std::nullopt;
        if (series.rows == m_what.limit || !m_what.range.contains(reading.time) || (m_what.rates && !previous))
            return;
        const bool answered = reading.state == SampleState::Valid;
        std::ranges::fill(m_cells, FieldCell{{reading.time, 0, answered ? SampleState::Unsupported : reading.state}});
        for (const auto& [column, position] : m_columns.positions.at(reading.attribute)) {
            const bool hasRate = previous && !reading.afterPause && previous->attribute == reading.attribute;
            m_cells[column] = {reading[position],
                               hasRate ? ratePerSecond((*previous)[position], reading[position]) : std::nullopt};
        }
        addRow(m_topology, reading.port, reading.block, reading.time);
        if (++series.rows == m_what.limit)
            m_unfinished.erase(reading.port);
    }

    GroupColumns m_columns;
    std::set<PortIndex> m_wanted;
    std::set<PortIndex> m_unfinished;
    TopologyPtr m_topology;
    std::map<std::pair<PortIndex, std::uint16_t>, Series> m_series;
};

} // namespace

std::unique_ptr<CounterWriter> CounterWriter::create(const CounterExport& what, TextSink sink)
{
    if (what.group)
        return std::make_unique<ReadingRows>(what, GroupColumns(*what.group, what.rates), std::move(sink));
    return std::make_unique<SweepRows>(what, std::move(sink));
}

} // namespace ibscope
