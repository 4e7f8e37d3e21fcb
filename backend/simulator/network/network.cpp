// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/network/network.h"

#include "mad/wire.h"
#include "simulator/devices/congestionagent.h"
#include "simulator/devices/performanceagent.h"
#include "simulator/devices/subnetagent.h"

#include <utility>

namespace ibscope::sim {
namespace {

constexpr Duration wireTimeEachWay{10};
constexpr Duration lateness = std::chrono::milliseconds(50);
constexpr std::size_t pendingIdSlots = 1024;
constexpr std::size_t maxLoggedSets = 65536;
constexpr std::uint8_t getResponse = 0x81;
constexpr std::uint8_t getTableResponse = 0x92;

void markAsReply(std::span<std::uint8_t> mad, Status status)
{
    const bool directed = mad[1] == static_cast<std::uint8_t>(MadClass::SubnetDirected);
    mad[3] = mad[3] == static_cast<std::uint8_t>(MadMethod::GetTable) ? getTableResponse : getResponse;
    writeBigEndian(mad, 4, static_cast<std::uint16_t>(static_cast<unsigned>(status) | (directed ? 0x8000 : 0)));
}

} // namespace

Network::Network(Topology complete, const SimulationSettings& settings)
    : clock(settings),
      model(std::move(complete), settings, clock.now()),
      m_queues(model.nodes.size()),
      m_random(~settings.seed)
{
}

AttachmentId Network::attach(PortIndex agent)
{
    m_attachments.push_back(std::make_unique<Attachment>());
    m_attachments.back()->agent = agent;
    m_attachments.back()->pendingIds.resize(pendingIdSlots);
    return m_attachments.size() - 1;
}

void Network::detach(AttachmentId attachment)
{
    while (take(attachment)) {
    }
    m_attachments[attachment].reset();
}

Result<void> Network::send(AttachmentId attachment, const Address& address, const MadBytes& mad, Duration timeout)
{
    const Time now = clock.now();
    runUntil(now);
    Attachment& sender = *m_attachments[attachment];
    if (auto sendable = checkSendable(sender, address, mad); !sendable)
        return sendable;

    Parcel& parcel = newParcel();
    parcel.address = address;
    parcel.attachment = attachment;
    parcel.requestId = requestIdOf(mad);
    sender.pendingIds[parcel.requestId % pendingIdSlots] = parcel.requestId;
    parcel.wantsReply = timeout > Duration::zero();
    parcel.deadline = now + timeout;
    Exchange& exchange = parcel.exchange;
    exchange.mad = mad;
    locate(sender.agent, address, exchange);
    count(exchange);
    if (exchange.entry == noPort || !isAdmitted(address, exchange)) {
        expect(parcel, Step::TimeOut, parcel.deadline);
        return {};
    }

    const SetAgent& agent = model.nodeOf(exchange.entry).agent;
    const Duration jitter{
        agent.jitter > Duration::zero() ? m_random.below(static_cast<std::uint64_t>(agent.jitter.count()) + 1) : 0};
    Time& busyUntil = m_queues[model.topology.port(exchange.entry).node].busyUntil;
    busyUntil = std::max(busyUntil, now + wireTimeEachWay) + agent.serviceTime + jitter;
    const Time arrival = busyUntil + wireTimeEachWay;
    if (arrival <= parcel.deadline) {
        expect(parcel, Step::Serve, arrival);
    } else {
        // The device still does the work, and the kernel throws its reply away.
        expect(unawaitedCopyOf(parcel), Step::Serve, arrival);
        expect(parcel, Step::TimeOut, parcel.deadline);
    }
    return {};
}

std::optional<Packet> Network::take(AttachmentId attachment)
{
    Attachment& receiver = *m_attachments[attachment];
    if (receiver.lent != nullptr)
        m_spareParcels.push_back(std::exchange(receiver.lent, nullptr));
    if (receiver.inbox.empty())
        return std::nullopt;
    const Parcel& parcel = *(receiver.lent = receiver.inbox.front());
    receiver.inbox.pop_front();
    const Exchange& exchange = parcel.exchange;
    if (parcel.step == Step::TimeOut)
        return Packet{std::span(exchange.mad).first(madHeaderSize), parcel.time, true};
    return Packet{exchange.table.empty() ? std::span(exchange.mad).first(parcel.size) : std::span(exchange.table),
                  parcel.time, false};
}

PortIndex Network::destinationOf(AttachmentId attachment, const Address& address, const MadBytes& mad)
{
    Exchange exchange;
    exchange.mad = mad;
    locate(m_attachments[attachment]->agent, address, exchange);
    return exchange.agent;
}

void Network::runUntil(Time time)
{
    while (!m_arrivals.empty() && m_arrivals.top().time <= time) {
        Parcel& parcel = *m_arrivals.top().parcel;
        m_arrivals.pop();
        model.advanceTo(parcel.time);
        if (parcel.step == Step::Serve)
            serve(parcel);
        else
            deliver(parcel);
    }
    model.advanceTo(time);
}

void Network::resetStatistics()
{
    statistics = {};
    receivedSets.clear();
    for (NodeQueue& queue : m_queues)
        queue.received = 0;
}

void Network::count(const Exchange& exchange)
{
    const MadClass madClass = exchange.madClass();
    statistics.sets += exchange.isSet() ? 1U : 0U;
    if (isSmp(madClass)) {
        ++statistics.smps;
        statistics.mostSmpsInFlight = std::max(statistics.mostSmpsInFlight, ++m_smpsInFlight);
    } else {
        ++(madClass == MadClass::Administration ? statistics.administration
           : madClass == MadClass::Congestion   ? statistics.congestion
                                                : statistics.performance);
        statistics.mostOthersInFlight = std::max(statistics.mostOthersInFlight, ++m_othersInFlight);
    }
    if (exchange.entry != noPort) {
        NodeQueue& queue = m_queues[model.topology.port(exchange.entry).node];
        ++queue.received;
        statistics.mostInFlightToOneNode = std::max(statistics.mostInFlightToOneNode, ++queue.inFlight);
    }
}

void Network::serve(Parcel& parcel)
{
    Exchange& exchange = parcel.exchange;
    const SetAgent& agent = model.nodeOf(exchange.entry).agent;
    const std::uint8_t method = exchange.mad[3];
    const Status status = m_random.chance(agent.busyShare) ? Status::Busy : answer(exchange);
    statistics.keyViolations += status == Status::WrongKey ? 1U : 0U;
    if (!parcel.awaited) {
        m_spareParcels.push_back(&parcel);
        return;
    }
    markAsReply(exchange.table.empty() ? std::span<std::uint8_t>(exchange.mad) : std::span(exchange.table), status);
    const auto timeOut = [&] {
        exchange.mad[3] = method;
        exchange.mad[4] = exchange.mad[5] = 0;
        expect(parcel, Step::TimeOut, parcel.deadline);
    };
    const auto& filter = model.intercept.filter;
    if (status >= Status::WrongKey ||
        (filter && exchange.table.empty() && !filter(model.topology.nodeOf(exchange.entry).guid, exchange.mad))) {
        timeOut();
    } else if (m_random.chance(agent.lateShare)) {
        expect(unawaitedCopyOf(parcel), Step::Deliver, parcel.deadline + lateness);
        timeOut();
    } else {
        misbehave(parcel, agent);
        deliver(parcel);
    }
}

Status Network::answer(Exchange& exchange)
{
    const MadClass madClass = exchange.madClass();
    const bool administration = madClass == MadClass::Administration;
    if (!isSmp(madClass) && !administration && madClass != MadClass::Performance && madClass != MadClass::Congestion)
        return Status::Unsupported;
    if (exchange.mad[0] != 1 || exchange.mad[2] != classVersion(madClass))
        return Status::BadVersion;
    if (exchange.method() != MadMethod::Get && !exchange.isSet() &&
        !(administration && exchange.method() == MadMethod::GetTable))
        return Status::BadMethod;
    if (isSmp(madClass))
        return serveSubnet(model, exchange);
    if (administration)
        return serveAdministration(model, exchange);
    if (exchange.isSet()) {
        if (receivedSets.size() == maxLoggedSets)
            receivedSets.pop_front();
        const std::uint8_t number =
            madClass == MadClass::Performance ? exchange.data()[1] : model.topology.port(exchange.agent).number;
        receivedSets.push_back({model.now(),
                                {model.topology.nodeOf(exchange.agent).guid, number},
                                madClass,
                                exchange.attributeId(),
                                exchange.mad});
    }
    return madClass == MadClass::Performance ? servePerformance(model, exchange) : serveCongestion(model, exchange);
}

void Network::misbehave(Parcel& parcel, const SetAgent& agent)
{
    if (m_random.chance(agent.shortShare))
        parcel.size = madHeaderSize + m_random.below(madSize - madHeaderSize);
    if (m_random.chance(agent.corruptShare)) {
        // The base version, the attribute and the modifier: what a receiver can check.
        constexpr std::array<std::size_t, 3> checkable{0, 17, 23};
        parcel.exchange.mad[checkable[m_random.below(checkable.size())]] ^= 0x40;
    }
    if (m_random.chance(agent.duplicateShare))
        expect(unawaitedCopyOf(parcel), Step::Deliver, parcel.time + agent.serviceTime);
}

void Network::deliver(Parcel& parcel)
{
    const Exchange& exchange = parcel.exchange;
    Attachment* receiver = m_attachments[parcel.attachment].get();
    if (parcel.awaited) {
        --(exchange.queuePair == 0 ? m_smpsInFlight : m_othersInFlight);
        if (exchange.entry != noPort)
            --m_queues[model.topology.port(exchange.entry).node].inFlight;
        if (receiver != nullptr)
            receiver->pendingIds[parcel.requestId % pendingIdSlots] = 0;
    }
    if (receiver != nullptr && parcel.wantsReply)
        receiver->inbox.push_back(&parcel);
    else
        m_spareParcels.push_back(&parcel);
}

Network::Parcel& Network::newParcel()
{
    if (m_spareParcels.empty())
        return m_parcels.emplace_back();
    Parcel& parcel = *m_spareParcels.back();
    m_spareParcels.pop_back();
    parcel.exchange.table = std::vector<std::uint8_t>();
    parcel.size = madSize;
    parcel.awaited = true;
    return parcel;
}

Network::Parcel& Network::unawaitedCopyOf(const Parcel& parcel)
{
    Parcel& copy = newParcel() = parcel;
    copy.awaited = false;
    return copy;
}

void Network::expect(Parcel& parcel, Step step, Time time)
{
    parcel.step = step;
    parcel.time = time;
    m_arrivals.push({time, m_order++, &parcel});
}

} // namespace ibscope::sim
