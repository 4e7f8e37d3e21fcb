// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

class QWidget;

namespace ibscope {

/// Asks for a file, and writes the report on the time and the scope that are on show, off the GUI thread.
void saveReportAs(Workspace& workspace, QWidget* window);

} // namespace ibscope
