// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/server.h"

#include "agent/bytestream.h"
#include "agent/deltas.h"
#include "agent/slurm/slurmsource.h"
#include "agent/throttle.h"
#include "base/overloaded.h"

#include <poll.h>

#include <algorithm>

namespace ibscope {

namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostOpenRequests = 4096;

class ClientServer {
public:
    explicit ClientServer(const AgentSettings& settings) : m_settings(settings)
    {
        stopBlocking(settings.input);
        stopBlocking(settings.output);
        m_output.append(fmt::format("{}{} {}\n", greetingMark, protocolVersion, IBSCOPE_VERSION));
    }

    Result<void> serve()
    {
        while (m_output.writeTo(m_settings.output)) {
            if (!m_commanded)
                waitFor(m_settings.input, POLLIN);
            const auto bytes = readAvailable(m_settings.input);
            if (!bytes)
                break;
            m_input.append(*bytes);
            if (auto served = takeFrames().and_then([&] { return pollOnce(!bytes->empty()); }); !served) {
                sayLast(served.error());
                return served;
            }
        }
        return {};
    }

private:
    static bool waitFor(int descriptor, short event)
    {
        pollfd wanted{descriptor, event, 0};
        return poll(&wanted, 1, 5000) > 0;
    }

    void sayLast(const Error& error)
    {
        m_output.append(encodeFrame(FromAgent(error)));
        while (m_output.writeTo(m_settings.output) && m_output.size() > 0 && waitFor(m_settings.output, POLLOUT)) {
        }
    }

    void send(const FromAgent& message)
    {
        const std::string frame = encodeFrame(message);
        m_output.append(frame);
        m_throttle->sent(frame.size(), std::holds_alternative<SweepDelta>(message));
        m_lastSent = monotonicNow();
    }

    /// ibsim's library cannot poll its descriptors together with others, so the two sides take turns.
    Result<void> pollOnce(bool inputMayFollow)
    {
        if (!m_commanded)
            return {};
        if (m_output.size() > 2 * largestFrameFromAgent)
            return failure("The client asks for more than it reads.");
        auto update = m_poller->next(inputMayFollow ? 0ms : m_output.size() > 0 ? 2ms : 10ms);
        if (!update)
            return failureOf(update);
        if (*update) {
            m_openRequests -= std::holds_alternative<Response>(**update) ? 1 : 0;
            if (const auto message = m_packer.pack(std::move(**update)))
                send(*message);
        } else if (m_output.size() == 0 && monotonicNow() - m_lastSent > heartbeatGap) {
            send(Heartbeat{});
        }
        return {};
    }

    Result<void> takeFrames()
    {
        for (;;) {
            const auto payload = m_input.next();
            if (!payload || !*payload)
                return payload.map([](auto) {});
            if (auto taken = decodeToAgent(**payload).and_then([this](ToAgent message) { return take(message); });
                !taken)
                return taken;
        }
    }

    Result<void> take(ToAgent& message)
    {
        const auto* unknown = std::get_if<UnknownMessage>(&message);
        if (unknown && unknown->request == 0)
            return {};
        if (std::holds_alternative<AgentSetup>(message) == (m_poller != nullptr))
            return failure("The client must choose the adapter first, and only once.");
        if (auto* setup = std::get_if<AgentSetup>(&message))
            return open(std::move(*setup));
        if (const auto* receipt = std::get_if<Receipt>(&message))
            return m_throttle->acknowledged(receipt->frames);
        if (unknown) {
            refuse(unknown->request, localized("The agent is version {}, which does not know this request. Upgrade it.",
                                               IBSCOPE_VERSION));
            return {};
        }
        m_commanded = true;
        std::visit(Overloaded{[this](Schedule& schedule) { takeSchedule(schedule); },
                              [this](WatchList& watches) { m_throttle->setWatches(std::move(watches)); },
                              [this](Request& request) { takeRequest(std::move(request)); },
                              [this](Cancel& cancel) { m_poller->submit(cancel); }},
                   std::get<Command>(message));
        return {};
    }

    /// The windows that keep polling gentle are not the client's to widen.
    Result<void> open(AgentSetup setup)
    {
        auto transport = m_settings.openTransport(setup.adapter);
        if (!transport)
            return failureOf(transport);
        const Time now = (*transport)->now();
        const EngineLimits limits{.timeout = std::clamp<Duration>(setup.timeout, 1ms, 1min)};
        m_poller = withSlurmJobs(makePoller(std::move(*transport), {.limits = limits,
                                                                    .keys = std::move(setup.keys),
                                                                    .discovery = setup.discovery,
                                                                    .vendorReads = !setup.noVendorReads}));
        m_throttle.emplace(*m_poller);
        send(Welcome{now, m_settings.allowWrites});
        return {};
    }

    void takeSchedule(Schedule schedule)
    {
        schedule.allowWrites = schedule.allowWrites && m_settings.allowWrites;
        m_throttle->setSchedule(schedule);
    }

    void refuse(RequestId id, std::string reason) { send(Response{.id = id, .error = Error{std::move(reason)}}); }

    void takeRequest(Request request)
    {
        if (isWrite(request) && !m_settings.allowWrites)
            return refuse(request.id, localized("The agent is read-only. Add --allow-writes to the agent command."));
        if (m_openRequests >= mostOpenRequests)
            return refuse(request.id, localized("The agent is busy with {} other requests.", m_openRequests));
        ++m_openRequests;
        m_poller->submit(std::move(request));
    }

    const AgentSettings& m_settings;
    FrameSplitter m_input{largestFrameToAgent};
    Backlog m_output;
    Time m_lastSent;
    std::unique_ptr<Source> m_poller;
    std::optional<Throttle> m_throttle;
    UpdatePacker m_packer;
    /// Until then the poller would report itself running, with nothing to do.
    bool m_commanded = false;
    std::size_t m_openRequests = 0;
};

} // namespace

Result<void> serveClient(const AgentSettings& settings)
{
    return ClientServer(settings).serve();
}

} // namespace ibscope
