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
        return span ? HistorySpan{shifted(span->range, m_by), shifted(span->fullResolutionFrom, m_by)} : span;
    }

    TopologyPtr topologyAt(Time time) const override { return m_history->topologyAt(inner(time)); }

    FramePtr frameAt(Time time, Time baseline) const override
    {
        FramePtr frame = m_history->frameAt(inner(time), inner(baseline));
        return frame ? std::make_shared<RedatedFrame>(std::move(frame), m_by) : nullptr;
    }

    std::optional<Time> sweepBefore(Time time) const override { return outer(m_history->sweepBefore(inner(time))); }
    std::optional<Time> sweepAfter(Time time) const override { return outer(m_history->sweepAfter(inner(time))); }
    std::vector<Event> events(TimeRange range) const override { return outer(m_history->events(inner(range))); }

    std::vector<Update> statesAt(Time time) const override
    {
        std::vector<Update> states = m_history->statesAt(inner(time));
        for (Update& state : states)
            state = shifted(std::move(state), m_by);
        return states;
    }

    std::vector<Sample> samples(const SeriesKey& series, TimeRange range) const override
    {
        return outer(m_history->samples(series, inner(range)));
    }

    Trace trace(const SeriesKey& series, Measure measure, TimeRange range, std::size_t points) const override
    {
        return outer(m_history->trace(series, measure, inner(range), points));
    }

    Statistics statistics(const SeriesKey& series, Measure measure, TimeRange range) const override
    {
        return m_history->statistics(series, measure, inner(range));
    }

    Readings readings(const ReadItem& item, TimeRange range) const override
    {
        return outer(m_history->readings(item, inner(range)));
    }

    Readings readingsAt(const ReadItem& item, Time time) const override
    {
        return outer(m_history->readingsAt(item, inner(time)));
    }

    MetricColumn column(const Measurement& measurement, Time time, Time baseline) const override
    {
        return {measurement, outer(m_history->column(measurement, inner(time), inner(baseline)).values)};
    }

    Result<void> replay(TimeRange range, const std::function<bool(const Update&)>& visit) const override
    {
        return replayPorts(range, {}, visit);
    }

    Result<void> replayPorts(TimeRange range, std::span<const PortIndex> ports,
                             const std::function<bool(const Update&)>& visit) const override
    {
        return m_history->replayPorts(inner(range), ports,
                                      [&](const Update& update) { return visit(shifted(update, m_by)); });
    }

    std::vector<TopologyPtr> visitPorts(std::span<const Time> sweeps, const PortVisitor& visit) const override
    {
        std::vector<Time> starts(sweeps.begin(), sweeps.end());
        for (Time& start : starts)
            start = inner(start);
        return m_history->visitPorts(starts, [&](PortIndex port, std::span<const PortInSweep> stored) {
            std::vector<PortInSweep> own(stored.begin(), stored.end());
            for (PortInSweep& each : own) {
                each.sample = shifted(each.sample, m_by);
                each.previous = shifted(each.previous, m_by);
            }
            visit(port, own);
        });
    }

private:
    Time inner(Time time) const { return shifted(time, -m_by); }
    TimeRange inner(TimeRange range) const { return shifted(range, -m_by); }
    std::optional<Time> outer(std::optional<Time> time) const { return time ? *time + m_by : time; }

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
