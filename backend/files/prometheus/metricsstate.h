// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/cables/hardware.h"
#include "history/derived/metricfollower.h"

namespace ibscope {

/// Why an exporter can say nothing of the fabric's health.
enum class Blindness : std::uint8_t { Starting, Unreachable, LocalLinkDown, NoLinks, NoReplies, Stale };

/// What is exported beside the swept counters: `more`, every gauge, the settings that a node has once, and the few
/// collected counters that add little to a scrape.
std::vector<Measurement> exportedMeasurements(std::span<const Measurement> more = {});

struct ExposedFinding {
    std::string id;
    std::string kind;
    std::string severity;
    std::optional<PortId> subject;
};

struct ExposedFindings {
    std::vector<ExposedFinding> list;
    /// The watch has been long enough for a count of 0 to mean something.
    bool settled = false;
};

/// What a scrape reports. It follows a source's updates, and is cheap to copy.
struct MetricsState {
    Shard shard;
    bool simulated = false;
    /// Unlike a file, a live fabric must be swept again and again.
    bool live = false;
    /// Whether counters carry the times of their replies.
    bool timestamps = false;
    /// From one sweep to the next, if that was asked for.
    Duration interval{0};
    MetricFollower followed{exportedMeasurements()};

    TopologyPtr topology;
    /// The latest, with the last known error counters of the down ports that it did not read.
    std::shared_ptr<Sweep> sweep;
    /// When that came, by monotonicNow().
    Time sweepCame;
    std::shared_ptr<const UnmetLinks> unmet;
    /// Less those of modules, which `hardware` has.
    std::shared_ptr<Facts> facts;
    Hardware hardware;
    std::shared_ptr<const ExposedFindings> findings;
    SourceStatus status;
    std::uint64_t sweeps = 0;

    void observe(const Update& update, Time now = monotonicNow());

    bool isStale(Time now) const;
    /// Absent if the fabric is in sight and the sweep is fresh.
    std::optional<Blindness> blindness(Time now) const;
};

} // namespace ibscope
