// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/widgets/filedialogs.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// "fabric-20270102-030405".
QString fabricFileName(Time time);

/// Suggests the name for `time`, and asks whether to keep the names of jobs. `options` holds more rows in a
/// QFormLayout.
std::optional<RecorderSettings> chooseRecordingFile(QWidget* window, const QString& title, Time time,
                                                    QWidget* options = nullptr);

/// Writes a part of the history off the GUI thread, and reports the outcome. No ports means all.
void saveAsRecording(Workspace& workspace, QWidget* window, RecorderSettings settings, TimeRange range,
                     std::vector<PortIndex> ports, std::function<void()> saved = {});

/// Calls `discard` at once if no history of worth would be lost by it. Otherwise it asks, and calls it once the user
/// has saved the history or given it up.
void offerToSaveHistory(Workspace& workspace, QWidget* window, const std::function<void()>& discard);

} // namespace ibscope
