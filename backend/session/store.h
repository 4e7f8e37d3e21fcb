// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/recordedfindings.h"
#include "session/channels.h"
#include "session/reanalysis.h"
#include "session/recordingjob.h"
#include "sources/renamer.h"

#include <map>

namespace ibscope {

/// Keeps a session's history, findings and recording, and publishes the present. It lives in one thread, which
/// others reach through SessionChannels::toStore.
class Store {
public:
    Store(const SessionSettings& settings, SessionChannels& channels);

    /// Until the queue is closed and empty.
    void run();

    /// The source is open. If it is a recording, that is the history.
    void begin(NameMap names, std::shared_ptr<Recording> recording);
    void take(Update update);
    void fail(const Error& error);

    void setBaseline(Time time);
    void setCableBaseline(PortIndex port);
    void accept(const std::vector<std::string>& ids);
    void addMarker(Time time, const std::string& label);
    void setNames(NameMap names);
    void startRecording(RecorderSettings settings);
    void stopRecording();
    void cancelRecording();

private:
    void setClockBack(Duration step);
    void followRecordingJob();
    void respond(Response response);
    void askForWantedReadings();
    void followRecording();
    void startReanalysis();
    void finishReanalysis();
    VerdictPtr currentVerdict() const;
    void markAllStale();
    Duration publishIfDue();
    void publish();

    const SessionSettings& m_settings;
    SessionChannels& m_channels;

    /// One of these two is the history.
    std::shared_ptr<LiveHistory> m_memory;
    std::shared_ptr<Recording> m_recording;
    StreamPosition m_position;
    std::optional<Renamer> m_renamer;
    Time m_baseline = Time::min();
    std::unique_ptr<Analyzer> m_analyzer;
    std::shared_ptr<FindingLog> m_log = std::make_shared<FindingLog>();
    /// Until it has caught up, the findings are still those of the baseline before. A recording keeps it, as it may
    /// grow.
    std::optional<Reanalysis> m_reanalysis;
    std::uint64_t m_lastReanalysis = 0;
    /// Set while a recording's own findings can be used.
    std::optional<RecordedFindings> m_recorded;
    /// Damage is news even where no replay comes across it.
    std::jthread m_verifier;
    RequestId m_lastAnalyzerRequest = SessionChannels::analyzerRequest;
    std::size_t m_damageShown = 0;

    LiveState m_state;
    bool m_stateStale = true;
    bool m_frameStale = false;
    bool m_findingsStale = false;
    Time m_nextPublication;
    Time m_nextRefresh;

    /// The last one is being fed until it is stopped; the others are finishing.
    std::map<std::uint64_t, RecordingJob> m_jobs;
    std::uint64_t m_lastJob = 0;
    bool m_lastJobStopped = false;
    std::stop_source m_lastJobCancelled;
};

} // namespace ibscope
