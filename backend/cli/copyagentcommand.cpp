// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/copyagent.h"
#include "cli/clicommand.h"
#include "cli/console.h"

namespace ibscope {

namespace {

class CopyAgentCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override { return {}; }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string>) override
    {
        if (spec.sshHost.empty() || !spec.agentCommand.empty())
            return failure("copy-agent needs --ssh HOST, and no --agent-command.");
        return copyAgent({spec.sshHost}, [](double) { return !stopRequested(); }).map([&] {
            printMessage(localized("The agent is now at ~/{} on {}.", agentCopyPath(), spec.sshHost));
            return ExitStatus::Done;
        });
    }
};

const CliCommandRegistration copyAgentRegistration(
    {"copy-agent", "", translatable("Copy the static agent to your own folder on the host of --ssh"),
     createCliCommand<CopyAgentCommand>});

} // namespace

} // namespace ibscope
