// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/series.h"

#include <algorithm>

namespace ibscope {

/// The point that a frame of `time` would show; null before the trace and well after it. `after` is the first point
/// whose since() is later than `time`.
inline const TracePoint* pointInForce(const Trace& trace, Trace::const_iterator after, Time time)
{
    if (after == trace.begin())
        return nullptr;
    const auto point = std::prev(after);
    if (after != trace.end())
        return &*point;
    // The last point holds until its successor is overdue.
    const bool paced = point != trace.begin() && !std::prev(point)->unwatched;
    const Duration spacing = paced ? point->time - std::prev(point)->time : Duration();
    return time - point->time <= 2 * std::max<Duration>(spacing, std::chrono::seconds(1)) ? &*point : nullptr;
}

} // namespace ibscope
