// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/redatedhistory.h"

#include "polling/shiftedtimes.h"

namespace ibscope {
namespace {

class RedatedFrame final : public Frame {
public:
    RedatedFrame(FramePtr frame, Duration by)
        : m_frame(std::move(frame)), m_by(by), m_sweep(shifted(m_frame->sweep(), by))
    {
    }

    Time time() const override { return m_frame->time() + m_by; }
    const TopologyPtr& topology() const override { return m_frame->topology(); }
    const SweepPtr& sweep() const override { return m_sweep; }
    Time baseline() const override { return shifted(m_frame->baseline(), m_by); }
    std::optional<double> rate(PortIndex port, Counter counter) const override { return m_frame->rate(port, counter); }
    std::optional<Total> total(PortIndex port, Counter counter) const override { return m_frame->total(port, counter); }

    Sample sample(PortIndex port, Counter counter) const override
    {
        Sample sample = m_frame->sample(port, counter);
        sample.time += m_by;
        return sample;
    }

private:
    FramePtr m_frame;
    Duration m_by;
    SweepPtr m_sweep;
};

class RedatedHistory final : public LiveHistory {
public:
    RedatedHistory(std::shared_ptr<LiveHistory> history, Duration by) : m_history(std::move(history)), m_by(by) {}

    std::shared_ptr<LiveHistory> further(Duration by) const
    {
        return std::make_shared<RedatedHistory>(m_history, m_by + by);
    }

    void append(const Update& update) override { m_history->append(shifted(update, -m_by)); }
    std::size_t bytesUsed() const override { return m_history->bytesUsed(); }
    void setNames(const NameMap& names) override { m_history->setNames(names); }

    std::optional<HistorySpan> span() const override
    {
        const auto span = m_history->span();
        return span ? HistorySpan{shifted(span->range, m_by), shifted(span->fullResolutionFrom, m_by),
                                  span->eventsEdition}
                    : span;
    }

    TopologyPtr topologyAt(Time time) const override { return m_history->topologyAt(inner(time)); }

    Result<FramePtr> frameAt(Time time, Time baseline, const std::stop_token& stop) const override
    {
        return m_history->frameAt(inner(time), inner(baseline), stop).map([this](const FramePtr& frame) -> FramePtr {
            return frame ? std::make_shared<RedatedFrame>(frame, m_by) : nullptr;
        });
    }

    std::optional<Time> sweepBefore(Time time) const override { return outer(m_history->sweepBefore(inner(time))); }
    std::optional<Time> sweepAfter(Time time) const override { return outer(m_history->sweepAfter(inner(time))); }
    Time sweepAway(Time time, int steps) const override
    {
        return shifted(m_history->sweepAway(inner(time), steps), m_by);
    }

    std::vector<SweepsAround> sweepsAround(std::span<const Time> times) const override
    {
        std::vector<SweepsAround> found = m_history->sweepsAround(inner(times));
        for (SweepsAround& each : found)
            each = {outer(each.atOrBefore), outer(each.after)};
        return found;
    }

    Result<std::vector<Event>> events(TimeRange range) const override { return outer(m_history->events(inner(range))); }

    Result<std::vector<Update>> statesAt(Time time, const std::stop_token& stop) const override
    {
        return m_history->statesAt(inner(time), stop).map([this](std::vector<Update> states) {
            for (Update& state : states)
                state = shifted(std::move(state), m_by);
            return states;
        });
    }

    Result<Facts> factsAt(Time time, std::span<const Guid> nodes, const std::stop_token& stop) const override
    {
        return m_history->factsAt(inner(time), nodes, stop);
    }

    Result<SlurmJobs> jobs(const JobQuery& query, const std::stop_token& stop) const override
    {
        return m_history->jobs({inner(query.range), query.id, query.most}, stop).map([this](SlurmJobs jobs) {
            return jobs.time == Time{} ? jobs : std::get<SlurmJobs>(shifted(Update(std::move(jobs)), m_by));
        });
    }

    Result<std::vector<Sample>> samples(const SeriesKey& series, TimeRange range,
                                        const std::stop_token& stop) const override
    {
        return outer(m_history->samples(series, inner(range), stop));
    }

    Result<Trace> trace(const SeriesKey& series, Measure measure, TimeRange range, std::size_t points,
                        const std::stop_token& stop) const override
    {
        return outer(m_history->trace(series, measure, inner(range), points, stop));
    }

    Result<Statistics> statistics(const SeriesKey& series, Measure measure, TimeRange range,
                                  const std::stop_token& stop) const override
    {
        return m_history->statistics(series, measure, inner(range), stop);
    }

    Result<Readings> readings(const ReadItem& item, TimeRange range, const std::stop_token& stop) const override
    {
        return outer(m_history->readings(item, inner(range), stop));
    }

    Result<Readings> readingsAt(const ReadItem& item, Time time, const std::stop_token& stop) const override
    {
        return outer(m_history->readingsAt(item, inner(time), stop));
    }

    Result<MetricColumn> column(const Measurement& measurement, Time time, Time baseline,
                                const std::stop_token& stop) const override
    {
        return m_history->column(measurement, inner(time), inner(baseline), stop).map([this](MetricColumn found) {
            found.values = outer(std::move(found.values));
            return found;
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
        return m_history->replayPorts(
            inner(range), ports, [&](const Update& update) { return visit(shifted(update, m_by)); }, stop);
    }

    Result<std::vector<TopologyPtr>> visitPorts(std::span<const Time> sweeps, const PortVisitor& visit,
                                                const std::stop_token& stop) const override
    {
        const auto visitShifted = [&](PortIndex port, std::span<const PortInSweep> stored) {
            std::vector<PortInSweep> own(stored.begin(), stored.end());
            for (PortInSweep& each : own) {
                each.sample = shifted(each.sample, m_by);
                each.previous = shifted(each.previous, m_by);
            }
            visit(port, own);
        };
        return m_history->visitPorts(inner(sweeps), visitShifted, stop);
    }

private:
    Time inner(Time time) const { return shifted(time, -m_by); }
    TimeRange inner(TimeRange range) const { return shifted(range, -m_by); }
    std::optional<Time> outer(std::optional<Time> time) const { return time ? *time + m_by : time; }

    std::vector<Time> inner(std::span<const Time> times) const
    {
        std::vector<Time> moved(times.begin(), times.end());
        for (Time& time : moved)
            time = inner(time);
        return moved;
    }

    template <typename Dated>
    Result<std::vector<Dated>> outer(Result<std::vector<Dated>> all) const
    {
        return std::move(all).map([this](std::vector<Dated> found) { return outer(std::move(found)); });
    }

    template <typename Dated>
    std::vector<Dated> outer(std::vector<Dated> all) const
    {
        for (Dated& each : all)
            each.time += m_by;
        return all;
    }

    std::shared_ptr<LiveHistory> m_history;
    Duration m_by;
};

} // namespace

std::shared_ptr<LiveHistory> redated(std::shared_ptr<LiveHistory> history, Duration by)
{
    if (const auto* already = dynamic_cast<const RedatedHistory*>(history.get()))
        return already->further(by);
    return std::make_shared<RedatedHistory>(std::move(history), by);
}

} // namespace ibscope
