// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/answers.h"

#include "analysis/leadingports.h"
#include "history/recording/entries.h"

#include <algorithm>

namespace ibscope::attach {

namespace {

constexpr std::uint64_t mostTracePoints = 1'000'000;
constexpr std::uint64_t mostHeatRows = 2000;
constexpr std::uint32_t mostStepsAway = 10'000;
constexpr std::size_t mostTimesAround = 10'000;
constexpr std::size_t mostFavoured = 1000;
constexpr std::size_t mostReadings = 600'000;

tl::unexpected<Error> senselessQuery()
{
    return failure("The collector does not know that port or metric, or the query is beyond its limits.");
}

bool isKnown(const Quantity& quantity)
{
    const auto* field = std::get_if<FieldRef>(&quantity);
    const std::size_t fields = field ? attribute(field->attribute).fields.size() : 0;
    return !field ||
           (field->count > 0 && std::size_t{field->field} + field->count <= fields && field->per.value_or(0) < fields);
}

std::optional<Measurement> measurementOf(const NamedMeasurement& named, bool meanAllowed)
{
    const Metric* metric = findMetric(named.metric);
    if (metric == nullptr || !(metric->has(named.measure) || (meanAllowed && !metric->isSwept())))
        return std::nullopt;
    return Measurement{metric, named.measure};
}

bool hasPorts(const History& history, std::span<const PortIndex> ports)
{
    const TopologyPtr newest = history.topologyAt(Time::max());
    return std::ranges::all_of(ports, [&](PortIndex port) { return newest && port < newest->ports().size(); });
}

bool isReal(Time time)
{
    return store::sensibleTimes.contains(time);
}

} // namespace

/// One function for each query.
class Answers::Answering {
public:
    Answering(Answers& answers, Replier& replier)
        : m_answers(answers), m_packer(replier.packer), m_stop(replier.stop), m_state(answers.m_collector.state())
    {
    }

    Result<std::optional<HistorySpan>> answer(const SpanQuery&) const { return history().span(); }
    Result<bool> answer(const SimulatedQuery&) const { return m_state->simulated; }
    Result<std::vector<Event>> answer(const EventsQuery& query) const { return history().events(query.range); }
    Result<Facts> answer(const FactsQuery& query) const { return history().factsAt(query.time, query.nodes, m_stop); }
    Result<SlurmJobs> answer(const JobQuery& query) const { return history().jobs(query, m_stop); }

    Result<ForwardingTables> answer(const ForwardingQuery& query) const
    {
        return history().forwardingAt(query.time, query.lids);
    }

    Result<std::optional<PackedTopology>> answer(const TopologyQuery& query)
    {
        const TopologyPtr topology = history().topologyAt(query.time);
        return topology ? std::optional(m_packer.pack(topology)) : std::nullopt;
    }

    Result<std::optional<PackedFrame>> answer(const FrameQuery& query)
    {
        return history().frameAt(query.time, query.baseline, m_stop).map([&](const FramePtr& frame) {
            return frame ? std::optional(m_packer.pack(history(), frame, FrameRole::Browsed, m_stop)) : std::nullopt;
        });
    }

    Result<std::vector<SweepsAround>> answer(const AroundQuery& query) const
    {
        if (query.times.size() > mostTimesAround)
            return senselessQuery();
        return history().sweepsAround(query.times);
    }

    Result<Time> answer(const AwayQuery& query) const
    {
        const auto steps = static_cast<int>(std::min(query.steps, mostStepsAway));
        return history().sweepAway(query.time, query.backwards ? -steps : steps);
    }

    /// Whole forwarding tables take tens of megabytes, and have a query of their own.
    Result<std::vector<StateUpdate>> answer(const StatesQuery& query) const
    {
        return history().statesAt(query.time, m_stop).map([](const std::vector<Update>& all) {
            StatesInForce wanted;
            for (const Update& state : all) {
                if (!std::holds_alternative<ForwardingTables>(state))
                    wanted.take(state);
            }
            return wanted.states();
        });
    }

    template <SeriesForm Form>
    auto answer(const SeriesQuery<Form>& query) const
    {
        const SeriesKey key = query.series.key();
        const bool sound =
            isKnown(key.quantity) && query.measure != Measure::Mean && hasPorts(history(), {&key.port, 1});
        if constexpr (Form == SeriesForm::Samples)
            return sound ? history().samples(key, query.range, m_stop) : senselessQuery();
        else if constexpr (Form == SeriesForm::Statistics)
            return sound ? history().statistics(key, query.measure, query.range, m_stop) : senselessQuery();
        else
            return sound ? history().trace(key, query.measure, query.range, std::min(query.points, mostTracePoints),
                                           m_stop)
                         : senselessQuery();
    }

    /// All ports' readings of a long time would fill the collector's memory, so they are counted a piece at a time.
    Result<Readings> answer(const ReadingsQuery& query) const
    {
        constexpr Duration piece = std::chrono::minutes(15);
        if (query.item.port != noPort)
            return hasPorts(history(), {&query.item.port, 1}) ? history().readings(query.item, query.range, m_stop)
                                                              : senselessQuery();
        const TimeRange held = history().span().value_or(HistorySpan{{Time(), Time()}}).range;
        const Time last = std::min(query.range.to, held.to);
        Readings all;
        for (Time from = std::max(query.range.from, held.from); from <= last; from += piece) {
            auto some = history().readings(query.item, {from, std::min(from + piece - Duration(1), last)}, m_stop);
            if (!some)
                return some;
            if (all.size() + some->size() > mostReadings)
                return failure("That takes too much memory.");
            std::ranges::move(*some, std::back_inserter(all));
        }
        return all;
    }

    Result<Readings> answer(const LatestReadingsQuery& query) const
    {
        return history().readingsAt(query.item, query.time, m_stop);
    }

    Result<std::vector<MetricValue>> answer(const ColumnQuery& query) const
    {
        const auto measurement = measurementOf(query.measurement, true);
        if (!measurement || measurement->metric->isSwept())
            return senselessQuery();
        return history().column(*measurement, query.time, query.baseline, m_stop).map([](MetricColumn column) {
            return std::move(column.values);
        });
    }

    Result<std::optional<PackedVerdict>> answer(const VerdictQuery& query)
    {
        const FindingLogPtr log = m_answers.m_present.findingsAt(query.time);
        const std::size_t perKind = std::max<std::uint64_t>(query.perKind, 1);
        if (query.time == Time::max())
            return m_state->verdict ? std::optional(presentVerdict(log.get(), perKind)) : std::nullopt;
        return history().frameAt(query.time, Time::min(), m_stop).map([&](const FramePtr& frame) {
            const auto verdict = frame && log
                                     ? log->verdictAt(query.time, *frame->topology(), frame->sweep().get(), perKind)
                                     : std::nullopt;
            return verdict ? std::optional(m_packer.pack(*verdict, frame->topology())) : std::nullopt;
        });
    }

    Result<PackedStretch> answer(const StretchQuery& query) const
    {
        const FindingLogPtr log = m_state->findingLog;
        if (!isReal(query.range.from) || !isReal(query.range.to))
            return senselessQuery();
        return (log ? log->during(query.range) : FindingsOfStretch()).map(packStretch);
    }

    Result<JobFigures> answer(const JobFiguresQuery& query) const
    {
        if (!isReal(query.job.start))
            return senselessQuery();
        return measureJob(history(), m_state->findingLog.get(), query.job, m_stop);
    }

    Result<PackedMap> answer(const MapQuery& query) const
    {
        const auto metric = measurementOf(query.metric, false);
        const TopologyPtr topology = history().topologyAt(Time::max());
        const auto isShare = [](double share) { return share >= 0 && share <= 1; };
        if (!metric || !topology || query.rows == 0 || !isShare(query.top) || !isShare(query.height))
            return senselessQuery();
        const std::lock_guard lock(m_answers.m_mapping);
        PortFilter& filter = m_answers.m_filter;
        const std::vector<bool> wanted(query.filter.begin(), query.filter.end());
        if (!filter || *filter != wanted)
            filter = wanted.empty() ? nullptr : std::make_shared<const std::vector<bool>>(wanted);
        const HeatQuery heat{*metric, query.hottest, std::min(query.rows, mostHeatRows), query.top, query.height};
        return m_answers.m_mapper.mapActivity(m_state->history, {heat, query.range, filter, topology}, m_stop)
            .map(packMap);
    }

    Result<std::vector<PortIndex>> answer(const LeadersQuery& query) const
    {
        if (query.most >= query.ports.size() || query.counters.size() > counterCount ||
            query.favoured.size() > mostFavoured || query.ports.size() > mostRemotePorts ||
            !hasPorts(history(), query.ports))
            return senselessQuery();
        return leadingPorts(history(), {query.ports, query.counters, query.most, query.range, query.favoured}, m_stop);
    }

    Result<Trace> answer(const CombinationQuery& query) const
    {
        const auto measurement = measurementOf(query.measurement, false);
        if (!measurement || query.range.from > query.range.to || query.ports.size() > mostRemotePorts ||
            !hasPorts(history(), query.ports))
            return senselessQuery();
        return combinedTrace(
            history(),
            {query.ports, *measurement, query.combination, query.range, std::min(query.points, mostTracePoints)},
            m_stop);
    }

    Result<bool> answer(const AddMarker& marker) const
    {
        if (marker.time == Time::min())
            return senselessQuery();
        return collector().addMarker(marker.time, marker.label).map(done);
    }

    Result<schema::Opaque> answer(const AcceptFindings& wish) const
    {
        return collector().accept(wish.ids, wish.note).map([](const Findings& ended) { return packFindings(ended); });
    }

    Result<bool> answer(const AcknowledgeFinding& wish) const
    {
        return (wish.note ? collector().acknowledge(wish.id, *wish.note) : collector().withdrawAcknowledgement(wish.id))
            .map(done);
    }

    Result<bool> answer(const SetCableBaseline& wish) const
    {
        if (!hasPorts(history(), {&wish.port, 1}))
            return senselessQuery();
        return collector().setCableBaseline(wish.port).map(done);
    }

private:
    const History& history() const { return *m_state->history; }
    ServedCollector& collector() const { return m_answers.m_collector; }
    static bool done() { return true; }

    /// The collector lists only so many of a kind, and its log has the rest.
    PackedVerdict presentVerdict(const FindingLog* log, std::size_t perKind)
    {
        Verdict verdict = *m_state->verdict;
        auto all = log ? log->verdictAt(Time::max(), *m_state->topology, lastSweep().get(), perKind) : std::nullopt;
        if (all && all->findings.size() > verdict.findings.size())
            verdict.findings = std::move(all->findings);
        return m_packer.pack(verdict, m_state->topology);
    }

    SweepPtr lastSweep() const
    {
        const FramePtr frame = history().frameAt(Time::max(), Time::min(), m_stop).value_or(nullptr);
        return frame && frame->topology()->ports().size() == m_state->topology->ports().size() ? frame->sweep()
                                                                                               : nullptr;
    }

    Answers& m_answers;
    Packer& m_packer;
    std::stop_token m_stop;
    CollectorStatePtr m_state;
};

Result<std::string> Answers::answer(const Query& query, Replier& replier)
{
    Answering answering(*this, replier);
    const auto encoded = [&](const auto& asked) -> Result<std::string> {
        if constexpr (requires { answering.answer(asked); })
            return answering.answer(asked).map([](auto reply) { return encodeReply(std::move(reply)); });
        else
            return senselessQuery();
    };
    return std::visit(encoded, query);
}

Result<void> Answers::replay(const ReplayQuery& query, Replier& replier) const
{
    const HistoryPtr history = m_collector.state()->history;
    if (!hasPorts(*history, query.ports))
        return senselessQuery();
    Result<void> sent;
    const auto pass = [&](const Update& update) {
        if (query.ports.empty() || !std::holds_alternative<ForwardingTables>(update))
            sent = replier.sendUpdate(update);
        return sent.has_value();
    };
    const auto passPeaks = [&](const store::Segment& bucket) {
        const store::Bytes bytes = store::encodePeaks(bucket);
        sent = replier.send(PackedUpdate(PackedPeaks{{std::string(bytes.begin(), bytes.end())}}));
        return sent.has_value();
    };
    return (query.withPeaks ? history->replayWithPeaks(query.range, query.ports, pass, passPeaks, replier.stop)
                            : history->replayPorts(query.range, query.ports, pass, replier.stop))
        .and_then([&] { return sent; });
}

} // namespace ibscope::attach
