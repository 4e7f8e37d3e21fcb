// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/finding.h"
#include "fabric/expected/expectedlink.h"
#include "polling/coverage.h"

namespace ibscope {

/// A watch is long enough for every detector once it has lasted this long and this many sweeps.
constexpr Duration fullWatchLength = std::chrono::seconds(10);
constexpr std::uint64_t fullWatchSweeps = 4;

/// The stretch that growth is counted over.
struct WatchState {
    /// The first sweep, or the baseline. Absent while there are no counters.
    std::optional<Time> since;
    bool longEnough = false;
    /// The adapter or the agent is out of reach, so nothing is known of the present.
    bool contactLost = false;
    /// One sweep is all there will be, or the two of a dump, so totals are most of the evidence.
    bool snapshot = false;
    /// A recording, or the one that it was copied from, has lost samples to damage.
    bool samplesLost = false;
    /// As in UnmetLinks.
    Recall recall = Recall::NotKept;
    std::string memoryProblem;
    /// Linked ports whose module and bit errors are known, and those whose device should give them and has not.
    std::uint32_t cableEndsRead = 0;
    std::uint32_t cableEndsUnread = 0;

    bool operator==(const WatchState&) const = default;
};

/// The time that a verdict covers, where that is more than an instant.
struct Stretch {
    TimeRange range;
    bool hasSweeps = false;
    /// The fabric was not watched for some of it.
    bool hasGaps = false;
    /// Set if the findings before this are no longer held.
    std::optional<Time> findingsFrom;
};

/// How far a cabling plan could be held against the fabric.
struct PlanCoverage {
    std::string name;
    std::uint32_t cables = 0;
    std::uint32_t asPlanned = 0;
    std::uint32_t unconfirmed = 0;
    std::uint32_t unreadLines = 0;
    /// Cables of the fabric in parts that the plan says nothing about.
    std::uint32_t uncovered = 0;
};

/// What is wrong with a fabric at one time or over a stretch, and how far that can be relied on.
struct Verdict {
    enum class Outcome : std::uint8_t {
        Healthy,
        Incomplete, ///< Nothing is wrong in what was seen, but something was not seen, or not for long enough
        Troubled,
        Blind, ///< No fabric is in sight, or part of a file could not be read
    };

    /// Worst first.
    Findings findings;
    Coverage coverage;
    WatchState watch;
    /// Up to the latest sweep.
    Duration watched{0};
    /// Sentences on the parts of a recording that could not be read.
    std::vector<std::string> damage;
    /// As in FabricPart, where the findings are narrowed to a host list.
    std::vector<std::string> unmatched;
    /// With it, the coverage is that of its last sweep.
    std::optional<Stretch> stretch;
    std::optional<PlanCoverage> plan;

    bool fabricInSight() const { return coverage.fabricInSight() && !watch.contactLost; }
    Outcome outcome() const;

    /// A sentence for each thing that keeps the verdict from covering the whole fabric, gravest first.
    std::vector<std::string> gaps() const;

    /// A sentence on how far it covers what only the vendor's registers show.
    std::string cableScope() const;
};

using VerdictPtr = std::shared_ptr<const Verdict>;

/// `sweep` is the latest, or null.
Verdict makeVerdict(Findings findings, const WatchState& watch, const Topology& topology, const Sweep* sweep);

/// "healthy", "incomplete", "troubled" or "blind": never translated.
std::string_view outcomeName(Verdict::Outcome outcome);

} // namespace ibscope
