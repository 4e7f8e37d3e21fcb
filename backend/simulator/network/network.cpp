// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/network/network.h"

#include "mad/wire.h"
#include "simulator/devices/congestionagent.h"
#include "simulator/devices/performanceagent.h"
#include "simulator/devices/registers.h"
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

AttachmentId Network::attach(PortIndex endport)
{
    m_attachments.push_back(std::make_unique<Attachment>());
    m_attachments.back()->endport = endport;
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

    PendingMad& pending = newPendingMad();
    pending.address = address;
    pending.attachment = attachment;
    pending.requestId = requestIdOf(mad);
    sender.pendingIds[pending.requestId % pendingIdSlots] = pending.requestId;
    pending.wantsReply = timeout > Duration::zero();
    pending.deadline = now + timeout;
    Exchange& exchange = pending.exchange;
    exchange.mad = mad;
    pending.isVendorMad = exchange.madClass() == MadClass::Vendor;
    locate(sender.endport, address, exchange);
    count(exchange);
    if (exchange.entry == noPort || !isAdmitted(address, exchange)) {
        expect(pending, Step::TimeOut, pending.deadline);
        return {};
    }

    const SetMadBehaviour& behaviour = model.nodeOf(exchange.entry).behaviour;
    const Duration jitter{behaviour.jitter > Duration::zero()
                              ? m_random.below(static_cast<std::uint64_t>(behaviour.jitter.count()) + 1)
                              : 0};
    Time& busyUntil = m_queues[model.topology.port(exchange.entry).node].busyUntil;
    busyUntil = std::max(busyUntil, now + wireTimeEachWay) + behaviour.serviceTime + jitter;
    if (exchange.madClass() == MadClass::Vendor)
        busyUntil += model.nodeOf(exchange.entry).vendorBehaviour->extraTime;
    const Time arrival = busyUntil + wireTimeEachWay;
    if (arrival <= pending.deadline) {
        expect(pending, Step::Serve, arrival);
    } else {
        // The device still does the work, and the kernel throws its reply away.
        expect(unawaitedCopyOf(pending), Step::Serve, arrival);
        expect(pending, Step::TimeOut, pending.deadline);
    }
    return {};
}

std::optional<Packet> Network::take(AttachmentId attachment)
{
    Attachment& receiver = *m_attachments[attachment];
    if (receiver.lent != nullptr)
        m_sparePendingMads.push_back(std::exchange(receiver.lent, nullptr));
    if (receiver.inbox.empty())
        return std::nullopt;
    const PendingMad& pending = *(receiver.lent = receiver.inbox.front());
    receiver.inbox.pop_front();
    const Exchange& exchange = pending.exchange;
    if (pending.step == Step::TimeOut)
        return Packet{std::span(exchange.mad).first(madHeaderSize), pending.time, true};
    return Packet{exchange.table.empty() ? std::span(exchange.mad).first(pending.size) : std::span(exchange.table),
                  pending.time, false};
}

PortIndex Network::destinationOf(AttachmentId attachment, const Address& address, const MadBytes& mad)
{
    Exchange exchange;
    exchange.mad = mad;
    locate(m_attachments[attachment]->endport, address, exchange);
    return exchange.endport;
}

void Network::runUntil(Time time)
{
    while (!m_arrivals.empty() && m_arrivals.top().time <= time) {
        PendingMad& pending = *m_arrivals.top().pending;
        m_arrivals.pop();
        model.advanceTo(pending.time);
        if (pending.step == Step::Serve)
            serve(pending);
        else
            deliver(pending);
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
           : madClass == MadClass::Vendor       ? statistics.vendor
                                                : statistics.performance);
        statistics.mostOthersInFlight = std::max(statistics.mostOthersInFlight, ++m_othersInFlight);
    }
    if (exchange.entry != noPort) {
        NodeQueue& queue = m_queues[model.topology.port(exchange.entry).node];
        ++queue.received;
        statistics.mostInFlightToOneNode = std::max(statistics.mostInFlightToOneNode, ++queue.inFlight);
        if (madClass == MadClass::Vendor)
            statistics.mostVendorMadsToOneNode =
                std::max(statistics.mostVendorMadsToOneNode, ++queue.vendorMadsInFlight);
    }
}

void Network::serve(PendingMad& pending)
{
    Exchange& exchange = pending.exchange;
    const SetMadBehaviour& behaviour = model.nodeOf(exchange.entry).behaviour;
    const std::uint8_t method = exchange.mad[3];
    const Status status = m_random.chance(behaviour.busyShare) ? Status::Busy : answer(exchange);
    statistics.keyViolations += status == Status::WrongKey ? 1U : 0U;
    statistics.harmfulReads += std::exchange(exchange.harmful, false) ? 1U : 0U;
    if (!pending.awaited) {
        m_sparePendingMads.push_back(&pending);
        return;
    }
    markAsReply(exchange.table.empty() ? std::span<std::uint8_t>(exchange.mad) : std::span(exchange.table), status);
    const auto timeOut = [&] {
        exchange.mad[3] = method;
        exchange.mad[4] = exchange.mad[5] = 0;
        expect(pending, Step::TimeOut, pending.deadline);
    };
    const auto& filter = model.intercept.filter;
    if (status >= Status::WrongKey ||
        (filter && exchange.table.empty() && !filter(model.topology.nodeOf(exchange.entry).guid, exchange.mad))) {
        timeOut();
    } else if (m_random.chance(behaviour.lateShare)) {
        expect(unawaitedCopyOf(pending), Step::Deliver, pending.deadline + lateness);
        timeOut();
    } else {
        misbehave(pending, behaviour);
        deliver(pending);
    }
}

Status Network::answer(Exchange& exchange)
{
    const MadClass madClass = exchange.madClass();
    const bool administration = madClass == MadClass::Administration;
    if (!isSmp(madClass) && !administration && madClass != MadClass::Performance && madClass != MadClass::Congestion &&
        madClass != MadClass::Vendor)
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
    if (madClass == MadClass::Vendor)
        return m_random.chance(model.nodeOf(exchange.entry).vendorBehaviour->busyShare) ? Status::Busy
                                                                                        : serveVendor(model, exchange);
    if (exchange.isSet()) {
        if (receivedSets.size() == maxLoggedSets)
            receivedSets.pop_front();
        const std::uint8_t number =
            madClass == MadClass::Performance ? exchange.data()[1] : model.topology.port(exchange.endport).number;
        receivedSets.push_back({model.now(),
                                {model.topology.nodeOf(exchange.endport).guid, number},
                                madClass,
                                exchange.attributeId(),
                                exchange.mad});
    }
    return madClass == MadClass::Performance ? servePerformance(model, exchange) : serveCongestion(model, exchange);
}

void Network::misbehave(PendingMad& pending, const SetMadBehaviour& behaviour)
{
    if (m_random.chance(behaviour.shortShare))
        pending.size = madHeaderSize + m_random.below(madSize - madHeaderSize);
    if (m_random.chance(behaviour.corruptShare)) {
        // The base version, the attribute and the modifier: what a receiver can check.
        constexpr std::array<std::size_t, 3> checkable{0, 17, 23};
        pending.exchange.mad[checkable[m_random.below(checkable.size())]] ^= 0x40;
    }
    if (m_random.chance(behaviour.duplicateShare))
        expect(unawaitedCopyOf(pending), Step::Deliver, pending.time + behaviour.serviceTime);
}

void Network::deliver(PendingMad& pending)
{
    const Exchange& exchange = pending.exchange;
    Attachment* receiver = m_attachments[pending.attachment].get();
    if (pending.awaited) {
        --(exchange.queuePair == 0 ? m_smpsInFlight : m_othersInFlight);
        if (exchange.entry != noPort) {
            NodeQueue& queue = m_queues[model.topology.port(exchange.entry).node];
            --queue.inFlight;
            queue.vendorMadsInFlight -= pending.isVendorMad ? 1U : 0U;
        }
        if (receiver != nullptr)
            receiver->pendingIds[pending.requestId % pendingIdSlots] = 0;
    }
    if (receiver != nullptr && pending.wantsReply)
        receiver->inbox.push_back(&pending);
    else
        m_sparePendingMads.push_back(&pending);
}

Network::PendingMad& Network::newPendingMad()
{
    if (m_sparePendingMads.empty())
        return m_pendingMads.emplace_back();
    PendingMad& pending = *m_sparePendingMads.back();
    m_sparePendingMads.pop_back();
    pending.exchange.table = std::vector<std::uint8_t>();
    pending.size = madSize;
    pending.awaited = true;
    return pending;
}

Network::PendingMad& Network::unawaitedCopyOf(const PendingMad& pending)
{
    PendingMad& copy = newPendingMad() = pending;
    copy.awaited = false;
    return copy;
}

void Network::expect(PendingMad& pending, Step step, Time time)
{
    pending.step = step;
    pending.time = time;
    m_arrivals.push({time, m_order++, &pending});
}

} // namespace ibscope::sim
