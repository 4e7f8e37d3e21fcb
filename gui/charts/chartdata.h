// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/timechart.h"

namespace ibscope {

struct ChartQuery {
    /// The workspace's own, for events and for series without one.
    HistoryPtr history;
    std::vector<ChartSeries> series;
    Measure measure = Measure::Rate;
    TimeRange range;
    std::size_t points = 0;
    /// Whether an export has the counters behind a metric that is their sum, as the error rate is, in its place.
    bool exportsParts = true;
    /// The one that was chosen, for exports. Only wait_share, and not the share of its counter, has lower bounds.
    const Metric* metric = nullptr;
};

/// Waits for the history: never call it from the GUI thread.
PlotData fetchPlotData(const ChartQuery& query, const std::stop_token& stop = {});

} // namespace ibscope
