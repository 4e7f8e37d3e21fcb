// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/activity.h"

#include "fabric/structure/structure.h"
#include "history/rates.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace ibscope {
namespace {

/// A host that does not answer is read from the switch port that it sends to.
template <typename RateOf, typename IsFull>
Throughput throughputOf(const Topology& topology, const PortFilter& filter, const RateOf& rateOf, const IsFull& isFull)
{
    Throughput throughput;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (!isChosen(topology, filter, port) || topology.nodeOf(port).isSwitch() || isInternalLink(topology, port))
            continue;
        std::optional<double> words = rateOf(port, Counter::XmitData);
        if (const PortIndex peer = topology.port(port).peer; !words && peer != noPort)
            words = rateOf(peer, Counter::RcvData);
        ++throughput.hostPorts;
        if (words)
            throughput.wordsPerSecond = throughput.wordsPerSecond.value_or(0) + *words;
        throughput.unknownPorts += words ? 0 : 1;
        throughput.saturatedPorts += !words && isFull(port) ? 1 : 0;
    }
    return throughput;
}

using RankedPort = std::pair<std::pair<double, double>, PortIndex>;

std::vector<PortIndex> topPorts(std::vector<RankedPort> ranked, std::size_t listed)
{
    const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(listed, ranked.size()));
    std::partial_sort(ranked.begin(), end, ranked.end(), std::greater());
    std::vector<PortIndex> ports;
    std::transform(ranked.begin(), end, std::back_inserter(ports),
                   [](const RankedPort& entry) { return entry.second; });
    return ports;
}

/// The shortest round length that needs few enough slices and holds a sweep.
Duration sliceLengthFor(Duration length, Duration period)
{
    constexpr int maxSlices = 150;
    const Duration least = std::max(length / maxSlices, period * 9 / 10);
    for (const double seconds :
         {0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0}) {
        if (fromSeconds(seconds) >= least)
            return fromSeconds(seconds);
    }
    return std::chrono::ceil<std::chrono::hours>(least);
}

/// The shorter of the last two intervals, so that one pause or late sweep changes nothing.
Duration sweepPeriodAt(const History& history, Time time)
{
    Duration period = Duration::max();
    auto later = history.sweepBefore(time + Duration(1));
    for (int i = 0; i < 2 && later; ++i) {
        const auto earlier = history.sweepBefore(*later);
        period = earlier ? std::min(period, *later - *earlier) : period;
        later = earlier;
    }
    return period == Duration::max() ? std::chrono::seconds(1) : period;
}

/// Whether the interval is about as long as the one before or after it. A collector sweeps slowly until a window
/// attaches.
bool isRegularInterval(const History& history, Time from, Time to)
{
    const auto before = history.sweepBefore(from);
    const auto after = history.sweepAfter(to);
    return (before && 2 * (from - *before) >= to - from) || (after && 2 * (*after - to) >= to - from);
}

/// Works out one slice, port by port. Several threads may add different ports.
class SliceMaker {
public:
    SliceMaker(std::span<const HeatScale> scales, std::size_t portCount) : m_scales(scales), m_words(portCount)
    {
        m_slice.heat.assign(scales.size(), std::vector<Heat>(portCount, unknownHeat));
    }

    /// Across a reset or a gap at the earlier edge, the rate of the last interval stands for the slice.
    template <typename LastRate>
    void add(const Topology& topology, PortIndex port, const PortFilter& filter, const PortSample& earlier,
             const PortSample& later, const LastRate& lastRate)
    {
        if (port >= std::min(topology.ports().size(), m_words.size()))
            return;
        const auto rateOf = [&](Counter counter) {
            const Sample from = earlier[counter];
            const Sample to = later[counter];
            if (!hasValue(to.state))
                return std::optional<double>();
            // Nearly all error counters stand still, and this runs for each of them, port and slice.
            if (from.value == to.value && hasValue(from.state) && to.state == SampleState::Valid && from.time < to.time)
                return std::optional(0.0);
            const auto mean = ratePerSecond(from, to);
            return mean ? mean : lastRate(counter);
        };
        const auto sent = rateOf(Counter::XmitData);
        m_words[port] = {sent.value_or(NAN), rateOf(Counter::RcvData).value_or(NAN),
                         later[Counter::XmitData].state == SampleState::Saturated};
        if (!isChosen(topology, filter, port))
            return;
        for (std::size_t i = 0; i < m_scales.size(); ++i) {
            const Measurement& measurement = m_scales[i].scale.measurement;
            const auto* counter = std::get_if<Counter>(&measurement.metric->quantity);
            auto number = !counter ? errorRateOf(rateOf) : *counter == Counter::XmitData ? sent : rateOf(*counter);
            if (number && measurement.measure == Measure::Share) {
                number = measurement.metric->unit == Unit::Words ? shareOfLink(*number, topology.port(port).rate)
                         : *number == 0                          ? number
                                                                 : leastLostShare(*number, topology, port);
            }
            m_slice.heat[i][port] = m_scales[i].heatOf(number);
        }
    }

    ActivitySlice finish(const Topology& topology, const PortFilter& filter, std::optional<Time> since) &&
    {
        m_words.resize(topology.ports().size());
        const auto rateOf = [this](PortIndex port, Counter counter) {
            const double words = counter == Counter::XmitData ? m_words[port].sent : m_words[port].received;
            return std::isnan(words) ? std::nullopt : std::optional(words);
        };
        m_slice.throughput =
            throughputOf(topology, filter, rateOf, [this](PortIndex port) { return m_words[port].full; });
        m_slice.since = since;
        return std::move(m_slice);
    }

private:
    template <typename RateOf>
    static std::optional<double> errorRateOf(const RateOf& rateOf)
    {
        std::optional<double> sum;
        for (const Counter counter : allCounters) {
            if (const auto rate = isError(counter) ? rateOf(counter) : std::nullopt)
                sum = sum.value_or(0) + *rate;
        }
        return sum;
    }

    struct WordsPerSecond {
        double sent = NAN;
        double received = NAN;
        bool full = false;
    };

    std::span<const HeatScale> m_scales;
    ActivitySlice m_slice;
    std::vector<WordsPerSecond> m_words;
};

/// Enough to share the decoding of a run of sweeps, and few enough to show soon.
std::size_t slicesAtOnce(std::size_t portCount, std::size_t slicesDone)
{
    constexpr std::size_t portSlices = 2'000'000;
    const std::size_t most = portSlices / (portCount + 1);
    return 1 + std::min(most, slicesDone * std::max<std::size_t>(4, most / 10));
}

} // namespace

bool isChosen(const Topology& topology, const PortFilter& filter, PortIndex port)
{
    return topology.port(port).linked() && (!filter || (port < filter->size() && (*filter)[port]));
}

std::vector<PortIndex> portsWithMostErrors(const Frame& frame, const PortFilter& filter, std::size_t listed)
{
    std::vector<RankedPort> ranked;
    for (PortIndex port = 0; port < frame.topology()->ports().size(); ++port) {
        // A port whose link has gone may have counted the most.
        if (filter && (port >= filter->size() || !(*filter)[port]))
            continue;
        if (const std::uint64_t errors = frame.errorTotal(port).value_or(Total()).value; errors > 0)
            ranked.push_back({{static_cast<double>(errors), 0}, port});
    }
    return topPorts(std::move(ranked), listed);
}

FabricSummary summarize(const Frame& frame, const PortFilter& filter, std::size_t listed)
{
    const Topology& topology = *frame.topology();
    FabricSummary summary;
    std::vector<bool> counted(topology.nodes().size());
    std::vector<RankedPort> busy;
    std::vector<RankedPort> stalled;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (!isChosen(topology, filter, port) || isInternalLink(topology, port))
            continue;
        const Port& facts = topology.port(port);
        summary.links += port < facts.peer ? 1 : 0;
        if (!counted[facts.node])
            ++(topology.nodeOf(port).isSwitch() ? summary.switches : summary.adapters);
        counted[facts.node] = true;
        if (const double words = frame.rate(port, Counter::XmitData).value_or(0); words > 0)
            busy.push_back({{frame.load(port).value_or(0), words}, port});
        if (const double ticks = frame.rate(port, Counter::XmitWait).value_or(0); ticks > 0)
            stalled.push_back({{leastLostShare(ticks, topology, port).value_or(0), ticks}, port});
    }
    for (const Node& node : filter ? std::span<const Node>() : std::span(topology.nodes())) {
        const auto isLinked = [&](PortIndex port) { return port != noPort && topology.port(port).linked(); };
        if (node.present && std::ranges::none_of(node.ports, isLinked))
            ++(node.isSwitch() ? summary.switches : summary.adapters);
    }
    summary.busiest = topPorts(std::move(busy), listed);
    summary.mostStalled = topPorts(std::move(stalled), listed);
    summary.throughput = throughputOf(
        topology, filter, [&](PortIndex port, Counter counter) { return frame.rate(port, counter); },
        [&](PortIndex port) { return frame.sample(port, Counter::XmitData).state == SampleState::Saturated; });
    return summary;
}

ActivityTimeline::ActivityTimeline(HistoryPtr history, PortFilter filter, std::optional<Measurement> another)
    : m_history(std::move(history)), m_filter(std::move(filter))
{
    for (const Figure figure : {Figure::XmitLoad, Figure::WaitShare, Figure::ErrorRate})
        m_scales.push_back({MetricScale::of(Measurement::of(metricOf(figure)))});
    if (another && !has(*another))
        m_scales.push_back({MetricScale::of(*another)});
}

bool ActivityTimeline::has(const Measurement& measurement) const
{
    return std::ranges::any_of(m_scales, [&](const HeatScale& held) { return held.scale.measurement == measurement; });
}

HeatSlices ActivityTimeline::heat(const Measurement& measurement) const
{
    HeatSlices heat{{MetricScale::of(measurement)}, m_step};
    for (std::size_t i = 0; i < m_scales.size(); ++i) {
        if (m_scales[i].scale.measurement != measurement)
            continue;
        for (const auto& [start, slice] : m_slices)
            heat.slices[start] = slice.since ? std::span(slice.heat[i]) : std::span<const Heat>();
    }
    return heat;
}

double ActivityTimeline::cover(TimeRange range, const std::function<bool()>& keepGoing, const std::stop_token& stop)
{
    const auto span = m_history->span();
    const Time from = span ? std::max(range.from, span->range.from) : Time::max();
    const Time to = span ? std::min(range.to, span->range.to) : Time::min();
    if (from >= to) {
        m_slices.clear();
        return 1;
    }
    const bool bounded = range.from != Time::min() && range.to != Time::max();
    const Duration step = sliceLengthFor(bounded ? range.to - range.from : to - from, sweepPeriodAt(*m_history, to));
    const auto startOf = [step](Time time) { return time - time.time_since_epoch() % step; };
    Time stale = Time::max();
    if (m_newestSweep && span->range.to != m_coveredTo) {
        const auto next = m_history->sweepAfter(*m_newestSweep);
        stale = next && *next <= startOf(*m_newestSweep) + step ? startOf(*m_newestSweep) : *m_newestSweep;
    }
    std::erase_if(m_slices, [&](const auto& entry) {
        return step != m_step || entry.first < startOf(from) || entry.first >= to || entry.first >= stale;
    });
    m_step = step;
    m_coveredTo = span->range.to;
    m_newestSweep = m_history->sweepBefore(Time::max()).value_or(span->range.from);

    const Time last = startOf(to - Duration(1));
    const TopologyPtr newest = m_history->topologyAt(Time::max());
    const std::size_t portCount = newest ? newest->ports().size() : 0;
    const auto isAtHand = [this](const Edges& edges) {
        return edges.later >= m_newestSweep || keptEdge(edges.earlier);
    };
    std::vector<Edges> batch;
    FramePtr shared;
    // The end and the start of each missing slice, newest first.
    std::vector<Time> bounds;
    for (Time start = last; start >= startOf(from); start -= step) {
        if (!m_slices.contains(start))
            bounds.insert(bounds.end(), {start + step, start});
    }
    const std::vector<SweepsAround> around = m_history->sweepsAround(bounds);
    for (std::size_t i = 1; i < bounds.size() && !stop.stop_requested(); i += 2) {
        const Time start = bounds[i];
        const auto edges = edgesOf(start, around[i], around[i - 1], *span);
        if (!edges)
            m_slices[start] = {};
        else if (!newest || isAtHand(*edges) || edges->earlier < span->fullResolutionFrom)
            addSliceByFrames(*edges, shared, stop);
        else
            batch.push_back(*edges);
        if (batch.size() >= slicesAtOnce(portCount, m_slices.size()))
            addSlicesByPort(std::exchange(batch, {}), portCount, stop);
        if (batch.empty() && !keepGoing())
            break;
    }
    addSlicesByPort(batch, portCount, stop);
    return static_cast<double>(m_slices.size()) / static_cast<double>((last - startOf(from)) / step + 1);
}

std::optional<ActivityTimeline::Edges> ActivityTimeline::edgesOf(Time start, const SweepsAround& atStart,
                                                                 const SweepsAround& atEnd,
                                                                 const HistorySpan& span) const
{
    // A slice without a sweep of its own lies within an interval, unless that is so long that nobody was watching.
    Duration longest = 3 * m_step;
    // Of thinned time, only the last sweep of each step is left.
    const auto thinned = std::ranges::find_if(span.thinned, [start](const Reach& each) { return each.from <= start; });
    if (thinned != span.thinned.end() && start < span.fullResolutionFrom)
        longest = std::max(longest, thinned->step * 3 / 2);
    const Time end = start + m_step;
    const auto first = atStart.after;
    if (!first)
        return std::nullopt;
    const auto before = atStart.atOrBefore;
    const bool joinsUp = before && (*first - *before <= longest || isRegularInterval(*m_history, *before, *first));
    if (*first > end && !joinsUp)
        return std::nullopt;
    return Edges{start, joinsUp ? *before : *first, std::max(atEnd.atOrBefore.value_or(*first), *first), *first};
}

SweepPtr ActivityTimeline::keptEdge(Time started) const
{
    const auto kept = std::ranges::find_if(
        m_newestEdges, [started](const SweepPtr& edge) { return edge && edge->started == started; });
    return kept == m_newestEdges.end() ? nullptr : *kept;
}

void ActivityTimeline::addSlicesByPort(std::span<const Edges> batch, std::size_t portCount, const std::stop_token& stop)
{
    if (batch.empty())
        return;
    std::vector<Time> sweeps;
    for (const Edges& edges : batch)
        sweeps.insert(sweeps.end(), {edges.earlier, edges.later});
    std::ranges::sort(sweeps);
    sweeps.erase(std::unique(sweeps.begin(), sweeps.end()), sweeps.end());
    const auto slotOf = [&](Time time) {
        return static_cast<std::size_t>(std::ranges::lower_bound(sweeps, time) - sweeps.begin());
    };
    struct Work {
        std::size_t earlier;
        std::size_t later;
        SliceMaker maker;
    };
    std::vector<Work> works;
    for (const Edges& edges : batch)
        works.push_back({slotOf(edges.earlier), slotOf(edges.later), SliceMaker(m_scales, portCount)});

    const auto addPort = [&](PortIndex port, std::span<const PortInSweep> found) {
        for (Work& work : works) {
            const PortInSweep& later = found[work.later];
            if (!later.topology)
                continue;
            work.maker.add(
                *later.topology, port, m_filter, found[work.earlier].sample, later.sample,
                [&](Counter counter) { return ratePerSecond(later.previous[counter], later.sample[counter]); });
        }
    };
    const auto topologies =
        m_history->visitPorts(sweeps, addPort, stop).value_or(std::vector<TopologyPtr>(sweeps.size()));
    FramePtr shared;
    for (std::size_t i = 0; i < batch.size() && !stop.stop_requested(); ++i) {
        // A sweep may have been summarised meanwhile, or be damaged.
        if (const TopologyPtr& later = topologies[works[i].later]; later && topologies[works[i].earlier])
            m_slices[batch[i].slice] = std::move(works[i].maker).finish(*later, m_filter, batch[i].since());
        else
            addSliceByFrames(batch[i], shared, stop);
    }
}

void ActivityTimeline::addSliceByFrames(const Edges& edges, FramePtr& shared, const std::stop_token& stop)
{
    const FramePtr later = m_history->frameAt(edges.later, Time::min(), stop).value_or(nullptr);
    const SweepPtr kept = keptEdge(edges.earlier);
    shared = kept ? nullptr : m_history->frameAt(edges.earlier, Time::min(), stop).value_or(nullptr);
    if (stop.stop_requested())
        return;
    ActivitySlice& slice = m_slices[edges.slice];
    const SweepPtr earlier = shared ? shared->sweep() : kept;
    if (!earlier || !later || !later->sweep())
        return;
    if (edges.later >= m_newestSweep)
        m_newestEdges = {earlier, later->sweep()};

    const Topology& topology = *later->topology();
    const std::vector<PortSample>& samples = later->sweep()->ports;
    const PortSample blank;
    SliceMaker maker(m_scales, topology.ports().size());
    for (PortIndex port = 0; port < samples.size(); ++port) {
        maker.add(topology, port, m_filter, port < earlier->ports.size() ? earlier->ports[port] : blank, samples[port],
                  [&](Counter counter) { return later->rate(port, counter); });
    }
    slice = std::move(maker).finish(topology, m_filter, edges.since());
}

Trace ActivityTimeline::throughputTrace() const
{
    constexpr double gap = std::numeric_limits<double>::quiet_NaN();
    Trace trace;
    for (const auto& [start, slice] : m_slices) {
        // No line may cross the slices that have yet to be worked out.
        if (!trace.empty() && trace.back().time < start)
            trace.push_back({start, gap, gap, gap});
        const Throughput& sent = slice.throughput;
        const double value = sent.wordsPerSecond.value_or(gap);
        TracePoint& point = trace.emplace_back(TracePoint{std::min(start + m_step, m_coveredTo), value, value, value});
        point.lead = point.time - slice.since.value_or(start + Duration(1));
        point.lowerBound = sent.isLowerBound();
        point.unwatched = !sent.wordsPerSecond && !slice.since;
        if (!sent.wordsPerSecond && slice.since)
            point.state = sent.saturatedPorts > 0 ? SampleState::Saturated : SampleState::NoReply;
    }
    // The history's first and last instants hold no interval, which is no gap.
    const auto tells = [](const TracePoint& at) { return !std::isnan(at.mean) || at.state == SampleState::Saturated; };
    while (!trace.empty() && !tells(trace.back()))
        trace.pop_back();
    trace.erase(trace.begin(), std::ranges::find_if(trace, tells));
    return trace;
}

} // namespace ibscope
