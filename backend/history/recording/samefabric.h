// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope::store {

/// Whether `now` shows the fabric of `earlier`: of the smaller of the two, the other has a quarter of the nodes or
/// more. The local node does not count, so a view that shows nothing else fits any fabric.
bool isSameFabric(const Topology& earlier, const Topology& now);

} // namespace ibscope::store
