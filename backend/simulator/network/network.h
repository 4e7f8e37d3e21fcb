// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/devices/exchange.h"
#include "simulator/model/model.h"
#include "simulator/network/clock.h"
#include "simulator/observations.h"

#include <deque>
#include <mutex>
#include <queue>

namespace ibscope::sim {

using AttachmentId = std::size_t;

/// Carries MADs between the attached adapters and the model's endports, and takes its time over it.
/// Whoever uses it holds `mutex`.
class Network {
public:
    std::mutex mutex;
    Clock clock;
    Model model;
    MadStatistics statistics;
    std::deque<ReceivedSet> receivedSets;

    Network(Topology complete, const SimulationSettings& settings);

    AttachmentId attach(PortIndex endport);
    /// Replies still on their way are lost.
    void detach(AttachmentId attachment);

    /// Fails as the kernel does, for what cannot leave the adapter.
    Result<void> send(AttachmentId attachment, const Address& address, const MadBytes& mad, Duration timeout);

    /// The next packet that has arrived. It is valid until the next call for this attachment.
    std::optional<Packet> take(AttachmentId attachment);

    /// Where the request went whose reply was taken last.
    const Address& addressOfTaken(AttachmentId attachment) const { return m_attachments[attachment]->lent->address; }

    /// The endport that a request would reach, or noPort.
    PortIndex destinationOf(AttachmentId attachment, const Address& address, const MadBytes& mad);

    /// Time::max() if no MAD is on its way.
    Time nextArrival() const { return m_arrivals.empty() ? Time::max() : m_arrivals.top().time; }

    /// Lets everything happen that is due by `time`.
    void runUntil(Time time);
    void catchUp() { runUntil(clock.now()); }
    void waitUntil(Time time, std::unique_lock<std::mutex>& lock);

    std::uint64_t madsSentTo(NodeIndex node) const { return m_queues[node].received; }
    void resetStatistics();

private:
    enum class Step : std::uint8_t { Serve, TimeOut, Deliver };

    struct PendingMad {
        Exchange exchange;
        Address address;
        AttachmentId attachment = 0;
        Time time;
        Time deadline;
        std::size_t size = madSize;
        std::uint64_t requestId = 0;
        Step step = Step::Serve;
        /// The kernel passes nothing on for a request sent without a timeout.
        bool wantsReply = true;
        /// Whether its arrival ends a request, as a second or a late reply does not.
        bool awaited = true;
        /// As it was sent: an Intercept may alter the reply's class.
        bool isVendorMad = false;
    };

    struct Arrival {
        Time time;
        std::uint64_t order = 0;
        PendingMad* pending = nullptr;

        bool operator<(const Arrival& other) const
        {
            return time != other.time ? time > other.time : order > other.order;
        }
    };

    struct Attachment {
        PortIndex endport = noPort;
        std::deque<PendingMad*> inbox;
        PendingMad* lent = nullptr;
        /// By their low bits: enough to catch one that is used twice at once.
        std::vector<std::uint64_t> pendingIds;
    };

    struct NodeQueue {
        Time busyUntil;
        std::size_t inFlight = 0;
        std::size_t vendorMadsInFlight = 0;
        std::uint64_t received = 0;
    };

    /// The outcome of following the forwarding tables there and back.
    struct KnownWay {
        std::uint32_t routesVersion = 0;
        PortIndex from = noPort;
        PortIndex entry = noPort;
    };

    /// The class and the transaction id, which no two pending requests may share. Never 0.
    static std::uint64_t requestIdOf(const MadBytes& mad);
    Result<void> checkSendable(const Attachment& sender, const Address& address, const MadBytes& mad) const;
    void locate(PortIndex from, const Address& address, Exchange& exchange);
    PortIndex followLid(PortIndex from, Lid lid);
    PortIndex followDirectedRoute(PortIndex from, Lid lid, MadBytes& mad);
    bool isAdmitted(const Address& address, const Exchange& exchange);
    void count(const Exchange& exchange);
    void serve(PendingMad& pending);
    Status answer(Exchange& exchange);
    void misbehave(PendingMad& pending, const SetMadBehaviour& behaviour);
    void deliver(PendingMad& pending);
    PendingMad& newPendingMad();
    PendingMad& unawaitedCopyOf(const PendingMad& pending);
    void expect(PendingMad& pending, Step step, Time time);

    std::deque<PendingMad> m_pendingMads;
    std::vector<PendingMad*> m_sparePendingMads;
    std::priority_queue<Arrival> m_arrivals;
    std::vector<std::unique_ptr<Attachment>> m_attachments;
    std::vector<NodeQueue> m_queues;
    std::vector<KnownWay> m_ways;
    /// Apart from the model's, so that the traffic does not depend on what is asked.
    Random m_random;
    std::uint64_t m_order = 0;
    std::size_t m_smpsInFlight = 0;
    std::size_t m_othersInFlight = 0;
};

std::unique_ptr<Transport> makeTransport(std::shared_ptr<Network> network, PortIndex endport);
/// Null for a transport of another kind.
std::shared_ptr<Network> networkBehind(const Transport& transport);

} // namespace ibscope::sim
