// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/remotehistory.h"

#include <algorithm>

namespace ibscope::attach {

namespace {

NamedMeasurement nameOf(const Measurement& measurement)
{
    return {measurement.metric->key, measurement.measure};
}

} // namespace

void RemoteHistory::notePresent(std::optional<HistorySpan> span, TopologyPtr topology)
{
    const std::lock_guard lock(m_mutex);
    m_span = std::move(span);
    m_newest = std::move(topology);
}

std::optional<HistorySpan> RemoteHistory::span() const
{
    if (const std::lock_guard lock(m_mutex); m_span)
        return m_span;
    return m_caller->ask<std::optional<HistorySpan>>(SpanQuery{}).value_or(std::nullopt);
}

TopologyPtr RemoteHistory::topologyAt(Time time) const
{
    // A frame from the history can be a step ahead of the present that was last sent.
    const std::size_t ports = m_caller->fabric().largest()->ports().size();
    if (const std::lock_guard lock(m_mutex); time == Time::max() && m_newest && m_newest->ports().size() == ports)
        return m_newest;
    Unpacker unpacker(m_caller->fabric());
    auto packed = m_caller->ask<std::optional<PackedTopology>>(TopologyQuery{time}, {}, unpacker.heldIds());
    return packed && *packed ? unpacker.unpack(std::move(**packed)).value_or(nullptr) : nullptr;
}

Result<FramePtr> RemoteHistory::frameAt(Time time, Time baseline, const std::stop_token& stop) const
{
    Unpacker unpacker(m_caller->fabric());
    return m_caller->ask<std::optional<PackedFrame>>(FrameQuery{time, baseline}, stop, unpacker.heldIds())
        .and_then([&](std::optional<PackedFrame> packed) {
            return packed ? unpacker.unpack(std::move(*packed), FrameRole::Browsed) : FramePtr();
        });
}

std::optional<Time> RemoteHistory::sweepBefore(Time time) const
{
    const Time before = store::nearestSensible(std::max(time, store::sensibleTimes.from) - Duration(1));
    return sweepsAround({&before, 1}).front().atOrBefore;
}

std::optional<Time> RemoteHistory::sweepAfter(Time time) const
{
    return sweepsAround({&time, 1}).front().after;
}

std::vector<SweepsAround> RemoteHistory::sweepsAround(std::span<const Time> times) const
{
    auto found = m_caller->ask<std::vector<SweepsAround>>(AroundQuery{{times.begin(), times.end()}})
                     .value_or(std::vector<SweepsAround>());
    found.resize(times.size());
    return found;
}

Time RemoteHistory::sweepAway(Time time, int steps) const
{
    return m_caller->ask<Time>(AwayQuery{time, static_cast<std::uint32_t>(std::abs(steps)), steps < 0}).value_or(time);
}

Result<std::vector<Event>> RemoteHistory::events(TimeRange range) const
{
    const auto ask = [this](TimeRange part) { return m_caller->ask<std::vector<Event>>(EventsQuery{part}); };
    // The window asks for all events whenever there is a new one. Those of earlier days are then a reply that it holds.
    const auto held = range.from == Time::min() ? span() : std::nullopt;
    const Time today = held ? Time(std::chrono::floor<std::chrono::days>(held->range.to)) : Time::min();
    const bool splits = range.from < today && today <= range.to;
    auto earlier = ask({range.from, splits ? today - Duration(1) : range.to});
    auto later = earlier && splits ? ask({today, range.to}) : std::vector<Event>();
    if (!earlier || !later)
        return failureOf(earlier ? later : earlier);
    std::vector<Event> found = std::move(*earlier);
    std::ranges::move(*later, std::back_inserter(found));
    const auto isOfUnknownPort = [this] {
        return [ports = m_caller->fabric().largest()->ports().size()](const Event& event) {
            return event.port != noPort && event.port >= ports;
        };
    };
    if (std::ranges::any_of(found, isOfUnknownPort()) && topologyAt(store::sensibleTimes.to))
        std::erase_if(found, isOfUnknownPort());
    return found;
}

Result<std::vector<Update>> RemoteHistory::statesAt(Time time, const std::stop_token& stop) const
{
    return m_caller->ask<std::vector<StateUpdate>>(StatesQuery{time}, stop).map([](std::vector<StateUpdate> states) {
        std::vector<Update> updates;
        updates.reserve(states.size());
        for (StateUpdate& state : states)
            updates.push_back(toUpdate(std::move(state)));
        return updates;
    });
}

Result<ForwardingTables> RemoteHistory::forwardingAt(Time time, std::span<const Lid> lids) const
{
    return m_caller->ask<ForwardingTables>(ForwardingQuery{time, {lids.begin(), lids.end()}});
}

Result<Facts> RemoteHistory::factsAt(Time time, std::span<const Guid> nodes, const std::stop_token& stop) const
{
    return m_caller->ask<Facts>(FactsQuery{time, {nodes.begin(), nodes.end()}}, stop);
}

Result<SlurmJobs> RemoteHistory::jobs(const JobQuery& query, const std::stop_token& stop) const
{
    return m_caller->ask<SlurmJobs>(query, stop);
}

Result<std::vector<Sample>> RemoteHistory::samples(const SeriesKey& series, TimeRange range,
                                                   const std::stop_token& stop) const
{
    return m_caller->ask<std::vector<Sample>>(
        SeriesQuery<SeriesForm::Samples>{.series = schema::StoredSeries::of(series), .range = range}, stop);
}

Result<Trace> RemoteHistory::trace(const SeriesKey& series, Measure measure, TimeRange range, std::size_t points,
                                   const std::stop_token& stop) const
{
    return m_caller->ask<Trace>(
        SeriesQuery<SeriesForm::Trace>{schema::StoredSeries::of(series), measure, range, points}, stop);
}

Result<Statistics> RemoteHistory::statistics(const SeriesKey& series, Measure measure, TimeRange range,
                                             const std::stop_token& stop) const
{
    return m_caller->ask<Statistics>(
        SeriesQuery<SeriesForm::Statistics>{schema::StoredSeries::of(series), measure, range}, stop);
}

Result<Readings> RemoteHistory::readings(const ReadItem& item, TimeRange range, const std::stop_token& stop) const
{
    return m_caller->ask<Readings>(ReadingsQuery{item, range}, stop);
}

Result<Readings> RemoteHistory::readingsAt(const ReadItem& item, Time time, const std::stop_token& stop) const
{
    return m_caller->ask<Readings>(LatestReadingsQuery{item, time}, stop);
}

Result<MetricColumn> RemoteHistory::column(const Measurement& measurement, Time time, Time baseline,
                                           const std::stop_token& stop) const
{
    return m_caller->ask<std::vector<MetricValue>>(ColumnQuery{nameOf(measurement), time, baseline}, stop)
        .map([&](std::vector<MetricValue> values) { return MetricColumn{measurement, std::move(values)}; });
}

Result<void> RemoteHistory::replay(TimeRange range, const std::function<bool(const Update&)>& visit,
                                   const std::stop_token& stop) const
{
    return replayPorts(range, {}, visit, stop);
}

Result<void> RemoteHistory::replayPorts(TimeRange range, std::span<const PortIndex> ports,
                                        const std::function<bool(const Update&)>& visit,
                                        const std::stop_token& stop) const
{
    return replayWithPeaks(range, ports, visit, {}, stop);
}

Result<void> RemoteHistory::replayWithPeaks(TimeRange range, std::span<const PortIndex> ports,
                                            const std::function<bool(const Update&)>& visit, const PeaksVisitor& peaks,
                                            const std::stop_token& stop) const
{
    Unpacker unpacker(m_caller->fabric());
    Link::OpenCall call(m_caller->link(), unpacker.heldIds(),
                        ReplayQuery{range, {ports.begin(), ports.end()}, peaks != nullptr});
    for (bool goesOn = true; goesOn;) {
        const auto reply = call.next(stop);
        if (!reply || !*reply)
            return reply.map([](const auto&) {});
        const auto update =
            unpacker.unpackUpdate(**reply, [&](const store::Segment& bucket) { goesOn = !peaks || peaks(bucket); });
        if (!update)
            return failureOf(update);
        if (*update)
            goesOn = visit(**update);
    }
    return {};
}

Result<std::vector<TopologyPtr>> RemoteHistory::visitPorts(std::span<const Time> /*sweeps*/,
                                                           const PortVisitor& /*visit*/,
                                                           const std::stop_token& /*stop*/) const
{
    return failure("Only the collector itself can do that.");
}

Result<ActivityMap> RemoteHistory::mapActivity(const ActivityQuery& query, const std::stop_token& stop) const
{
    const HeatQuery& heat = query.heat;
    MapQuery asked{nameOf(heat.metric),
                   heat.hottest,
                   std::max<std::size_t>(heat.rows, 1),
                   std::clamp(heat.top, 0.0, 1.0),
                   std::clamp(heat.height, 0.0, 1.0),
                   query.range};
    if (query.filter)
        asked.filter.assign(query.filter->begin(), query.filter->end());
    return m_caller->ask<PackedMap>(std::move(asked), stop).and_then([&](PackedMap packed) -> Result<ActivityMap> {
        if (auto map = unpackMap(std::move(packed), query))
            return std::move(*map);
        return failure("The fabric has just changed. Try again.");
    });
}

Result<JobFigures> RemoteHistory::measureJob(const SlurmJob& job, const std::stop_token& stop) const
{
    return m_caller->ask<JobFigures>(JobFiguresQuery{job}, stop);
}

Result<std::vector<PortIndex>> RemoteHistory::leadingPorts(const RankingQuery& query, const std::stop_token& stop) const
{
    auto leaders = m_caller->ask<std::vector<PortIndex>>(
        LeadersQuery{query.ports, query.counters, query.most, query.range, query.favoured}, stop);
    const auto wasOffered = [&](PortIndex port) { return std::ranges::find(query.ports, port) != query.ports.end(); };
    if (leaders && (leaders->size() > query.most || !std::ranges::all_of(*leaders, wasOffered)))
        return malformedReply();
    return leaders;
}

Result<Trace> RemoteHistory::combinedTrace(const CombinedQuery& query, const std::stop_token& stop) const
{
    return m_caller->ask<Trace>(
        CombinationQuery{query.ports, nameOf(query.measurement), query.combination, query.range, query.points}, stop);
}

Result<std::optional<JudgedFabric>> RemoteHistory::judgedAt(Time time, std::size_t perKind) const
{
    Unpacker unpacker(m_caller->fabric());
    auto packed = m_caller->ask<std::optional<PackedVerdict>>(VerdictQuery{time, perKind}, {}, unpacker.heldIds());
    if (!packed)
        return failureOf(packed);
    if (!*packed)
        return std::nullopt;
    return unpacker.unpack(std::move(**packed)).map([](JudgedFabric judged) {
        return std::optional(std::move(judged));
    });
}

std::optional<Verdict> RemoteHistory::verdictAt(Time time, const Topology& topology, const Sweep* /*sweep*/,
                                                std::size_t perKind) const
{
    auto judged = judgedAt(time, perKind).value_or(std::nullopt);
    if (!judged)
        return std::nullopt;
    if (judged->topology->ports().size() > topology.ports().size()) {
        for (Finding& finding : judged->verdict.findings)
            finding = wordFinding(finding.data, topology);
    }
    return std::move(judged->verdict);
}

Result<FindingsOfStretch> RemoteHistory::during(TimeRange range) const
{
    return m_caller->ask<PackedStretch>(StretchQuery{range})
        .and_then([](const PackedStretch& packed) -> Result<FindingsOfStretch> {
            if (auto found = unpackStretch(packed))
                return std::move(*found);
            return malformedReply();
        });
}

} // namespace ibscope::attach
