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
        if (isNodeRecordLine(line) || isPortReportLine(line)) {
            isNodeRecordLine(line) ? readNodeRecords(lines, draft) : readPortReport(lines, draft);
            return {};
        }
    }
    return failure("{} is not a fabric that ibscope can read. It takes its own recordings, the output of ibnetdiscover "
                   "and ibdiagnet2.db_csv, uncompressed and as UTF-8 text.",
                   draft.warnings.fileName());
}

} // namespace

Result<FabricFile> parseFabricText(std::string_view text, std::string_view name, Time written)
{
    FabricDraft draft(name);
    if (trimmed(text).empty())
        return failure("{} is empty.", draft.warnings.fileName());
    if (const auto read = readByContent(splitLines(text), written, draft); !read)
        return failureOf(read);
    return std::move(draft).finish();
}

Result<FabricFile> readFabricFile(const std::filesystem::path& path)
{
    const auto text = readTextFile(path, largestFabricFile);
    if (!text)
        return failureOf(text);
    std::error_code unknown;
    const auto modified = std::filesystem::last_write_time(path, unknown);
    return parseFabricText(*text, path.string(),
                           unknown ? monotonicNow()
                                   : std::chrono::floor<Duration>(std::chrono::file_clock::to_sys(modified)));
}

} // namespace ibscope
