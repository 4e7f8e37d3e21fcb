// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/catalog.h"

namespace ibscope {

/// Some attributes come in two layouts, and a port has one of them. This is the layout that stands for both; any other
/// attribute stands for itself.
AttributeId mainLayoutOf(AttributeId id);

/// The main layout, and the other one if there is one.
std::vector<AttributeId> layoutsOf(AttributeId id);

} // namespace ibscope
