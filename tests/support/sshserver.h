// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/ibsim.h"

namespace ibscope::test {

/// A port on loopback that was free a moment ago.
int freeLoopbackPort();

/// A shell script that can be run.
std::filesystem::path writeScript(const std::filesystem::path& path, std::string_view body);

/// An `ibscope-agent` that runs the real one on a simulated fabric, and notes each start.
class AgentOnFabric {
public:
    explicit AgentOnFabric(const SocketFabric& fabric);

    std::string command() const { return m_folder.path() / "ibscope-agent"; }
    /// The arguments of each start, in order.
    std::vector<std::string> starts() const;
    /// From the next start on it runs on this node, and so numbers the ports in another order.
    void moveTo(std::string_view node) const;
    /// While it is blocked, every start fails.
    void block(bool blocked) const;
    void signalLatest(int signal) const;
    bool latestIsRunning() const;

private:
    int latestId() const;

    ScratchFolder m_folder;
};

/// OpenSSH's server on loopback, with throwaway keys and a home folder of its own, that prints banners at login. While
/// it lives, the `ssh` in this process's PATH is the system's with a configuration that knows this server only.
class SshServer {
public:
    /// The hosts of that configuration. This one logs in without a question.
    static constexpr const char* host = "cluster";
    static constexpr const char* behindJumpHost = "inner";
    /// What it sends is counted, as it crosses the wire, by meteredBytes().
    static constexpr const char* meteredHost = "metered";
    /// Its host key is not known yet, and its login key has a passphrase.
    static constexpr const char* askingHost = "asking";
    static constexpr const char* passphrase = "open sesame";
    static constexpr const char* passwordHost = "password";
    static constexpr const char* wrongHostKeyHost = "impostor";
    static constexpr const char* wrongLoginKeyHost = "stranger";

    SshServer();
    SshServer(const SshServer&) = delete;
    SshServer& operator=(const SshServer&) = delete;
    ~SshServer();

    std::filesystem::path home() const { return m_folder.path() / "home"; }
    /// Puts a script in the PATH of logins.
    void install(std::string_view name, std::string_view body) const;
    void install(const AgentOnFabric& agent) const;
    /// One more host of the configuration, with a line of its own.
    void addHost(std::string_view name, std::string_view setting) const;
    std::uintmax_t meteredBytes() const { return std::filesystem::file_size(m_folder.path() / "wire"); }
    /// Kills the ssh that was started last, as a lost network would.
    void dropLink() const;

private:
    std::string makeKey(const std::string& name, const std::string& secret = {}) const;
    void configureClient(int port) const;

    ScratchFolder m_folder;
    std::string m_formerPath;
    std::unique_ptr<Process> m_server;
};

} // namespace ibscope::test
