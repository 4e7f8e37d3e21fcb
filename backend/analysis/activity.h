// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/heat.h"
#include "history/history.h"

#include <array>
#include <map>

namespace ibscope {

/// Some ports, by PortIndex; null for all.
using PortFilter = std::shared_ptr<const std::vector<bool>>;

/// Whether the port is linked and passes the filter.
bool isChosen(const Topology& topology, const PortFilter& filter, PortIndex port);

/// What hosts send into the fabric.
struct Throughput {
    /// Absent unless some host's rate is known.
    std::optional<double> wordsPerSecond;
    std::size_t hostPorts = 0;
    /// Those that are missing from the sum.
    std::size_t unknownPorts = 0;
    /// Of those, the ones whose counter is full.
    std::size_t saturatedPorts = 0;

    bool isLowerBound() const { return wordsPerSecond && unknownPorts > 0; }
};

struct FabricSummary {
    std::size_t switches = 0;
    std::size_t adapters = 0;
    std::size_t links = 0;
    Throughput throughput;
    /// The most first, by their share of the link or, for waiting, the least that it can be; none that is idle.
    std::vector<PortIndex> busiest;
    std::vector<PortIndex> mostStalled;
};

FabricSummary summarize(const Frame& frame, const PortFilter& filter, std::size_t listed);

/// Those whose errors grew most since the frame's baseline, the most first.
std::vector<PortIndex> portsWithMostErrors(const Frame& frame, const PortFilter& filter, std::size_t listed);

/// Every port's means over one slice of time. They come from the counters at its two edges, so no error is missed.
struct ActivitySlice {
    /// By metric, in the order of the timeline, and PortIndex; empty where the history has nothing.
    std::vector<std::vector<Heat>> heat;
    Throughput throughput;
    /// When its first sweep started; absent if it holds no interval between two sweeps.
    std::optional<Time> since;
};

/// A range of a history in equal slices. Slices are kept, so following the present costs one slice at a time.
class ActivityTimeline {
public:
    /// It always has load, wait and the error rate, and also `another` rate or share that sweeps carry.
    ActivityTimeline(HistoryPtr history, PortFilter filter, std::optional<Measurement> another = {});

    /// Works out missing slices, newest first, until `keepGoing` says no; at least one. Gives the share that is done.
    /// A slice that cannot be read has no values; one that is cut short by `stop` is still missing.
    double cover(TimeRange range, const std::function<bool()>& keepGoing, const std::stop_token& stop = {});

    /// Lets go of the two sweeps that make following the present cheap.
    void releaseSweeps() { m_newestEdges = {}; }

    const HistoryPtr& history() const { return m_history; }
    const PortFilter& filter() const { return m_filter; }
    Duration step() const { return m_step; }
    /// By their starts, which are multiples of step().
    const std::map<Time, ActivitySlice>& slices() const { return m_slices; }

    bool has(const Measurement& measurement) const;
    /// No slices for what it does not have.
    HeatSlices heat(const Measurement& measurement) const;

    /// In words per second. A slice with no value is a gap, and one that lacks some hosts a lower bound.
    Trace throughputTrace() const;

private:
    /// A slice, with when the sweeps at its edges started.
    struct Edges {
        Time slice;
        Time earlier;
        Time later;
        /// The first that started within the slice.
        Time first;

        std::optional<Time> since() const { return earlier < later ? std::optional(first) : std::nullopt; }
    };

    /// Absent where the history has nothing.
    std::optional<Edges> edgesOf(Time start, const SweepsAround& atStart, const SweepsAround& atEnd,
                                 const HistorySpan& span) const;
    SweepPtr keptEdge(Time started) const;
    void addSlicesByPort(std::span<const Edges> batch, std::size_t portCount, const std::stop_token& stop);
    /// `shared` keeps the frame that the next older slice ends with.
    void addSliceByFrames(const Edges& edges, FramePtr& shared, const std::stop_token& stop);

    HistoryPtr m_history;
    PortFilter m_filter;
    std::vector<HeatScale> m_scales;
    Duration m_step{0};
    std::map<Time, ActivitySlice> m_slices;
    /// When the sweep started that was the newest as the slices were worked out.
    std::optional<Time> m_newestSweep;
    Time m_coveredTo;
    /// Those of the newest slice, one of which the next will start with.
    std::array<SweepPtr, 2> m_newestEdges;
};

} // namespace ibscope
