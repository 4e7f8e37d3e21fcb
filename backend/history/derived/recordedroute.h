// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

/// The route by the topology and the forwarding tables of that time. It fails where they were not known then.
Result<Route> routeAt(const History& history, Time time, PortIndex from, PortIndex to);

} // namespace ibscope
