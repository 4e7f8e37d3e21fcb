// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// The entries that every context menu of a node or of ports starts with.
void addSelectionActions(QMenu& menu, Workspace& workspace, const Selection& selection);

} // namespace ibscope
