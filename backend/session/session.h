// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/servedcollector.h"
#include "sources/sourcespec.h"
#include "sources/wallclock.h"

#include <QObject>

namespace ibscope {

struct SessionSettings {
    SourceSpec source;
    Schedule schedule;
    std::size_t historyBudget = LiveHistory::defaultBudget;
    ErrorThresholds thresholds;
    /// For SourceSpec::stateFolder, which only an adapter or an agent may have.
    std::filesystem::path stateFolder;
    WallClockLead wallClock = systemClockLead;
};

/// What a window knows of the collector that it is attached to.
struct AttachedState {
    Peer peer;
    std::vector<Acknowledgement> acknowledgements;
    /// It grows when the connection is back, so that what could not be fetched meanwhile is asked for again.
    std::uint64_t connections = 0;
};

/// The present as the backend last published it.
struct LiveState {
    /// Null until there is a topology.
    FramePtr frame;
    HistoryPtr history;
    std::optional<HistorySpan> span;
    /// As of `frame`. Null until there is one.
    VerdictPtr verdict;
    /// The findings of earlier times.
    PastFindingsPtr findingLog;
    /// They are yet to be worked out for this frame and baseline, which takes a replay.
    bool findingsPending = false;
    SourceStatus status;
    NameMap names;
    bool simulated = false;
    /// Whether the source takes schedules and requests, as opposed to being a file.
    bool live = false;
    /// The file being recorded to, until it is complete; empty if none is.
    std::filesystem::path recordingTo;
    /// A recording starts with the history held: the share of that which is written, until all is.
    std::optional<double> pastRecorded;
    /// Absent unless the source is a collector.
    std::optional<AttachedState> attached;
};

using LiveStatePtr = std::shared_ptr<const LiveState>;

/// One open source with its history, recording and findings. It lives in the GUI thread, and none of its functions
/// waits: one QThread sends the MADs, and another stores and analyses what comes back.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(SessionSettings settings, QObject* parent = nullptr);
    /// Returns at once. The threads end by themselves, and the application waits for them when it goes.
    ~Session() override;

    const SessionSettings& settings() const;

    void setSchedule(const Schedule& schedule);
    void setWatches(std::vector<Watch> watches);

    /// `done` runs in the GUI thread, once the readings are in the history, unless `context` is gone by then.
    RequestId request(decltype(Request::body) body, QObject* context, std::function<void(const Response&)> done);
    void cancel(RequestId id);

    /// Totals and findings count from `time`; Time::max() means now.
    void setBaseline(Time time);
    /// The errors and flaps of one cable count from now. Only for a live source.
    void setCableBaseline(PortIndex port);
    /// The history is judged again by them. A collector keeps its own.
    void setThresholds(const ErrorThresholds& thresholds);
    /// These findings, or with none the whole fabric, are as they should be. A refusal comes as a warning. Only a
    /// collector keeps the note.
    void accept(std::vector<std::string> ids, std::string note = {});
    /// For everyone who is attached to the collector. Without a note, it takes an acknowledgement back.
    void acknowledge(std::string id, std::optional<std::string> note);
    void addMarker(Time time, const std::string& label);
    void setNames(NameMap names);

    /// Starts with what the history already holds.
    void startRecording(RecorderSettings settings);
    /// The file is still given all the history up to now.
    void stopRecording();
    /// Stops without writing the rest of the history.
    void cancelRecording();

signals:
    /// At most one is pending, and the newest wins.
    void stateChanged(ibscope::LiveStatePtr state);
    /// The source cannot go on. The history stays.
    void sourceFailed(const ibscope::Error& error);
    void recordingFailed(const ibscope::Error& error);
    /// Lines of a file that could not be read, damage in a recording.
    void warned(const QStringList& warnings);
    /// ssh waits for a password, a second factor or a word on a host key.
    void sshPrompted(const ibscope::PromptPtr& prompt);

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace ibscope
