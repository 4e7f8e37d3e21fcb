// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/cabling/hostcabling.h"
#include "analysis/detectors/cablecoverage.h"
#include "analysis/detectors/expectation.h"
#include "analysis/detectors/growthlog.h"
#include "analysis/findings.h"
#include "fabric/structure/structure.h"
#include "history/cables/hardware.h"

#include <set>

namespace ibscope::detection {

using namespace std::chrono_literals;

/// Trouble that has stopped keeps its severity this long, and is forgotten after the second span.
constexpr Duration freshFor = 15min;
constexpr Duration rememberedFor = 24h;

struct PortTrack {
    /// The last peer it was seen to have.
    PortIndex farEnd = noPort;
    /// When its link last went or came, by the topology or by LinkDowned.
    Time linkChangedAt = Time::min();
    Time answeredAt = Time::min();
    /// The error counters may come in a reply of their own, or the device may refuse them.
    Time errorsSeenAt = Time::min();
    Time errorsChangedAt = Time::min();
    /// The latest stretch in which errors may have come and been cleared unseen.
    TimeRange unseen{Time::min(), Time::min()};
    std::uint32_t missedSweeps = 0;
    /// Sweeps in a row that brought no error counters.
    std::uint32_t missedErrors = 0;
    /// It answered this sweep and the one just before, with no counter falling.
    bool steady = false;
    /// Its traffic counters fell in this sweep.
    bool restarted = false;
    /// Shares of the link, averaged over a few seconds; negative while unknown.
    float load = -1;
    float wait = -1;
};

struct ErrorGrowth {
    PortIndex port = noPort;
    Counter counter{};
    TimeRange range;
    std::uint64_t amount = 0;
    /// The counter was cleared, so it may have grown by more.
    bool afterReset = false;
};

using ErrorLogs = std::map<PortIndex, GrowthLog>;

/// What all detectors share: the topology, and what each port's counters have done.
class Observations {
public:
    explicit Observations(ErrorThresholds thresholds) : m_thresholds(std::move(thresholds)) {}

    /// False for a version that is already known or out of date.
    bool take(const TopologyPtr& topology);
    void take(const SweepPtr& sweep);
    void take(const WithdrawnSamples& withdrawn);
    void take(const UnmetLinks& unmet);
    /// Takes every update, before the detectors do.
    void takeHardware(const Update& update);
    void loseContact() { m_watch.contactLost = true; }
    void finish();
    /// Of the port's cable, or with noPort of all.
    void forgetGrowth(PortIndex port);

    bool hasTopology() const { return m_topology != nullptr; }
    const Topology& topology() const { return *m_topology; }
    const Tiers& tiers() const { return tiersOf(*m_topology); }
    const HostCabling& hostCabling() const { return m_hostCabling; }
    const Hardware& hardware() const { return m_hardware; }
    /// What the latest update changed.
    const Hardware::Changes& hardwareChanges() const { return m_hardwareChanges; }
    const Expectation& expectation() const { return m_expectation; }
    /// Null before the first.
    const SweepPtr& sweep() const { return m_sweep; }
    /// When the latest sweep and the first started; Time{} before there is one.
    Time now() const { return m_sweep ? m_sweep->started : Time{}; }
    Time start() const { return m_start; }
    bool isWithin(Time time, Duration span) const { return time > now() - span; }
    /// Whether the port's errors have been seen for less than `span` since `time`. What was not seen was not clean.
    bool isSeenWithin(PortIndex port, Time time, Duration span) const;
    const WatchState& watch() const { return m_watch; }
    /// No more sweeps will come, so what has held in all of them need not wait to be confirmed.
    bool isFinished() const { return m_finished; }
    std::uint64_t sweepCount() const { return m_sweepCount; }
    bool isSnapshot() const { return m_watch.snapshot; }

    const PortTrack& track(PortIndex port) const { return m_tracks[port]; }
    /// The latest values that the port gave.
    const PortSample& latest(PortIndex port) const { return m_latest[port]; }
    /// Ports with an error counter above 0.
    const std::set<PortIndex>& portsWithErrors() const { return m_portsWithErrors; }
    /// The growth that this sweep brought, and all of the last day. Both leave out what a link's going down explains.
    const std::vector<ErrorGrowth>& newGrowth() const { return m_newGrowth; }
    const ErrorLogs& logs(Counter counter) const { return m_logs[indexOf(counter)]; }
    /// Null unless the counter has grown by more than its threshold.
    const GrowthLog* reportableLog(PortIndex port, Counter counter) const;

    bool hasThreshold(Counter counter) const { return m_thresholds.growth.contains(counter); }
    std::uint64_t threshold(Counter counter) const
    {
        return hasThreshold(counter) ? m_thresholds.growth.at(counter) : 0;
    }
    const std::vector<MetricLimit>& limits() const { return m_thresholds.limits; }

    /// The end that stands for the port's cable: a switch's before a host's.
    PortIndex cableOf(PortIndex port) const;
    /// The port, then its far end if it ever had one.
    std::vector<PortIndex> endsOf(PortIndex port) const;
    /// Whether its link is up, or it is a switch port whose link has been: what it counted does not go with the link.
    bool hasCable(PortIndex port) const;
    bool isHostLink(PortIndex port) const;
    /// Whether the link has been up for long enough to have trained and been configured; a host's may still be booting.
    bool isSettled(PortIndex port) const;

private:
    void takePort(PortIndex port, const PortSample& sample, std::vector<ErrorGrowth>& grown);
    void takeErrors(PortIndex port, const PortSample& sample, std::vector<ErrorGrowth>& grown);
    void takeWait(PortIndex port, const PortSample& sample);
    bool isDueToLinkDown(const ErrorGrowth& growth) const;

    ErrorThresholds m_thresholds;
    TopologyPtr m_topology;
    Hardware m_hardware;
    Hardware::Changes m_hardwareChanges;
    CableCoverage m_cableCoverage;
    Expectation m_expectation;
    HostCabling m_hostCabling;
    SweepPtr m_sweep;
    Time m_start;
    std::uint64_t m_sweepCount = 0;
    WatchState m_watch;
    std::uint64_t m_sweepsWatched = 0;
    bool m_finished = false;
    std::vector<PortTrack> m_tracks;
    std::vector<PortSample> m_latest;
    std::set<PortIndex> m_portsWithErrors;
    std::vector<ErrorGrowth> m_newGrowth;
    std::array<ErrorLogs, counterCount> m_logs;
};

} // namespace ibscope::detection
