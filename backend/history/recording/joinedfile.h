// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/contentsreader.h"
#include "history/store/topologycache.h"

namespace ibscope::store {

/// One of several recordings that are read as one. Each file counts its totals and topologies from its own start, and
/// another run numbers the ports differently, so its parts are coded anew as they are read.
class JoinedFile {
public:
    /// The queries of `joined` hear of trouble with its parts.
    JoinedFile(std::shared_ptr<Database> database, std::string name, const Store& joined, PartCache& cache)
        : m_cache(cache), m_loader(std::move(database), std::move(name), joined, cache)
    {
    }

    ContentsReader& reader() { return m_reader; }
    PartLoader& loader() { return m_loader; }

    /// When its first and its last sweep started; absent while it has none.
    std::optional<TimeRange> sweeps() const;
    /// Its last version as it is stored; null if none can be read.
    TopologyPtr ownTopology() const { return m_topologies.version(m_topologies.serialAt(Time::max())); }

    /// Call once, before the rest. `before` is null for the first file; any other ends later than `before`.
    void follow(const JoinedFile* before);

    /// Adds what it has read so far to the contents of the files before.
    void addTo(Contents& joined);

    /// Its last version, with the indices of the whole.
    TopologyPtr lastTopology() const;
    bool isRenumbered() const { return m_renumbered; }

private:
    class RecodedParts;

    /// How a port's totals go on from the file before.
    struct Carry {
        PortCheckpoint before;
        PortTotals offset;

        PortCheckpoint applyTo(PortCheckpoint own) const;
    };
    using Carries = std::vector<Carry>;

    struct Numbering {
        /// Has all nodes and ports of the whole so far, with none present.
        Topology blank;
        std::vector<PortIndex> joinedOf;
        std::vector<PortIndex> ownOf;
    };

    void renumber();
    std::shared_ptr<const Numbering> numbering() const;
    PortIndex joinedIndex(PortIndex own) const;
    PortIndex ownIndex(PortIndex joined) const;
    TopologyPtr joinedTopology(std::uint64_t serial) const;

    PortCheckpoint checkpointAt(PortIndex own, Time sweep) const;
    PortCheckpoint firstValues(PortIndex own, CounterMask wanted) const;
    Carries carriesOf(std::size_t block) const;
    Blob recode(const Segment& own, std::size_t part) const;
    Blob recodeHeads(const Segment& own) const;
    Blob recodeBlock(const Segment& own, std::size_t block) const;

    PartCache& m_cache;
    const std::uint64_t m_cacheOwner = m_cache.newOwner();
    Store m_store;
    PartLoader m_loader;
    ContentsReader m_reader{m_loader, m_store};
    TopologyCache m_topologies{m_store, TopologyCache::Unmapped::Kept};

    const JoinedFile* m_before = nullptr;
    /// The last sweep of the file before. Those up to it are left out.
    Time m_end = Time::min();
    /// The sweep of its own that totals go on from, and the first that is not left out.
    Time m_cut;
    Time m_first = Time::min();
    std::uint64_t m_earlierTopologies = 0;
    TopologyPtr m_earlierTopology;
    bool m_renumbered = false;
    mutable std::mutex m_mutex;
    std::shared_ptr<const Numbering> m_numbering;
};

} // namespace ibscope::store
