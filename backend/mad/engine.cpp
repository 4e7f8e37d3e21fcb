// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/engine.h"

#include "mad/registerquery.h"
#include "mad/requestqueue.h"
#include "mad/wire.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

/// The transport reports timeouts itself, but not every failure: our own deadline follows its.
constexpr Duration deadlineGrace = 20ms;
constexpr Duration firstBusyPause = 10ms;
constexpr std::uint8_t maxBusyReplies = 5;
constexpr std::uint8_t maxRedirects = 3;
/// A reply is timed when it is read. After a longer absence than this, counters are asked for again.
constexpr Duration longestAbsence = 50ms;
constexpr Guid administratorGuid = 0x0200000000000002;

} // namespace

class Engine::Implementation {
public:
    Implementation(Transport& transport, const EngineLimits& limits, KeyRing keys)
        : transport(transport), m_limits(limits), m_keys(std::move(keys)), m_queue(limits)
    {
    }

    void submit(MadRequest request, ReplyHandler handler, bool mayWrite)
    {
        if ((request.method == MadMethod::Set && !mayWrite) || !canEncode(request) ||
            (request.madClass == MadClass::Vendor && !onlyReads(request)))
            m_refused.push_back(std::move(handler));
        else
            m_queue.push(std::move(request), std::move(handler));
    }

    Result<void> pump(Time deadline)
    {
        m_handled = false;
        Time now = transport.now();
        if (!m_flights.empty() && now - m_lastListened > longestAbsence) {
            for (auto& [id, flight] : m_flights)
                flight.timeUncertain = true;
        }
        do {
            endRefused(now);
            dispatch(now);
            if (m_handled || m_failure)
                break;
            const auto packet = transport.receive(std::min({deadline, m_nextTimer, m_queue.nextBackgroundTurn()}));
            now = transport.now();
            if (!packet)
                m_failure = packet.error();
            else if (*packet)
                accept(**packet, now);
            else if (now >= m_nextTimer)
                runTimers(now);
        } while (!m_handled && !m_failure && now < deadline);
        m_lastListened = now;
        if (!m_failure)
            return {};
        abandonAll(now);
        return tl::unexpected(*std::exchange(m_failure, std::nullopt));
    }

    bool idle() const { return m_flights.empty() && m_queue.empty() && m_refused.empty(); }

    Transport& transport;
    EngineCounts counts;

private:
    /// A request that holds a slot.
    struct Flight {
        RequestQueue::Entry entry;
        Time timer;
        /// The timer ends a pause after a busy reply, not the wait for a reply.
        bool pausing = false;
        bool timeUncertain = false;
        bool repeatedForTime = false;
        std::uint8_t busyReplies = 0;
        std::uint8_t redirects = 0;
    };
    using Flights = std::unordered_map<std::uint32_t, Flight>;
    using RedirectKey = std::tuple<Guid, Lid, MadClass>;

    static RedirectKey redirectKeyOf(const MadRequest& request)
    {
        return {request.portGuid, request.address.lid, request.madClass};
    }

    void dispatch(Time now)
    {
        while (!m_failure) {
            auto entry = m_queue.take(now);
            if (!entry)
                break;
            send({.entry = std::move(*entry)}, now);
        }
    }

    Address addressFor(const MadRequest& request) const
    {
        if (isSmp(request.madClass)) {
            const bool directed = request.madClass == MadClass::SubnetDirected;
            return {.lid = directed ? permissiveLid : request.address.lid, .queuePair = 0, .qKey = 0};
        }
        const auto redirect = m_redirects.find(redirectKeyOf(request));
        Address address = redirect == m_redirects.end() ? request.address : redirect->second;
        if (m_globalRoutePrefix && !address.gid) {
            const bool administration = request.madClass == MadClass::Administration;
            address.gid = Gid{*m_globalRoutePrefix, administration ? administratorGuid : request.portGuid};
        }
        return address;
    }

    /// Only a refused send reveals that a port needs global route headers.
    bool learnOfGlobalRoutes()
    {
        if (m_globalRoutePrefix)
            return false;
        if (const auto port = transport.localPort(); port && port->needsGlobalRoute)
            m_globalRoutePrefix = port->subnetPrefix;
        return m_globalRoutePrefix.has_value();
    }

    /// Each send has an id of its own, so a late reply to an earlier one is a stray.
    void send(Flight flight, Time now)
    {
        const MadRequest& request = flight.entry.request;
        const std::uint32_t id = ++m_lastTransactionId;
        const KeySet& keys = request.madClass == MadClass::Congestion ? m_keys.congestion
                             : request.madClass == MadClass::Vendor   ? m_keys.vendor
                                                                      : m_keys.management;
        const MadBytes mad = encodeRequest(request, id, keys.keyFor(request.portGuid));
        const Duration timeout = std::max(m_limits.timeout, request.responseTime);

        auto sent = transport.send(addressFor(request), mad, timeout);
        if (!sent && sent.error().kind != ErrorKind::AdapterLost && learnOfGlobalRoutes())
            sent = transport.send(addressFor(request), mad, timeout);
        if (!sent) {
            if (sent.error().kind == ErrorKind::AdapterLost)
                m_failure = sent.error();
            finish(flight, {.outcome = Outcome::NotSent, .time = now});
            return;
        }
        ++(isSmp(request.madClass) ? counts.smpsSent : counts.othersSent);
        flight.pausing = flight.timeUncertain = false;
        hold(id, std::move(flight), now + timeout + deadlineGrace);
    }

    void hold(std::uint32_t id, Flight flight, Time until)
    {
        flight.timer = until;
        m_nextTimer = std::min(m_nextTimer, until);
        if (!m_spareFlight) {
            m_flights.emplace(id, std::move(flight));
            return;
        }
        m_spareFlight.key() = id;
        m_spareFlight.mapped() = std::move(flight);
        m_flights.insert(std::exchange(m_spareFlight, {}));
    }

    void accept(const Packet& packet, Time now)
    {
        const auto found =
            packet.bytes.size() >= madHeaderSize ? m_flights.find(transactionIdOf(packet.bytes)) : m_flights.end();
        if (found == m_flights.end() || found->second.pausing) {
            ++counts.strays;
            return;
        }
        const std::uint32_t id = found->first;
        m_spareFlight = m_flights.extract(found);
        Flight flight = std::move(m_spareFlight.mapped());
        if (packet.timedOut)
            return timeOut(std::move(flight), now);
        const MadRequest& request = flight.entry.request;
        if (!isResponseTo(request, packet.bytes)) {
            ++counts.malformed;
            return retryOrEnd(std::move(flight), Outcome::Malformed, now);
        }

        const MadStatus status = statusOf(packet.bytes);
        if (status.busy() && flight.busyReplies < maxBusyReplies) {
            const Time until = now + firstBusyPause * (1 << flight.busyReplies++);
            flight.pausing = true;
            return hold(id, std::move(flight), until);
        }
        if (status.redirect() && !isSmp(request.madClass) && request.madClass != MadClass::Vendor &&
            flight.redirects++ < maxRedirects) {
            if (const auto target = redirectTarget(packet.bytes)) {
                m_redirects[redirectKeyOf(request)] = *target;
                return send(std::move(flight), now);
            }
        }
        if (status.busy() || status.redirect()) {
            m_redirects.erase(redirectKeyOf(request));
            return finish(flight, {.outcome = Outcome::NoReply, .status = status.bits, .time = packet.time});
        }
        if (flight.timeUncertain && request.madClass == MadClass::Performance && request.method == MadMethod::Get &&
            !std::exchange(flight.repeatedForTime, true))
            return send(std::move(flight), now);
        finish(flight, {status.outcome(), status.bits, packet.time,
                        status.bits == 0 ? packet.bytes : std::span<const std::uint8_t>()});
    }

    void timeOut(Flight flight, Time now)
    {
        ++counts.timeouts;
        m_redirects.erase(redirectKeyOf(flight.entry.request));
        retryOrEnd(std::move(flight), Outcome::NoReply, now);
    }

    void retryOrEnd(Flight flight, Outcome outcome, Time now)
    {
        MadRequest& request = flight.entry.request;
        if (request.retries == 0 || request.method == MadMethod::Set)
            return finish(flight, {.outcome = outcome, .time = now});
        --request.retries;
        send(std::move(flight), now);
    }

    void runTimers(Time now)
    {
        std::vector<std::uint32_t> due;
        m_nextTimer = Time::max();
        for (const auto& [id, flight] : m_flights) {
            if (flight.timer <= now)
                due.push_back(id);
            else
                m_nextTimer = std::min(m_nextTimer, flight.timer);
        }
        for (const std::uint32_t id : due) {
            Flight flight = std::move(m_flights.extract(id).mapped());
            if (flight.pausing)
                send(std::move(flight), now);
            else
                timeOut(std::move(flight), now);
        }
    }

    void finish(const Flight& flight, const MadReply& reply)
    {
        m_queue.release(flight.entry);
        m_handled = true;
        flight.entry.handler(reply);
    }

    void endRefused(Time now)
    {
        for (const ReplyHandler& handler : std::exchange(m_refused, {})) {
            m_handled = true;
            handler({.outcome = Outcome::NotSent, .time = now});
        }
    }

    void abandonAll(Time now)
    {
        // NoReply would blame the nodes for the adapter's failure. Only a Set gets it, since it may have been
        // delivered.
        for (const auto& [id, flight] : std::exchange(m_flights, {})) {
            const bool write = flight.entry.request.method == MadMethod::Set;
            finish(flight, {.outcome = write ? Outcome::NoReply : Outcome::NotSent, .time = now});
        }
        while (!idle()) {
            for (RequestQueue::Entry& entry : m_queue.takeAll())
                m_refused.push_back(std::move(entry.handler));
            endRefused(now);
        }
        m_redirects.clear();
    }

    EngineLimits m_limits;
    KeyRing m_keys;
    RequestQueue m_queue;
    Flights m_flights;
    /// The place of the last that ended, which saves allocating one for the next.
    Flights::node_type m_spareFlight;
    std::vector<ReplyHandler> m_refused;
    std::map<RedirectKey, Address> m_redirects;
    std::optional<std::uint64_t> m_globalRoutePrefix;
    std::optional<Error> m_failure;
    /// No later than the earliest timer of any flight.
    Time m_nextTimer = Time::max();
    Time m_lastListened;
    std::uint32_t m_lastTransactionId = 0;
    bool m_handled = false;
};

Engine::Engine(Transport& transport, EngineLimits limits, KeyRing keys)
    : m_implementation(std::make_unique<Implementation>(transport, limits, std::move(keys)))
{
}

Engine::~Engine() = default;

void Engine::submit(MadRequest request, ReplyHandler handler)
{
    m_implementation->submit(std::move(request), std::move(handler), false);
}

void Engine::submitWrite(MadRequest request, ReplyHandler handler)
{
    m_implementation->submit(std::move(request), std::move(handler), true);
}

Result<void> Engine::pump(Time deadline)
{
    return m_implementation->pump(deadline);
}

Result<void> Engine::drain()
{
    while (!idle()) {
        if (auto pumped = pump(Time::max()); !pumped)
            return pumped;
    }
    return {};
}

bool Engine::idle() const
{
    return m_implementation->idle();
}

Transport& Engine::transport() const
{
    return m_implementation->transport;
}

const EngineCounts& Engine::counts() const
{
    return m_implementation->counts;
}

} // namespace ibscope
