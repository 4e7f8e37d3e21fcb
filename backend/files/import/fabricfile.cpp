// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricfile.h"

#include "base/textfile.h"
#include "files/import/fabricdraft.h"

namespace ibscope {
namespace {

constexpr std::size_t largestFabricFile = std::size_t{512} << 20;

Result<void> readByContent(Lines lines, Time written, FabricDraft& draft)
{
    for (const std::string_view line : lines) {
        if (isDiagnosticDumpLine(line))
            return readDiagnosticDump(lines, written, draft);
        if (isCableRecordLine(line))
            return failure("{} lists modules but no fabric. Open the ibdiagnet2.db_csv beside it, and both are read.",
                           draft.warnings.fileName());
        if (isNodeRecordLine(line) || isPortReportLine(line)) {
            isNodeRecordLine(line) ? readNodeRecords(lines, draft) : readPortReport(lines, draft);
            return {};
        }
    }
    return failure("{} is not a fabric that ibscope can read. It takes its own recordings, the output of ibnetdiscover "
                   "and ibdiagnet2.db_csv, uncompressed and as UTF-8 text.",
                   draft.warnings.fileName());
}

/// Returns what there is to say about the file. A dump is of use without it.
std::vector<std::string> readCablesBeside(std::filesystem::path dump, FabricDraft& draft)
{
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(dump.replace_extension("cables"), unknown) &&
        !std::filesystem::is_regular_file(dump.replace_filename("ibdiagnet2.cables"), unknown))
        return {};
    const auto text = readTextFile(dump, largestFabricFile);
    if (!text)
        return {text.error().message};
    LineWarnings warnings(dump.string());
    readCableRecords(splitLines(*text), draft, warnings);
    return warnings.messages();
}

/// `path` is empty for text that is from no file.
Result<FabricFile> parseFabric(std::string_view text, std::string_view name, Time written,
                               const std::filesystem::path& path)
{
    FabricDraft draft(name);
    if (trimmed(text).empty())
        return failure("{} is empty.", draft.warnings.fileName());
    if (const auto read = readByContent(splitLines(text), written, draft); !read)
        return failureOf(read);
    const auto more = draft.dumped && !path.empty() ? readCablesBeside(path, draft) : std::vector<std::string>();
    return std::move(draft).finish().map([&](FabricFile&& file) {
        std::ranges::copy(more, std::back_inserter(file.warnings));
        return std::move(file);
    });
}

} // namespace

Result<FabricFile> parseFabricText(std::string_view text, std::string_view name, Time written)
{
    return parseFabric(text, name, written, {});
}

Result<FabricFile> readFabricFile(const std::filesystem::path& path)
{
    const auto text = readTextFile(path, largestFabricFile);
    if (!text)
        return failureOf(text);
    std::error_code unknown;
    const auto modified = std::filesystem::last_write_time(path, unknown);
    return parseFabric(
        *text, path.string(),
        unknown ? monotonicNow() : std::chrono::floor<Duration>(std::chrono::file_clock::to_sys(modified)), path);
}

} // namespace ibscope
