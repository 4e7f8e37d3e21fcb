// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

void addWriteActions(Workspace& workspace, const Menus& menus);

} // namespace ibscope
