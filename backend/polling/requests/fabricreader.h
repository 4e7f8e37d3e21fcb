// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/requests/reader.h"

namespace ibscope {

/// Reads `attributes` once from every port or node that has them. `done` runs when all have been published, or soon
/// after a cancel.
void readWholeFabric(PollingContext& context, const AccessMethods& methods, Reader& reader,
                     std::vector<AttributeId> attributes, CancelFlag cancelled, std::function<void()> done);

} // namespace ibscope
