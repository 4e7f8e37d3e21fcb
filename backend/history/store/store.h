// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/checkpoint.h"
#include "history/codec/memorylimit.h"
#include "history/codec/readingcodec.h"
#include "history/history.h"
#include "history/store/fabrictotals.h"
#include "history/store/withdrawals.h"

#include <deque>
#include <map>

namespace ibscope::store {

using Segments = std::deque<Segment>;

/// The whole fabric after one sweep.
struct Snapshot {
    SweepPtr sweep;
    /// What rates are taken from: the sweep before, unless there was a pause or only a bucket's means are left.
    SweepPtr previous;
    std::uint64_t topologySerial = 0;
    std::optional<Segment> meansOver;
    /// NaN for none.
    std::vector<std::array<double, counterCount>> meanRates;
    FabricTotals totals;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// Ports whose samples around a time are to outlast thinning.
struct Sparing {
    std::vector<PortIndex> ports;
    Time time;
};

/// Each list is in order of time.
struct Contents {
    Segments runs;
    Segments buckets;
    Segments topologies;
    Segments readings;
    Segments states;
    Segments spared;
    std::vector<Sparing> sparings;
    Readings openReadings;
    std::deque<Event> events;
    std::uint64_t eventsEdition = 0;
    Withdrawals withdrawals;

    /// It begins with the first sweep: the settings that a recording starts with may have been read long before.
    std::optional<TimeRange> range;
    bool swept = false;
    /// What was just appended, kept so that it need not be decoded.
    SnapshotPtr newest;
    TopologyPtr newestTopology;

    Segments& segmentsOf(SegmentKind kind);
    void addEvent(const Event& event);
    void addReading(const Reading& reading);
    void coverSweeps(TimeRange sweeps);
    void coverReadings(TimeRange times);

    /// Takes out the segments that thinning has replaced, by their entries.
    void erase(const std::function<bool(std::int64_t entry)>& isGone);
    /// Puts bundles, thinned readings and spared samples in their places.
    void addThinned(std::vector<Segment> thinned);

    /// The start of the first sweep from which on every bucket can be had in detail.
    Time detailFrom() const;
    std::vector<Reach> thinnedReach() const;
};

/// The segments that hold something of `range`, with `margin` more on each side.
Segments segmentsIn(const Segments& segments, TimeRange range, std::size_t margin);

/// What has been spared of a port in `range`, if that is all of its samples there.
Segments sparedThroughout(const Segments& spared, PortIndex port, TimeRange range);

/// The sweeps of a range, taken at one instant.
struct SweepSegments {
    Segments runs;
    Segments buckets;
    Time detailFrom;
    Segments spared;
};

/// The segments of one fabric, wherever their parts are. The lock is held to look segments up, never to decode them.
class Store {
public:
    Store() = default;
    /// The same segments as one query sees them, with a memory limit of its own and a way to stop it.
    Store(const Store& whole, std::stop_token stop);

    /// The query should end at once, and keep nothing that it has decoded: parts of it may be missing.
    bool stopped() const { return m_stop.stop_requested() || overMemoryLimit() || overtaken(); }
    bool overMemoryLimit() const { return m_memoryLimit.exceeded() || refusals() != m_earlierRefusals; }

    /// A part or a topology, which queries share, was not read for lack of memory. That ends the queries under way.
    void noteRefusal() const { ++m_shared->refusals; }
    std::uint64_t refusals() const { return m_shared->refusals; }

    /// A part has gone since it was looked up, because an archive has been thinned. That too ends the queries under
    /// way.
    void noteOvertaken() const { ++m_shared->overtakings; }
    bool overtaken() const { return m_earlierOvertakings && m_earlierOvertakings != m_shared->overtakings; }

    /// The query has left out something that cannot be read.
    void noteDamage() const { m_metDamage = true; }
    bool metDamage() const { return m_metDamage; }

    template <typename Read>
    auto read(Read read) const
    {
        const std::scoped_lock lock(m_shared->mutex);
        return read(std::as_const(m_shared->contents));
    }

    template <typename Change>
    auto change(Change change)
    {
        const std::scoped_lock lock(m_shared->mutex);
        return change(m_shared->contents);
    }

    /// The format of the recording that it was read from, or 0 if this process encoded it. Set before any use.
    int fileFormat() const { return m_fileFormat; }
    void setFileFormat(int format) { m_fileFormat = format; }

    MemoryLimit& memoryLimit() { return m_memoryLimit; }
    const MemoryLimit& memoryLimit() const { return m_memoryLimit; }

    /// With one more run and bucket on each side.
    SweepSegments sweepsIn(TimeRange range) const;

    std::vector<Withdrawal> withdrawalsOf(PortIndex port) const;
    Withdrawals withdrawalsAffecting(TimeRange sweeps) const;

    std::optional<Time> sweepBefore(Time time) const;
    std::optional<Time> sweepAfter(Time time) const;
    std::vector<Event> events(TimeRange range) const;

private:
    struct Shared {
        std::mutex mutex;
        Contents contents;
        std::atomic<std::uint64_t> refusals = 0;
        std::atomic<std::uint64_t> overtakings = 0;
    };

    const std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
    const std::stop_token m_stop;
    const std::uint64_t m_earlierRefusals = 0;
    const std::optional<std::uint64_t> m_earlierOvertakings;
    mutable std::atomic<bool> m_metDamage = false;
    MemoryLimit m_memoryLimit;
    int m_fileFormat = 0;
};

/// Gives a port's checkpoint after each sweep of the runs that starts within `range`, until `visit` says false.
using CheckpointVisitor = std::function<bool(const SweepHead& head, const PortCheckpoint& after)>;
bool visitCheckpoints(const Segments& runs, PortIndex port, TimeRange range, const CheckpointVisitor& visit);

} // namespace ibscope::store
