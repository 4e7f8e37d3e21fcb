// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/descriptor.h"
#include "base/boundedqueue.h"
#include "base/time.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <thread>

namespace ibscope::test {

/// One direction of a link with a deep queue, until `from` closes.
inline void delayBytes(int from, int to, double bitsPerSecond, Duration latency)
{
    BoundedQueue<std::pair<Time, std::string>> underWay(1);
    const std::jthread deliverer([&] {
        while (const auto packet = underWay.pop(std::chrono::hours(1))) {
            std::this_thread::sleep_for(packet->first - monotonicNow());
            if (write(to, packet->second.data(), packet->second.size()) < 0)
                return;
        }
    });
    std::array<char, 1448> packet{};
    Time free;
    for (ssize_t size = 0; (size = read(from, packet.data(), packet.size())) > 0;) {
        free = std::max(free, monotonicNow()) + fromSeconds(8.0 * double(size) / bitsPerSecond);
        underWay.push({free + latency, std::string(packet.data(), std::size_t(size))}, 0);
    }
    underWay.close();
}

/// For ssh's ProxyCommand: joins stdin and stdout to a port on loopback, with `latency` each way.
inline int passSlowly(int port, double bitsPerSecond, Duration latency)
{
    const Descriptor server(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(std::uint16_t(port)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int on = 1;
    setsockopt(server.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (connect(server.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        return 1;
    const std::jthread down([&] { delayBytes(server.get(), STDOUT_FILENO, bitsPerSecond, latency); });
    delayBytes(STDIN_FILENO, server.get(), bitsPerSecond, latency);
    shutdown(server.get(), SHUT_RDWR);
    return 0;
}

} // namespace ibscope::test
