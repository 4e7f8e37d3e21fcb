// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/parts.h"

#include <functional>

namespace ibscope {

/// Calls `createPanels` once it listens to the workspace itself, so that the panels hear of each request after it.
Page* createDetailsPage(Workspace& workspace, const std::function<QList<DetailsPanel*>()>& createPanels);

} // namespace ibscope
