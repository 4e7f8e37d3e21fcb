// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/combinedtrace.h"

#include "analysis/remoteanalysis.h"
#include "history/codec/segment.h"
#include "history/derived/chartedtrace.h"
#include "history/derived/pointinforce.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace ibscope {
namespace {

/// Combines traces at the times of a given one.
class TraceCombiner {
public:
    TraceCombiner(const Trace& times, Combination combination) : m_combination(combination), m_counts(times.size())
    {
        for (const TracePoint& point : times)
            m_points.push_back({.time = point.time, .minimum = NAN, .mean = NAN, .maximum = NAN, .lead = point.lead});
    }

    void add(const Trace& part)
    {
        ++m_parts;
        auto after = part.begin();
        for (std::size_t i = 0; i < m_points.size(); ++i) {
            TracePoint& point = m_points[i];
            while (after != part.end() && after->since() <= point.time)
                ++after;
            const TracePoint* value = pointInForce(part, after, point.time);
            if (!value) {
                point.unwatched = true;
                continue;
            }
            if (point.state == SampleState::Valid || point.state == SampleState::Unsupported)
                point.state = value->state == SampleState::Valid ? point.state : value->state;
            point.unwatched |= value->unwatched;
            point.thinned |= value->thinned || value->minimum < value->maximum;
            if (std::isnan(value->mean))
                continue;
            point.lowerBound |= value->lowerBound || value->state == SampleState::Saturated;
            point.minimum = std::fmax(point.minimum, value->minimum);
            point.maximum = std::fmax(point.maximum, value->maximum);
            point.mean = m_counts[i]++ == 0                      ? value->mean
                         : m_combination == Combination::Maximum ? std::max(point.mean, value->mean)
                                                                 : point.mean + value->mean;
        }
    }

    Trace finish() &&
    {
        for (std::size_t i = 0; i < m_points.size(); ++i) {
            TracePoint& point = m_points[i];
            if (m_counts[i] == 0)
                continue;
            const bool lacksSome = m_counts[i] < m_parts;
            if (m_combination == Combination::Mean) {
                point.mean /= static_cast<double>(m_counts[i]);
                // The mean of the others is no bound of anything, and a saturated point would be shown as one.
                point.lowerBound &= !lacksSome;
                if (lacksSome && (point.state == SampleState::Saturated || point.state == SampleState::Unsupported))
                    point.state = SampleState::NoReply;
            } else {
                point.lowerBound |= lacksSome;
            }
            if (m_combination != Combination::Maximum)
                point.minimum = point.maximum = point.mean;
        }
        return std::move(m_points);
    }

private:
    Combination m_combination;
    Trace m_points;
    /// For each point, the parts that had a value.
    std::vector<std::size_t> m_counts;
    std::size_t m_parts = 0;
};

std::vector<SeriesKey> distinctSeries(const Topology& topology, const CombinedQuery& query)
{
    std::vector<SeriesKey> keys;
    std::vector<bool> taken(topology.ports().size());
    const Metric& metric = *query.measurement.metric;
    for (const PortIndex port : query.ports) {
        if (port >= taken.size())
            continue;
        const SeriesKey key = seriesKeyOf(metric, topology, port);
        const PortIndex owner = metric.ofNode ? key.port : port;
        if (owner < taken.size() && !taken[owner]) {
            taken[owner] = true;
            keys.push_back(key);
        }
    }
    return keys;
}

} // namespace

Result<Trace> combinedTrace(const History& history, const CombinedQuery& query, const std::stop_token& stop)
{
    if (const RemoteAnalysis* remote = RemoteAnalysis::of(history))
        return remote->combinedTrace(query, stop);
    const TopologyPtr topology = history.topologyAt(Time::max());
    const auto span = history.span();
    if (!topology || !span)
        return Trace();
    const std::vector<SeriesKey> keys = distinctSeries(*topology, query);
    // Sweeps that come meanwhile must not move the points of the later parts.
    const TimeRange range{query.range.from, std::clamp(span->range.to, query.range.from, query.range.to)};
    const auto traceOf = [&](std::size_t part) {
        return chartedTrace(history, keys[part], query.measurement.measure, range, query.points, stop);
    };

    // The times are those of the longest trace, among some that are spread over the set.
    constexpr std::size_t mostTried = 32;
    const std::size_t stride = keys.size() / mostTried + 1;
    Trace times;
    for (std::size_t offset = 0; offset < stride && times.empty(); ++offset) {
        for (std::size_t part = offset; part < keys.size(); part += stride) {
            auto trace = traceOf(part);
            if (!trace)
                return trace;
            if (trace->size() > times.size())
                times = std::move(*trace);
        }
    }
    if (times.empty())
        return times;

    TraceCombiner combiner(times, query.combination);
    std::optional<Error> error;
    std::mutex mutex;
    store::forEachBlock(keys.size(), [&](std::size_t, std::size_t first, std::size_t end) {
        for (std::size_t part = first; part < end; ++part) {
            if (const std::lock_guard lock(mutex); error)
                return;
            const auto trace = traceOf(part);
            const std::lock_guard lock(mutex);
            if (trace)
                combiner.add(*trace);
            else
                error = trace.error();
        }
    });
    if (error)
        return tl::unexpected(*error);
    return std::move(combiner).finish();
}

} // namespace ibscope
