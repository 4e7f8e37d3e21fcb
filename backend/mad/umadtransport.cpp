// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/adapters.h"
#include "mad/hostports.h"
#include "mad/wire.h"

#include <infiniband/umad.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <thread>

#include <poll.h>

namespace ibscope {
namespace {

/// Room for the subnet administrator's largest table on the largest subnet.
constexpr int maxTableBytes = 256 << 20;

int wholeMilliseconds(Duration duration)
{
    return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(duration).count());
}

class UmadTransport final : public Transport {
public:
    explicit UmadTransport(AdapterChoice choice) : m_choice(std::move(choice)) {}
    ~UmadTransport() override { close(); }

    Time now() override { return monotonicNow(); }
    void sleepUntil(Time time) override { std::this_thread::sleep_for(time - now()); }

    Result<void> reopen() override
    {
        close();
        const auto chosen = chooseHostPorts(m_choice);
        if (!chosen)
            return failureOf(chosen);
        m_port = chosen->data;
        // Another port may be on another fabric, so from now on only this one will do.
        m_choice.adapter = m_port.local.adapter;
        m_choice.port = m_port.local.number;
        if (m_choice.pKeyIndex >= m_port.pKeys.size())
            return failure("{} has no P_Key at index {}.", m_port.local.adapter, *m_choice.pKeyIndex);

        auto opened = openPort(m_port.local, {MadClass::Performance, MadClass::Congestion, MadClass::Administration});
        if (opened && chosen->management)
            opened = openPort(chosen->management->local, {});
        if (!opened)
            return opened;
        // A virtual function has no QP0, and refuses these.
        m_canSendSmps = registerClass(MadClass::Subnet) && registerClass(MadClass::SubnetDirected);
        // The size of the header is right only once a port has been opened.
        m_sendBuffer.resize(umad_size() + madSize);
        m_receiveBuffer.resize(umad_size() + madSize);
        return {};
    }

    Result<LocalPort> localPort() override
    {
        for (HostPort& port : readHostPorts(m_choice.adapter)) {
            if (port.local.number == m_choice.port) {
                m_port = std::move(port);
                m_port.local.canSendSmps = m_canSendSmps;
                m_port.local.needsGlobalRoute = m_needsGlobalRoute;
                return m_port.local;
            }
        }
        return lost();
    }

    Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) override
    {
        if (m_descriptors.empty())
            return lost();
        const auto madClass = static_cast<MadClass>(mad[1]);
        const auto agent = m_agents.find(madClass);
        if (agent == m_agents.end())
            return failure("{} cannot send subnet management packets.", m_choice.adapter);
        const auto pKeyIndex = isSmp(madClass) ? std::optional(0) : indexOfPKey(address.pKey);
        if (!pKeyIndex)
            return failure("{} is not in the partition that this port needs.", m_choice.adapter);

        void* umad = m_sendBuffer.data();
        std::memset(umad, 0, umad_size());
        std::memcpy(umad_get_mad(umad), mad.data(), mad.size());
        umad_set_addr(umad, address.lid, static_cast<int>(address.queuePair),
                      isSmp(madClass) ? 0 : m_choice.serviceLevel.value_or(address.serviceLevel),
                      static_cast<int>(address.qKey));
        umad_set_pkey(umad, *pKeyIndex);
        if (address.gid)
            setGlobalRoute(umad, *address.gid);
        // With no timeout the kernel would discard the reply.
        if (umad_send(agent->second.descriptor, agent->second.id, umad, madSize,
                      std::max(1, wholeMilliseconds(timeout)), 0) >= 0) {
            ++m_unanswered;
            return {};
        }
        const int cause = errno;
        if (cause == ENODEV || cause == ENXIO || cause == EIO)
            return lost();
        if (cause == EINVAL && !isSmp(madClass) && !address.gid && isUnicastLid(address.lid))
            m_needsGlobalRoute = true;
        return failure("{} refused a packet: {}.", m_choice.adapter, std::generic_category().message(cause));
    }

    Result<std::optional<Packet>> receive(Time deadline) override
    {
        if (m_descriptors.empty())
            return lost();
        const Time start = now();
        const Duration wait = std::clamp(deadline, start, start + std::chrono::seconds(1)) - start;
        if (poll(m_descriptors.data(), m_descriptors.size(), wholeMilliseconds(wait)) <= 0)
            return std::nullopt;
        // Backwards: SMPs are few, and would starve behind the counters.
        for (std::size_t i = m_descriptors.size(); i-- > 0;) {
            if ((m_descriptors[i].revents & (POLLERR | POLLHUP | POLLNVAL)) != 0)
                return lost();
            if ((m_descriptors[i].revents & POLLIN) != 0)
                return readPacket(m_descriptors[i].fd);
        }
        return std::nullopt;
    }

private:
    struct Agent {
        int descriptor;
        int id;
    };

    tl::unexpected<Error> lost() const
    {
        return failureOfKind(ErrorKind::AdapterLost,
                             "The adapter {} has gone away: it was reset, or its driver was unloaded. Polling goes on "
                             "when it is back.",
                             m_choice.adapter);
    }

    Result<void> openPort(const LocalPort& port, std::initializer_list<MadClass> classes)
    {
        errno = 0;
        const int descriptor = umad_open_port(port.adapter.c_str(), port.number);
        if (descriptor < 0)
            return tl::unexpected(describeOpenFailure(port, descriptor == -EIO && errno != 0 ? errno : -descriptor));
        m_descriptors.push_back({.fd = descriptor, .events = POLLIN});
        for (const MadClass madClass : classes) {
            if (!registerClass(madClass))
                return tl::unexpected(describeOpenFailure(port, errno));
        }
        return {};
    }

    /// On the port opened last. No method mask: that would claim requests meant for others.
    bool registerClass(MadClass madClass)
    {
        const int descriptor = m_descriptors.back().fd;
        const int id = umad_register(descriptor, static_cast<int>(madClass), classVersion(madClass),
                                     madClass == MadClass::Administration ? 1 : 0, nullptr);
        if (id >= 0)
            m_agents[madClass] = {descriptor, id};
        return id >= 0;
    }

    /// ibsim's library crashes on a reply to a closed port.
    void awaitRepliesFromIbsim()
    {
        constexpr std::chrono::milliseconds patience{250};
        while (m_choice.adapter == ibsimAdapterName && m_unanswered > 0) {
            if (const auto packet = receive(now() + patience); !packet || !*packet)
                break;
        }
        m_unanswered = 0;
    }

    void close()
    {
        awaitRepliesFromIbsim();
        // Closing does this in the kernel, but ibsim's library would run out of agents.
        for (const auto& [madClass, agent] : m_agents)
            umad_unregister(agent.descriptor, agent.id);
        for (const pollfd& descriptor : m_descriptors)
            umad_close_port(descriptor.fd);
        m_descriptors.clear();
        m_agents.clear();
    }

    /// As a full member if we are one. Before a subnet manager has filled the table, index 0 stands for the default.
    std::optional<int> indexOfPKey(std::optional<std::uint16_t> pKey) const
    {
        if (m_choice.pKeyIndex)
            return *m_choice.pKeyIndex;
        constexpr unsigned fullMember = 0x8000;
        const unsigned partition = pKey.value_or(0xffff) & ~fullMember;
        for (const unsigned wanted : {partition | fullMember, partition}) {
            if (const auto found = std::ranges::find(m_port.pKeys, wanted); found != m_port.pKeys.end())
                return static_cast<int>(found - m_port.pKeys.begin());
        }
        return partition == 0x7fff ? std::optional(0) : std::nullopt;
    }

    static void setGlobalRoute(void* umad, const Gid& gid)
    {
        ib_mad_addr_t route{};
        route.hop_limit = 0xff;
        writeBigEndian(route.gid, 0, gid.prefix);
        writeBigEndian(route.gid, 8, gid.guid);
        umad_set_grh(umad, &route);
    }

    Result<std::optional<Packet>> readPacket(int descriptor)
    {
        int length = static_cast<int>(m_receiveBuffer.size() - umad_size());
        int agent = umad_recv(descriptor, m_receiveBuffer.data(), &length, 0);
        if (agent < 0 && errno == ENOSPC && length <= maxTableBytes) {
            m_receiveBuffer.resize(umad_size() + length);
            agent = umad_recv(descriptor, m_receiveBuffer.data(), &length, 0);
        }
        if (agent < 0) {
            if (errno == EAGAIN || errno == EINTR)
                return std::nullopt;
            return lost();
        }
        m_unanswered -= m_unanswered > 0 ? 1 : 0;
        void* umad = m_receiveBuffer.data();
        // ibsim's library fills the end of a reply from its heap, which would read as counters and log entries.
        constexpr std::size_t passedOnByIbsim = 224;
        if (m_choice.adapter == ibsimAdapterName)
            std::memset(static_cast<std::uint8_t*>(umad_get_mad(umad)) + passedOnByIbsim, 0, madSize - passedOnByIbsim);
        return Packet{{static_cast<const std::uint8_t*>(umad_get_mad(umad)), static_cast<std::size_t>(length)},
                      now(),
                      umad_status(umad) != 0};
    }

    AdapterChoice m_choice;
    HostPort m_port;
    std::vector<pollfd> m_descriptors;
    std::map<MadClass, Agent> m_agents;
    std::vector<std::uint8_t> m_sendBuffer;
    std::vector<std::uint8_t> m_receiveBuffer;
    std::size_t m_unanswered = 0;
    bool m_canSendSmps = true;
    bool m_needsGlobalRoute = false;
};

} // namespace

Result<std::unique_ptr<Transport>> openAdapter(const AdapterChoice& choice)
{
    auto transport = std::make_unique<UmadTransport>(choice);
    if (const auto opened = transport->reopen(); !opened)
        return failureOf(opened);
    return transport;
}

} // namespace ibscope
