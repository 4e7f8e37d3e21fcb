// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pacing.h"
#include "polling/source.h"

#include <deque>
#include <mutex>

namespace ibscope {

using ClientId = std::uint64_t;

/// Makes one schedule, one list of watches and one paced line of requests of what all clients want. Any thread may
/// call.
class SharedPolling {
public:
    static constexpr Duration usualPeriod = std::chrono::seconds(10);
    /// Reads a second, for all clients together.
    static constexpr double watchBudget = 1500;

    /// Without a period in `own` it is usualPeriod, or more on a large fabric.
    explicit SharedPolling(Schedule own) : m_own(std::move(own)) {}

    /// Fails for a request that is not taken on. The requests of one `user` share a budget.
    Result<void> submit(ClientId client, std::uint32_t user, Command command);
    void forget(ClientId client);
    void noteSweep(const Sweep& sweep);

    /// What the source is to be given now. Requests have new ids.
    std::vector<Command> takeCommands(Time now);
    /// Gives a response the id that its client chose. Absent if that has left.
    std::optional<ClientId> claim(Response& response);

private:
    struct Client {
        std::uint32_t user = 0;
        std::optional<Schedule> schedule;
        std::vector<Watch> watches;
        std::deque<Request> waiting;
        /// The client's id of each request that the source has, by the source's.
        std::map<RequestId, RequestId> open;
    };

    Schedule mergedSchedule() const;
    std::vector<Watch> mergedWatches(Duration sweepPeriod) const;
    void passOnRequests(Client& client, Time now, std::vector<Command>& commands);
    void passOn(Client& client, Request request, std::vector<Command>& commands);

    const Schedule m_own;
    std::mutex m_mutex;
    std::map<ClientId, Client> m_clients;
    std::uint32_t m_madsInSweep = 0;
    std::size_t m_ports = 0;
    bool m_changed = true;
    Time m_nextMerge = Time::min();
    std::optional<Schedule> m_schedule;
    std::vector<Watch> m_watches;
    std::vector<Command> m_ready;
    RequestId m_lastRequest = 0;
    std::map<std::uint32_t, RateLimit> m_userLimits;
    /// Apart, so that one audit holds up nobody's single reads.
    RateLimit m_bulkLimit{std::chrono::milliseconds(1), 1};
};

} // namespace ibscope
