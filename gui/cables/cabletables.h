// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/categorical/barchart.h"
#include "gui/tables/smalltable.h"
#include "history/cables/hardware.h"

namespace ibscope {

/// What the module and the link are, and how they fare: this end beside its peer.
TableContent cableEndsTable(const Hardware& hardware, PortIndex port);

/// The levels and raw errors of each lane, against the module's limits. No rows where there are none.
TableContent laneTable(const CableEnd& end, bool linkUp);

/// Each bin's share of the codewords.
Bars fecHistogramBars(const CableEnd& end);

} // namespace ibscope
