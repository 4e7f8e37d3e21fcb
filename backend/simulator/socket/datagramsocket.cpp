// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/socket/datagramsocket.h"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace ibscope::sim {
namespace {

struct MessageBatch {
    std::array<iovec, DatagramSocket::batch> parts;
    std::array<mmsghdr, DatagramSocket::batch> headers;
    unsigned count;

    MessageBatch(std::span<std::byte> messages, std::size_t size)
        : count(static_cast<unsigned>(std::min(messages.size() / size, DatagramSocket::batch)))
    {
        for (std::size_t i = 0; i < count; ++i) {
            parts[i] = {&messages[i * size], size};
            headers[i] = {};
            headers[i].msg_hdr.msg_iov = &parts[i];
            headers[i].msg_hdr.msg_iovlen = 1;
        }
    }
};

const sockaddr* genericAddressOf(const SocketName& name)
{
    return reinterpret_cast<const sockaddr*>(&name.address);
}

} // namespace

SocketName SocketName::of(std::string_view name)
{
    SocketName made;
    made.address.sun_family = AF_UNIX;
    const std::size_t length = name.copy(made.address.sun_path + 1, maxLength);
    made.size = static_cast<unsigned>(offsetof(sockaddr_un, sun_path) + length + 2);
    return made;
}

DatagramSocket::DatagramSocket() : m_descriptor(socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0))
{
    const int roomForAWindow = 1 << 20;
    setsockopt(m_descriptor, SOL_SOCKET, SO_SNDBUF, &roomForAWindow, sizeof(roomForAWindow));
}

DatagramSocket::~DatagramSocket()
{
    close(m_descriptor);
}

bool DatagramSocket::bind(const SocketName& name) const
{
    return ::bind(m_descriptor, genericAddressOf(name), name.size) == 0;
}

bool DatagramSocket::connect(const SocketName& name) const
{
    return ::connect(m_descriptor, genericAddressOf(name), name.size) == 0;
}

bool DatagramSocket::receiveFrom(std::span<std::byte> message, SocketName& sender) const
{
    return recvfrom(m_descriptor, message.data(), message.size(), MSG_TRUNC,
                    reinterpret_cast<sockaddr*>(&sender.address), &sender.size) == std::ssize(message);
}

void DatagramSocket::sendTo(std::span<const std::byte> message, const SocketName& receiver) const
{
    sendto(m_descriptor, message.data(), message.size(), MSG_NOSIGNAL, genericAddressOf(receiver), receiver.size);
}

std::size_t DatagramSocket::receiveMany(std::span<std::byte> messages, std::size_t size) const
{
    MessageBatch wanted(messages, size);
    const auto count =
        static_cast<std::size_t>(std::max(0, recvmmsg(m_descriptor, wanted.headers.data(), wanted.count, 0, nullptr)));
    for (std::size_t i = 0; i < count; ++i)
        std::ranges::fill(messages.subspan(i * size, size).subspan(wanted.headers[i].msg_len), std::byte{0});
    return count;
}

std::size_t DatagramSocket::sendMany(std::span<std::byte> messages, std::size_t size) const
{
    MessageBatch given(messages, size);
    return static_cast<std::size_t>(
        std::max(0, sendmmsg(m_descriptor, given.headers.data(), given.count, MSG_NOSIGNAL)));
}

} // namespace ibscope::sim
