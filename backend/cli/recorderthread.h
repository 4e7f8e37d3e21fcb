// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording.h"
#include "sources/boundedqueue.h"

#include <future>

namespace ibscope {

/// Writes on a thread of its own: a wait for the disk in the middle of a sweep would falsify the reply times.
class RecorderThread {
public:
    explicit RecorderThread(std::unique_ptr<Recorder> recorder);
    RecorderThread(const RecorderThread&) = delete;
    RecorderThread& operator=(const RecorderThread&) = delete;
    ~RecorderThread() { m_updates.close(); }

    /// Waits if the disk falls far behind.
    void append(Update update);

    /// Whether the recording has stopped by itself; finish() then says why.
    bool failed() const { return m_result.wait_for(Duration::zero()) == std::future_status::ready; }

    Result<void> finish();

private:
    Result<void> write(Recorder& recorder);

    static constexpr std::size_t portSamplesQueued = 250'000;
    BoundedQueue<Update> m_updates{portSamplesQueued};
    /// Last, since its destructor waits for the thread.
    std::future<Result<void>> m_result;
};

} // namespace ibscope
