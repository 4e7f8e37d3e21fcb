// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/lazytable.h"
#include "history/cables/cablelist.h"

namespace ibscope {

// As `ibscope-cli cables` and `inventory` print them: exact, and in English.

/// A row for each of `ends`, in that order.
LazyTable tabulateCableEnds(Hardware hardware, std::vector<PortIndex> ends);

LazyTable tabulateInventory(TopologyPtr topology, std::vector<InventoryItem> items);

/// The two ends of each cable follow each other.
std::vector<PortIndex> endsOf(std::span<const Cable> cables);

/// The number that a float was meant to be: 3.3 and not 3.2999999523.
std::optional<double> asDecimal(std::optional<float> number);

} // namespace ibscope
