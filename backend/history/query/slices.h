// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/topologycache.h"

namespace ibscope::store {

/// One sample of a series or one bucket, in the measure asked for.
struct Slice {
    TracePoint point;
    /// What it counts for in a mean: seconds for a rate, otherwise samples.
    double weight = 0;
    /// What the counter is known to have grown by since the slice before; absent for what is no counter or has no
    /// value.
    std::optional<std::uint64_t> grown;
    /// The sweeps of a bucket; absent for a sample.
    std::optional<TimeRange> summarises;
};

struct SliceQuery {
    SeriesKey series;
    Measure measure = Measure::Raw;
    TimeRange range;
    /// Buckets up to this long are taken even where their samples are still held.
    Duration coarsest{0};
};

/// In order of time, from a little before the range to a little after it. Not for ErrorSum or a counter's
/// Measure::Total, which traces make from these.
void visitSlices(const Store& store, const TopologyCache& topologies, const SliceQuery& query,
                 const std::function<void(const Slice&)>& visit);

std::vector<Sample> storedSamples(const Store& store, const SeriesKey& series, TimeRange range);

} // namespace ibscope::store
