// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"

namespace ibscope {

struct MeasuredSeries {
    SeriesKey key;
    Measurement measurement;
};

/// As exportSeries(), with a measure for each series. Those in `what` are not looked at.
Result<void> exportMeasuredSeries(const History& history, std::span<const MeasuredSeries> series,
                                  const SeriesExport& what, const TextSink& sink, const Progress& progress);

} // namespace ibscope
