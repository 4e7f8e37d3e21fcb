// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/chartedtrace.h"

#include "history/rates.h"

#include <algorithm>

namespace ibscope {

Result<Trace> chartedTrace(const History& history, const SeriesKey& key, Measure measure, TimeRange range,
                           std::size_t points, const std::stop_token& stop)
{
    const bool isWaitShare = measure == Measure::Share && key.quantity == Quantity(Counter::XmitWait);
    const TopologyPtr topology = isWaitShare ? history.topologyAt(range.to) : nullptr;
    const bool lacksTick = topology && key.port < topology->ports().size() && !lostShare(1, *topology, key.port);
    const auto leastPerTick = lacksTick ? leastLostShare(1, *topology, key.port) : std::nullopt;
    if (!leastPerTick)
        return history.trace(key, measure, range, points, stop);
    return history.trace(key, Measure::Rate, range, points, stop).map([factor = *leastPerTick](Trace trace) {
        for (TracePoint& point : trace) {
            point.lowerBound |= point.maximum > 0;
            for (double* value : {&point.minimum, &point.mean, &point.maximum})
                *value = std::min(*value * factor, 1.0);
        }
        return trace;
    });
}

} // namespace ibscope
