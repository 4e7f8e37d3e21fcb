// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"
#include "history/allowance.h"

namespace ibscope::store {

/// Whether `after` keeps every index of `before`, as later versions of one source do.
bool extends(const Topology& after, const Topology& before);

/// What turns `before` into `after`, which extends it. A whole version is its difference from an empty one.
Bytes encodeDifference(const Topology& before, const Topology& after);

/// The length of all its descriptions and names.
std::size_t textBytes(const Topology& topology);

/// False if the bytes do not give a sound topology, or it takes too much memory; it is then of no use.
bool applyDifference(Topology& topology, ByteView difference, Expense& expense);

} // namespace ibscope::store
