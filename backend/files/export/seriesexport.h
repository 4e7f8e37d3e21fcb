// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"

#include <map>

namespace ibscope {

struct MeasuredSeries {
    SeriesKey key;
    Measurement measurement;
};

/// A line that the history does not hold as such: a sum, or a series of another time or source.
struct ComputedSeries {
    std::string name;
    Measurement measurement;
    Trace trace;
    /// The counts that a double would round, by the time of their points.
    std::map<Time, std::uint64_t> exact;
};

/// As exportSeries(), with a measure for each series. Those in `what` are not looked at. A point of `computed` shares
/// the row of its sweep.
Result<void> exportMeasuredSeries(const History& history, std::span<const MeasuredSeries> series,
                                  const SeriesExport& what, const TextSink& sink, const Progress& progress,
                                  std::span<const ComputedSeries> computed = {});

} // namespace ibscope
