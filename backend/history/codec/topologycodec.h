// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/memorylimit.h"
#include "schema/topologydelta.h"

namespace ibscope::store {

/// The TopologyDelta from `before` to `after`, as it is stored.
Bytes encodeDifference(const Topology& before, const Topology& after);

/// The length of all its descriptions and names.
std::size_t textBytes(const Topology& topology);

/// As applyDelta(), and false too if the bytes are malformed or take too much memory.
bool applyDifference(Topology& topology, ByteView difference, MemoryUse& memory, int format);

} // namespace ibscope::store
