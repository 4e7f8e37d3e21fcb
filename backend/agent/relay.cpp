// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/relay.h"

#include "agent/bytestream.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <array>
#include <cstring>

namespace ibscope {

namespace {

tl::unexpected<Error> explainUnreachable(const std::filesystem::path& folder, int cause)
{
    const std::string name = printable(folder.string());
    if (cause == EACCES || cause == EPERM)
        return failureOfKind(ErrorKind::NoPermission,
                             "You may not use the collector of {0}. Ask to be put in the group that \"ls -ld {0}\" "
                             "shows, and log in again.",
                             name);
    if (cause == ENOENT || cause == ECONNREFUSED || cause == ENOTDIR)
        return failureOfKind(ErrorKind::NoCollector,
                             "No collector is running in {}. Start it, or read its archive there with --open.", name);
    return failure("Cannot reach the collector of {}: {}.", name, std::strerror(cause));
}

/// Nothing is passed to a socket that is not a collector's.
Result<std::string> readCollectorMark(int socket, const std::filesystem::path& folder)
{
    constexpr int patience = 20'000;
    std::string said;
    for (pollfd wanted{socket, POLLIN, 0}; said.size() < collectorMark.size() && poll(&wanted, 1, patience) > 0;) {
        const auto bytes = readAvailable(socket);
        if (!bytes)
            break;
        said += *bytes;
    }
    if (!said.starts_with(collectorMark))
        return failure("The socket in {} does not answer as a collector does.", printable(folder.string()));
    return said;
}

/// It reads only while it holds nothing, so a slow reader holds the writer up.
struct RelayDirection {
    int from = -1;
    int to = -1;
    Backlog held;

    pollfd awaited() const { return held.size() > 0 ? pollfd{to, POLLOUT, 0} : pollfd{from, POLLIN, 0}; }
};

} // namespace

Result<Descriptor> connectToCollector(const std::filesystem::path& folder)
{
    const Descriptor opened(open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    if (!opened)
        return explainUnreachable(folder, errno);
    // An address has room for 107 bytes, and the folder's own name may be longer.
    sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
    fmt::format("/proc/self/fd/{}/{}", opened.get(), collectorSocketName)
        .copy(address.sun_path, sizeof address.sun_path - 1);
    Descriptor connected(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (!connected || connect(connected.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        return explainUnreachable(folder, errno);
    return connected;
}

Result<void> relayCollector(const std::filesystem::path& folder, int input, int output)
{
    const auto collector = connectToCollector(folder);
    const auto said = collector ? readCollectorMark(collector->get(), folder) : failureOf(collector);
    if (!said)
        return failureOf(said);
    stopBlocking(input);
    stopBlocking(output);
    RelayDirection down{collector->get(), output, {}};
    RelayDirection up{input, collector->get(), {}};
    down.held.append(*said);
    for (;;) {
        std::array awaited{down.awaited(), up.awaited()};
        poll(awaited.data(), awaited.size(), -1);
        for (RelayDirection* direction : {&down, &up}) {
            const auto bytes = direction->held.size() > 0 ? "" : readAvailable(direction->from);
            if (!bytes)
                return {};
            direction->held.append(*bytes);
            if (direction->held.writeTo(direction->to))
                continue;
            if (direction == &down)
                return {};
            // The collector's last words may say why it has left.
            up.held = {};
        }
    }
}

} // namespace ibscope
