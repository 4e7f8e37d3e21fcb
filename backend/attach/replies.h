// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activitymap.h"
#include "analysis/jobfigures.h"
#include "attach/protocol.h"
#include "history/states.h"

/// The replies that are not sent as the History gives them.
namespace ibscope::attach {

struct PackedTopology {
    HeldId id = 0;
    /// Absent if the client holds it.
    std::optional<TopologyDelta> delta;
    /// What the delta applies to, once that is cut down to so many nodes and ports. 0 for an empty topology.
    HeldId base = 0;
    std::uint32_t nodes = 0;
    std::uint32_t ports = 0;
};

/// The samples of a frame that has a sweep.
struct PackedSamples {
    PackedTopology topology;
    /// The samples that rates are taken from, as they differ from the sweep of the base frame.
    SweepDelta previous;
    /// As it differs from `previous`.
    SweepDelta sweep;
    /// The rates and totals that do not follow from these and the base frame.
    schema::Opaque figures;
};

struct PackedFrame {
    HeldId id = 0;
    /// 0 for none.
    HeldId base = 0;
    PackedTopology topology;
    Time time;
    Time baseline;
    std::optional<PackedSamples> samples;
};

/// Its findings are data, which the client puts into its own words.
struct PackedVerdict {
    PackedTopology topology;
    /// A FindingRecord with the findings, worst first, and the watch.
    schema::Opaque record;
    Coverage coverage;
    Duration watched{0};
    std::vector<std::string> damage;
};

struct PackedStretch {
    /// FindingRecords, the first of which has the watch.
    schema::Opaque findings;
    schema::Opaque quiet;
    bool contactWasLost = false;
    Time knownFrom;
};

/// A bucket of thinned time, as store::encodePeaks() gives it.
struct PackedPeaks {
    schema::Opaque bytes;
};

/// A sweep differs from the one before in the same call.
using PackedUpdate = std::variant<PackedTopology, SweepDelta, Readings, Event, WithdrawnSamples, Response, SourceStatus,
                                  StateUpdate, PackedPeaks>;

struct PresentReply {
    SourceStatus status;
    bool simulated = false;
    Peer peer;
    std::vector<Acknowledgement> acknowledgements;
    std::optional<HistorySpan> span;
    bool findingsPending = false;
    /// Each is absent if it has not changed.
    std::optional<PackedVerdict> verdict;
    std::optional<PackedFrame> frame;
};

struct PackedMap {
    MetricScale::Kind kind = MetricScale::Kind::Linear;
    double low = 0;
    double high = 0;
    MetricValue usual;
    std::vector<std::uint64_t> unusual;
    Time start;
    Duration gridStep{0};
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    /// Each as it differs from the one before, in zigzag.
    std::vector<std::uint64_t> ports;
    std::vector<Heat> heat;
    /// By cell: 0 for no port, or else 1 more than its difference from the row's first, in zigzag.
    std::vector<std::uint64_t> cellPorts;
    bool labelsEveryRow = false;
    std::map<std::size_t, std::uint8_t> tiers;
    std::uint8_t highestTier = 0;
    std::uint32_t totalPorts = 0;
    /// Without leads, which are negative where a sweep came late. The wire has no such durations.
    Trace throughput;
    std::vector<Time> throughputSince;
    Duration step{0};
    double done = 0;
};

PackedMap packMap(ActivityMap map);
/// Absent if it contradicts itself, or names a port that the query's topology lacks.
std::optional<ActivityMap> unpackMap(PackedMap packed, const ActivityQuery& query);

PackedStretch packStretch(FindingsOfStretch found);
std::optional<FindingsOfStretch> unpackStretch(const PackedStretch& packed);

schema::Opaque packFindings(const Findings& findings, const WatchState& watch = {});
/// A verdict with those findings and that watch, in the user's words.
std::optional<Verdict> unpackFindings(const schema::Opaque& record, const Topology& topology);

} // namespace ibscope::attach
