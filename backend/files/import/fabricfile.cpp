// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricfile.h"

#include "base/textfile.h"
#include "files/import/fabricdraft.h"
#include "history/recording/recording.h"

#include <array>

namespace ibscope {
namespace {

struct LineFormat {
    bool (*knows)(std::string_view line);
    void (*read)(Lines lines, FabricDraft& draft);
};

constexpr std::array<LineFormat, 4> lineFormats{{{isNodeRecordLine, readNodeRecords},
                                                 {isPortReportLine, readPortReport},
                                                 {isLinkInfoLine, readLinkInfo},
                                                 {isSubnetListLine, readSubnetList}}};

const LineFormat* formatOfLine(std::string_view line)
{
    const auto found = std::ranges::find_if(lineFormats, [line](const LineFormat& each) { return each.knows(line); });
    return found == lineFormats.end() ? nullptr : &*found;
}

Result<void> readByContent(Lines lines, Time written, FabricDraft& draft)
{
    for (const std::string_view line : lines) {
        if (isDiagnosticDumpLine(line))
            return readDiagnosticDump(lines, written, draft);
        if (isCableRecordLine(line))
            return failure("{} lists modules but no fabric. Open the ibdiagnet2.db_csv beside it, and both are read.",
                           draft.warnings.fileName());
        if (const LineFormat* format = formatOfLine(line)) {
            format->read(lines, draft);
            return {};
        }
    }
    return failure("{} is not a fabric that ibscope can read. It takes its own recordings, the output of ibnetdiscover "
                   "and iblinkinfo, ibdiagnet2.db_csv, .lst files and ibsim's net files, as UTF-8 text or gzipped.",
                   draft.warnings.fileName());
}

/// Returns what there is to say about the file. A dump is of use without it.
std::vector<std::string> readCablesBeside(std::filesystem::path dump, FabricDraft& draft)
{
    if (dump.extension() == ".gz")
        dump.replace_extension();
    const std::string own = dump.replace_extension("cables");
    const std::string usual = dump.replace_filename("ibdiagnet2.cables");
    for (const std::string& path : {own, own + ".gz", usual, usual + ".gz"}) {
        if (std::error_code unknown; !std::filesystem::is_regular_file(path, unknown))
            continue;
        const auto file = readInputFile(path);
        if (!file)
            return {file.error().message};
        LineWarnings warnings(file->name);
        readCableRecords(splitLines(file->text), draft, warnings);
        return warnings.messages();
    }
    return {};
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

Result<FabricFile> parseFabricFile(const InputFile& file)
{
    return parseFabric(file.text, file.name, file.modified, file.path == "-" ? "" : file.path);
}

Result<FabricFile> readFabricFile(const std::filesystem::path& path)
{
    return readInputFile(path).and_then(parseFabricFile);
}

bool describesFabric(std::string_view text)
{
    return std::ranges::any_of(splitLines(text), [](std::string_view line) {
        return isDiagnosticDumpLine(line) || formatOfLine(line) != nullptr;
    });
}

bool holdsRecording(const std::filesystem::path& path)
{
    return looksLikeRecording(path) && !isDiagnosticFolder(path);
}

} // namespace ibscope
