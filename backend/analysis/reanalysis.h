// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "history/recording/recording.h"

#include <thread>

namespace ibscope {

/// Builds an analyzer, and the log of its findings, by replaying a history.
class Reanalysis {
public:
    /// `log` holds what was found before `range`, or is null if none is wanted. `baseline` is the start of a sweep in
    /// the range, or Time::min() for no baseline.
    Reanalysis(HistoryPtr history, std::shared_ptr<FindingLog> log, TimeRange range, Time baseline,
               const ErrorThresholds& thresholds);

    /// Replays on a thread of its own until it is near the present, and then calls `nearPresent` there.
    void start(std::function<void()> nearPresent);

    /// For samples that may have been replayed before they were withdrawn.
    void noteWithdrawn(const WithdrawnSamples& withdrawn) { m_withdrawn.push_back(withdrawn); }

    /// Replays what is left. Nothing may be appended to the history meanwhile.
    Result<void> catchUp(const Progress& progress);
    bool hasCaughtUp() const { return m_caughtUp; }

    // The rest is for when it has caught up.
    void finish() { m_analyzer->finish(); }
    const Analyzer& analyzer() const { return *m_analyzer; }
    std::unique_ptr<Analyzer> takeAnalyzer() { return std::move(m_analyzer); }
    const TopologyPtr& topology() const { return m_topology; }
    const std::shared_ptr<FindingLog>& log() const { return m_log; }

private:
    /// Gives the number of sweeps.
    Result<std::size_t> replayOnwards(const Progress& progress, const std::stop_token& stop = {});

    HistoryPtr m_history;
    std::shared_ptr<FindingLog> m_log;
    /// What is left to replay.
    TimeRange m_range;
    TopologyPtr m_topology;
    /// Absent once it has been set.
    std::optional<Time> m_baseline;
    bool m_settingsDue;
    bool m_caughtUp = false;
    std::unique_ptr<Analyzer> m_analyzer;
    std::vector<WithdrawnSamples> m_withdrawn;
    std::jthread m_thread;
};

} // namespace ibscope
