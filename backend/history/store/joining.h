// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/store.h"

/// Joining neighbouring segments into coarser ones. Withdrawn samples are left out for good.
namespace ibscope::store {

/// Of the first `count` segments, the neighbours that cover the least time for their age. Joining such pairs leaves
/// each stretch about as fine as a logarithmic time axis would show it.
std::optional<std::size_t> pairToJoin(const Segments& segments, std::size_t count, Time now);

/// One bucket for all of these. Only `ports`, which are in order, are in it unless there are none.
Segment joinBuckets(const Store& store, std::span<const Segment> buckets, Time now,
                    std::span<const PortIndex> ports = {});

/// A bundle with one bucket for those in each round `step` of time, or for each of them if that is zero.
Segment bundleBuckets(const Store& store, std::span<const Segment> buckets, Duration step, Time now);

/// The peaks of these segments of readings.
Segment joinReadings(const Store& store, std::span<const Segment> segments);

/// The samples of `ports`, which are in order, from a run or from what has been spared of one.
Segment sparePorts(const Segment& run, std::vector<PortIndex> ports);

/// The start of the round `step` of time that `time` lies in.
constexpr Time startOfStep(Time time, Duration step)
{
    return time - time.time_since_epoch() % step;
}

} // namespace ibscope::store
