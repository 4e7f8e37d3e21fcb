// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/frame.h"
#include "history/rates.h"
#include "history/series.h"

#include <algorithm>

namespace ibscope {

/// How long a reading stands for the present. `spacing` is the time between readings, or 0 if that is not known.
Duration staleAfter(Duration spacing);

/// What a counter of the readings, or the sum of a row, is known to have grown by.
std::uint64_t fieldGrowthAtLeast(const FieldRef& field, std::uint64_t last, const Sample& sample);

/// Whether a counter that has fallen from this value may have run over rather than been cleared. The bits of a link
/// fill 64 bits within a year or two, and the errors of all that time must not be put down to the few bits since.
constexpr bool mayHaveWrapped(std::uint64_t last)
{
    return last > allOnes(64) - allOnes(58);
}

/// A field in one reading, with the counter that it is divided by if it is a ratio.
struct FieldReading : Sample {
    std::uint64_t divisor = 0;

    static FieldReading of(const Reading& reading, const FieldRef& field);
};

/// What a counter grew by, and what that is divided by: seconds for a rate, the other counter's growth for a ratio.
struct Quotient {
    double growth = 0;
    double divisor = 0;

    /// Nothing at all where the two readings do not tell. After a clear, a ratio is that of the time since.
    static Quotient between(const FieldRef& field, const FieldReading& earlier, const FieldReading& later);

    void add(Quotient more) { *this = {growth + more.growth, divisor + more.divisor}; }
    std::optional<double> value() const { return divisor > 0 ? std::optional(growth / divisor) : std::nullopt; }
};

/// The last two readings of one field of one port, and its growth.
class ReadingSeries {
public:
    explicit ReadingSeries(FieldRef field) : m_field(field) {}

    /// In order of time.
    void take(const Reading& reading);
    /// For a search from the present backwards, until it reaches(). It adds up the mean from the last reading by
    /// `since`, and no total.
    void takeEarlier(const Reading& reading, Time since);
    bool reaches(Time since) const { return isComplete() && m_counted.time <= since; }
    bool isComplete() const { return m_count == 2; }
    /// Only adds to the total.
    void countGrowth(const Reading& reading);
    void restartTotal();
    /// After a search backwards, before countGrowth() goes forwards.
    void forgetCounted() { m_counted = {}; }
    void withdraw(TimeRange range);

    /// From one reading to the next; 0 where that is not known.
    Duration spacing() const;
    /// Nothing, if the latest reading is overdue at `now`.
    MetricValue value(Measure measure, LinkScale link, Time now) const;

private:
    MetricValue ratio(Measure measure) const;

    FieldRef m_field;
    std::uint8_t m_count = 0;
    bool m_afterPause = false;
    /// Of the collection that reads it.
    Duration m_period{0};
    FieldReading m_latest;
    FieldReading m_previous;
    /// The reading with a value that the sums have got to.
    FieldReading m_counted;
    std::optional<Total> m_total;
    /// A ratio's total, or else the mean.
    Quotient m_sum;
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
    void forgetCounted() { std::ranges::for_each(m_series, &ReadingSeries::forgetCounted); }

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
