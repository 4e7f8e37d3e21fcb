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

    void advance(const Update& update);
};

/// Records a history up to a position, and then what is appended.
class RecordingJob {
public:
    /// If `cancelled` is set before the history is written, the file ends where it is.
    RecordingJob(RecorderSettings settings, ErrorThresholds thresholds, HistoryPtr history, StreamPosition position,
                 std::stop_token cancelled, RecorderThread::Settings threadSettings);

    void append(const Update& update) { m_thread.append(update); }
    /// The file ends with what has been appended so far.
    void stop() { m_thread.close(); }
    bool ended() const { return m_thread.ended(); }
    /// The share of the history that is written; absent once all of it is.
    std::optional<double> pastWritten() const;

private:
    Result<std::unique_ptr<Recorder>> recordPast(const RecorderSettings& settings, const History& history,
                                                 const StreamPosition& position, const std::stop_token& cancelled);

    const ErrorThresholds m_thresholds;
    std::atomic<double> m_pastWritten = 0;
    RecorderThread m_thread;
};

} // namespace ibscope
