// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/query/snapshots.h"

namespace ibscope::store {

/// Makes frames from a store. Any thread may ask.
class FrameMaker {
public:
    explicit FrameMaker(const TopologyCache& topologies) : m_topologies(topologies) {}

    /// `store` is that of the topologies, as the query sees it.
    FramePtr frameAt(const Store& store, Time time, Time baseline) const;

    /// The totals that a frame's are counted from.
    struct Baseline;

private:
    /// One sweep's snapshot for as long as someone holds it. The lock is held while it is decoded.
    struct Slot {
        std::mutex mutex;
        std::weak_ptr<const Snapshot> snapshot;
    };

    std::shared_ptr<Slot> slotOf(Time sweep) const;
    SnapshotPtr snapshotAt(const Store& store, Time time) const;
    std::shared_ptr<Baseline> baselineAt(const Store& store, Time time) const;

    const TopologyCache& m_topologies;
    mutable std::mutex m_mutex;
    mutable std::map<Time, std::shared_ptr<Slot>> m_slots;
    mutable HeldSweeps m_sweeps;
    /// They stay exact after their sweeps have been summarised into buckets. The latest used comes first.
    mutable std::deque<std::shared_ptr<Baseline>> m_baselines;
};

} // namespace ibscope::store
