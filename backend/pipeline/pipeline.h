// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/reanalysis.h"
#include "pipeline/recordedfindings.h"
#include "pipeline/recordingjob.h"
#include "sources/renamer.h"

#include <list>

namespace ibscope {

/// Each part that is left out costs nothing.
struct PipelineSettings {
    ErrorThresholds thresholds;
    /// Where the updates and the past of the findings are kept. Without one, only the present is known.
    std::shared_ptr<LiveHistory> history;
    bool analyse = true;
    /// Sends a request to the source, for readings that would explain a finding.
    std::function<void(Request)> ask;
    /// Gets each update once the rest of the pipeline has taken it.
    std::function<void(const Update&)> passOn;
    /// Gets every change of the findings, where there is no history to keep them.
    std::function<void(const FindingChanges&)> findingsChanged;
    /// Called on any thread, to have a task run on the pipeline's. With it, replays run in the background; without it,
    /// the call that needs one waits.
    std::function<void(std::function<Result<void>()>)> defer;
    /// Follows, and can stop, the work that the pipeline's thread waits for.
    Progress progress = [](double) { return true; };
};

/// What lies between a source and whoever shows it: names, clock steps, history, analysis, baseline and recording.
/// One thread uses it.
class Pipeline {
public:
    explicit Pipeline(PipelineSettings settings);
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;

    /// Takes every update of the source, in order.
    void take(Update update);

    /// Whether this answers a request of PipelineSettings::ask.
    static bool askedFor(const Response& response) { return (response.id & ownRequest) != 0; }

    /// In place of take(): the recording is the history, and is judged as of `until`. The findings are the ones it was
    /// made with where they can be used, and otherwise come from a replay.
    Result<void> open(std::shared_ptr<Recording> recording, Time until = Time::max());

    /// Takes in what a writer has added to the open recording; true if there was any.
    Result<bool> refresh();

    /// No more will come, so what has been seen is judged without waiting for it to be confirmed.
    void finish() { m_analyzer->finish(); }
    /// From now on updates are only stored and recorded.
    void stopAnalysing() { m_settings.analyse = false; }

    /// Totals and findings count from `time`; Time::max() means now. It takes a history.
    Result<void> setBaseline(Time time);
    /// The errors and flaps of one cable count from now. Ignored in a recording.
    void setCableBaseline(PortIndex port);
    /// Judges the history again by them. A recording that is being written keeps those that it began with.
    Result<void> setThresholds(ErrorThresholds thresholds);
    Result<void> addMarker(Time time, const std::string& label);
    void setNames(NameMap names);

    /// Stops the recording before, and starts with what the history holds. Its findings ignore the baseline.
    /// `created` runs on the writing thread once the file is there.
    Result<void> startRecording(RecorderSettings file, RecorderThread::Settings thread,
                                std::function<void()> created = {});
    /// The file is still given all the history up to now.
    void stopRecording();
    /// Stops without writing the rest of the history.
    void cancelRecording();
    /// The latest that was started; null if none was.
    RecordingJob* recordingJob() { return m_jobs.empty() ? nullptr : &m_jobs.back(); }

    /// Null if there is none. It is another after the clock has been set back.
    HistoryPtr history() const;
    /// Null unless one was opened.
    const std::shared_ptr<Recording>& recording() const { return m_recording; }
    /// The version that the findings speak of; null before the first.
    const TopologyPtr& topology() const { return m_position.topology; }
    /// The newest, with totals since the baseline. Null while there is none.
    FramePtr frame() const;

    /// Absent while a recording's findings are not known. For `perKind`, see Analyzer::findings().
    std::optional<Verdict> verdict(std::size_t perKind = 50) const;
    FindingLogPtr findingLog() const { return m_log; }
    /// The findings are still those of the baseline before, until a replay has caught up.
    bool findingsPending() const { return m_reanalysis && !m_reanalysis->hasCaughtUp(); }
    /// Of the updates taken.
    Analyzer& analyzer() { return *m_analyzer; }
    const Analyzer& analyzer() const { return *m_analyzer; }

private:
    /// Set in the ids of the requests that the analysis makes.
    static constexpr RequestId ownRequest = RequestId{1} << 63;

    void setClockBack(Duration step);
    void analyse(const Update& update);
    Result<void> startReanalysis();
    Result<void> finishReanalysis();

    PipelineSettings m_settings;
    /// At most one of these two is the history.
    std::shared_ptr<LiveHistory> m_memory;
    std::shared_ptr<Recording> m_recording;
    Time m_until = Time::max();
    /// The frame at `m_until`, held so that it is decoded once.
    FramePtr m_judged;
    StreamPosition m_position;
    std::optional<Renamer> m_renamer;
    Time m_baseline = Time::min();
    /// The analyzer needs rising times. Without a history to replay, its own stay ahead by all the steps back so far.
    Duration m_analyzerLead{0};

    std::unique_ptr<Analyzer> m_analyzer;
    /// Null where nobody will ask about the past.
    std::shared_ptr<FindingLog> m_log;
    /// A recording keeps it once it has caught up, as the recording may grow.
    std::optional<Reanalysis> m_reanalysis;
    std::uint64_t m_lastReanalysis = 0;
    /// Set while a recording's own findings can be used.
    std::optional<RecordedFindings> m_recorded;
    /// Damage is news even where no replay comes across it.
    std::jthread m_verifier;
    RequestId m_lastRequest = ownRequest;

    /// The last one is being fed until it is stopped; the others are finishing.
    std::list<RecordingJob> m_jobs;
    std::stop_source m_lastJobCancelled;
};

} // namespace ibscope
