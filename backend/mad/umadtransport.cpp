// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/adapters.h"
#include "mad/hostports.h"
#include "mad/ibsim.h"
#include "mad/wire.h"

#include <infiniband/umad.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include <poll.h>

namespace ibscope {
namespace {

/// Room for the subnet administrator's largest table on the largest subnet.
constexpr int maxTableBytes = 256 << 20;
/// A manager may rewrite the P_Key table without any other sign.
constexpr Duration fullReadPeriod = std::chrono::minutes(1);
constexpr std::uint16_t defaultPartition = 0x7fff;

/// libibumad has no locks, and opening a port sets its globals. Ports that are open are independent.
std::mutex umadMutex;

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

    Result<void> open(const ChosenPorts& chosen)
    {
        remember(chosen.data);
        if (m_choice.pKeyIndex >= m_port.pKeys.size())
            return failure("{} has no P_Key at index {}.", m_port.local.adapter, *m_choice.pKeyIndex);
        const std::lock_guard lock(umadMutex);
        auto opened = openPort(
            m_port.local, {MadClass::Performance, MadClass::Congestion, MadClass::Vendor, MadClass::Administration});
        if (opened && chosen.management)
            opened = openPort(chosen.management->local, {});
        if (!opened)
            return opened;
        m_onePlane = chosen.onePlane;
        // A virtual function has no QP0, and may refuse these.
        m_canSendSmps = registerClass(MadClass::Subnet) && registerClass(MadClass::SubnetDirected);
        // The size of the header is right only once a port has been opened.
        m_sendBuffer.resize(umad_size() + madSize);
        m_receiveBuffer.resize(umad_size() + madSize);
        return {};
    }

    Result<void> reopen() override
    {
        close();
        const auto chosen = chooseHostPorts(m_choice);
        return chosen ? open(*chosen) : failureOf(chosen);
    }

    Result<LocalPort> localPort() override
    {
        if (!m_pinned && !m_descriptors.empty()) {
            if (const auto moved = moveToPortWithLink(); !moved)
                return failureOfKind(ErrorKind::AdapterLost, "{}", moved.error().message);
        }
        const auto pKeyIndex = static_cast<std::size_t>(indexOfPKey({}).value_or(0));
        if (now() >= m_nextFullRead || !isUnchanged(m_port, pKeyIndex)) {
            const auto ports = readHostPorts(m_port.local.adapter);
            const auto port = std::ranges::find(ports, m_port.local.number, [](auto& of) { return of.local.number; });
            if (port == ports.end())
                return lost();
            remember(*port);
        }
        LocalPort local = m_port.local;
        local.canSendSmps = m_canSendSmps;
        local.needsGlobalRoute = m_needsGlobalRoute;
        local.limitedMember = isLimitedMember();
        local.onePlane = m_onePlane;
        return local;
    }

    Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) override
    {
        if (m_descriptors.empty())
            return lost();
        const auto madClass = static_cast<MadClass>(mad[1]);
        const auto registration = m_registrations.find(madClass);
        if (registration == m_registrations.end())
            return failure("{} cannot send subnet management packets.", m_port.local.adapter);
        const auto pKeyIndex = isSmp(madClass) ? std::optional(0) : indexOfPKey(address.pKey);
        if (!pKeyIndex)
            return failure("{} is not in the partition that this port needs.", m_port.local.adapter);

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
        if (umad_send(registration->second.descriptor, registration->second.id, umad, madSize,
                      std::max(1, wholeMilliseconds(timeout)), 0) >= 0)
            return {};
        const int cause = errno;
        if (cause == ENODEV || cause == ENXIO || cause == EIO)
            return lost();
        if (cause == EINVAL && !isSmp(madClass) && !address.gid && isUnicastLid(address.lid))
            m_needsGlobalRoute = true;
        // An mlx5 virtual function lets the classes be registered, and refuses only the send. EINVAL proves
        // nothing: a driver also gives it when the port rejects the M_Key.
        if (cause == EPERM && isSmp(madClass))
            m_canSendSmps = false;
        return failure("{} refused a packet: {}.", m_port.local.adapter, std::generic_category().message(cause));
    }

    Result<std::optional<Packet>> receive(Time deadline) override
    {
        if (m_descriptors.empty())
            return lost();
        const Time start = now();
        const Duration wait = std::clamp(deadline, start, start + std::chrono::seconds(1)) - start;
        if (poll(m_descriptors.data(), m_descriptors.size(), wholeMilliseconds(wait)) <= 0)
            return std::nullopt;
        // The descriptor for SMPs is last and is read first, or its few replies would wait behind the counters.
        for (std::size_t i = m_descriptors.size(); i-- > 0;) {
            if ((m_descriptors[i].revents & (POLLERR | POLLHUP | POLLNVAL)) != 0)
                return lost();
            if ((m_descriptors[i].revents & POLLIN) != 0)
                return readPacket(m_descriptors[i].fd);
        }
        return std::nullopt;
    }

private:
    struct Registration {
        int descriptor;
        int id;
    };

    tl::unexpected<Error> lost() const
    {
        return failureOfKind(ErrorKind::AdapterLost,
                             "The adapter {} has gone away: it was reset, or its driver was unloaded. Polling goes on "
                             "when it is back.",
                             m_port.local.adapter);
    }

    void remember(const HostPort& port)
    {
        m_port = port;
        m_nextFullRead = now() + fullReadPeriod;
        // Another port may be on another fabric, so once this one has had a link no other will do.
        if (port.local.linkUp) {
            m_pinned = true;
            m_choice.adapter = port.local.adapter;
            m_choice.port = port.local.number;
        }
    }

    /// Chooses again whenever another link has come up. Requests under way on the former port time out.
    Result<void> moveToPortWithLink()
    {
        const auto before = std::exchange(m_portsWithLink, portsWithLink(m_choice));
        if (m_portsWithLink == before)
            return {};
        const auto chosen = chooseHostPorts(m_choice);
        if (!chosen)
            return failureOf(chosen);
        const LocalPort& best = chosen->data.local;
        if (!best.linkUp || (best.adapter == m_port.local.adapter && best.number == m_port.local.number))
            return {};
        close();
        return open(*chosen);
    }

    Result<void> openPort(const LocalPort& port, std::initializer_list<MadClass> classes)
    {
        if (auto loaded = checkModuleLoaded(port); !loaded)
            return loaded;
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
            m_registrations[madClass] = {descriptor, id};
        return id >= 0;
    }

    void close()
    {
        const std::lock_guard lock(umadMutex);
        // Closing does this in the kernel, but ibsim's library would run out of registrations.
        for (const auto& [madClass, registration] : m_registrations)
            umad_unregister(registration.descriptor, registration.id);
        for (const pollfd& descriptor : m_descriptors)
            umad_close_port(descriptor.fd);
        m_descriptors.clear();
        m_registrations.clear();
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
        return partition == defaultPartition ? std::optional(0) : std::nullopt;
    }

    bool isLimitedMember() const
    {
        const auto index = static_cast<std::size_t>(indexOfPKey({}).value_or(0));
        return index < m_port.pKeys.size() && m_port.pKeys[index] == defaultPartition;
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
        int registration = umad_recv(descriptor, m_receiveBuffer.data(), &length, 0);
        if (registration < 0 && errno == ENOSPC && length <= maxTableBytes) {
            m_receiveBuffer.resize(umad_size() + length);
            registration = umad_recv(descriptor, m_receiveBuffer.data(), &length, 0);
        }
        if (registration < 0) {
            if (errno == EAGAIN || errno == EINTR)
                return std::nullopt;
            return lost();
        }
        void* umad = m_receiveBuffer.data();
        return Packet{{static_cast<const std::uint8_t*>(umad_get_mad(umad)), static_cast<std::size_t>(length)},
                      now(),
                      umad_status(umad) != 0};
    }

    AdapterChoice m_choice;
    HostPort m_port;
    Time m_nextFullRead;
    bool m_pinned = false;
    std::vector<std::string> m_portsWithLink;
    std::vector<pollfd> m_descriptors;
    std::map<MadClass, Registration> m_registrations;
    std::vector<std::uint8_t> m_sendBuffer;
    std::vector<std::uint8_t> m_receiveBuffer;
    bool m_canSendSmps = true;
    bool m_needsGlobalRoute = false;
    bool m_onePlane = false;
};

} // namespace

Result<std::unique_ptr<Transport>> openAdapter(const AdapterChoice& choice)
{
    const auto chosen = chooseHostPorts(choice);
    if (!chosen)
        return failureOf(chosen);
    const auto open = [&]() -> Result<std::unique_ptr<Transport>> {
        auto transport = std::make_unique<UmadTransport>(choice);
        if (const auto opened = transport->open(*chosen); !opened)
            return failureOf(opened);
        return transport;
    };
    return chosen->data.local.adapter == ibsim::adapterName ? ibsim::openShielded(open) : open();
}

} // namespace ibscope
