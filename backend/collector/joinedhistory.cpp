// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/joinedhistory.h"

#include "collector/joinedframe.h"

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

constexpr Duration oneTick{1};

template <typename Item>
std::vector<Item> concatenated(std::vector<Item> first, std::vector<Item> second)
{
    std::ranges::move(second, std::back_inserter(first));
    return first;
}

class ArchiveAndRecent final : public History {
public:
    ArchiveAndRecent(HistoryPtr archive, HistoryPtr recent, Time start)
        : m_archive(std::move(archive)), m_recent(std::move(recent)), m_start(start)
    {
    }

    std::optional<HistorySpan> span() const override
    {
        const auto recent = m_recent->span();
        auto span = m_archive->span();
        if (!span || !recent)
            return span ? span : recent;
        span->range = {std::min(span->range.from, m_start), recent->range.to};
        span->fullResolutionFrom = std::min(span->fullResolutionFrom, seam());
        span->eventsEdition += recent->eventsEdition;
        return span;
    }

    TopologyPtr topologyAt(Time time) const override { return holderOf(time).topologyAt(time); }

    Result<FramePtr> frameAt(Time time, Time baseline, const std::stop_token& stop) const override
    {
        const Time seam = this->seam();
        if (time < seam)
            return m_archive->frameAt(time, baseline, stop);
        if (baseline >= seam || !hasPastBefore(seam))
            return m_recent->frameAt(time, baseline, stop);
        // The seam moves seldom, so both sides find their frames decoded.
        return m_archive->frameAt(seam, baseline, stop).and_then([&](const FramePtr& earlier) {
            return m_recent->frameAt(time, seam, stop).map([&](const FramePtr& later) {
                return earlier && later && earlier->sweep() ? joinFrames(earlier, later) : later;
            });
        });
    }

    std::optional<Time> sweepBefore(Time time) const override
    {
        return (time > seam() ? m_recent : m_archive)->sweepBefore(time);
    }

    std::optional<Time> sweepAfter(Time time) const override
    {
        const Time seam = this->seam();
        return time >= seam ? m_recent->sweepAfter(time) : std::min(m_archive->sweepAfter(time).value_or(seam), seam);
    }

    /// Times on both sides get sweeps that the archive has, so that visitPorts() finds them all in one place.
    std::vector<SweepsAround> sweepsAround(std::span<const Time> times) const override
    {
        return holderOfAll(times).sweepsAround(times);
    }

    Time sweepAway(Time time, int steps) const override
    {
        time = sweepBefore(time == Time::max() ? time : time + oneTick).value_or(time);
        for (; steps != 0; steps += steps < 0 ? 1 : -1) {
            const auto next = steps < 0 ? sweepBefore(time) : sweepAfter(time);
            if (!next)
                break;
            time = *next;
        }
        return time;
    }

    Result<std::vector<Event>> events(TimeRange range) const override
    {
        return fromBoth(range, [](const History& part, TimeRange of) { return part.events(of); });
    }

    Result<std::vector<Update>> statesAt(Time time, const std::stop_token& stop) const override
    {
        return holderOf(time).statesAt(time, stop);
    }

    Result<ForwardingTables> forwardingAt(Time time, std::span<const Lid> lids) const override
    {
        return m_archive->forwardingAt(time, lids);
    }

    Result<SlurmJobs> jobs(const JobQuery& query, const std::stop_token& stop) const override
    {
        return m_archive->jobs(query, stop);
    }

    Result<std::vector<Sample>> samples(const SeriesKey& series, TimeRange range,
                                        const std::stop_token& stop) const override
    {
        return fromBoth(range, [&](const History& part, TimeRange of) { return part.samples(series, of, stop); });
    }

    Result<Trace> trace(const SeriesKey& series, Measure measure, TimeRange range, std::size_t points,
                        const std::stop_token& stop) const override
    {
        const Time seam = this->seam();
        if (const History* holder = soleHolder(range, seam))
            return holder->trace(series, measure, range, points, stop);
        const TimeRange held = span().value_or(HistorySpan{{seam, seam}}).range;
        const double before = toSeconds(seam - std::max(range.from, held.from));
        const double after = std::max(toSeconds(std::min(range.to, held.to) - seam), 0.0);
        const auto early =
            static_cast<std::size_t>(static_cast<double>(points - points % 2) * before / (before + after + 1e-6));
        auto trace = m_archive->trace(series, measure, {range.from, seam}, std::max<std::size_t>(early, 1), stop);
        const auto later = m_recent->trace(series, measure, {seam, range.to},
                                           std::max<std::size_t>(points - std::min(early, points), 1), stop);
        if (!trace || !later)
            return trace ? later : trace;
        std::erase_if(*trace, [&](const TracePoint& point) { return point.since() > seam; });
        const Time last = trace->empty() ? Time::min() : trace->back().time;
        TracePoint carried;
        for (const TracePoint& point : *trace)
            carried = measure == Measure::Total && !std::isnan(point.maximum) ? point : carried;
        // Readings are stored at other times than the seam, so what grew across it is in neither part.
        carried.lowerBound |= carried.time != Time{} && std::holds_alternative<FieldRef>(series.quantity);
        for (TracePoint point : *later) {
            for (double* value : {&point.minimum, &point.mean, &point.maximum})
                *value += carried.maximum;
            point.lowerBound |= carried.lowerBound;
            if (point.time > last)
                trace->push_back(point);
        }
        return trace;
    }

    /// Means and percentiles cannot be put together, so they are the archive's, which lacks at most its last period.
    Result<Statistics> statistics(const SeriesKey& series, Measure measure, TimeRange range,
                                  const std::stop_token& stop) const override
    {
        const Time seam = this->seam();
        if (const History* holder = soleHolder(range, seam))
            return holder->statistics(series, measure, range, stop);
        auto all = m_archive->statistics(series, measure, range, stop);
        const auto later = m_recent->statistics(series, measure, {seam, range.to}, stop);
        if (!all || !later || !all->mean)
            return all ? later : all;
        const Time stored = m_archive->sweepBefore(range.to).value_or(range.from);
        if (all->total && stored >= seam && !std::holds_alternative<FieldRef>(series.quantity)) {
            const auto rest = m_recent->statistics(series, measure, {stored, range.to}, stop);
            if (!rest)
                return rest;
            *all->total += rest->total.value_or(0);
        }
        if (measure != Measure::Total && later->minimum && later->maximum) {
            all->minimum = std::min(all->minimum.value_or(*later->minimum), *later->minimum);
            all->maximum = std::max(all->maximum.value_or(*later->maximum), *later->maximum);
        }
        return all;
    }

    Result<Readings> readings(const ReadItem& item, TimeRange range, const std::stop_token& stop) const override
    {
        return fromBoth(range, [&](const History& part, TimeRange of) { return part.readings(item, of, stop); });
    }

    Result<Readings> readingsAt(const ReadItem& item, Time time, const std::stop_token& stop) const override
    {
        return holderOf(time).readingsAt(item, time, stop);
    }

    Result<MetricColumn> column(const Measurement& measurement, Time time, Time baseline,
                                const std::stop_token& stop) const override
    {
        const Time from = measurement.measure == Measure::Total ? std::min(baseline, time) : time;
        const History* holder = soleHolder({from, time}, seam());
        return (holder != nullptr ? *holder : *m_archive).column(measurement, time, baseline, stop);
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
        const Time seam = this->seam();
        if (const History* holder = soleHolder(range, seam))
            return holder->replayWithPeaks(range, ports, visit, peaks, stop);
        bool wanted = true;
        const PeaksVisitor eachBucket = [&](const store::Segment& bucket) { return wanted = peaks(bucket); };
        std::optional<std::uint64_t> version;
        const auto once = [&](const Update& update) {
            const auto* topology = std::get_if<TopologyPtr>(&update);
            if (topology != nullptr && std::exchange(version, (*topology)->version) == (*topology)->version)
                return true;
            return wanted = visit(update);
        };
        return m_archive->replayWithPeaks({range.from, seam}, ports, once, peaks ? eachBucket : peaks, stop)
            .and_then([&] {
                // The archive's copy of the sweep at the seam is the one that knows what came before it.
                const bool stored = m_archive->sweepBefore(seam + oneTick) == seam;
                const Time from = stored ? seam + oneTick : seam;
                return wanted ? m_recent->replayPorts({from, range.to}, ports, once, stop) : Result<void>();
            });
    }

    Result<std::vector<TopologyPtr>> visitPorts(std::span<const Time> sweeps, const PortVisitor& visit,
                                                const std::stop_token& stop) const override
    {
        return holderOfAll(sweeps).visitPorts(sweeps, visit, stop);
    }

    /// It is only given out as const.
    void setNames(const NameMap&) override {}

private:
    /// The first sweep that comes from `recent`. If it can be, it is one that the archive has too.
    Time seam() const
    {
        const Time whole = std::max(m_start, m_recent->span().value_or(HistorySpan()).fullResolutionFrom);
        return whole == m_start ? whole : m_archive->sweepAfter(whole - oneTick).value_or(whole);
    }

    bool hasPastBefore(Time seam) const { return m_archive->sweepBefore(seam).has_value(); }

    /// Null if the range lies on both sides.
    const History* soleHolder(TimeRange range, Time seam) const
    {
        if (range.from >= seam || !hasPastBefore(seam))
            return m_recent.get();
        return range.to < seam ? m_archive.get() : nullptr;
    }

    const History& holderOf(Time time) const { return *soleHolder({time, time}, seam()); }

    const History& holderOfAll(std::span<const Time> times) const
    {
        return holderOf(times.empty() ? Time::max() : std::ranges::min(times));
    }

    template <typename Query>
    std::invoke_result_t<Query, const History&, TimeRange> fromBoth(TimeRange range, const Query& query) const
    {
        const Time seam = this->seam();
        if (const History* holder = soleHolder(range, seam))
            return query(*holder, range);
        auto earlier = query(*m_archive, {range.from, seam - oneTick});
        auto later = query(*m_recent, {seam, range.to});
        if (!earlier || !later)
            return earlier ? later : earlier;
        return concatenated(std::move(*earlier), std::move(*later));
    }

    const HistoryPtr m_archive;
    const HistoryPtr m_recent;
    const Time m_start;
};

} // namespace

HistoryPtr joinHistories(HistoryPtr archive, HistoryPtr recent, Time start)
{
    return std::make_shared<ArchiveAndRecent>(std::move(archive), std::move(recent), start);
}

} // namespace ibscope
