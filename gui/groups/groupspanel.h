// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

class PortChoice;

/// The groups that count by virtual lane or service level.
DetailsPanel* createVirtualLanesPanel(Workspace& workspace, PortChoice& choice);
/// All other groups.
DetailsPanel* createGroupsPanel(Workspace& workspace, PortChoice& choice);

} // namespace ibscope
