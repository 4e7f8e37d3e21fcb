// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

Page* createOverviewPage(Workspace& workspace);

} // namespace ibscope
