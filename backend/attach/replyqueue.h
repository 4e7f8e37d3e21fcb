// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/protocol.h"
#include "attach/waker.h"

#include <condition_variable>
#include <deque>

namespace ibscope::attach {

/// The replies that wait for one client's socket, by call. Whoever sends more than the client takes has to wait.
class ReplyQueue {
public:
    /// What says that the call has been dropped. Absent if the id is in use, or too many calls are open.
    std::optional<std::stop_token> open(CallId call);
    void drop(CallId call);
    void dropAll();
    void noteConsumed(const Consumed& consumed);

    /// Compresses the reply and queues it. It fails once `stop` is requested.
    Result<void> send(CallId call, std::string_view reply, const std::stop_token& stop);
    void waitUntilConsumed(CallId call, const std::stop_token& stop);
    /// After the replies that wait.
    void end(CallEnded ended);

    /// A piece or an end of the call whose turn it is. waker() tells when there may be another.
    std::optional<FromCollector> next();
    const Waker& waker() const { return m_waker; }

private:
    struct OpenCall {
        std::stop_source dropped;
        std::deque<std::string> replies;
        /// Of the first reply.
        std::size_t sent = 0;
        std::uint64_t unconsumed = 0;
        std::optional<CallEnded> ended;
    };

    std::uint64_t unconsumedOf(CallId call) const;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::map<CallId, OpenCall> m_calls;
    std::size_t m_queuedBytes = 0;
    CallId m_lastServed = 0;
    Waker m_waker;
};

} // namespace ibscope::attach
