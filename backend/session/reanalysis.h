// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"

#include <thread>

namespace ibscope {

/// Builds an analyzer that counts from a baseline in the past, by replaying the history since.
class Reanalysis {
public:
    /// `baseline` is the start of a sweep, or Time::min() for no baseline.
    Reanalysis(HistoryPtr history, Time baseline, const ErrorThresholds& thresholds);

    /// Replays on a thread of its own until it is near the present, and then calls `caughtUp` there.
    void start(std::function<void()> caughtUp);

    /// For samples that may have been replayed before word came.
    void noteVoided(const VoidedSamples& voided) { m_voided.push_back(voided); }

    /// Replays what is left. Nothing may be appended to the history meanwhile.
    Result<std::unique_ptr<Analyzer>> finish(const std::function<bool()>& keepGoing);

private:
    /// Gives the number of sweeps.
    Result<std::size_t> replayOnwards(const std::function<bool()>& keepGoing);

    HistoryPtr m_history;
    Time m_from;
    bool m_baselineDue;
    std::unique_ptr<Analyzer> m_analyzer;
    std::vector<VoidedSamples> m_voided;
    std::jthread m_thread;
};

} // namespace ibscope
