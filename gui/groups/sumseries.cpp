// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/groups/sumseries.h"

#include "analysis/remoteanalysis.h"

#include <algorithm>
#include <cmath>

namespace ibscope {

Trace sumOfTraces(std::vector<Trace> traces)
{
    if (traces.empty())
        return {};
    Trace sum = *std::ranges::max_element(traces, {}, [](const Trace& trace) { return trace.size(); });
    for (TracePoint& point : sum)
        point = {.time = point.time, .minimum = NAN, .mean = NAN, .maximum = NAN, .lead = point.lead};
    for (Trace& trace : traces) {
        const PlotLine part{.trace = std::move(trace)};
        for (TracePoint& point : sum) {
            const TracePoint* near = part.pointNearest(point.time);
            if (!near || near->state != SampleState::Valid)
                point.state = near ? near->state : SampleState::NoReply;
            point.unwatched |= near && near->unwatched;
            point.lowerBound |= !near || std::isnan(near->mean) || isLowerBound(*near);
            if (near && !std::isnan(near->mean))
                point.minimum = point.maximum = point.mean = near->mean + (std::isnan(point.mean) ? 0 : point.mean);
        }
    }
    for (TracePoint& point : sum)
        point.lowerBound &= !std::isnan(point.mean);
    return sum;
}

ChartSeries sumSeries(const std::vector<PortIndex>& ports, const Quantity& counter, const QString& label)
{
    ChartSeries series{.key = {noPort, counter}, .label = label};
    for (const PortIndex port : ports)
        series.parts.push_back({port, counter});
    series.compute = [parts = series.parts](const History& history, Measure measure, TimeRange range,
                                            std::size_t points, const std::stop_token& stop) -> Result<Trace> {
        std::vector<Result<Trace>> fetched(parts.size());
        forEachQuery(&history, parts.size(), [&](std::size_t part) {
            fetched[part] = history.trace(parts[part], measure, range, points, stop);
        });
        std::vector<Trace> traces;
        traces.reserve(parts.size());
        for (Result<Trace>& trace : fetched) {
            if (!trace)
                return trace;
            traces.push_back(std::move(*trace));
        }
        return sumOfTraces(std::move(traces));
    };
    return series;
}

} // namespace ibscope
