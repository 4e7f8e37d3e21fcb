// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/movingmean.h"

#include <algorithm>
#include <cmath>

namespace ibscope {

Trace movingMean(const Trace& trace, Duration window, Time from)
{
    Trace smooth;
    for (std::size_t last = 0; last < trace.size(); ++last) {
        if (last + 1 < trace.size() && trace[last + 1].time < from)
            continue;
        TracePoint& point = smooth.emplace_back(trace[last]);
        if (std::isnan(point.mean))
            continue;
        // Added up anew for each point: a running sum would leave a remainder of a burst in the quiet after it.
        const Time start = point.time - window;
        double sum = 0;
        double seconds = 0;
        for (std::size_t each = last + 1; each-- > 0 && trace[each].time > start;) {
            if (std::isnan(trace[each].mean))
                continue;
            const Time began = each > 0           ? trace[each - 1].time
                               : trace.size() > 1 ? trace[0].time - (trace[1].time - trace[0].time)
                                                  : start;
            const double length = toSeconds(trace[each].time - std::max(began, start));
            sum += trace[each].mean * length;
            seconds += length;
            point.lowerBound |= trace[each].lowerBound;
        }
        if (seconds > 0)
            point.minimum = point.mean = point.maximum = sum / seconds;
    }
    return smooth;
}

} // namespace ibscope
