// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/reanalysis.h"

#include "analysis/audit.h"
#include "base/memory.h"

#include <utility>

namespace ibscope {

Reanalysis::Reanalysis(HistoryPtr history, std::shared_ptr<FindingLog> log, Time from, Time baseline,
                       const ErrorThresholds& thresholds)
    : m_history(std::move(history)),
      m_log(std::move(log)),
      m_from(from),
      m_baseline(baseline == Time::min() ? std::nullopt : std::optional(baseline)),
      m_settingsDue(from != Time::min()),
      m_analyzer(std::make_unique<Analyzer>(thresholds))
{
    m_analyzer->follow([log = m_log](const FindingChanges& changes) { log->append(changes); });
}

void Reanalysis::start(std::function<void()> nearPresent)
{
    m_thread = std::jthread([this, nearPresent = std::move(nearPresent)](const std::stop_token& stop) {
        // A simulation can sweep as fast as this replays, so the chase has an end.
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds; ++round) {
            if (replayOnwards([&stop] { return !stop.stop_requested(); }).value_or(0) <= 2)
                break;
        }
        returnFreeMemory();
        nearPresent();
    });
}

Result<void> Reanalysis::catchUp(const std::function<bool()>& keepGoing)
{
    if (m_thread.joinable())
        m_thread.join();
    for (const VoidedSamples& voided : std::exchange(m_voided, {}))
        m_analyzer->observe(voided);
    return replayOnwards(keepGoing).map([this](std::size_t) { m_caughtUp = true; });
}

Result<std::size_t> Reanalysis::replayOnwards(const std::function<bool()>& keepGoing)
{
    std::size_t sweeps = 0;
    const auto replayed = m_history->replay({.from = m_from}, [&](const Update& update) {
        m_analyzer->observe(update);
        // An odd setting stays odd, however long ago it was read.
        if (std::holds_alternative<TopologyPtr>(update) && std::exchange(m_settingsDue, false))
            m_analyzer->observe(congestionSettingsAt(*m_history, m_from));
        if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
            ++sweeps;
            m_from = (*sweep)->started + Duration(1);
            if (m_baseline && (*sweep)->started >= *m_baseline) {
                m_baseline.reset();
                m_analyzer->setBaseline();
            }
        }
        return keepGoing();
    });
    return replayed.map([sweeps] { return sweeps; });
}

} // namespace ibscope
