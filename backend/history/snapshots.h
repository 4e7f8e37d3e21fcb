// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/topologyshelf.h"

namespace ibscope::store {

/// Where one sweep is stored: in a run, or as the last of a bucket.
struct SweepPlace {
    Segment segment;
    /// Those of the segment up to and including the sweep's own.
    SweepHeads heads;
};

/// The last sweep that started by `time`, or the first there is.
std::optional<SweepPlace> findSweep(const Archive& archive, Time time);

/// Voided samples are still in it. Null if its topology cannot be read.
SnapshotPtr decodeSnapshot(const SweepPlace& place, const TopologyShelf& topologies);

/// A port's totals in the first sweep after `time` in which it gave all its counters, with that sweep's start.
std::optional<std::pair<Time, PortTotals>> firstCompleteAfter(const Archive& archive, PortIndex port, Time time);

} // namespace ibscope::store
