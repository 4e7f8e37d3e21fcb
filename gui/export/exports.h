// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/lazytable.h"
#include "gui/core/workspace/workspace.h"

class QWidget;

namespace ibscope {

// Each asks for a file and its options, writes off the GUI thread with progress and cancel, and reports the outcome.

/// The stored samples behind a chart. `range` is the visible one; `name` is suggested for the file.
void exportSeriesAs(Workspace& workspace, QWidget* parent, const QString& name, HistoryPtr history,
                    std::vector<SeriesKey> series, Measure measure, TimeRange range);

/// A row for each port and sweep with every counter. No ports means all.
void exportCountersAs(Workspace& workspace, QWidget* parent, std::vector<PortIndex> ports);

/// `build` runs off the GUI thread and must own all that it touches.
void exportTableAs(Workspace& workspace, QWidget* parent, const QString& name, std::function<Table()> build);
/// Likewise for the table's rows.
void exportTableAs(Workspace& workspace, QWidget* parent, const QString& name, LazyTable table);

/// Writes any content to a file that the user has already chosen.
void writeInBackground(Workspace& workspace, QWidget* parent, const std::filesystem::path& path,
                       std::function<Result<void>(const TextSink&, const Progress&)> write);

/// Where a file of `range` starts, if only summaries are left of the time before; otherwise empty.
QString thinnedHistoryNote(const Workspace& workspace, const History& history, TimeRange range);

// These put CSV on the clipboard.

void copySeries(QWidget* parent, HistoryPtr history, std::vector<SeriesKey> series, Measure measure, TimeRange range);
void copyTable(const Table& table);
void copyInBackground(QWidget* parent, std::function<Result<void>(const TextSink&, const Progress&)> write);

/// The name of a column of bare numbers: "Mean (b/s)".
inline std::string withUnit(const std::string& name, const std::string& unit)
{
    return unit.empty() ? name : name + " (" + unit + ')';
}

} // namespace ibscope
