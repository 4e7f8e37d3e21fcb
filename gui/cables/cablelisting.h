// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/cables/hardwarefeed.h"
#include "gui/cables/linkfindings.h"
#include "gui/cables/listing.h"

namespace ibscope {

std::vector<TableColumn> cableListColumns();
/// An item for each cable, the worst first. Slow on a large fabric.
ListingPtr makeCableListing(HardwarePtr hardware, const LinkFindings& findings);

} // namespace ibscope
