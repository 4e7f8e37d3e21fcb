// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/cables/hardwarefeed.h"
#include "gui/cables/listing.h"

namespace ibscope {

std::vector<TableColumn> inventoryListColumns();
/// An item for each node. Slow on a large fabric.
ListingPtr makeInventoryListing(HardwarePtr hardware);

} // namespace ibscope
