// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <sys/un.h>

#include <cstdint>
#include <span>

namespace ibscope::sim {

/// A name in the abstract namespace, with the closing NUL that ibsim counts as part of it.
struct SocketName {
    sockaddr_un address{};
    unsigned size = sizeof(address);

    static constexpr std::size_t maxLength = sizeof(address.sun_path) - 2;
    static SocketName of(std::string_view name);
};

/// A local socket that never blocks.
class DatagramSocket {
public:
    DatagramSocket();
    DatagramSocket(const DatagramSocket&) = delete;
    DatagramSocket& operator=(const DatagramSocket&) = delete;
    ~DatagramSocket();

    int descriptor() const { return m_descriptor; }

    /// These leave the cause of a failure in errno.
    bool bind(const SocketName& name) const;
    bool connect(const SocketName& name) const;

    /// Whether a datagram of exactly this size was there.
    bool receiveFrom(std::span<std::byte> message, SocketName& sender) const;
    void sendTo(std::span<const std::byte> message, const SocketName& receiver) const;

    /// Move datagrams of `size` bytes each, a batch in one system call, and give their number.
    std::size_t receiveMany(std::span<std::byte> messages, std::size_t size) const;
    std::size_t sendMany(std::span<std::byte> messages, std::size_t size) const;

    static constexpr std::size_t batch = 64;

private:
    int m_descriptor;
};

} // namespace ibscope::sim
