// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/descriptor.h"
#include "base/result.h"

#include <sys/types.h>

#include <atomic>
#include <filesystem>
#include <functional>
#include <list>
#include <thread>
#include <vector>

namespace ibscope {

/// Who has connected, as the kernel says it.
struct Credentials {
    uid_t user = 0;
    std::vector<gid_t> groups;

    /// Root and the collector's own user count as members of every group.
    bool isIn(std::optional<gid_t> group) const;
};

/// The Unix socket in a collector's folder, for the members of the folder's group. Each client gets a thread.
class CollectorSocket {
public:
    static constexpr std::size_t mostClients = 64;
    static constexpr std::size_t mostClientsOfUser = 16;

    using Serve = std::function<void(int descriptor, const Credentials&, const std::stop_token&)>;

    /// Only while the folder's archive is held, since it replaces the socket of a collector that was killed.
    /// `everySecond` runs on the thread that accepts.
    static Result<std::unique_ptr<CollectorSocket>> open(const std::filesystem::path& folder, Serve serve,
                                                         std::function<void()> everySecond);
    CollectorSocket(const CollectorSocket&) = delete;
    CollectorSocket& operator=(const CollectorSocket&) = delete;
    /// Ends every connection, and waits for their threads.
    ~CollectorSocket();

private:
    struct Connection {
        Descriptor descriptor;
        Credentials credentials;
        std::atomic<bool> ended = false;
        std::jthread thread;
    };

    CollectorSocket() = default;
    void acceptOne();

    std::filesystem::path m_path;
    Descriptor m_listener;
    gid_t m_viewers = 0;
    Serve m_serve;
    std::list<Connection> m_connections;
    std::jthread m_thread;
};

} // namespace ibscope
