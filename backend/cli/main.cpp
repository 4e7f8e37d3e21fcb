// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/copyagent.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/progressline.h"
#include "commit.h"

#include <csignal>
#include <map>

namespace ibscope {

namespace {

std::map<std::string_view, CliCommandEntry>& registeredCommands()
{
    static std::map<std::string_view, CliCommandEntry> commands;
    return commands;
}

struct Invocation {
    SourceSpec spec;
    bool wantsHelp = false;
    bool wantsVersion = false;

    /// The options that every command has.
    std::vector<Option> commonOptions()
    {
        std::vector<Option> options = sourceOptions(spec);
        options.push_back({"help", 'h', "", translatable("Show this help"), setsFlag(wantsHelp)});
        options.push_back({"version", 'V', "", translatable("Show the version"), setsFlag(wantsVersion)});
        return options;
    }
};

Result<ExitStatus> printAndFinish(std::string_view text)
{
    return printResult(text).map([] { return ExitStatus::Done; });
}

Result<ExitStatus> printVersion()
{
    return printAndFinish("ibscope-cli " IBSCOPE_VERSION " (commit " IBSCOPE_COMMIT ")\n");
}

std::string programHelp(std::span<const Option> options)
{
    std::string commands;
    for (const auto& [name, entry] : registeredCommands())
        commands += fmt::format("  {:12}{}\n", name, localized(entry.summary));
    return localized("Usage: ibscope-cli [OPTION]... COMMAND [OPTION]... [ARGUMENT]...\n"
                     "Inspect an InfiniBand fabric: by default the one on the first active local port.\n\n"
                     "Commands:\n{}\nOptions, before or after the command:\n{}\n"
                     "\"ibscope-cli COMMAND --help\" shows a command's own options.\n"
                     "Exit status: 0 with results, 1 if check or diff found something, 2 if the job failed.\n",
                     commands, describeOptions(options));
}

Result<ExitStatus> runCommand(const CliCommandEntry& entry, std::span<const std::string> arguments,
                              Invocation& invocation)
{
    const std::unique_ptr<CliCommand> command = entry.create();
    std::vector<Option> options = command->options(invocation.spec);
    for (Option& common : invocation.commonOptions())
        options.push_back(std::move(common));
    const auto operands = parseArguments(arguments, options);
    if (!operands)
        return failureOf(operands);
    if (invocation.wantsVersion)
        return printVersion();
    if (invocation.wantsHelp) {
        const std::string usage = fmt::format("{} [OPTION]... {}", entry.name, entry.operands);
        return printAndFinish(localized("Usage: ibscope-cli {}\n{}\n\nOptions:\n{}", trimmed(usage),
                                        localized(entry.summary), describeOptions(options)));
    }
    if (entry.operands.empty() && !operands->empty())
        return failure("{} takes options only, and \"{}\" is not one. See --help.", entry.name, operands->front());
    return command->run(invocation.spec, *operands);
}

Result<ExitStatus> dispatch(std::span<const std::string> arguments)
{
    if (const auto allowed = checkCopyIsRunByItsOwner(); !allowed)
        return failureOf(allowed);
    Invocation invocation;
    const std::vector<Option> options = invocation.commonOptions();
    const auto rest = parseLeadingOptions(arguments, options);
    if (!rest)
        return failureOf(rest);
    if (invocation.wantsVersion)
        return printVersion();
    std::span<const std::string> words = *rest;
    if (!words.empty() && words.front() == "help") {
        invocation.wantsHelp = true;
        words = words.subspan(1);
    }
    if (words.empty() && invocation.wantsHelp)
        return printAndFinish(programHelp(options));
    if (const auto found = registeredCommands().find(words.empty() ? "" : words.front());
        found != registeredCommands().end())
        return runCommand(found->second, words.subspan(1), invocation);

    std::vector<std::string_view> names;
    for (const auto& [name, entry] : registeredCommands())
        names.push_back(name);
    const std::string list = fmt::format("{}", fmt::join(names, ", "));
    if (words.empty())
        return failure("Give a command: {}. See --help.", list);
    return failure("Unknown command \"{}\". The commands are {}.", words.front(), list);
}

} // namespace

CliCommandRegistration::CliCommandRegistration(const CliCommandEntry& entry)
{
    registeredCommands().emplace(entry.name, entry);
}

} // namespace ibscope

int main(int argc, char** argv)
{
    using namespace ibscope;
    catchSignals();
    const auto status = dispatch(std::vector<std::string>(argv + 1, argv + argc));
    clearProgress();
    if (readerHasLeft()) {
        // As in `ibscope-cli counters | head`: end without a word, the way every filter does.
        std::signal(SIGPIPE, SIG_DFL);
        std::raise(SIGPIPE);
    }
    if (!status)
        printMessage(status.error().message);
    return static_cast<int>(status.value_or(ExitStatus::Failed));
}
