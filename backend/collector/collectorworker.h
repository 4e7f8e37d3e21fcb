// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "alerts/alerter.h"
#include "collector/archivedfindings.h"
#include "collector/collectorchannels.h"
#include "history/states.h"
#include "pipeline/pipeline.h"

namespace ibscope {

/// Stores, analyses, alerts and publishes what the collector's source gives. One thread uses it.
class CollectorWorker {
public:
    /// The client that stands for the analysis, which asks for readings too.
    static constexpr ClientId ownClient = 0;

    CollectorWorker(CollectorChannels& channels, std::shared_ptr<Archive> archive);

    /// Until the queue has been closed and emptied.
    void run();

    void take(Update update);
    /// The source has failed for good.
    void lose(const Error& error);

    Result<void> addMarker(Time time, std::string label);
    Result<void> acknowledge(Acknowledgement acknowledgement);
    Result<void> setCableBaseline(PortIndex port, const std::string& user);
    const Analyzer& analyzer() const { return m_pipeline.analyzer(); }
    void publish();

private:
    void store(const Update& update);
    void startRecent(const SweepPtr& first);
    void log(const Update& update);
    void judge(Verdict verdict);
    Findings troubles(const WatchState& watch);

    CollectorChannels& m_channels;
    const CollectorSettings& m_settings;
    const std::shared_ptr<Archive> m_archive;
    /// Null until the first sweep, and from a step back of the clock until the next.
    std::shared_ptr<LiveHistory> m_recent;
    StatesInForce m_states;
    ArchivedFindings m_findings;
    Alerter m_alerter;
    Pipeline m_pipeline;
    CollectorState m_state;
    SourceStatus m_status;
    std::vector<ArchiveTrouble> m_troubles;
    /// The start of the latest sweep.
    Time m_now = Time::min();
    std::string m_memoryProblem;
};

} // namespace ibscope
