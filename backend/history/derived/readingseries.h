// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/frame.h"
#include "history/rates.h"
#include "history/series.h"

namespace ibscope {

/// How long a reading stands for the present. `spacing` is the time between readings, or 0 if that is not known.
Duration staleAfter(Duration spacing);

/// What a counter of the readings, or the sum of a row, is known to have grown by.
std::uint64_t fieldGrowthAtLeast(const FieldRef& field, std::uint64_t last, const Sample& sample);

/// The last two readings of one field of one port, and its growth.
class ReadingSeries {
public:
    explicit ReadingSeries(FieldRef field) : m_field(field) {}

    /// In order of time.
    void take(const Reading& reading);
    /// For a search from the present backwards, until isComplete(). It counts no growth.
    void takeEarlier(const Reading& reading);
    bool isComplete() const { return m_count == 2; }
    /// Only adds to the total.
    void countGrowth(const Reading& reading);
    void restartTotal() { m_total.reset(); }
    void withdraw(TimeRange range);

    /// From one reading to the next; 0 where that is not known.
    Duration spacing() const;
    /// Nothing, if the latest reading is overdue at `now`.
    MetricValue value(Measure measure, LinkScale link, Time now) const;

private:
    FieldRef m_field;
    std::uint8_t m_count = 0;
    bool m_afterPause = false;
    /// Of the collection that reads it.
    Duration m_period{0};
    Sample m_latest;
    Sample m_previous;
    std::optional<std::uint64_t> m_lastCounted;
    std::optional<Total> m_total;
};

/// One metric of the readings, on every port. It takes memory only for the ports that have been read.
class FabricSeries {
public:
    explicit FabricSeries(const Metric& metric) : m_metric(&metric) {}

    AttributeId attributeId() const { return std::get<FieldRef>(m_metric->quantity).attribute; }

    /// Gives each series that a reading of this port and block belongs to: a switch's table has one for each port.
    template <typename Visit>
    void visitSeries(const Topology& topology, PortIndex port, std::uint16_t block, const Visit& visit)
    {
        if (port >= topology.ports().size())
            return;
        for (const PortIndex owner : ownersOf(topology, port)) {
            if (ReadingSeries* series = seriesOfBlock(topology, owner, block))
                visit(*series);
        }
    }

    /// Ignores the readings of other attributes.
    void take(const Topology& topology, std::span<const Reading> readings);
    void withdraw(const Topology& topology, const WithdrawnSamples& withdrawn);
    /// With noPort, of all ports.
    void restartTotals(PortIndex port);

    MetricValue value(const Topology& topology, PortIndex port, Measure measure, Time now) const;

private:
    /// The ports whose series are filed under `port`, which must outlive the result.
    std::span<const PortIndex> ownersOf(const Topology& topology, const PortIndex& port) const
    {
        if (m_metric->inPortTable && topology.endportOf(port) == port)
            return topology.nodeOf(port).ports;
        return {&port, 1};
    }

    ReadingSeries* seriesOfBlock(const Topology& topology, PortIndex port, std::uint16_t block);

    const Metric* m_metric;
    /// By PortIndex: one more than the position in m_series, or 0.
    std::vector<std::uint32_t> m_places;
    std::vector<ReadingSeries> m_series;
};

} // namespace ibscope
