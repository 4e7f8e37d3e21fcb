// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/attachment.h"
#include "pipeline/pipeline.h"
#include "session/channels.h"

namespace ibscope {

/// The thread of a session's pipeline. It publishes the present at a pace that the window can take. Other threads reach
/// it through SessionChannels::toWorker.
class SessionWorker {
public:
    SessionWorker(const SessionSettings& settings, SessionChannels& channels);

    /// Until the queue is closed and empty.
    void run();

    /// The source is open. If it is a recording, that is the history.
    void begin(NameMap names, std::shared_ptr<Recording> recording);
    /// It is a collector, which takes the place of the pipeline.
    void attach(std::shared_ptr<Attachment> attachment) { m_attachment = std::move(attachment); }
    void takePresent(CollectorPresent present);
    /// A collector goes on polling, but the window stays at the sweep that it shows.
    void setPaused(bool paused);
    void take(Update update);
    /// It is shown until the pipeline has a sweep, and neither stored nor judged.
    void takePreview(const Update& update);
    void fail(const Error& error);

    void setBaseline(Time time);
    void setCableBaseline(PortIndex port);
    void setThresholds(ErrorThresholds thresholds);
    void accept(const std::vector<std::string>& ids, const std::string& note);
    void acknowledge(const std::string& id, const std::optional<std::string>& note);
    void addMarker(Time time, const std::string& label);
    void setNames(NameMap names);
    void startRecording(RecorderSettings settings);
    void stopRecording();
    void cancelRecording();

private:
    PipelineSettings pipelineSettings();
    /// Publishes at once, and shows a failure as a warning.
    void showChange(const Result<void>& change = {});
    void followRecordingJob();
    void respond(Response response);
    void followRecording();
    void markAllStale();
    Duration publishIfDue();
    void publish();
    void readPipeline();
    void readPresent();

    const SessionSettings& m_settings;
    SessionChannels& m_channels;

    Pipeline m_pipeline;
    std::shared_ptr<LiveHistory> m_preview;
    std::size_t m_damageShown = 0;

    std::shared_ptr<Attachment> m_attachment;
    std::optional<CollectorPresent> m_present;
    bool m_paused = false;

    LiveState m_state;
    bool m_stateStale = true;
    bool m_frameStale = false;
    bool m_findingsStale = false;
    Time m_nextPublication;
    /// When collected readings are shown, unless something else has been published by then.
    Time m_collectedDue = Time::max();
    Time m_nextRefresh;
};

} // namespace ibscope
