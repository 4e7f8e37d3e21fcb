// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/messages.h"
#include "agent/remoteshell.h"

namespace ibscope {

/// One run of an agent, as its client sees it: from the login to the last frame.
class AgentConnection {
public:
    /// `askForWrites` counts only where the command is ours to choose. No time that is received lies before `earliest`.
    /// An agent that has been `started` is used in place of a new one.
    static LinkResult<AgentConnection> open(const AgentAddress& address, AgentSetup setup, bool askForWrites,
                                            Time earliest, std::optional<RemoteShell> started);

    void send(Command command);

    /// The next message, with its times on our clock. The first is a Welcome; heartbeats and errors are dealt with
    /// here.
    LinkResult<std::optional<FromAgent>> receive(Duration patience);

    LinkFailure violation(const Error& error) const;

private:
    AgentConnection(RemoteShell shell, AgentAddress address, AgentSetup setup, Time earliest);

    LinkResult<void> listen(Duration patience);
    LinkResult<void> takeGreeting(std::string_view bytes);
    LinkResult<std::optional<FromAgent>> takeFrame(std::string_view payload);
    /// True if the shift took a step, which applies to this sweep already.
    bool followAgentClock(const SweepDelta& sweep);

    RemoteShell m_shell;
    AgentAddress m_address;
    AgentSetup m_setup;
    Time m_earliest;
    /// Absent once the greeting has come.
    std::optional<std::string> m_banner = "";
    FrameSplitter m_frames{largestFrameFromAgent};
    /// From the agent's clock to ours; absent until the Welcome.
    std::optional<Duration> m_shift;
    std::optional<Time> m_lastSweepEnd;
    Time m_giveUpAt;
};

} // namespace ibscope
