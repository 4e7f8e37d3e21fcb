// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/relay.h"
#include "agent/server.h"
#include "commit.h"

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace {

constexpr const char* usage = R"(Usage: ibscope-agent [--allow-writes | --attach FOLDER]
Polls an InfiniBand fabric for ibscope or ibscope-cli, which start it through
--ssh or --agent-command and talk to it on stdin and stdout.

  --allow-writes   Carry out counter resets and hardware samples when asked
  --attach FOLDER  Do not poll, but pass on what that folder's collector says
  --help           Show this help
  --version        Show the version
)";

int refuse(const std::string& reason, int status = 2)
{
    std::fputs(fmt::format("ibscope-agent: {}\n", reason).c_str(), stderr);
    return status;
}

int print(const char* text)
{
    return std::fputs(text, stdout) < 0 ? 2 : 0;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace ibscope;
    AgentSettings settings;
    const auto arguments = std::span(argv, static_cast<std::size_t>(argc)).subspan(argc > 0 ? 1 : 0);
    const bool attaches = arguments.size() == 2 && std::string_view(arguments.front()) == "--attach";
    for (const std::string_view argument : arguments.subspan(attaches ? 2 : 0)) {
        if (argument == "--help" || argument == "-h")
            return print(usage);
        if (argument == "--version" || argument == "-V")
            return print(fmt::format("ibscope-agent {} (commit {}, protocol {})\n", IBSCOPE_VERSION, IBSCOPE_COMMIT,
                                     protocolVersion)
                             .c_str());
        if (argument == "--attach")
            return refuse(localized("--attach takes one folder, and no other option."));
        if (argument != "--allow-writes")
            return refuse(localized("Unknown option {}. See --help.", printable(argument)));
        settings.allowWrites = true;
    }
    if (isatty(STDIN_FILENO) != 0 || isatty(STDOUT_FILENO) != 0)
        return refuse(localized("This program is for ibscope to start, without a terminal. See --help."));

    std::signal(SIGPIPE, SIG_IGN);
    if (attaches) {
        const auto relayed = relayCollector(arguments.back(), STDIN_FILENO, STDOUT_FILENO);
        return relayed ? 0 : refuse(relayed.error().message, statusOfNoCollector);
    }
    // Whatever a library prints must not land among the frames.
    settings.output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const auto served = serveClient(settings);
    return served ? 0 : refuse(served.error().message);
}
