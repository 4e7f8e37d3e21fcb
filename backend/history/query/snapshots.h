// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/topologycache.h"

namespace ibscope::store {

/// Where one sweep is stored: in a run, or as the last of a bucket.
struct SweepPlace {
    Segment segment;
    /// Those of the segment up to and including the sweep's own.
    SweepHeads heads;
};

/// The last sweep that started by `time`, or the first there is.
std::optional<SweepPlace> findSweep(const Store& store, Time time);

/// The decoded sweeps that someone still holds, so that neighbouring snapshots share the one they have in common.
class HeldSweeps {
public:
    SweepPtr find(Time started, const TopologyPtr& topology);
    void add(const SweepPtr& sweep);

private:
    std::mutex m_mutex;
    std::map<Time, std::weak_ptr<const Sweep>> m_sweeps;
};

/// Withdrawn samples are still in it. Null if its topology cannot be read, or the query has been stopped.
SnapshotPtr decodeSnapshot(const Store& store, const SweepPlace& place, const TopologyCache& topologies,
                           HeldSweeps& held);

/// A port's totals in the first sweep after `time` in which it gave all its counters, with that sweep's start.
std::optional<std::pair<Time, PortTotals>> firstCompleteAfter(const Store& store, PortIndex port, Time time);

} // namespace ibscope::store
