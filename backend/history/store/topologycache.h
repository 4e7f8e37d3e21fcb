// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/store.h"

namespace ibscope::store {

/// A store's versions of the topology, decoded when asked for. Any thread may ask.
class TopologyCache {
public:
    /// What becomes of the stored name of a node that a name map leaves out.
    enum class Unmapped : std::uint8_t { Renamed, Kept };

    TopologyCache(const Store& store, Unmapped unmapped) : m_store(store), m_unmapped(unmapped) {}

    void setNames(const NameMap& names);

    /// The version in force, or the first; 0 while there is none.
    std::uint64_t serialAt(Time time) const;

    /// That version or, where it is gone or damaged, the nearest one. Null if none can be read.
    TopologyPtr version(std::uint64_t serial) const;

    /// Whether a recording has lost that version, so that version() gives an earlier one.
    bool isDamaged(std::uint64_t serial) const;

private:
    struct Version {
        std::uint64_t serial = 0;
        TopologyPtr stored;
        TopologyPtr named;
        bool damaged = false;
    };

    Version find(std::uint64_t serial) const;

    Version decode(std::uint64_t serial) const;
    TopologyPtr withNames(const TopologyPtr& stored) const;

    const Store& m_store;
    Unmapped m_unmapped;
    mutable std::mutex m_mutex;
    std::optional<NameMap> m_names;
    /// The latest used comes first.
    mutable std::deque<Version> m_recent;
};

/// For a sweep whose topology is damaged: a port without a sample may have been down in the version that is lost.
/// `ports` are in order, and none stands for all.
void markUnansweredDamaged(Sweep& sweep, std::span<const PortIndex> ports = {});

} // namespace ibscope::store
