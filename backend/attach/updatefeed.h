// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/replier.h"

namespace ibscope::attach {

/// One client's commands to the collector, and the updates that it gets for them. A client that falls behind holds no
/// memory: what it has missed is replayed from the history.
class UpdateFeed {
public:
    explicit UpdateFeed(ServedCollector& collector) : m_collector(collector) {}

    /// `size` is that of its frame. Fails if the client goes on asking without taking the responses.
    Result<void> submit(Command command, std::size_t size);
    /// Answers a request in the collector's place.
    Result<void> refuse(RequestId id, Error reason);
    /// From the collector's thread.
    void noteUpdate(const Update& update);

    /// Queues from now on what the call will send.
    void prepare(const FollowUpdates& query);
    /// Until the call is dropped. A client may make it once.
    Result<void> run(const FollowUpdates& query, Replier& replier);

private:
    struct Work {
        std::deque<Update> updates;
        /// Some were dropped before these.
        bool behind = false;
        Schedule schedule{.activity = Schedule::Activity::Requests};
    };

    Work awaitWork(const Schedule& known, const std::stop_token& stop);
    Result<void> begin(Replier& replier);
    Result<void> sendStates(Replier& replier);
    Result<void> catchUp(Replier& replier);
    Result<void> send(Update update, Replier& replier);

    ServedCollector& m_collector;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Work m_work;
    std::size_t m_weight = 0;
    bool m_running = false;
    bool m_takesAll = false;
    /// With the sizes of their frames.
    std::map<RequestId, std::size_t> m_openRequests;
    std::size_t m_openBytes = 0;

    // Only run() uses the rest.
    Schedule m_schedule{.activity = Schedule::Activity::Requests};
    StreamMark m_mark;
    bool m_pausePending = false;
};

} // namespace ibscope::attach
