// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/copyagent.h"

#include "base/textfile.h"

#include <sys/stat.h>
#include <unistd.h>

namespace ibscope {

std::string copyPath(StaticProgram program)
{
    return program == StaticProgram::Agent ? agentCopyPath() : fmt::format("{}/ibscope-cli", agentCopyFolder);
}

Result<void> copyProgram(StaticProgram which, const AgentAddress& address, const std::function<bool(double)>& progress)
{
    constexpr std::size_t largestProgram = std::size_t{256} << 20;
    const char* name = which == StaticProgram::Agent ? "ibscope-agent-static" : "ibscope-cli-static";
    const auto program = readTextFile(siblingProgram(name), largestProgram);
    if (!program)
        return failureOf(program);

    // The login shell may be any, so it is given only a quoted script. Running the copy shows that it suits the host.
    const std::string command = fmt::format(
        R"(sh -c 'umask 077; agent="$HOME/{}"; part="$agent.$$"; mkdir -p "${{agent%/*}}" && cat >"$part" && )"
        R"([ $(wc -c <"$part") -eq {} ] && chmod u+x "$part" && "$part" --version && mv -f "$part" "$agent" || )"
        R"({{ rm -f "$part"; exit 3; }}')",
        copyPath(which), program->size());
    auto shell = RemoteShell::start(address, command);
    if (!shell)
        return failureOf(shell);
    shell->finishSending();
    shell->send(*program);
    while (shell->receive(std::chrono::milliseconds(100))) {
        if (!progress(1 - static_cast<double>(shell->unsentBytes()) / static_cast<double>(program->size())))
            return failureOfKind(ErrorKind::Cancelled, "Copying {} was cancelled.", name);
    }
    if (shell->succeeded())
        return {};
    const Error cause = shell->explainEnd().error;
    return failureOfKind(cause.kind, "{} could not be copied. {}", name, cause.message);
}

Result<void> checkCopyIsRunByItsOwner()
{
    const std::filesystem::path folder = siblingProgram("");
    if (folder.native().find(agentCopyFolder) == std::string::npos)
        return {};
    struct stat status{};
    const bool owns = stat(folder.c_str(), &status) == 0 && status.st_uid == geteuid();
    if (owns && std::getenv("SUDO_UID") == nullptr && std::getenv("INVOCATION_ID") == nullptr)
        return {};
    return failure(
        "The copy in ~/{} does not run under sudo or from a unit, since anything its owner runs could change "
        "it. Have root install it as /usr/bin/ibscope-cli.",
        agentCopyFolder);
}

} // namespace ibscope
