// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/readingcolumn.h"

#include "history/derived/readingseries.h"
#include "history/query/readingqueries.h"

#include <ranges>

namespace ibscope::store {
namespace {

/// Finds the last two readings by the end of `range`, and the growth from the last one by its start. It goes back only
/// as far as a reading could still be current then, or be the one before a current one.
void searchBackwards(const Store& store, const Topology& topology, TimeRange range, FabricSeries& all)
{
    const Time since = range.from;
    const Time time = range.to;
    const ReadingBatches batches(store, {all.attributeId()}, {Time::min(), time}, false);
    const auto lacksOne = [&](const ReadingKey& key) {
        bool lacks = false;
        all.visitSeries(topology, key.port, key.block,
                        [&](const ReadingSeries& each) { lacks |= !each.reaches(since); });
        return lacks;
    };
    std::optional<Duration> widestSpacing;
    for (std::size_t batch = batches.size(); batch-- > 0;) {
        if (widestSpacing && since - batches.end(batch) > staleAfter(*widestSpacing) + *widestSpacing)
            break;
        const Readings readings = batches.load(batch, lacksOne);
        for (const Reading& reading : std::views::reverse(readings)) {
            if (reading.time > time)
                continue;
            all.visitSeries(topology, reading.port, reading.block, [&](ReadingSeries& series) {
                series.takeEarlier(reading, since);
                if (series.isComplete() || reading.isCollected())
                    widestSpacing = std::max(widestSpacing.value_or(Duration()), series.spacing());
            });
        }
    }
}

void addUpGrowth(const Store& store, const Topology& topology, TimeRange range, FabricSeries& all)
{
    all.forgetCounted();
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
    const Time since = measurement.measure == Measure::Mean ? std::clamp(baseline, held->from, time) : time;
    searchBackwards(store, topology, {since, time}, all);
    if (measurement.measure == Measure::Total)
        addUpGrowth(store, topology, {baseline, time}, all);
    column.values.reserve(topology.ports().size());
    for (PortIndex port = 0; port < topology.ports().size(); ++port)
        column.values.push_back(all.value(topology, port, measurement.measure, time));
    return column;
}

} // namespace ibscope::store
