// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/chartdata.h"

namespace ibscope {

enum class DataDestination : std::uint8_t { File, Clipboard };

/// Exports the samples behind some charts of the workspace's range, as one file.
void exportChartData(Workspace& workspace, QWidget& parent, const QString& name, std::vector<ChartQuery> charts,
                     DataDestination destination);

/// Adds "Export Data" and "Copy Data" to the widget's actions: see addLocalAction().
void addDataActions(QWidget& owner, const std::function<void(DataDestination)>& send);

} // namespace ibscope
