// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/plotdata.h"

#include "history/derived/pointinforce.h"

#include <algorithm>
#include <cmath>

namespace ibscope {

bool PlotLine::isUnsupported() const
{
    const auto unsupported = [](const TracePoint& point) { return point.state == SampleState::Unsupported; };
    return std::ranges::any_of(trace, unsupported) && !bounds();
}

std::optional<ValueBounds> PlotLine::bounds() const
{
    ValueBounds found{HUGE_VAL, -HUGE_VAL};
    const bool logarithmic = scale.isLogarithmic();
    for (const TracePoint& point : trace) {
        if (std::isnan(point.mean))
            continue;
        found.lowest = std::min(found.lowest, point.minimum);
        found.highest = std::max(found.highest, point.maximum);
        if (logarithmic && point.maximum > 0) {
            const double least = point.minimum > 0 ? point.minimum : point.mean > 0 ? point.mean : point.maximum;
            found.leastPositive = std::min(found.leastPositive, least);
        }
    }
    return found.lowest <= found.highest ? std::optional(found) : std::nullopt;
}

const TracePoint* PlotLine::pointAt(Time time) const
{
    return pointInForce(trace, std::ranges::upper_bound(trace, time, {}, &TracePoint::since), time);
}

const TracePoint* PlotLine::pointNearest(Time time) const
{
    if (trace.empty())
        return nullptr;
    const auto after = std::ranges::upper_bound(trace, time, {}, &TracePoint::time);
    const Duration spacing =
        (trace.back().time - trace.front().time) / std::max<std::int64_t>(std::ssize(trace) - 1, 1);
    const Duration reach = trace.size() > 1 ? spacing : std::chrono::seconds(1);
    if (after == trace.begin())
        return after->time - time <= reach ? &*after : nullptr;
    const auto before = std::prev(after);
    if (after == trace.end())
        return time - before->time <= reach ? &*before : nullptr;
    return time - before->time <= after->time - time ? &*before : &*after;
}

} // namespace ibscope
