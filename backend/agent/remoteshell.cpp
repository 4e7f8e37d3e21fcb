// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/remoteshell.h"

#include "agent/messages.h"
#include "agent/relay.h"
#include "base/ascii.h"
#include "base/textfile.h"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>

namespace ibscope {

namespace {

constexpr int statusOfSshItself = 255;
constexpr int statusOfMissingCommand = 127;
constexpr Duration exitPatience = std::chrono::seconds(5);

bool mentions(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

std::vector<std::string> shellArguments(const AgentAddress& address, const std::string& command)
{
    if (address.sshHost.empty())
        return {"sh", "-c", command};
    // No terminal, forwardings or command from the user's configuration: they are meant for logins.
    return {
        "ssh",           "-T",   "-x", "-oClearAllForwardings=yes", "-oRemoteCommand=none", "-oConnectTimeout=30", "--",
        address.sshHost, command};
}

/// Banners come before it.
std::string lastComplaint(std::string_view errors)
{
    const std::vector<std::string_view> lines = splitLines(trimmed(errors));
    std::string complaint = lines.empty() ? std::string() : printable(trimmed(lines.back()));
    if (!complaint.empty() && complaint.back() != '.')
        complaint += '.';
    return complaint;
}

LinkFailure explainSshFailure(const std::string& host, std::string_view errors)
{
    const std::string said = lastComplaint(errors);
    if (mentions(errors, "Host key verification failed"))
        return {
            {localized("The host key of {0} is unknown or has changed. Run \"ssh {0}\" to see it and check it.", host)},
            true};
    if (mentions(said, "Permission denied") || mentions(errors, "Too many authentication failures"))
        return {{localized("{0} refused the login: {1} Check that \"ssh {0}\" works.", host, said)}, true};
    if (said.empty())
        return {{localized("The connection to {} was lost.", host)}};
    return {{localized("No connection to {0}: {1} Check that \"ssh {0}\" works.", host, said)}};
}

LinkFailure explainCommandFailure(const AgentAddress& address, int status, std::string_view errors)
{
    const std::string said = lastComplaint(errors);
    if (status == statusOfMissingCommand && address.command.empty() && !address.sshHost.empty())
        return {{localized("{0} has no ibscope-agent. Install it there, or copy one to your own folder there with "
                           "\"ibscope-cli --ssh {0} copy-agent\".",
                           address.sshHost),
                 ErrorKind::NoAgent}};
    const std::string host = address.sshHost.empty() ? localized("this host") : address.sshHost;
    if (status == statusOfMissingCommand || mentions(said, "command not found"))
        return {{localized("The agent command was not found on {}: {} Install ibscope-agent there, or give its full "
                           "path.",
                           host, said)}};
    if (constexpr std::string_view speaker = "ibscope-agent: ";
        status == statusOfNoCollector && said.starts_with(speaker))
        return {{fmt::format("{}: {}", host, said.substr(speaker.size())), ErrorKind::NoCollector}};
    if (status == 1 && mentions(address.command, "sudo"))
        return {{localized("sudo refused to start the agent on {}: {} It needs a sudoers rule such as: USER "
                           "ALL=(root) NOPASSWD: /usr/bin/ibscope-agent \"\"",
                           host, said),
                 ErrorKind::NoPermission},
                true};
    return {{std::string(trimmed(localized("The command on {} ended with status {}. {}", host, status, said)))}};
}

} // namespace

Result<void> checkAgentAddress(const AgentAddress& address)
{
    if (address.sshHost.empty() && address.command.empty())
        return failure("Give a host, or a command that starts the agent on this one.");
    // ssh puts the name into a shell when its configuration has a ProxyCommand.
    const std::string& host = address.sshHost;
    const auto isHarmless = [](char each) { return isAsciiLetterOrDigit(each) || mentions("._-:@%+/[]", {&each, 1}); };
    if (host.starts_with('-') || mentions(host, "@-") || mentions(host, "/-") || !std::ranges::all_of(host, isHarmless))
        return failure("\"{}\" is not a host name. Give HOST, USER@HOST, ssh://USER@HOST:PORT or a name from your ssh "
                       "configuration, which is the place for options.",
                       printable(host));
    const std::string& command = address.command;
    if (mentions(command, agentCopyFolder) &&
        (mentions(command, "sudo") || mentions(command, "doas") || mentions(command, "pkexec")))
        return failure("The copy in ~/{} is not run as root, since anything you run could change it. Have "
                       "ibscope-agent installed in a folder of root's.",
                       agentCopyFolder);
    return {};
}

std::string agentCopyPath()
{
    return fmt::format("{}/ibscope-agent-{}-{}", agentCopyFolder, IBSCOPE_VERSION, protocolVersion);
}

std::string agentScript(std::string_view script)
{
    return fmt::format(R"(sh -c 'agent="$HOME/{}"; [ -x "$agent" ] || agent=ibscope-agent; {}')", agentCopyPath(),
                       script);
}

Result<RemoteShell> RemoteShell::start(const AgentAddress& address, const std::string& command)
{
    if (const auto checked = checkAgentAddress(address); !checked)
        return failureOf(checked);
    RemoteShell shell;
    shell.m_address = address;
    if (address.prompts && !address.sshHost.empty()) {
        auto listener = PromptListener::open(address.prompts);
        if (!listener)
            return failureOf(listener);
        shell.m_listener = std::move(*listener);
    }
    auto child = ChildProcess::start(shellArguments(address, command),
                                     shell.m_listener ? shell.m_listener->environment() : std::vector<std::string>(),
                                     address.prompts != nullptr);
    if (!child)
        return failureOf(child);
    shell.m_child = std::move(*child);
    return shell;
}

void RemoteShell::send(std::string_view bytes)
{
    m_unsent.append(bytes);
    if (!m_unsent.writeTo(m_child->stream()))
        m_unsent = {};
    if (m_finishing && m_unsent.size() == 0)
        shutdown(m_child->stream(), SHUT_WR);
}

std::optional<std::string> RemoteShell::receive(Duration patience, int waker)
{
    if (!m_putBack.empty())
        return std::exchange(m_putBack, {});
    if (m_listener && m_listener->refused())
        return std::nullopt;
    send({});
    const auto streamEvents = static_cast<short>(m_unsent.size() > 0 ? POLLIN | POLLOUT : POLLIN);
    std::array<pollfd, 4> watched{{{m_child->stream(), streamEvents, 0},
                                   {m_child->errorStream(), POLLIN, 0},
                                   {m_listener ? m_listener->descriptor() : -1, POLLIN, 0},
                                   {waker, POLLIN, 0}}};
    const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(patience).count();
    if (poll(watched.data(), watched.size(), static_cast<int>(std::clamp<long>(milliseconds, 0, 1000))) <= 0)
        return "";
    if (watched[1].revents != 0)
        m_child->collectErrors();
    if (watched[2].revents != 0)
        m_listener->takePrompt();
    return readAvailable(m_child->stream());
}

void RemoteShell::forgetErrors()
{
    m_child->forgetErrors();
}

bool RemoteShell::succeeded()
{
    return !(m_listener && m_listener->refused()) && m_child->exitStatus(exitPatience) == 0;
}

LinkFailure RemoteShell::explainEnd()
{
    if (m_listener && m_listener->refused())
        return {{localized("Connecting to {} was cancelled.", m_address.name()), ErrorKind::Cancelled}, true};
    const int status = m_child->exitStatus(exitPatience).value_or(statusOfSshItself);
    // Nothing that ssh printed earlier explains a signal.
    if (status > 128 && status != statusOfSshItself)
        return {{localized("The connection to {} was lost: signal {}.", m_address.name(), status - 128)}};
    if (status == statusOfSshItself && !m_address.sshHost.empty())
        return explainSshFailure(m_address.sshHost, m_child->errors());
    return explainCommandFailure(m_address, status, m_child->errors());
}

} // namespace ibscope
