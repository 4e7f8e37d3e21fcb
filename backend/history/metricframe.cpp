// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/metricframe.h"

#include "polling/commands.h"

#include <algorithm>

namespace ibscope {
namespace {

class FrameWithColumns final : public Frame {
public:
    FrameWithColumns(FramePtr frame, std::vector<MetricColumnPtr> columns)
        : m_frame(std::move(frame)), m_columns(std::move(columns))
    {
    }

    Time time() const override { return m_frame->time(); }
    const TopologyPtr& topology() const override { return m_frame->topology(); }
    const SweepPtr& sweep() const override { return m_frame->sweep(); }
    Time baseline() const override { return m_frame->baseline(); }
    Sample sample(PortIndex port, Counter counter) const override { return m_frame->sample(port, counter); }
    std::optional<double> rate(PortIndex port, Counter counter) const override { return m_frame->rate(port, counter); }
    std::optional<Total> total(PortIndex port, Counter counter) const override { return m_frame->total(port, counter); }

    const MetricColumn* column(const Measurement& measurement) const override
    {
        for (const MetricColumnPtr& held : m_columns) {
            if (held->measurement == measurement)
                return held.get();
        }
        return m_frame->column(measurement);
    }

private:
    FramePtr m_frame;
    std::vector<MetricColumnPtr> m_columns;
};

} // namespace

FramePtr withColumns(FramePtr frame, std::vector<MetricColumnPtr> columns)
{
    if (!frame || columns.empty())
        return frame;
    return std::make_shared<FrameWithColumns>(std::move(frame), std::move(columns));
}

Time lastReadingTimeOf(const History& history, const Frame& frame)
{
    // Readings come between sweeps, and those up to the next one belong to this frame. But by the end of a long
    // pause they would all be overdue.
    const auto next = history.sweepAfter(frame.time());
    return next ? std::min(*next - Duration(1), frame.time() + usualCollectionPeriod) : Time::max();
}

std::vector<MetricColumnPtr> columnsFor(const History& history, const Frame& frame, std::span<const Measurement> wanted,
                                        const std::stop_token& stop)
{
    const Time time = lastReadingTimeOf(history, frame);
    std::vector<MetricColumnPtr> columns;
    for (const Measurement& measurement : wanted) {
        if (!measurement.metric->isSwept())
            columns.push_back(std::make_shared<MetricColumn>(
                history.column(measurement, time, frame.baseline(), stop).value_or(MetricColumn{measurement})));
    }
    return columns;
}

} // namespace ibscope
