// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/statecodec.h"
#include "history/query/framemaker.h"
#include "history/query/jobquery.h"
#include "history/query/portvisit.h"
#include "history/query/readingcolumn.h"
#include "history/query/readingqueries.h"
#include "history/query/replay.h"
#include "history/query/traces.h"

namespace ibscope::store {

/// Answers all that History asks from a store, for the kind of history `Interface` is.
template <typename Interface>
class StoredHistory : public Interface {
public:
    std::optional<HistorySpan> span() const override
    {
        return m_store.read([](const Contents& contents) -> std::optional<HistorySpan> {
            if (!contents.range)
                return std::nullopt;
            const TimeRange range = *contents.range;
            const Time detailFrom = contents.detailFrom();
            const bool summarised = !contents.buckets.empty() && contents.buckets.front().from < detailFrom;
            return HistorySpan{range, summarised ? std::clamp(detailFrom, range.from, range.to) : range.from,
                               contents.eventsEdition, contents.thinnedReach()};
        });
    }

    TopologyPtr topologyAt(Time time) const override { return m_topologies.version(m_topologies.serialAt(time)); }
    Result<FramePtr> frameAt(Time time, Time baseline, const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) { return m_frames.frameAt(store, time, baseline); });
    }
    std::optional<Time> sweepBefore(Time time) const override { return m_store.sweepBefore(time); }
    std::optional<Time> sweepAfter(Time time) const override { return m_store.sweepAfter(time); }

    std::vector<SweepsAround> sweepsAround(std::span<const Time> times) const override
    {
        std::vector<SweepsAround> found;
        found.reserve(times.size());
        for (std::size_t i = 0; i < times.size(); ++i) {
            const bool repeats = i > 0 && times[i] == times[i - 1];
            found.push_back(repeats ? found.back() : SweepsAround{sweepInForce(times[i]), sweepAfter(times[i])});
        }
        return found;
    }

    Time sweepAway(Time time, int steps) const override
    {
        time = sweepInForce(time).value_or(time);
        for (; steps != 0; steps += steps < 0 ? 1 : -1) {
            const auto next = steps < 0 ? sweepBefore(time) : sweepAfter(time);
            if (!next)
                break;
            time = *next;
        }
        return time;
    }

    Result<std::vector<Event>> events(TimeRange range) const override { return m_store.events(range); }

    Result<std::vector<Update>> statesAt(Time time, const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) { return storedStatesAt(store, time).updates(); });
    }

    Result<Facts> factsAt(Time time, std::span<const Guid> nodes, const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) { return storedFactsAt(store, time, nodes); });
    }

    Result<SlurmJobs> jobs(const JobQuery& query, const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) { return storedJobs(store, query); });
    }

    Result<std::vector<Sample>> samples(const SeriesKey& series, TimeRange range,
                                        const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) { return storedSamples(store, series, range); });
    }

    Result<Trace> trace(const SeriesKey& series, Measure measure, TimeRange range, std::size_t points,
                        const std::stop_token& stop) const override
    {
        return answer(
            stop, [&](const Store& store) { return makeTrace(store, m_topologies, {series, measure, range}, points); });
    }

    Result<Statistics> statistics(const SeriesKey& series, Measure measure, TimeRange range,
                                  const std::stop_token& stop) const override
    {
        return answer(
            stop, [&](const Store& store) { return makeStatistics(store, m_topologies, {series, measure, range}); });
    }

    Result<Readings> readings(const ReadItem& item, TimeRange range, const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) { return readingsIn(store, ReadingQuery::of(item), range); });
    }

    Result<Readings> readingsAt(const ReadItem& item, Time time, const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) { return latestReadings(store, ReadingQuery::of(item), time); });
    }

    Result<MetricColumn> column(const Measurement& measurement, Time time, Time baseline,
                                const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) {
            const TopologyPtr topology = topologyAt(time);
            return topology ? makeColumn(store, *topology, measurement, time, baseline) : MetricColumn{measurement};
        });
    }

    Result<void> replay(TimeRange range, const std::function<bool(const Update&)>& visit,
                        const std::stop_token& stop) const override
    {
        return replayPorts(range, {}, visit, stop);
    }

    Result<void> replayPorts(TimeRange range, std::span<const PortIndex> ports,
                             const std::function<bool(const Update&)>& visit,
                             const std::stop_token& stop) const override
    {
        return replayWithPeaks(range, ports, visit, {}, stop);
    }

    Result<void> replayWithPeaks(TimeRange range, std::span<const PortIndex> ports,
                                 const std::function<bool(const Update&)>& visit, const PeaksVisitor& peaks,
                                 const std::stop_token& stop) const override
    {
        const Store store(m_store, stop);
        replayStore(
            store, m_topologies, range, ports, [&](const Update& update) { return !store.stopped() && visit(update); },
            peaks);
        return outcomeOf(store);
    }

    Result<std::vector<TopologyPtr>> visitPorts(std::span<const Time> sweeps, const PortVisitor& visit,
                                                const std::stop_token& stop) const override
    {
        return answer(stop, [&](const Store& store) { return visitStoredPorts(store, m_topologies, sweeps, visit); });
    }

    void setNames(const NameMap& names) override { m_topologies.setNames(names); }

protected:
    explicit StoredHistory(TopologyCache::Unmapped unmapped) : m_topologies(m_store, unmapped) {}

    Store& store() { return m_store; }
    const Store& store() const { return m_store; }

    /// For a query that would take more memory than is allowed.
    virtual Error refuse() const { return {localized("That takes too much memory.")}; }

    /// Returns once the store knows of all the thinning that has been done.
    virtual void catchUp() const {}

private:
    std::optional<Time> sweepInForce(Time time) const
    {
        return sweepBefore(time == Time::max() ? time : time + Duration(1));
    }

    Result<void> outcomeOf(const Store& query) const
    {
        if (query.overMemoryLimit())
            return tl::unexpected(refuse());
        if (query.overtaken())
            return failure("That time was thinned while it was being read. Ask again.");
        if (query.stopped())
            return failureOfKind(ErrorKind::Cancelled, "Cancelled.");
        return {};
    }

    /// What a query has found when it is cut short means nothing, so it is never passed on.
    template <typename Query>
    Result<std::invoke_result_t<Query, const Store&>> answer(const std::stop_token& stop, const Query& query,
                                                             int triesLeft = 8) const
    {
        const Store store(m_store, stop);
        auto found = query(store);
        if (store.overtaken() && triesLeft > 0 && !stop.stop_requested()) {
            catchUp();
            return answer(stop, query, triesLeft - 1);
        }
        if (const auto outcome = outcomeOf(store); !outcome)
            return failureOf(outcome);
        if constexpr (requires { found.empty(); }) {
            if (found.empty() && store.metDamage())
                return failureOfKind(ErrorKind::Damaged, "That part of the recording is damaged.");
        }
        return found;
    }

    Store m_store;
    TopologyCache m_topologies;
    FrameMaker m_frames{m_topologies};
};

} // namespace ibscope::store
