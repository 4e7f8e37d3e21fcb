// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/summary.h"
#include "history/states.h"
#include "history/store/store.h"

namespace ibscope::store {

/// Turns a source's updates into a store's segments. One thread uses it.
class StoreWriter {
public:
    struct Settings {
        /// A run, or the open readings, is sealed early at this size.
        std::size_t openBytes = std::size_t{64} << 20;
        std::size_t openReadingBytes = std::size_t{4} << 20;
        std::size_t sweepsPerBucket = 64;
        /// So many buckets are held back and then sealed as one bundle, which takes half the room.
        std::size_t bucketsPerBundle = 1;
        /// If set, a bucket ends with each round step of time instead.
        Duration bucketStep{0};
        /// Keep Contents::newest up to date.
        bool snapshots = false;
        /// Sees each finished segment before the store does, and may move its parts elsewhere.
        std::function<void(Segment&)> onSealed;
    };

    StoreWriter(Store& store, Settings settings);

    void append(const Update& update);

    /// Carries on after what the store holds from an earlier writer, whose open run, if any, is `open`. Call it first.
    void resume(std::shared_ptr<OpenRun> open);

    /// Takes what History::replayWithPeaks() gives, before any sweep. Totals count from the start of the first bucket.
    void addPeaks(Segment segment);

    void sealRun();
    void sealBucket();
    void sealBundle();
    void sealReadings();

    /// Null between runs.
    const std::shared_ptr<OpenRun>& openRun() const { return m_run; }

    /// The start of the oldest sweep that is in no bucket yet.
    std::optional<Time> openBucketFrom() const { return m_bucket ? std::optional(m_bucket->from) : std::nullopt; }

    Time newestSweep() const { return m_head ? m_head->started : Time::min(); }

    /// What it needs besides the segments.
    std::size_t workingBytes() const;

private:
    struct PortState {
        PortEncoder encoder;
        std::size_t streamBytes = 0;
        PortPeaks peaks;
    };

    void addTopology(const TopologyPtr& topology);
    std::uint64_t serialOf(const TopologyPtr& topology);
    void addSweep(SweepPtr sweep);
    SweepPtr withoutWithdrawn(const SweepPtr& sweep);
    void encodePorts(const Sweep& sweep, std::span<BitWriter> streams, std::uint32_t position, Snapshot* snapshot);
    void addReadings(const Readings& readings);
    void addState(const StateUpdate& state);
    void addWithdrawal(const WithdrawnSamples& withdrawn);
    PortCheckpoint checkpointWithoutWithdrawn(PortIndex port) const;
    void publish(Segment segment);
    PortState& stateOf(PortIndex port);
    void resumePort(PortIndex port, const std::optional<Segment>& bucket, const Segments& runs);

    Store& m_store;
    Settings m_settings;

    /// The last few versions with their numbers, newest last: a sweep may end after its topology was replaced.
    std::deque<std::pair<TopologyPtr, std::uint64_t>> m_topologies;
    std::uint64_t m_earlierTopologies = 0;
    Time m_topologySince = Time::min();
    std::size_t m_differences = 0;
    std::size_t m_roomForDifferences = 0;

    /// Null for a port that has never had a sample.
    std::vector<std::unique_ptr<PortState>> m_ports;
    std::size_t m_knownPorts = 0;
    std::vector<LinkScale> m_links;
    TopologyPtr m_linksOf;
    std::optional<SweepHead> m_head;
    SweepPtr m_previous;
    Withdrawals m_withdrawalsAhead;

    std::shared_ptr<OpenRun> m_run;
    std::optional<Segment> m_bucket;
    std::size_t m_bucketSweeps = 0;
    /// The last buckets of the store, which are in no bundle yet.
    std::vector<Segment> m_unbundled;
    std::size_t m_openReadingBytes = 0;
    /// What the ports had counted before the first bucket that addPeaks() was given.
    std::vector<PortTotals> m_totalsBefore;
};

} // namespace ibscope::store
