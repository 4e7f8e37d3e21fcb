// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

class PortChoice;

DetailsPanel* createCountersPanel(Workspace& workspace, PortChoice& choice);

} // namespace ibscope
