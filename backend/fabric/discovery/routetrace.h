// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/access.h"

namespace ibscope::discovery {

void followForwardingTables(Access& access, PortIndex from, PortIndex to, std::function<void(Result<Route>)> done);

} // namespace ibscope::discovery
