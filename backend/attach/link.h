// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/waker.h"
#include "attach/wire.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace ibscope::attach {

/// A client's way to a collector. Its thread passes the calls of any thread over a wire, and opens another wire when
/// that is lost. Until then calls fail at once.
class Link {
public:
    struct State {
        /// Counts from 1.
        std::uint64_t connections = 1;
        /// Why there is no connection.
        std::optional<Error> trouble;
        /// None will be tried again.
        bool closed = false;
        /// It was closed because the client is leaving.
        bool left = false;
    };

    /// One call, which is dropped when this goes.
    class OpenCall {
    public:
        OpenCall(Link& link, std::vector<HeldId> held, Query query);
        OpenCall(const OpenCall&) = delete;
        OpenCall& operator=(const OpenCall&) = delete;
        ~OpenCall();

        /// The next reply, still compressed. Nothing if `patience` runs out or the call has ended well.
        Result<std::optional<std::string>> next(const std::stop_token& stop, Duration patience = std::chrono::years(1));
        /// Sends it only over the connection that has the call.
        void send(Command command);
        /// As in CallEnded.
        HeldId replyId() const { return m_ended ? m_ended->reply : 0; }

    private:
        friend Link;

        Link& m_link;
        CallId m_id = 0;
        // The link's mutex guards the rest.
        std::string m_partial;
        std::deque<std::string> m_replies;
        std::size_t m_bytesHeld = 0;
        std::size_t m_bytesConsumed = 0;
        std::optional<CallEnded> m_ended;
    };

    /// `givesUp` is asked on the link's thread until close(), and closes the link.
    Link(CollectorAddress address, Wire wire, std::function<bool()> givesUp);

    const CollectorAddress& address() const { return m_address; }
    State state() const;
    /// Waits until it is other than `known`.
    State awaitChange(const State& known, const std::stop_token& stop, Duration patience = std::chrono::years(1));

    /// For good. The first reason stands.
    void fail(Error reason);
    /// The same, and waits for the thread.
    void close();

private:
    void run(Wire wire, const std::stop_token& stop);
    LinkFailure converse(Wire& wire, const std::stop_token& stop);
    Result<void> take(std::vector<FromCollector> messages);
    void lose(const LinkFailure& lost, bool leaving = false);
    /// With the mutex held.
    void post(const ToCollector& message);

    const CollectorAddress m_address;
    const std::function<bool()> m_givesUp;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    State m_state;
    std::map<CallId, OpenCall*> m_calls;
    CallId m_lastCall = 0;
    std::string m_unsent;
    Waker m_waker;
    std::jthread m_thread;
};

} // namespace ibscope::attach
