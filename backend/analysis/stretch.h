// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activity.h"
#include "analysis/findinglog.h"
#include "files/search/nodesearch.h"
#include "history/history.h"

namespace ibscope {

/// The fabric at the end of `range`, with totals since its start, and with the means since then for rates. It runs from
/// baseline() to time(), which are the sweeps in force at the two ends. A rate is a lower bound where its total is.
/// In an archive's thinned time, the range is widened to whole steps.
Result<FramePtr> meansOver(const History& history, TimeRange range, const std::stop_token& stop = {});

struct ChosenPart {
    NodeSelection hosts;
    FabricPart part;
};

/// The nodes of a host list and the links between them, as they were at either end of `range`: a host that failed
/// within it is the one that matters most. `topology` is that of its end, or a later one.
Result<ChosenPart> partOverStretch(const History& history, const Topology& topology, TimeRange range,
                                   std::string_view hostList);

/// A port's place in a top list, by load, wait or errors.
struct TopEntry {
    PortIndex port = noPort;
    /// For load and wait: the share of the link where that is known, and the words or ticks a second.
    std::optional<double> share;
    double amount = 0;
    std::uint64_t errors = 0;
    bool lowerBound = false;
};

struct TopLists {
    /// The sweeps that means and errors are taken between.
    TimeRange range;
    std::vector<TopEntry> busiest;
    std::vector<TopEntry> mostStalled;
    std::vector<TopEntry> mostErrors;
};

/// Of an instant, or of the means over a stretch.
TopLists topListsOf(const Frame& frame, const FabricSummary& summary, std::span<const PortIndex> mostErrors);

/// The findings of a stretch, and those of the quiet ones whose ports did count errors in it.
std::vector<FindingDataPtr> findingsThatCount(FindingsOfStretch found, const Frame& means);

/// What was wrong at any time in `range`. `means` comes from meansOver(). For `perKind`, see Analyzer::findings().
Result<Verdict> judgeStretch(const History& history, const PastFindings& past, const Frame& means, TimeRange range,
                             std::size_t perKind = 50, const std::stop_token& stop = {});

} // namespace ibscope
