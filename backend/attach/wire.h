// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/remoteshell.h"
#include "attach/protocol.h"

namespace ibscope {

struct CollectorAddress {
    std::filesystem::path folder;
    /// With neither a host nor a command, the collector is on this host and no agent is needed.
    AgentAddress agent;

    bool isLocal() const { return agent.sshHost.empty() && agent.command.empty(); }
    /// For messages.
    std::string name() const { return agent.sshHost.empty() ? printable(folder.string()) : agent.name(); }
};

} // namespace ibscope

namespace ibscope::attach {

/// One connection to a collector: its socket, or an agent that relays it. One thread at a time uses it.
class Wire {
public:
    /// Waits until the collector has let the client in, or `givesUp`. With `orAgent`, a host that runs no collector
    /// starts an agent that polls, in the same login.
    static LinkResult<Wire> open(const CollectorAddress& address, bool orAgent, const std::function<bool()>& givesUp);

    /// That agent, if it is one. The wire is then of no more use.
    std::optional<RemoteShell> takeAgent();

    void send(std::string_view frames);
    /// What comes within `patience`, or until `waker` is readable. It fails if the collector has been silent for long.
    LinkResult<std::vector<FromCollector>> receive(Duration patience, int waker = -1);

private:
    LinkResult<void> connect(bool orAgent);
    LinkResult<void> takeGreeting(std::string_view bytes);
    std::optional<std::string> read(Duration patience, int waker);
    LinkFailure explainEnd();
    LinkFailure violation(const Error& error) const;

    CollectorAddress m_address;
    std::optional<RemoteShell> m_shell;
    Descriptor m_socket;
    Backlog m_unsent;
    /// Absent once the greeting has come.
    std::optional<std::string> m_banner = "";
    bool m_agentAllowed = false;
    bool m_isAgent = false;
    FrameSplitter m_frames{largestFrameFromCollector};
    Time m_giveUpAt;
};

} // namespace ibscope::attach
