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
};

/// Waits for the history: never call it from the GUI thread.
PlotData fetchPlotData(const ChartQuery& query, const std::stop_token& stop = {});

enum class DataDestination : std::uint8_t { File, Clipboard };

/// Exports the stored samples behind the query. Where they come from several sources or times, it asks which.
void exportChartData(Workspace& workspace, QWidget& parent, const QString& name, const ChartQuery& query,
                     DataDestination destination);

/// Adds "Export Data" and "Copy Data" to the widget's actions: see addLocalAction().
void addDataActions(QWidget& owner, const std::function<void(DataDestination)>& send);

} // namespace ibscope
