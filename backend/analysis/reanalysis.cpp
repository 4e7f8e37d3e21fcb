// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/reanalysis.h"

#include "analysis/audit.h"
#include "base/memory.h"
#include "history/cables/hardware.h"

#include <utility>

namespace ibscope {

Reanalysis::Reanalysis(HistoryPtr history, std::shared_ptr<FindingLog> log, TimeRange range, Time baseline,
                       const ErrorThresholds& thresholds)
    : m_history(std::move(history)),
      m_log(std::move(log)),
      m_range(range),
      m_baseline(baseline == Time::min() ? std::nullopt : std::optional(baseline)),
      m_settingsDue(range.from != Time::min()),
      m_analyzer(std::make_unique<Analyzer>(thresholds))
{
    if (m_log)
        m_analyzer->follow([log = m_log](const FindingChanges& changes) { log->append(changes); });
}

void Reanalysis::start(std::function<void()> nearPresent)
{
    m_thread = std::jthread([this, nearPresent = std::move(nearPresent)](const std::stop_token& stop) {
        // The rounds are limited, since a simulation can sweep as fast as this replays.
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds; ++round) {
            if (replayOnwards([](double) { return true; }, stop).value_or(0) <= 2)
                break;
        }
        returnFreeMemory();
        nearPresent();
    });
}

Result<void> Reanalysis::catchUp(const Progress& progress)
{
    if (m_thread.joinable())
        m_thread.join();
    for (const WithdrawnSamples& withdrawn : std::exchange(m_withdrawn, {}))
        m_analyzer->observe(withdrawn);
    return replayOnwards(progress).map([this](std::size_t) { m_caughtUp = true; });
}

Result<std::size_t> Reanalysis::replayOnwards(const Progress& progress, const std::stop_token& stop)
{
    std::size_t sweeps = 0;
    const TimeRange held = m_history->span().value_or(HistorySpan()).range;
    double done = 0;
    const auto observe = [&](const Update& update) {
        m_analyzer->observe(update);
        if (const auto* topology = std::get_if<TopologyPtr>(&update))
            m_topology = *topology;
        // An odd setting stays odd, and a hot module hot, however long ago it was read.
        if (m_topology && std::exchange(m_settingsDue, false)) {
            m_analyzer->observe(congestionSettingsAt(*m_history, m_range.from, stop).value_or(Readings()));
            for (const auto attributes : {nodeAttributes(), cableAttributes()}) {
                for (const AttributeId id : attributes)
                    m_analyzer->observe(m_history->readingsAt({noPort, id}, m_range.from, stop).value_or(Readings()));
            }
        }
        if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
            ++sweeps;
            m_range.from = (*sweep)->started + Duration(1);
            if (held.from < held.to)
                done = toSeconds((*sweep)->started - held.from) / toSeconds(held.to - held.from);
            if (m_baseline && (*sweep)->started >= *m_baseline) {
                m_baseline.reset();
                m_analyzer->setBaseline();
            }
        }
        return progress(done);
    };
    return m_history->replay(m_range, observe, stop).map([&sweeps] { return sweeps; });
}

} // namespace ibscope
