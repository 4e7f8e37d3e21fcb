// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

class QWidget;

namespace ibscope {

/// Asks for from and to, and makes them the range of the charts and, unless told not to, the stretch.
void askForStretch(Workspace& workspace, QWidget* window);

} // namespace ibscope
