// SPDX-License-Identifier: GPL-3.0-or-later
// ibscope-cable SOCKET_NAME plugs in an adapter of wire.c, and joins it to whatever serves ibsim's protocol there.
// At the start, and for each line on stdin, it gives the adapter the simulated port's state and prints a line of
// counts.
#include "wire.h"

#include "mad/wire.h"
#include "simulator/socket/datagramsocket.h"
#include "simulator/socket/ibsimprotocol.h"

#include <endian.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <iostream>
#include <system_error>

namespace ibscope::sim {
namespace {

using ibsim::Request;

// Places in a MAD.
constexpr std::size_t classByte = 1;
constexpr std::size_t methodByte = 3;
constexpr std::size_t hopPointerByte = 6;
constexpr std::size_t hopCountByte = 7;
constexpr std::size_t transactionByte = 8;
constexpr std::size_t attributeByte = 16;
constexpr std::size_t rmppTypeByte = 25;

constexpr std::uint8_t responseBit = 0x80;
constexpr std::uint8_t rmppData = 1;
constexpr std::uint16_t smInfo = 0x20;
constexpr std::uint16_t fullMemberBit = 0x8000;

void require(bool done, const char* what)
{
    if (!done)
        throw std::system_error(errno, std::generic_category(), what);
}

class Cable {
public:
    explicit Cable(std::string name) : m_name(std::move(name))
    {
        require(m_wire >= 0, "/dev/" WIRE_DEVICE);
        require(m_control.bind(socketName("ctl", getpid())) && m_data.bind(socketName("in", getpid())), "bind");
        ask(Request::Connect, getpid());
    }

    /// Never waits for the simulator, which may itself be waiting to hand over a reply.
    void run()
    {
        for (;;) {
            std::array<pollfd, 4> waits{
                {{m_wire, POLLIN, 0},
                 {m_data.descriptor(), static_cast<short>(m_unsent.empty() ? POLLIN : POLLIN | POLLOUT), 0},
                 {m_control.descriptor(), POLLIN, 0},
                 {STDIN_FILENO, POLLIN, 0}}};
            poll(waits.data(), waits.size(), -1);
            if (waits[3].revents != 0) {
                if (char newline = 0; read(STDIN_FILENO, &newline, 1) != 1)
                    return;
                ask(Request::PortInfo);
            }
            SocketName sender;
            if (ibsim::Control reply; m_control.receiveFrom(std::as_writable_bytes(std::span(&reply, 1)), sender))
                takeAnswer(reply);
            for (wire_frame frame{}; read(m_wire, &frame, sizeof(frame)) > 0;)
                send(frame);
            if (!m_unsent.empty()) {
                const auto sent = m_data.sendMany(std::as_writable_bytes(std::span(m_unsent)), sizeof(ibsim::Datagram));
                m_unsent.erase(m_unsent.begin(), m_unsent.begin() + static_cast<std::ptrdiff_t>(sent));
            }
            for (ibsim::Datagram datagram; m_data.receiveFrom(std::as_writable_bytes(std::span(&datagram, 1)), sender);)
                receive(datagram);
        }
    }

private:
    SocketName socketName(std::string_view role, std::uint32_t number) const
    {
        return SocketName::of(fmt::format("{}:{}{}", m_name, role, number));
    }

    void ask(Request request, std::uint32_t argument = 0)
    {
        ibsim::Control control{ibsim::controlMagic, m_client, request, sizeof(ibsim::Control::data)};
        std::memcpy(control.data.data(), &argument, sizeof(argument));
        m_control.sendTo(std::as_bytes(std::span(&control, 1)), SocketName::of(m_name + ":ctl"));
    }

    void takeAnswer(const ibsim::Control& reply)
    {
        switch (reply.request) {
        case Request::Connect:
            std::memcpy(&m_client, reply.data.data(), sizeof(m_client));
            require(m_data.connect(socketName("out", m_client)), "connect");
            return ask(Request::NodeInfo);
        case Request::NodeInfo:
            m_port.node_guid = htobe64(readBigEndian<std::uint64_t>(reply.data, 12));
            return ask(Request::PortInfo);
        case Request::PortInfo:
            // The protocol has no port GUID: it is the node's plus the port number.
            m_port.port_guid = htobe64(be64toh(m_port.node_guid) + reply.data[28]);
            m_port.lid = readBigEndian<std::uint16_t>(reply.data, 16);
            m_port.sm_lid = readBigEndian<std::uint16_t>(reply.data, 18);
            m_port.state = reply.data[32] & 0x0f;
            m_port.physical_state = reply.data[33] >> 4;
            return ask(Request::Partitions);
        case Request::Partitions:
            for (std::size_t index = 0; index < WIRE_PKEYS; ++index)
                m_port.pkeys[index] = readBigEndian<std::uint16_t>(reply.data, 2 * index);
            toKernel(m_port);
            std::cout << m_administratorRequests << ' ' << m_segments << '\n' << std::flush;
            return;
        default:
            throw std::runtime_error("the simulator refused a request");
        }
    }

    template <typename Message>
    void toKernel(const Message& message) const
    {
        require(write(m_wire, &message, sizeof(message)) > 0, "write to the adapter");
    }

    void send(const wire_frame& frame)
    {
        const auto madClass = static_cast<MadClass>(frame.mad[classByte]);
        const bool administration = madClass == MadClass::Administration;
        const bool forManager =
            administration || (isSmp(madClass) && readBigEndian<std::uint16_t>(frame.mad, attributeByte) == smInfo);
        // An adapter turns these around itself, so RMPP runs between two clients of the same kernel.
        if (forManager && frame.is_sm != 0 && frame.lid == m_port.lid) {
            const std::uint8_t rmppType = frame.mad[rmppTypeByte];
            m_administratorRequests += administration && (frame.mad[methodByte] & responseBit) == 0 && rmppType == 0;
            m_segments += administration && rmppType == rmppData;
            return toKernel(frame);
        }
        // Neither simulator checks P_Keys. As in opensm's default partition, only the manager is a full member.
        if (!isSmp(madClass) && (frame.pkey & fullMemberBit) == 0 && frame.lid != m_port.sm_lid)
            return;
        // ibsim would pass these to opensm, whose ibsim library crashes on a class that it has not registered.
        if (madClass == MadClass::Vendor && frame.lid == m_port.sm_lid)
            return;
        ibsim::Datagram datagram{.destinationLid = htobe16(frame.lid),
                                 .sourceLid = htobe16(frame.lid == permissiveLid ? permissiveLid : m_port.lid),
                                 .destinationQueuePair = htobe32(frame.qp),
                                 .sourceQueuePair = htobe32(frame.qp),
                                 .length = htobe64(madSize)};
        std::ranges::copy(frame.mad, datagram.mad.begin());
        // The simulators leave the hop pointer alone. The kernel moves it on the way out and checks it on the way back.
        if (madClass == MadClass::SubnetDirected)
            datagram.mad[hopPointerByte] = 0;
        m_unsent.push_back(datagram);
    }

    void receive(ibsim::Datagram& datagram) const
    {
        // The simulators report silence, but here it is for the kernel to time out.
        if (datagram.status != 0)
            return;
        const auto madClass = static_cast<MadClass>(datagram.mad[classByte]);
        const bool directed = madClass == MadClass::SubnetDirected;
        if (directed)
            datagram.mad[hopPointerByte] = 1;
        // The simulators keep their client's number here, where the kernel sent zeros.
        writeBigEndian<std::uint16_t>(datagram.mad, transactionByte, 0);
        wire_frame frame{.lid = be16toh(datagram.sourceLid),
                         .qp = !isSmp(madClass),
                         .local = directed && datagram.mad[hopCountByte] == 0};
        std::ranges::copy(datagram.mad, frame.mad);
        toKernel(frame);
    }

    std::string m_name;
    int m_wire = open("/dev/" WIRE_DEVICE, O_RDWR);
    DatagramSocket m_control;
    DatagramSocket m_data;
    std::uint32_t m_client = 0;
    wire_port m_port{};
    std::vector<ibsim::Datagram> m_unsent;
    std::size_t m_administratorRequests = 0;
    std::size_t m_segments = 0;
};

} // namespace
} // namespace ibscope::sim

int main(int count, char** arguments)
{
    try {
        if (count != 2)
            throw std::runtime_error("Usage: ibscope-cable SOCKET_NAME");
        ibscope::sim::Cable(arguments[1]).run();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "ibscope-cable: " << error.what() << '\n';
        return 2;
    }
}
