// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/statecodec.h"
#include "history/query/framemaker.h"
#include "history/query/portvisit.h"
#include "history/query/readingcolumn.h"
#include "history/query/readingqueries.h"
#include "history/query/replay.h"
#include "history/query/traces.h"

namespace ibscope::store {

/// Answers all that History asks from an archive, for the kind of history `Interface` is.
template <typename Interface>
class ArchivedHistory : public Interface {
public:
    std::optional<HistorySpan> span() const override
    {
        return m_archive.read([](const Contents& contents) -> std::optional<HistorySpan> {
            if (!contents.range)
                return std::nullopt;
            const TimeRange range = *contents.range;
            const Time detailFrom = contents.detailFrom();
            const bool tiered = !contents.buckets.empty() && contents.buckets.front().from < detailFrom;
            return HistorySpan{range, tiered ? std::clamp(detailFrom, range.from, range.to) : range.from};
        });
    }

    TopologyPtr topologyAt(Time time) const override { return m_topologies.version(m_topologies.serialAt(time)); }
    FramePtr frameAt(Time time, Time baseline) const override { return m_frames.frameAt(time, baseline); }
    std::optional<Time> sweepBefore(Time time) const override { return m_archive.sweepBefore(time); }
    std::optional<Time> sweepAfter(Time time) const override { return m_archive.sweepAfter(time); }
    std::vector<Event> events(TimeRange range) const override { return m_archive.events(range); }

    std::vector<Update> statesAt(Time time) const override { return storedStatesAt(m_archive, time).updates(); }

    std::vector<Sample> samples(const SeriesKey& series, TimeRange range) const override
    {
        return storedSamples(m_archive, series, range);
    }

    Trace trace(const SeriesKey& series, Measure measure, TimeRange range, std::size_t points) const override
    {
        return makeTrace(m_archive, m_topologies, {series, measure, range}, points);
    }

    Statistics statistics(const SeriesKey& series, Measure measure, TimeRange range) const override
    {
        return makeStatistics(m_archive, m_topologies, {series, measure, range});
    }

    Readings readings(const ReadItem& item, TimeRange range) const override
    {
        return readingsIn(m_archive, ReadingQuery::of(item), range);
    }

    Readings readingsAt(const ReadItem& item, Time time) const override
    {
        return latestReadings(m_archive, ReadingQuery::of(item), time);
    }

    MetricColumn column(const Measurement& measurement, Time time, Time baseline) const override
    {
        const TopologyPtr topology = topologyAt(time);
        return topology ? makeColumn(m_archive, *topology, measurement, time, baseline) : MetricColumn{measurement};
    }

    Result<void> replay(TimeRange range, const std::function<bool(const Update&)>& visit) const override
    {
        return replayPorts(range, {}, visit);
    }

    Result<void> replayPorts(TimeRange range, std::span<const PortIndex> ports,
                             const std::function<bool(const Update&)>& visit) const override
    {
        replayArchive(m_archive, m_topologies, range, ports, visit);
        return {};
    }

    std::vector<TopologyPtr> visitPorts(std::span<const Time> sweeps, const PortVisitor& visit) const override
    {
        return visitStoredPorts(m_archive, m_topologies, sweeps, visit);
    }

    void setNames(const NameMap& names) override { m_topologies.setNames(names); }

protected:
    explicit ArchivedHistory(TopologyCache::Unmapped unmapped) : m_topologies(m_archive, unmapped) {}

    Archive& archive() { return m_archive; }
    const Archive& archive() const { return m_archive; }

private:
    Archive m_archive;
    TopologyCache m_topologies;
    FrameMaker m_frames{m_archive, m_topologies};
};

} // namespace ibscope::store
