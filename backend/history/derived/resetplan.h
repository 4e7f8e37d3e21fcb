// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/series.h"
#include "polling/commands.h"

#include <span>

namespace ibscope {

/// The writes that clear these counters on these ports. A counter of the sweeps is cleared at both its widths, so
/// that every tool sees the same. What a device lacks is left out, and so is a device that has never answered.
std::vector<ResetItem> planReset(const Topology& topology, std::span<const PortIndex> ports,
                                 std::span<const Quantity> counters);

} // namespace ibscope
