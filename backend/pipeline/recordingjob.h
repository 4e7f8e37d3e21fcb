// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "history/recording/recorderthread.h"

#include <atomic>
#include <stop_token>

namespace ibscope {

/// The newest of each kind in a stream. Each kind comes in order, but the kinds overtake each other.
struct StreamPosition {
    TopologyPtr topology;
    Time sweep = Time::min();
    Time reading = Time::min();
    Time event = Time::min();
    bool finished = false;

    void advance(const Update& update);
};

/// Records a history up to a position, and then what is appended.
class RecordingJob {
public:
    /// `history` may be null. If `cancelled` is set before it is written, the file ends where it is.
    RecordingJob(RecorderSettings settings, ErrorThresholds thresholds, const HistoryPtr& history,
                 StreamPosition position, std::stop_token cancelled, RecorderThread::Settings threadSettings,
                 std::function<void()> created = {});

    /// Ignored once it is stopped.
    void append(const Update& update);
    /// The file ends with what has been appended so far.
    void stop();
    bool stopped() const { return m_stopped; }
    /// The file is complete, or writing it has failed.
    bool ended() const { return m_failed || m_thread.ended(); }
    /// Stops, waits, and says how it went.
    Result<void> finish();

    const std::filesystem::path& path() const { return m_path; }
    std::uint64_t sweepsDropped() const { return m_thread.sweepsDropped(); }
    /// The share of the history that is written; absent once all of it is.
    std::optional<double> pastWritten() const;

private:
    RecorderThread::Settings notingFailure(RecorderThread::Settings settings);
    Result<std::unique_ptr<Recorder>> recordPast(const RecorderSettings& settings, const HistoryPtr& history,
                                                 const StreamPosition& position,
                                                 const Result<std::vector<Event>>& events,
                                                 const std::stop_token& cancelled);

    const std::filesystem::path m_path;
    const ErrorThresholds m_thresholds;
    const std::function<void()> m_created;
    bool m_stopped = false;
    std::atomic<bool> m_failed = false;
    std::atomic<double> m_pastWritten = 0;
    RecorderThread m_thread;
};

} // namespace ibscope
