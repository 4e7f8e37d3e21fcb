// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/windowoptions.h"

#include "attach/servedcollector.h"
#include "files/boards/boardfile.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

std::vector<Option> ownWindowOptions(WindowOptions& options, bool& help, bool& version)
{
    const auto readsThresholds = [&options](std::string_view path) {
        return readErrorThresholds(path).map([&](ErrorThresholds read) { options.thresholds = std::move(read); });
    };
    return {
        {"interval", 0, "TIME", translatable("From one sweep to the next (default: 1 s, longer on large fabrics)"),
         setsSpan(options.schedule.period)},
        collectByDefault(options.schedule),
        followJobsByDefault(options.schedule),
        {"nodes", 0, "LIST", translatable("Narrow every page to these hosts, such as gpu[001-064]"),
         setsText(options.nodes)},
        {"threshold-file", 0, "FILE", translatable("Error thresholds (default: the file that the diagnostics read)"),
         readsThresholds},
        {"history-budget", 0, "MIB", translatable("Memory for the history, in MiB (default: 1024)"),
         setsNumber<std::size_t>(options.historyMebibytes, leastHistoryMebibytes, mostHistoryMebibytes)},
        {"head-start", 0, "TIME", translatable("The history that a simulation starts with (default: 5m for the demo)"),
         setsSpan(options.headStart)},
        {"help", 'h', "", translatable("Show this help"), setsFlag(help)},
        {"version", 'V', "", translatable("Show the version"), setsFlag(version)},
    };
}

Result<void> takeFileOperands(WindowOptions& options, std::vector<std::string> operands)
{
    const auto board = std::ranges::find_if(
        operands, [](const std::filesystem::path& path) { return path.extension() == boardFileExtension; });
    if (board != operands.end()) {
        options.board = *board;
        operands.erase(board);
    }
    SourceSpec& source = options.source;
    if (operands.empty())
        return {};
    if (operands.size() > 1 || source.kind != SourceSpec::Kind::Adapter)
        return failure("A window shows one source, and \"{}\" would be a second.", printable(operands.back()));
    source.kind = SourceSpec::Kind::File;
    source.file = operands.front();
    return {};
}

} // namespace

Result<WindowOptions> parseWindowOptions(const std::vector<std::string>& arguments)
{
    WindowOptions options;
    bool help = false;
    bool version = false;
    const std::vector<Option> ofSource = sourceOptions(options.source);
    const std::vector<Option> ofWindow = ownWindowOptions(options, help, version);
    std::vector<Option> all = ofSource;
    all.insert(all.end(), ofWindow.begin(), ofWindow.end());

    const auto checked = parseArguments(arguments, all)
                             .and_then([&](const auto& operands) { return takeFileOperands(options, operands); })
                             .and_then([&] { return checkSource(options.source); });
    if (!checked)
        return failureOf(checked);
    if (options.headStart && options.source.kind != SourceSpec::Kind::Simulation)
        return failure("--head-start is for a simulation. Add --demo or --simulate.");
    if (options.thresholds && !options.source.collector.empty())
        return failure("The collector judges by its own thresholds. Leave out --threshold-file.");
    if (!options.thresholds)
        options.source.usualCollector = unitCollectorFolder;
    if (version)
        options.output = fmt::format("ibscope {}\n", QCoreApplication::applicationVersion().toStdString());
    if (help) {
        options.output = localized(
            "Usage: ibscope [OPTION...] [FILE] [BOARD.ibboard]\n\nA desktop inspector for InfiniBand fabrics. With no "
            "option it uses this host's adapter,\nor shows a simulated cluster if there is none.\n\n"
            "Source:\n{}\nWindow:\n{}",
            describeOptions(ofSource), describeOptions(ofWindow));
    }
    return options;
}

} // namespace ibscope
