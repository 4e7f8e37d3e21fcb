// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/boundedqueue.h"
#include "history/codec/readingcodec.h"
#include "history/recording/recording.h"

#include <future>
#include <set>

namespace ibscope {

/// Writes a recording on a thread of its own, so that the disk never holds up polling. One thread uses it.
class RecorderThread {
public:
    struct Settings {
        /// For a source that loses nothing by waiting, such as a file. Otherwise a full backlog costs sweeps, and the
        /// gap is marked by an EventKind::SamplesDropped.
        bool sourceCanWait = false;
        /// In samples of a port. The default is over two minutes of polling at the default rate.
        std::size_t backlog = 1'500'000;
        /// Gets sentences for the user, on either thread.
        std::function<void(const std::string&)> notify = [](const std::string&) {};
        /// Runs on the writing thread if the recording fails.
        std::function<void(const Error&)> failed = [](const Error&) {};
    };

    /// `open` runs on the new thread. It gives null if nothing more is to be written.
    RecorderThread(std::function<Result<std::unique_ptr<Recorder>>()> open, Settings settings);
    RecorderThread(const RecorderThread&) = delete;
    RecorderThread& operator=(const RecorderThread&) = delete;
    /// Waits until everything is in the file.
    ~RecorderThread() { close(); }

    void append(Update update);

    /// The file ends with what has been appended so far.
    void close();
    bool ended() const { return m_result.wait_for(Duration::zero()) == std::future_status::ready; }
    /// Closes, waits, and says how it went.
    Result<void> finish();

    std::uint64_t sweepsDropped() const { return m_sweepsDropped; }

private:
    struct Gap {
        std::uint64_t sweeps = 0;
        Time lastSweep;
        /// The latest, if it has not been queued.
        TopologyPtr topology;
    };

    void enqueue(Update update);
    void appendInGap(Update update);
    void endGap();
    Result<void> write(Recorder& recorder);

    const Settings m_settings;
    std::optional<Gap> m_gap;
    std::uint64_t m_sweepsDropped = 0;
    std::size_t m_portsQueued = 0;
    std::set<store::ReadingKey> m_readingsDropped;
    std::atomic<bool> m_overrun = false;
    BoundedQueue<Update> m_queue;
    /// Last, since its destructor waits for the thread.
    std::shared_future<Result<void>> m_result;
};

} // namespace ibscope
