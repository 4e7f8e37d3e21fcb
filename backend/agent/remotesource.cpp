// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/remotesource.h"

#include "agent/connection.h"
#include "agent/streamjoiner.h"
#include "base/overloaded.h"

#include <map>
#include <thread>
#include <utility>

namespace ibscope {

namespace {

class RemoteSource : public Source {
public:
    RemoteSource(AgentAddress address, AgentSetup setup, std::optional<RemoteShell> started)
        : m_address(std::move(address)), m_setup(std::move(setup)), m_started(std::move(started))
    {
        publishStatus({.phase = Phase::Connecting});
    }

    void submit(Command command) override
    {
        std::visit(Overloaded{[this](Schedule& schedule) { setSchedule(schedule); },
                              [this](WatchList& list) { setWatches(std::move(list.watches)); },
                              [this](Request& request) { m_held.push_back(std::move(request)); },
                              [this](Cancel& cancel) { cancelRequest(cancel.id); }},
                   command);
        releaseRequests();
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        if (m_output.empty() && !m_failure) {
            if (const auto worked = work(patience); !worked)
                loseAgent(worked.error());
            releaseRequests();
        }
        if (m_output.empty())
            return m_failure ? Result<std::optional<Update>>(tl::unexpect, *m_failure) : std::nullopt;
        std::optional<Update> update = std::move(m_output.front());
        m_output.pop_front();
        return update;
    }

private:
    using Phase = SourceStatus::Phase;
    using Activity = Schedule::Activity;

    struct SentRequest {
        /// 0 for one of our own.
        RequestId id = 0;
        bool writes = false;
        std::optional<Target> resolves;
    };

    LinkResult<void> work(Duration patience)
    {
        if (needsWritingAgent() && m_sent.empty()) {
            dropAgent();
            publishStatus({.phase = Phase::Connecting});
        }
        if (!m_connection && monotonicNow() < m_retryAt) {
            std::this_thread::sleep_for(std::min(patience, m_retryAt - monotonicNow()));
            return {};
        }
        if (!m_connection) {
            m_askedForWrites = m_schedule.allowWrites && !m_started;
            return AgentConnection::open(m_address, m_setup, m_askedForWrites, m_joiner.latest() + Duration(1),
                                         std::exchange(m_started, std::nullopt))
                .map([this](AgentConnection opened) { m_connection.emplace(std::move(opened)); });
        }
        auto message = m_connection->receive(patience);
        if (!message || !*message)
            return message.map([](auto&) {});
        return take(std::move(**message)).map_error([this](const Error& error) {
            return m_connection->violation(error);
        });
    }

    /// The default agent command has --allow-writes only once the user has allowed writes, which takes a new agent.
    bool needsWritingAgent() const
    {
        return m_connection && m_schedule.allowWrites && !m_askedForWrites && m_address.command.empty();
    }

    Result<void> take(FromAgent message)
    {
        if (const auto* welcome = std::get_if<Welcome>(&message))
            greet(*welcome);
        else if (auto* status = std::get_if<SourceStatus>(&message))
            takeStatus(std::move(*status));
        else if (auto* response = std::get_if<Response>(&message))
            return takeResponse(std::move(*response));
        else
            return takeData(std::move(message));
        return {};
    }

    /// A new agent must first learn of the ports that requests will name, in the way the last one did.
    void greet(const Welcome& welcome)
    {
        m_welcome = welcome;
        m_catchingUp = m_surveyed;
        sendSchedule();
        if (m_surveyed)
            return;
        for (const Target& target : m_resolved)
            sendRequest({.body = ResolveRequest{target}});
    }

    void takeStatus(SourceStatus status)
    {
        const bool surveyEnded = m_agentPhase == Phase::Discovering && status.phase == Phase::Running;
        m_agentPhase = status.phase;
        m_surveyed = m_surveyed || surveyEnded;
        if (surveyEnded && std::exchange(m_catchingUp, false))
            sendSchedule();
        if (status.phase == Phase::Running && !m_catchingUp) {
            m_hasRun = true;
            m_retryDelay = firstRetryDelay;
            if (std::exchange(m_interruption, std::nullopt))
                m_joiner.addEvent(EventKind::SourceRestored);
        }
        if (m_schedule.clearBeforeFull && !m_welcome->allowsWrites && status.problem.empty())
            status.problem = localized("The agent is read-only, so counters are not cleared before they fill.");
        publishStatus(std::move(status));
    }

    Result<void> takeResponse(Response response)
    {
        const auto sent = m_sent.extract(response.id);
        if (!sent)
            return failure("It answers a request that was never made.");
        response.id = sent.mapped().id;
        if (response.id == 0)
            return {};
        if (sent.mapped().resolves && !response.error && response.ports.empty())
            return failure("It answers a request with nothing.");
        if (sent.mapped().resolves && !response.error)
            m_resolved.push_back(*sent.mapped().resolves);
        return m_joiner.take(std::move(response));
    }

    Result<void> takeData(FromAgent message)
    {
        const std::size_t portsBefore = m_joiner.numbering().innerCount();
        return m_joiner.take(std::move(message)).map([&] {
            if (m_joiner.numbering().innerCount() != portsBefore && !m_watches.empty())
                m_connection->send(m_joiner.numbering().toInner(m_watches));
        });
    }

    void setSchedule(const Schedule& schedule)
    {
        m_schedule = schedule;
        if (m_welcome)
            sendSchedule();
    }

    void sendSchedule()
    {
        Schedule schedule = m_schedule;
        if (m_catchingUp && schedule.activity == Activity::Requests)
            schedule.activity = Activity::Survey;
        m_connection->send(schedule);
    }

    void setWatches(std::vector<Watch> watches)
    {
        m_watches = std::move(watches);
        if (m_welcome)
            m_connection->send(m_joiner.numbering().toInner(m_watches));
    }

    void releaseRequests()
    {
        // Nothing waits out an interruption: a reset that happened minutes later would be a surprise.
        const std::optional<Error>& obstacle = m_failure ? m_failure : m_interruption;
        const bool resolving = !m_sent.empty() && m_sent.begin()->second.id == 0;
        if (!obstacle && (!m_welcome || m_catchingUp || resolving || needsWritingAgent()))
            return;
        for (Request& request : std::exchange(m_held, {})) {
            if (obstacle)
                refuse(request.id, *obstacle);
            else if (m_joiner.numbering().toInner(request))
                sendRequest(std::move(request));
            else
                refuse(request.id, {localized("The request names a port that is no longer in the fabric.")});
        }
    }

    void sendRequest(Request request)
    {
        const auto* resolve = std::get_if<ResolveRequest>(&request.body);
        m_sent[++m_lastSent] = {request.id, isWrite(request), resolve ? std::optional(resolve->target) : std::nullopt};
        request.id = m_lastSent;
        m_connection->send(std::move(request));
    }

    void cancelRequest(RequestId id)
    {
        if (std::erase_if(m_held, [id](const Request& request) { return request.id == id; }) > 0)
            refuse(id, {localized("The request was cancelled."), ErrorKind::Cancelled});
        for (const auto& [sentAs, request] : m_sent) {
            if (request.id == id)
                m_connection->send(Cancel{sentAs});
        }
    }

    void refuse(RequestId id, Error error) { m_output.emplace_back(Response{.id = id, .error = std::move(error)}); }

    void loseAgent(const LinkFailure& lost)
    {
        for (const auto& [sentAs, request] : std::exchange(m_sent, {})) {
            if (request.writes)
                refuse(request.id, {localized("{} The write may or may not have been carried out, and is not repeated.",
                                              lost.error.message)});
            else if (request.id != 0)
                refuse(request.id, lost.error);
        }
        if (!std::exchange(m_interruption, lost.error))
            m_joiner.addEvent(EventKind::SourceLost);
        dropAgent();
        if (lost.permanent || !m_hasRun) {
            m_failure = lost.error;
            return;
        }
        m_retryAt = monotonicNow() + m_retryDelay;
        m_retryDelay = std::min(2 * m_retryDelay, longestRetryDelay);
        publishStatus({.phase = Phase::Interrupted, .problem = localized("{} Trying again.", lost.error.message)});
    }

    void dropAgent()
    {
        m_joiner.agentEnded(m_watches);
        m_connection.reset();
        m_welcome.reset();
        m_agentPhase = Phase::Connecting;
    }

    void publishStatus(SourceStatus status)
    {
        if (status.origin.empty())
            status.origin = m_address.name();
        else if (!m_address.sshHost.empty())
            status.origin = fmt::format("{}: {}", m_address.name(), status.origin);
        m_output.emplace_back(std::move(status));
    }

    const AgentAddress m_address;
    const AgentSetup m_setup;
    std::optional<RemoteShell> m_started;
    std::deque<Update> m_output;
    StreamJoiner m_joiner{m_output};

    // What every agent is told.
    Schedule m_schedule{.activity = Activity::Requests};
    std::vector<Watch> m_watches;
    std::vector<Target> m_resolved;
    bool m_surveyed = false;

    std::vector<Request> m_held;
    /// By the id that the agent knows.
    std::map<RequestId, SentRequest> m_sent;
    RequestId m_lastSent = 0;

    std::optional<AgentConnection> m_connection;
    std::optional<Welcome> m_welcome;
    Phase m_agentPhase = Phase::Connecting;
    bool m_askedForWrites = false;
    bool m_catchingUp = false;

    bool m_hasRun = false;
    std::optional<Error> m_interruption;
    std::optional<Error> m_failure;
    Time m_retryAt;
    Duration m_retryDelay = firstRetryDelay;
};

} // namespace

Result<std::unique_ptr<Source>> makeRemoteSource(AgentAddress address, AdapterChoice adapter, PollerSettings poller,
                                                 std::optional<RemoteShell> started)
{
    if (const auto checked = checkAgentAddress(address); !checked)
        return failureOf(checked);
    return std::make_unique<RemoteSource>(std::move(address),
                                          AgentSetup{std::move(adapter), std::move(poller.keys), poller.discovery,
                                                     poller.limits.timeout, !poller.vendorReads},
                                          std::move(started));
}

} // namespace ibscope
