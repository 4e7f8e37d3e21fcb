// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

/// The module and the link of the selected port, whether it is up or down.
DetailsPanel* createCablePanel(Workspace& workspace);

} // namespace ibscope
