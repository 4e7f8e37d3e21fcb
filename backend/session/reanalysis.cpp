// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/reanalysis.h"

#include "base/memory.h"

#include <utility>

namespace ibscope {

Reanalysis::Reanalysis(HistoryPtr history, Time baseline, const ErrorThresholds& thresholds)
    : m_history(std::move(history)),
      m_from(baseline),
      m_baselineDue(baseline != Time::min()),
      m_analyzer(std::make_unique<Analyzer>(thresholds))
{
}

void Reanalysis::start(std::function<void()> caughtUp)
{
    m_thread = std::jthread([this, caughtUp = std::move(caughtUp)](const std::stop_token& stop) {
        // A simulation can sweep as fast as this replays, so the chase has an end.
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds; ++round) {
            if (replayOnwards([&stop] { return !stop.stop_requested(); }).value_or(0) <= 2)
                break;
        }
        returnFreeMemory();
        caughtUp();
    });
}

Result<std::unique_ptr<Analyzer>> Reanalysis::finish(const std::function<bool()>& keepGoing)
{
    if (m_thread.joinable())
        m_thread.join();
    for (const VoidedSamples& voided : m_voided)
        m_analyzer->observe(voided);
    return replayOnwards(keepGoing).map([this](std::size_t) { return std::move(m_analyzer); });
}

Result<std::size_t> Reanalysis::replayOnwards(const std::function<bool()>& keepGoing)
{
    std::size_t sweeps = 0;
    const auto replayed = m_history->replay({.from = m_from}, [&](const Update& update) {
        m_analyzer->observe(update);
        if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
            ++sweeps;
            m_from = (*sweep)->started + Duration(1);
            if (std::exchange(m_baselineDue, false))
                m_analyzer->setBaseline();
        }
        return keepGoing();
    });
    return replayed.map([sweeps] { return sweeps; });
}

} // namespace ibscope
