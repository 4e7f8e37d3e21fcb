// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/bytestream.h"
#include "agent/childprocess.h"
#include "agent/prompts.h"

namespace ibscope {

/// How to reach an agent.
struct AgentAddress {
    /// Empty runs the agent on this host.
    std::string sshHost;
    /// Shell text. Empty runs the copy in the user's own folder if there is one, and otherwise ibscope-agent.
    std::string command;
    /// Without it ssh asks on the terminal.
    PromptHandler prompts;

    /// For messages.
    std::string name() const { return printable(sshHost.empty() ? command : sshHost); }
};

/// Refuses a host name that ssh or a shell could take for anything else, and our copy of the agent under sudo.
Result<void> checkAgentAddress(const AgentAddress& address);

/// Where copyProgram() puts things, from the user's home. It is in no PATH, so sudo never finds them.
inline constexpr std::string_view agentCopyFolder = ".local/libexec/ibscope";
std::string agentCopyPath();

/// A command that runs `script`, which has no single quote, with the default agent in $agent.
std::string agentScript(std::string_view script);

struct LinkFailure {
    Error error;
    /// Trying again would not help, or could lock an account.
    bool permanent = false;
};

template <typename Value>
using LinkResult = tl::expected<Value, LinkFailure>;

/// One command on a host, through the system's ssh, or on this one.
class RemoteShell {
public:
    static Result<RemoteShell> start(const AgentAddress& address, const std::string& command);

    void send(std::string_view bytes);
    /// Closes the command's input once all has been sent.
    void finishSending() { m_finishing = true; }
    std::size_t unsentBytes() const { return m_unsent.size(); }

    /// Waits up to `patience` for output, which may be empty, and passes prompts on. Nothing once the command has
    /// ended. The wait also ends when `waker` becomes readable.
    std::optional<std::string> receive(Duration patience, int waker = -1);
    /// The next receive() gives these again.
    void putBack(std::string bytes) { m_putBack = std::move(bytes); }

    /// Drops what ssh has printed so far, so that a login banner is not reported as the cause of a later failure.
    void forgetErrors();

    /// After the end.
    bool succeeded();
    LinkFailure explainEnd();

private:
    AgentAddress m_address;
    std::optional<PromptListener> m_listener;
    std::unique_ptr<ChildProcess> m_child;
    Backlog m_unsent;
    std::string m_putBack;
    bool m_finishing = false;
};

} // namespace ibscope
