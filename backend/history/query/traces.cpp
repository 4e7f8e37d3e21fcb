// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/traces.h"

#include <cmath>
#include <map>

namespace ibscope::store {
namespace {

/// Of two things to mark on one point, the rarer wins.
SampleState moreTelling(SampleState first, SampleState second)
{
    for (const SampleState state : {SampleState::Damaged, SampleState::Reset, SampleState::Saturated,
                                    SampleState::Unreliable, SampleState::NoReply, SampleState::Unsupported}) {
        if (first == state || second == state)
            return state;
    }
    return SampleState::Valid;
}

using SliceSink = std::function<void(const Slice&)>;

void addToSum(Slice& sum, const Slice& part)
{
    TracePoint& point = sum.point;
    if (part.point.state == SampleState::Unsupported)
        return;
    if (point.state == SampleState::Unsupported) {
        sum = part;
        return;
    }
    point.state = moreTelling(point.state, part.point.state);
    point.unwatched |= part.point.unwatched;
    point.lowerBound |= std::isnan(point.mean) != std::isnan(part.point.mean);
    const auto add = [](double& total, double more) {
        total = std::isnan(total) ? more : total + (std::isnan(more) ? 0 : more);
    };
    add(point.minimum, part.point.minimum);
    add(point.mean, part.point.mean);
    add(point.maximum, part.point.maximum);
    sum.weight = std::max(sum.weight, part.weight);
    if (part.grown)
        sum.grown = sum.grown.value_or(0) + *part.grown;
}

/// The error counters come in one reply, so their slices have the same times.
void visitErrorSum(const Store& store, const TopologyCache& topologies, SliceQuery query, const SliceSink& visit)
{
    std::map<Time, Slice> sums;
    for (const Counter counter : allCounters) {
        if (!isError(counter))
            continue;
        query.series.quantity = counter;
        visitSlices(store, topologies, query, [&](const Slice& part) {
            if (const auto [sum, isFirst] = sums.try_emplace(part.point.time, part); !isFirst)
                addToSum(sum->second, part);
        });
    }
    for (auto& [time, sum] : sums) {
        // A full or cleared counter must not make the port look clean.
        if (sum.point.lowerBound && sum.point.maximum == 0)
            sum.point.minimum = sum.point.mean = sum.point.maximum = NAN;
        visit(sum);
    }
}

/// As visitSlices(), for any quantity and measure.
void visitMeasured(const Store& store, const TopologyCache& topologies, SliceQuery query, const SliceSink& visit)
{
    std::optional<std::uint64_t> total;
    bool hidden = false;
    const SliceSink accumulate = [&](Slice slice) {
        if (slice.point.time < query.range.from)
            return;
        if (slice.grown) {
            // The growth of the first sample happened before the range, so it is left out.
            const std::uint64_t before = total.value_or(0);
            total = before + (total || slice.summarises ? *slice.grown : 0);
            hidden |= slice.point.state == SampleState::Reset || slice.point.state == SampleState::Saturated;
            slice.point.mean = slice.point.maximum = static_cast<double>(*total);
            slice.point.minimum = static_cast<double>(slice.summarises ? before : *total);
            slice.point.lowerBound = hidden;
        }
        visit(slice);
    };
    const auto* field = std::get_if<FieldRef>(&query.series.quantity);
    const bool totals = query.measure == Measure::Total && !(field && field->per);
    if (totals)
        query.measure = Measure::Raw;
    if (std::holds_alternative<ErrorSum>(query.series.quantity))
        visitErrorSum(store, topologies, query, totals ? accumulate : visit);
    else
        visitSlices(store, topologies, query, totals ? accumulate : visit);
}

/// Keeps slices as they are until there are too many, and from then on one point for each equal stretch of time.
class TraceBuilder {
public:
    TraceBuilder(TimeRange range, Time origin, Duration width, std::size_t points)
        : m_range(range), m_origin(origin), m_width(width), m_limit(points)
    {
    }

    void add(const Slice& slice)
    {
        if (slice.point.time < m_range.from) {
            m_before = slice.point;
        } else if (slice.point.time > m_range.to) {
            m_after = m_after.value_or(slice.point);
        } else {
            place({slice.point, slice.weight, slice.point.time});
            if (!m_binning && m_bins.size() > m_limit) {
                m_binning = true;
                for (const Bin& bin : std::exchange(m_bins, {}))
                    place(bin);
            }
        }
    }

    Trace finish() const
    {
        Trace trace;
        trace.reserve(m_bins.size() + 2);
        if (m_before)
            trace.push_back(*m_before);
        for (const Bin& bin : m_bins) {
            const Duration toMiddle = (bin.last - bin.point.time) / 2;
            trace.push_back(bin.point);
            trace.back().time += toMiddle;
            trace.back().lead += toMiddle;
        }
        if (m_after)
            trace.push_back(*m_after);
        return trace;
    }

private:
    struct Bin {
        TracePoint point;
        double weight = 0;
        Time last;
    };

    void place(const Bin& next)
    {
        if (!m_binning || m_bins.empty() || next.last >= m_binEnd) {
            m_binEnd = m_origin + ((next.last - m_origin) / m_width + 1) * m_width;
            return m_bins.push_back(next);
        }
        Bin& bin = m_bins.back();
        bin.last = next.last;
        bin.point.unwatched |= next.point.unwatched;
        bin.point.thinned |= next.point.thinned;
        bin.point.lowerBound |= next.point.lowerBound;
        if (next.point.state != bin.point.state)
            bin.point.state = moreTelling(bin.point.state, next.point.state);
        if (std::isnan(next.point.mean))
            return;
        const double weight = std::isnan(bin.point.mean) ? 0 : bin.weight;
        bin.weight = weight + next.weight;
        bin.point.mean = weight > 0 ? bin.point.mean + (next.point.mean - bin.point.mean) * next.weight / bin.weight
                                    : next.point.mean;
        bin.point.minimum = std::fmin(bin.point.minimum, next.point.minimum);
        bin.point.maximum = std::fmax(bin.point.maximum, next.point.maximum);
    }

    TimeRange m_range;
    Time m_origin;
    Duration m_width;
    std::size_t m_limit;
    bool m_binning = false;
    Time m_binEnd;
    std::vector<Bin> m_bins;
    std::optional<TracePoint> m_before;
    std::optional<TracePoint> m_after;
};

/// By nearest rank.
double percentile95(std::vector<double>& values)
{
    const auto rank = values.begin() + static_cast<std::ptrdiff_t>((values.size() * 95 + 99) / 100 - 1);
    std::nth_element(values.begin(), rank, values.end());
    return *rank;
}

} // namespace

Trace makeTrace(const Store& store, const TopologyCache& topologies, SliceQuery query, std::size_t points)
{
    const auto held = store.read([](const Contents& contents) { return contents.range; });
    if (!held)
        return {};
    points = std::clamp<std::size_t>(points, 1, allOnes(32));
    const Time from = std::clamp(query.range.from, held->from, held->to);
    const Time to = std::clamp(query.range.to, from, held->to);
    const Duration width = (to - from) / static_cast<Duration::rep>(points) + Duration(1);
    // Callers ask for two points a pixel, and a bucket draws as its least and its greatest.
    query.coarsest = 4 * width;
    TraceBuilder builder(query.range, from, width, points);
    visitMeasured(store, topologies, query, [&](const Slice& slice) {
        const bool onlyStartsRates = std::isnan(slice.point.mean) && slice.point.state == SampleState::Valid;
        if (!onlyStartsRates || slice.point.unwatched)
            builder.add(slice);
    });
    return builder.finish();
}

Statistics makeStatistics(const Store& store, const TopologyCache& topologies, const SliceQuery& query)
{
    // Half a year at one sample a second.
    constexpr std::size_t mostValuesRanked = std::size_t{1} << 24;
    Statistics result;
    std::vector<double> values;
    double sum = 0;
    double weight = 0;
    bool summarised = false;
    visitMeasured(store, topologies, query, [&](const Slice& slice) {
        const TimeRange covers = slice.summarises.value_or(TimeRange{slice.point.time, slice.point.time});
        if (covers.to < query.range.from || covers.from > query.range.to)
            return;
        const bool inside = query.range.contains(covers.from) && query.range.contains(covers.to);
        result.incomplete |= !inside || slice.point.unwatched || slice.point.state != SampleState::Valid;
        summarised |= slice.summarises.has_value();
        // The growth of the first sample happened before the range, so it is left out.
        if (slice.grown && inside)
            result.total = result.total.value_or(0) + (result.total || slice.summarises ? *slice.grown : 0);
        if (std::isnan(slice.point.mean))
            return;
        result.minimum = std::min(result.minimum.value_or(slice.point.minimum), slice.point.minimum);
        result.maximum = std::max(result.maximum.value_or(slice.point.maximum), slice.point.maximum);
        sum += slice.point.mean * slice.weight;
        weight += slice.weight;
        summarised |= values.size() == mostValuesRanked;
        if (!summarised)
            values.push_back(slice.point.mean);
    });
    result.incomplete |= store.metDamage();
    if (weight > 0)
        result.mean = sum / weight;
    // Buckets keep no distribution.
    if (!values.empty() && !summarised)
        result.percentile95 = percentile95(values);
    return result;
}

} // namespace ibscope::store
