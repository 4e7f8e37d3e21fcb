// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/readingcolumn.h"

#include "history/derived/readingseries.h"
#include "history/query/readingqueries.h"

#include <ranges>

namespace ibscope::store {
namespace {

/// Goes back only as far as a reading could still be current, or be the one before a current one.
void findLatestPairs(const Store& store, const Topology& topology, Time time, FabricSeries& all)
{
    const ReadingBatches batches(store, {all.attributeId()}, {Time::min(), time}, false);
    const auto lacksOne = [&](const ReadingKey& key) {
        bool lacks = false;
        all.visitSeries(topology, key.port, key.block, [&](const ReadingSeries& each) { lacks |= !each.isComplete(); });
        return lacks;
    };
    std::optional<Duration> widestSpacing;
    for (std::size_t batch = batches.size(); batch-- > 0;) {
        if (widestSpacing && time - batches.end(batch) > staleAfter(*widestSpacing) + *widestSpacing)
            break;
        const Readings readings = batches.load(batch, lacksOne);
        for (const Reading& reading : std::views::reverse(readings)) {
            if (reading.time > time)
                continue;
            all.visitSeries(topology, reading.port, reading.block, [&](ReadingSeries& series) {
                series.takeEarlier(reading);
                if (series.isComplete() || reading.isCollected())
                    widestSpacing = std::max(widestSpacing.value_or(Duration()), series.spacing());
            });
        }
    }
}

void addUpGrowth(const Store& store, const Topology& topology, TimeRange range, FabricSeries& all)
{
    const ReadingBatches batches(store, {all.attributeId()}, range, false);
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
        for (const Reading& reading : batches.load(batch)) {
            if (range.contains(reading.time))
                all.visitSeries(topology, reading.port, reading.block,
                                [&](ReadingSeries& series) { series.countGrowth(reading); });
        }
    }
}

} // namespace

MetricColumn makeColumn(const Store& store, const Topology& topology, const Measurement& measurement, Time time,
                        Time baseline)
{
    MetricColumn column{measurement};
    const auto held = store.read([](const Contents& contents) { return contents.range; });
    if (!held || measurement.metric->isSwept())
        return column;
    time = std::clamp(time, held->from, held->to);
    FabricSeries all(*measurement.metric);
    findLatestPairs(store, topology, time, all);
    if (measurement.measure == Measure::Total)
        addUpGrowth(store, topology, {baseline, time}, all);
    column.values.reserve(topology.ports().size());
    for (PortIndex port = 0; port < topology.ports().size(); ++port)
        column.values.push_back(all.value(topology, port, measurement.measure, time));
    return column;
}

} // namespace ibscope::store
