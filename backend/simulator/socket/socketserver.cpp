// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/socket/socketserver.h"

#include "mad/wire.h"
#include "simulator/devices/subnetagent.h"
#include "simulator/network/network.h"
#include "simulator/socket/datagramsocket.h"
#include "simulator/socket/ibsimprotocol.h"

#include <endian.h>
#include <poll.h>
#include <sys/prctl.h>

#include <cerrno>
#include <cstring>
#include <stdexcept>

namespace ibscope::sim {
namespace {

constexpr std::uint32_t maxSocketClients = 256;
constexpr std::size_t maxUnsentDatagrams = 65536;
constexpr Duration housekeepingPeriod = std::chrono::milliseconds(200);

/// The top of a transaction id, which the client library leaves to the server.
constexpr std::size_t askerInTransactionId = 8;

struct SocketClient {
    DatagramSocket socket;
    SocketName inbox;
    PortIndex endport = noPort;
    AttachmentId attachment = 0;
    std::vector<ibsim::Datagram> unsent;

    void post(const ibsim::Datagram& datagram)
    {
        if (unsent.size() < maxUnsentDatagrams)
            unsent.push_back(datagram);
    }
};

class SocketServer {
public:
    SocketServer(Network& network, const SocketService& service)
        : m_network(network), m_model(network.model), m_service(service)
    {
    }

    Result<void> run()
    {
        if (!m_control.bind(SocketName::of(m_service.name + ":ctl"))) {
            return errno == EADDRINUSE
                       ? failure("Another simulator has the socket \"{}\". Choose another name.", m_service.name)
                       : failure("Cannot open the socket \"{}\": {}.", m_service.name, std::strerror(errno));
        }
        // By default the kernel rounds sleeps by 50 µs, a quarter of a reply time.
        constexpr unsigned long timerSlackNanoseconds = 2000;
        prctl(PR_SET_TIMERSLACK, timerSlackNanoseconds);
        m_service.ready();
        std::unique_lock lock(m_network.mutex);
        if (!m_service.wideErrors)
            withholdWideErrors();
        while (!m_service.shouldStop()) {
            for (const Time end = monotonicNow() + housekeepingPeriod; monotonicNow() < end;)
                step(end, lock);
            dropDeadClients();
        }
        return {};
    }

private:
    void withholdWideErrors()
    {
        for (NodeIndex node = 0; node < m_model.nodes.size(); ++node) {
            DeviceProfile profile = m_model.nodes[node].profile;
            profile.pma.mask2 = 0;
            m_model.setProfile(node, profile);
        }
    }

    void step(Time latest, std::unique_lock<std::mutex>& lock)
    {
        m_waits.assign(1, {m_control.descriptor(), POLLIN, 0});
        for (const auto& [id, client] : m_clients)
            m_waits.push_back(
                {client.socket.descriptor(), static_cast<short>(client.unsent.empty() ? POLLIN : POLLIN | POLLOUT), 0});
        const Duration wait = std::max(Duration::zero(), std::min(latest, m_network.nextArrival()) - monotonicNow());
        const timespec timeout{0, std::chrono::nanoseconds(wait).count()};
        lock.unlock();
        ppoll(m_waits.data(), m_waits.size(), &timeout, nullptr);
        lock.lock();

        std::size_t position = 0;
        for (auto& [id, client] : m_clients) {
            if ((m_waits[++position].revents & POLLIN) != 0)
                takeDatagrams(id, client);
        }
        if ((m_waits[0].revents & POLLIN) != 0)
            takeControl();
        m_network.catchUp();
        for (auto& [id, client] : m_clients)
            sendReplies(client);
    }

    void takeDatagrams(std::uint32_t id, SocketClient& client)
    {
        const std::size_t count =
            client.socket.receiveMany(std::as_writable_bytes(std::span(m_received)), sizeof(ibsim::Datagram));
        for (ibsim::Datagram& datagram : std::span(m_received).first(count)) {
            const bool isResponse = (datagram.mad[3] & 0x80) != 0;
            const Address address{.lid = be16toh(datagram.destinationLid),
                                  .queuePair = be32toh(datagram.destinationQueuePair)};
            datagram.sourceLid =
                address.lid == permissiveLid ? permissiveLid : htobe16(m_model.topology.port(client.endport).lid);
            if (isResponse) {
                if (const auto asker = m_clients.find(readBigEndian<std::uint16_t>(datagram.mad, askerInTransactionId));
                    asker != m_clients.end())
                    asker->second.post(datagram);
            } else if (isForOutsideManager(client, address, datagram.mad)) {
                writeBigEndian(datagram.mad, askerInTransactionId, static_cast<std::uint16_t>(id));
                m_clients.at(*m_manager).post(datagram);
            } else if (!m_network.send(client.attachment, address, datagram.mad, m_service.timeout)) {
                datagram.status = htobe32(EINVAL);
                client.post(datagram);
            }
        }
    }

    bool isForOutsideManager(const SocketClient& client, const Address& address, const MadBytes& mad)
    {
        const auto madClass = static_cast<MadClass>(mad[1]);
        const bool managerInfo = isSmp(madClass) && readBigEndian<std::uint16_t>(mad, 16) == managerInfoId;
        return m_manager && (madClass == MadClass::Administration || managerInfo) &&
               m_network.destinationOf(client.attachment, address, mad) == m_model.managerPort();
    }

    void sendReplies(SocketClient& client)
    {
        while (const auto packet = m_network.take(client.attachment)) {
            const Address& asked = m_network.addressOfTaken(client.attachment);
            const auto bytes = packet->bytes.first(std::min(packet->bytes.size(), madSize));
            ibsim::Datagram datagram{.sourceLid = htobe16(asked.lid),
                                     .destinationQueuePair = htobe32(asked.queuePair),
                                     .sourceQueuePair = htobe32(asked.queuePair),
                                     .status = htobe32(packet->timedOut ? ETIMEDOUT : 0),
                                     .length = htobe64(bytes.size())};
            std::ranges::copy(bytes, datagram.mad.begin());
            client.post(datagram);
        }
        if (client.unsent.empty())
            return;
        const std::size_t sent =
            client.socket.sendMany(std::as_writable_bytes(std::span(client.unsent)), sizeof(ibsim::Datagram));
        const bool gone = sent == 0 && errno != EAGAIN;
        client.unsent.erase(client.unsent.begin(),
                            gone ? client.unsent.end() : client.unsent.begin() + static_cast<std::ptrdiff_t>(sent));
    }

    void takeControl()
    {
        ibsim::Control control;
        SocketName sender;
        if (!m_control.receiveFrom(std::as_writable_bytes(std::span(&control, 1)), sender) ||
            control.magic != ibsim::controlMagic)
            return;
        if (!(control.request == ibsim::Request::Connect ? admit(control) : answer(control)))
            control.request = ibsim::Request::Error;
        m_control.sendTo(std::as_bytes(std::span(&control, 1)), sender);
    }

    bool admit(ibsim::Control& control)
    {
        ibsim::Greeting greeting{};
        std::memcpy(&greeting, control.data.data(), sizeof(greeting));
        greeting.node.back() = 0;
        const PortIndex endport = endportNamed(greeting.node.data());
        dropDeadClients();
        if (endport == noPort || m_clients.size() >= maxSocketClients)
            return false;
        std::uint32_t id = 0;
        while (m_clients.contains(id))
            ++id;
        SocketClient& client = m_clients[id];
        client.endport = endport;
        client.attachment = m_network.attach(endport);
        client.inbox = SocketName::of(fmt::format("{}:in{}", m_service.name, greeting.id));
        if (!client.socket.bind(SocketName::of(fmt::format("{}:out{}", m_service.name, id))) ||
            !client.socket.connect(client.inbox)) {
            dismiss(id);
            return false;
        }
        greeting.id = id;
        if (greeting.node.front() == 0)
            m_model.topology.nodeOf(endport).description.copy(greeting.node.data(), greeting.node.size() - 1);
        std::memcpy(control.data.data(), &greeting, sizeof(greeting));
        return true;
    }

    /// SIM_HOST: a description, its first word, or "H-GUID" as in a topology file.
    PortIndex endportNamed(std::string_view name) const
    {
        if (name.empty())
            return m_model.topology.localPort;
        try {
            const auto guid = name.size() > 2 && name[1] == '-' ? parseUnsigned(name.substr(2), 16) : std::nullopt;
            const Node& node = m_model.topology.node(guid ? m_model.findNode(*guid) : m_model.findNode(name));
            const auto ports = std::span(node.ports).subspan(1);
            const auto linked =
                std::ranges::find_if(ports, [&](PortIndex port) { return m_model.topology.port(port).linked(); });
            return m_model.topology.endportOf(linked != ports.end() ? *linked : ports.front());
        } catch (const std::out_of_range&) {
            return noPort;
        }
    }

    bool answer(ibsim::Control& control)
    {
        const auto found = m_clients.find(control.client);
        if (found == m_clients.end())
            return false;
        const PortIndex endport = found->second.endport;
        const bool flag = readBigEndian<std::uint32_t>(control.data, 0) != 0;
        control.data = {};
        switch (control.request) {
        case ibsim::Request::Disconnect:
            dismiss(control.client);
            return true;
        case ibsim::Request::Vendor:
            return true;
        case ibsim::Request::NodeInfo:
            writeNodeInfo(m_model, endport, control.data);
            // The client library takes its port's GUID to be the node's plus the port number.
            writeBigEndian(control.data, 12,
                           m_model.topology.port(endport).guid - m_model.topology.port(endport).number);
            return true;
        case ibsim::Request::PortInfo:
            writePortInfo(m_model, endport, endport, control.data);
            return true;
        case ibsim::Request::Partitions:
            writePartitionTable(m_model, control.data);
            return true;
        case ibsim::Request::SetManager:
            setManager(control.client, flag);
            return true;
        default:
            return false;
        }
    }

    /// The latest client to claim it is the subnet manager. The built-in one steps down for good.
    void setManager(std::uint32_t id, bool claims)
    {
        if (!claims && m_manager != id)
            return;
        m_manager = claims ? std::optional(id) : std::nullopt;
        m_model.setManager(claims ? Manager::Outside : Manager::None, m_clients.at(id).endport);
    }

    void dismiss(std::uint32_t id)
    {
        setManager(id, false);
        m_network.detach(m_clients.at(id).attachment);
        m_clients.erase(id);
    }

    /// A client that was killed has said no goodbye.
    void dropDeadClients()
    {
        for (auto next = m_clients.begin(); next != m_clients.end();) {
            const auto& [id, client] = *next++;
            if (!client.socket.connect(client.inbox))
                dismiss(id);
        }
    }

    Network& m_network;
    Model& m_model;
    const SocketService& m_service;
    DatagramSocket m_control;
    std::map<std::uint32_t, SocketClient> m_clients;
    std::optional<std::uint32_t> m_manager;
    std::vector<pollfd> m_waits;
    std::array<ibsim::Datagram, DatagramSocket::batch> m_received;
};

} // namespace
} // namespace ibscope::sim

namespace ibscope {

Result<void> serveOnSocket(const SimulatedFabric& fabric, const SocketService& service)
{
    constexpr std::size_t maxNameLength = sim::SocketName::maxLength - std::string_view(":ctl4294967295").size();
    if (service.name.empty() || service.name.size() > maxNameLength)
        return failure("A socket's name needs 1 to {} bytes.", maxNameLength);
    return sim::SocketServer(*fabric.m_network, service).run();
}

} // namespace ibscope
