// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

/// The cables and the inventory of the whole fabric. Opening a cable raises `cableTab`.
Page* createCablesPage(Workspace& workspace, DetailsPanel& cableTab);

} // namespace ibscope
