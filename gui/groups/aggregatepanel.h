// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

DetailsPanel* createAggregatePanel(Workspace& workspace);

} // namespace ibscope
