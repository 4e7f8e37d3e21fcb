// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/copyagent.h"
#include "cli/clicommand.h"
#include "cli/console.h"

namespace ibscope {

namespace {

class CopyAgentCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        return {{"cli", 0, "", translatable("Copy the static ibscope-cli instead"), setsFlag(m_commandLine)}};
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string>) override
    {
        if (spec.sshHost.empty() || !spec.agentCommand.empty())
            return failure("copy-agent needs --ssh HOST, and no --agent-command.");
        const StaticProgram program = m_commandLine ? StaticProgram::CommandLine : StaticProgram::Agent;
        return copyProgram(program, {spec.sshHost}, [](double) { return !stopRequested(); }).map([&] {
            printMessage(localized("The copy is now at ~/{} on {}.", copyPath(program), spec.sshHost));
            return ExitStatus::Done;
        });
    }

private:
    bool m_commandLine = false;
};

const CliCommandRegistration copyAgentRegistration(
    {"copy-agent", "", translatable("Copy the static agent to your own folder on the host of --ssh"),
     createCliCommand<CopyAgentCommand>});

} // namespace

} // namespace ibscope
