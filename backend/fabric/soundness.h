// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope {

/// Whether each node has all its ports and each index names one. Whatever uses a topology takes that for granted, so
/// one that was put together port by port from outside data must pass this first.
bool hasSoundIndices(const Topology& topology);

} // namespace ibscope
