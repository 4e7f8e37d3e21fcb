// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording.h"
#include "sources/boundedqueue.h"

#include <atomic>
#include <thread>

namespace ibscope {

/// The newest of each kind in a stream. Each kind comes in order, but the kinds overtake each other.
struct StreamPosition {
    TopologyPtr topology;
    Time sweep = Time::min();
    Time reading = Time::min();
    Time event = Time::min();

    void advance(const Update& update);
};

/// Writes a history up to a position and then what follows it, on a thread of its own, so that neither the past
/// nor a slow disk holds up the present.
class RecordingJob {
public:
    /// `failed` runs on that thread. If `cancelled` is set before the history is written, the file ends where it is.
    RecordingJob(RecorderSettings settings, HistoryPtr history, StreamPosition position, std::stop_token cancelled,
                 std::function<void(Error)> failed);
    /// Waits until everything is in the file.
    ~RecordingJob();

    void append(const Update& update);
    /// The file ends with what has been appended so far.
    void stop();
    bool ended() const { return m_ended; }
    /// The share of the history that is written; absent once all of it is.
    std::optional<double> pastWritten() const;

private:
    Result<void> record(const RecorderSettings& settings, const History& history, const StreamPosition& position,
                        const std::stop_token& cancelled);

    /// Over two minutes of polling at the default rate, for the time it takes to write the past.
    static constexpr std::size_t backlogCapacity = 1'500'000;

    BoundedQueue<Update> m_backlog{backlogCapacity};
    std::atomic<bool> m_ended = false;
    std::atomic<double> m_pastWritten = 0;
    std::jthread m_thread;
};

} // namespace ibscope
