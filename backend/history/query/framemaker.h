// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/query/snapshots.h"

namespace ibscope::store {

/// Makes frames from an archive. Any thread may ask.
class FrameMaker {
public:
    FrameMaker(const Archive& archive, const TopologyCache& topologies) : m_archive(archive), m_topologies(topologies)
    {
    }

    FramePtr frameAt(Time time, Time baseline) const;

    /// The totals that a frame's are counted from.
    struct Baseline;

private:
    /// One sweep's snapshot for as long as someone holds it. The lock is held while it is decoded.
    struct Slot {
        std::mutex mutex;
        std::weak_ptr<const Snapshot> snapshot;
    };

    std::shared_ptr<Slot> slotOf(Time sweep) const;
    SnapshotPtr snapshotAt(Time time) const;
    std::shared_ptr<Baseline> baselineAt(Time time) const;

    const Archive& m_archive;
    const TopologyCache& m_topologies;
    mutable std::mutex m_mutex;
    mutable std::map<Time, std::shared_ptr<Slot>> m_slots;
    mutable HeldSweeps m_sweeps;
    /// They stay exact after their sweeps have passed into the tiers. The latest used comes first.
    mutable std::deque<std::shared_ptr<Baseline>> m_baselines;
};

} // namespace ibscope::store
