// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

class QWidget;

namespace ibscope {

/// Clears the counters on those ports that have them and answer, with a way to cancel, and reports the outcome.
void runReset(Workspace& workspace, QWidget* window, const std::vector<PortIndex>& ports,
              const std::vector<Quantity>& counters, bool readFirst);

} // namespace ibscope
