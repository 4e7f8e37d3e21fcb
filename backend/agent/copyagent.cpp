// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/copyagent.h"

#include "base/textfile.h"

namespace ibscope {

Result<void> copyAgent(const AgentAddress& address, const std::function<bool(double)>& progress)
{
    constexpr std::size_t largestAgent = std::size_t{256} << 20;
    const auto program = readTextFile(siblingProgram("ibscope-agent-static"), largestAgent);
    if (!program)
        return failureOf(program);

    // The login shell may be any, so it is given only a quoted script. Running the copy shows that it suits the host.
    const std::string command = fmt::format(
        R"(sh -c 'umask 077; agent="$HOME/{}"; part="$agent.$$"; mkdir -p "${{agent%/*}}" && cat >"$part" && )"
        R"([ $(wc -c <"$part") -eq {} ] && chmod u+x "$part" && "$part" --version && mv -f "$part" "$agent" || )"
        R"({{ rm -f "$part"; exit 3; }}')",
        agentCopyPath(), program->size());
    auto shell = RemoteShell::start(address, command);
    if (!shell)
        return failureOf(shell);
    shell->finishSending();
    shell->send(*program);
    while (shell->receive(std::chrono::milliseconds(100))) {
        if (!progress(1 - static_cast<double>(shell->unsentBytes()) / static_cast<double>(program->size())))
            return failureOfKind(ErrorKind::Cancelled, "Copying the agent was cancelled.");
    }
    if (shell->succeeded())
        return {};
    const Error cause = shell->explainEnd().error;
    return failureOfKind(cause.kind, "The agent could not be copied. {}", cause.message);
}

} // namespace ibscope
