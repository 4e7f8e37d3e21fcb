// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

namespace ibscope {

class PortChoice;

/// The module and the link of the chosen port, whether it is up or down.
DetailsPanel* createCablePanel(Workspace& workspace, PortChoice& choice);

} // namespace ibscope
