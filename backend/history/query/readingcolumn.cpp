// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/readingcolumn.h"

#include "history/query/readingqueries.h"
#include "history/rates.h"

#include <ranges>

namespace ibscope::store {
namespace {

/// Fills a column from the readings of one attribute, without holding more than a batch of them.
class ColumnMaker {
public:
    ColumnMaker(const Archive& archive, const Topology& topology, const Measurement& measurement, Time time)
        : m_archive(archive),
          m_topology(topology),
          m_measurement(measurement),
          m_query{std::get<FieldRef>(measurement.metric->quantity).attribute},
          m_time(time),
          m_ports(topology.ports().size())
    {
        for (PortIndex port = 0; port < m_ports.size(); ++port) {
            const SeriesKey series = seriesKeyOf(*measurement.metric, topology, port);
            m_ports[port].filedUnder = series.port;
            m_ports[port].field = std::get<FieldRef>(series.quantity);
        }
    }

    /// Goes back only as far as a reading could still be current, or be the one before a current one.
    void findLatest()
    {
        const ReadingBatches batches(m_archive, m_query, {Time::min(), m_time}, false);
        const auto lacksOne = [&](const ReadingKey& key) {
            bool lacks = false;
            forEachPortOf(key, [&](const PortSeries& series) { lacks |= !series.previous; });
            return lacks;
        };
        std::optional<Duration> widestSpacing;
        for (std::size_t batch = batches.size(); batch-- > 0;) {
            if (widestSpacing && m_time - batches.end(batch) > staleAfter(*widestSpacing) + *widestSpacing)
                break;
            const Readings readings = batches.load(batch, lacksOne);
            for (const Reading& reading : std::views::reverse(readings)) {
                if (reading.time > m_time)
                    continue;
                forEachPortOf(ReadingKey::of(reading), [&](PortSeries& series) {
                    if (!series.latest) {
                        series.latest = fieldSample(reading, series.field);
                        series.afterPause = reading.afterPause;
                    } else if (!series.previous) {
                        series.previous = fieldSample(reading, series.field);
                        widestSpacing = std::max(widestSpacing.value_or(Duration()), series.spacing());
                    }
                });
            }
        }
    }

    void addUpGrowth(Time baseline)
    {
        const TimeRange range{baseline, m_time};
        const ReadingBatches batches(m_archive, m_query, range, false);
        for (std::size_t batch = 0; batch < batches.size(); ++batch) {
            for (const Reading& reading : batches.load(batch)) {
                if (range.contains(reading.time))
                    forEachPortOf(ReadingKey::of(reading),
                                  [&](PortSeries& series) { series.grow(fieldSample(reading, series.field)); });
            }
        }
    }

    MetricColumn finish() const
    {
        MetricColumn column{m_measurement};
        column.values.reserve(m_ports.size());
        for (PortIndex port = 0; port < m_ports.size(); ++port)
            column.values.push_back(valueOf(port));
        return column;
    }

private:
    struct PortSeries {
        PortIndex filedUnder = noPort;
        FieldRef field;
        bool afterPause = false;
        std::optional<Sample> latest;
        std::optional<Sample> previous;
        std::optional<std::uint64_t> lastCounted;
        std::optional<Total> total;

        /// 0 where it is not known.
        Duration spacing() const
        {
            return latest && previous && !afterPause ? latest->time - previous->time : Duration();
        }

        void grow(const Sample& sample)
        {
            if (!hasValue(sample.state))
                return;
            if (const auto last = std::exchange(lastCounted, sample.value)) {
                const Total before = total.value_or(Total{});
                const bool hidden = sample.state != SampleState::Valid || sample.value < *last;
                total = {before.value + fieldGrowthAtLeast(field, *last, sample), before.lowerBound || hidden};
            }
        }
    };

    /// A switch's reading may serve all its ports.
    template <typename Visit>
    void forEachPortOf(const ReadingKey& key, const Visit& visit)
    {
        if (key.port >= m_ports.size())
            return;
        const auto offer = [&](PortIndex port) {
            if (port < m_ports.size() && m_ports[port].filedUnder == key.port && m_ports[port].field.block == key.block)
                visit(m_ports[port]);
        };
        if (attribute(key.attribute).perPort)
            offer(key.port);
        else
            std::ranges::for_each(m_topology.nodeOf(key.port).ports, offer);
    }

    MetricValue valueOf(PortIndex port) const
    {
        const PortSeries& series = m_ports[port];
        const AppliesTo kind = attribute(series.field.attribute).appliesTo;
        if (kind != AppliesTo::Any && (kind == AppliesTo::Switch) != m_topology.nodeOf(port).isSwitch())
            return {.time = m_time, .state = SampleState::Unsupported};
        if (!series.latest)
            return {.time = m_time};
        const Sample& latest = *series.latest;
        // What a device lacks is not asked for again.
        if (latest.state != SampleState::Unsupported && m_time - latest.time > staleAfter(series.spacing()))
            return {.time = latest.time};
        const Field& field = fieldOf(series.field);
        if (m_measurement.measure == Measure::Raw)
            return MetricValue::of(latest, field);

        MetricValue value{.time = latest.time, .state = latest.state};
        if (m_measurement.measure == Measure::Total) {
            if (series.total) {
                value.setCount(series.total->value);
                value.lowerBound = series.total->lowerBound || !hasValue(latest.state);
            }
        } else if (series.previous && !series.afterPause) {
            value.number = ratePerSecond(*series.previous, latest);
            if (value.number && m_measurement.measure == Measure::Share)
                value.number = LinkScale::of(m_topology, port).share(*value.number, field.unit);
        }
        return value;
    }

    const Archive& m_archive;
    const Topology& m_topology;
    Measurement m_measurement;
    ReadingQuery m_query;
    Time m_time;
    std::vector<PortSeries> m_ports;
};

} // namespace

MetricColumn makeColumn(const Archive& archive, const Topology& topology, const Measurement& measurement, Time time,
                        Time baseline)
{
    const auto held = archive.read([](const Contents& contents) { return contents.range; });
    if (!held || measurement.metric->isSwept())
        return {measurement};
    ColumnMaker maker(archive, topology, measurement, std::clamp(time, held->from, held->to));
    maker.findLatest();
    if (measurement.measure == Measure::Total)
        maker.addUpGrowth(baseline);
    return maker.finish();
}

} // namespace ibscope::store
