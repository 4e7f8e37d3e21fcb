// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/filter.h"
#include "gui/cables/hardwarefeed.h"

namespace ibscope {

/// What a filter sees on the Cables page. Values that the page shows come from `hardware`, so that a bit error rate
/// covers the same time as its cell, and the others from `rest`, which may be empty.
FilterInput filterInputOf(const HardwarePtr& hardware, FilterInput rest);

/// As conditionsLike(), with no need to wait for the history.
std::vector<std::string> conditionsOnHardware(std::string_view name, const HardwarePtr& hardware, PortIndex port);

} // namespace ibscope
