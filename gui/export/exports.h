// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/lazytable.h"
#include "gui/core/workspace/workspace.h"

class QWidget;

namespace ibscope {

// Each asks for a file and its options, writes off the GUI thread with progress and cancel, and reports the outcome.

/// Writes series in the range, measure, layout and format that it is given, off the GUI thread.
using SeriesFileWriter = std::function<Result<void>(const SeriesExport&, const TextSink&, const Progress&)>;

/// `range` is the visible one, and `name` the file's subject. With a `measure` the user may choose another.
void exportSeriesAs(Workspace& workspace, QWidget* parent, const QString& name, std::optional<Measure> measure,
                    TimeRange range, SeriesFileWriter write);

/// A row for each port and sweep with every counter. No ports means all.
void exportCountersAs(Workspace& workspace, QWidget* parent, std::vector<PortIndex> ports);

/// `build` runs off the GUI thread and must own all that it touches.
void exportTableAs(Workspace& workspace, QWidget* parent, const QString& name, std::function<Table()> build);
/// Likewise for the table's rows.
void exportTableAs(Workspace& workspace, QWidget* parent, const QString& name, LazyTable table);

/// Writes any content to a file that the user has already chosen.
void writeInBackground(Workspace& workspace, QWidget* parent, const std::filesystem::path& path,
                       std::function<Result<void>(const TextSink&, const Progress&)> write);

/// "leaf07 port 3 Traffic 20270102-030405", with the time that the window shows. On the Details page, where `parent`
/// shows the selection, that leads.
QString suggestedFileName(const Workspace& workspace, const QWidget* parent, const QString& subject);

/// Where a file of `range` starts, if only summaries are left of the time before; otherwise empty.
QString thinnedHistoryNote(const Workspace& workspace, const History& history, TimeRange range);

// These put CSV on the clipboard.

void copyTable(const Table& table);
void copyInBackground(QWidget* parent, std::function<Result<void>(const TextSink&, const Progress&)> write);

/// The name of a column of bare numbers: "Mean (b/s)".
inline std::string withUnit(const std::string& name, const std::string& unit)
{
    return unit.empty() ? name : name + " (" + unit + ')';
}

} // namespace ibscope
