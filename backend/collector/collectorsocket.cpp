// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/collectorsocket.h"

#include "attach/servedcollector.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <algorithm>
#include <cstring>

namespace ibscope {
namespace {

std::optional<Credentials> credentialsOf(int descriptor)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    if (getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return std::nullopt;
    std::vector<gid_t> groups(NGROUPS_MAX);
    size = NGROUPS_MAX * sizeof(gid_t);
    if (getsockopt(descriptor, SOL_SOCKET, SO_PEERGROUPS, groups.data(), &size) != 0)
        return std::nullopt;
    groups.resize(size / sizeof(gid_t));
    groups.push_back(peer.gid);
    return Credentials{peer.uid, groups};
}

} // namespace

bool Credentials::isIn(std::optional<gid_t> group) const
{
    return user == 0 || user == geteuid() || (group && std::ranges::count(groups, *group) > 0);
}

Result<std::unique_ptr<CollectorSocket>> CollectorSocket::open(const std::filesystem::path& folder, Serve serve,
                                                               std::function<void()> everySecond)
{
    const std::filesystem::path path = folder / collectorSocketName;
    if (std::error_code ignored; std::filesystem::is_socket(std::filesystem::symlink_status(path, ignored)))
        unlink(path.c_str());
    // An address has room for 107 bytes, which a folder's path may exceed.
    const Descriptor directory(::open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    sockaddr_un address{.sun_family = AF_UNIX};
    fmt::format("/proc/self/fd/{}/{}", directory.get(), collectorSocketName)
        .copy(address.sun_path, sizeof address.sun_path - 1);
    Descriptor listener(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    struct stat ofFolder{};
    if (fstat(directory.get(), &ofFolder) != 0 ||
        bind(listener.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        lchown(path.c_str(), static_cast<uid_t>(-1), ofFolder.st_gid) != 0 || chmod(path.c_str(), 0660) != 0 ||
        listen(listener.get(), SOMAXCONN) != 0)
        return failure("Cannot listen on {}: {}.", printable(path.string()), std::strerror(errno));

    std::unique_ptr<CollectorSocket> made(new CollectorSocket);
    made->m_path = path;
    made->m_listener = std::move(listener);
    made->m_viewers = ofFolder.st_gid;
    made->m_serve = std::move(serve);
    made->m_thread = std::jthread([self = made.get(), chore = std::move(everySecond)](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            pollfd waiting{self->m_listener.get(), POLLIN, 0};
            const bool knocked = poll(&waiting, 1, 1000) > 0;
            self->m_connections.remove_if([](const Connection& each) { return each.ended.load(); });
            if (knocked && !stop.stop_requested())
                self->acceptOne();
            chore();
        }
    });
    return made;
}

CollectorSocket::~CollectorSocket()
{
    unlink(m_path.c_str());
    m_thread.request_stop();
    shutdown(m_listener.get(), SHUT_RDWR);
    m_thread = {};
    for (Connection& connection : m_connections) {
        connection.thread.request_stop();
        shutdown(connection.descriptor.get(), SHUT_RDWR);
    }
    m_connections.clear();
}

void CollectorSocket::acceptOne()
{
    Descriptor descriptor(accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
    const auto credentials = descriptor ? credentialsOf(descriptor.get()) : std::nullopt;
    if (!credentials)
        return std::this_thread::sleep_for(std::chrono::milliseconds(10));
    const auto refuse = [&](std::string reason) { refuseAttachment(descriptor.get(), {std::move(reason)}); };
    if (!credentials->isIn(m_viewers))
        return refuse(localized("Only the members of the group {} may attach to this collector.", m_viewers));
    if (m_connections.size() >= mostClients)
        return refuse(localized("The collector has {} clients already.", mostClients));
    const auto ofUser = [&](const Connection& each) { return each.credentials.user == credentials->user; };
    if (static_cast<std::size_t>(std::ranges::count_if(m_connections, ofUser)) >= mostClientsOfUser)
        return refuse(localized("You have {} connections to the collector already. Close one.", mostClientsOfUser));

    Connection& connection = m_connections.emplace_back();
    connection.descriptor = std::move(descriptor);
    connection.credentials = *credentials;
    connection.thread = std::jthread([this, &connection](const std::stop_token& stop) {
        // What a client asks of the history must wait for the sweeps. The threads that this one starts inherit it.
        std::ignore = nice(10);
        m_serve(connection.descriptor.get(), connection.credentials, stop);
        shutdown(connection.descriptor.get(), SHUT_RDWR);
        connection.ended = true;
    });
}

} // namespace ibscope
