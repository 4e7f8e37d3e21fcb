// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/inputfile.h"

#include "base/textfile.h"

#include <algorithm>
#include <unistd.h>
#include <zlib.h>

namespace ibscope {
namespace {

constexpr std::size_t largestInputFile = std::size_t{512} << 20;
/// The files of the diagnostics shrink to about a fiftieth, and gzip can pack a thousand bytes into one.
constexpr std::int64_t greatestGzipRatio = 200;
constexpr std::int64_t unzippedWhateverTheRatio = 4 << 20;

using Paths = std::vector<std::filesystem::path>;

Paths filesEndingIn(const std::filesystem::path& folder, const std::string& ending)
{
    Paths found;
    std::error_code error;
    for (std::filesystem::directory_iterator each(folder, error), end; !error && each != end; each.increment(error)) {
        const std::string name = each->path().filename();
        if (!name.starts_with('.') && (name.ends_with(ending) || name.ends_with(ending + ".gz")))
            found.push_back(each->path());
    }
    std::ranges::sort(found);
    return found;
}

Paths fabricFilesIn(const std::filesystem::path& folder)
{
    for (const char* ending : {".db_csv", ".ibnetdiscover", "ibdiagnet2.lst", "ibdiagnet.lst", "subnet.lst"}) {
        if (Paths found = filesEndingIn(folder, ending); !found.empty())
            return found;
    }
    return {};
}

Result<std::string> readUnzipped(const std::filesystem::path& path, const std::string& name)
{
    // zlib passes on what is not compressed as it is.
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
        path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rbe"), gzclose);
    const auto unreadable = [&] {
        return failure("Cannot read {}: {}.", name, std::generic_category().message(errno));
    };
    if (!file)
        return unreadable();
    return readText(name, largestInputFile, [&](std::span<char> block) -> Result<std::size_t> {
        const std::size_t count = gzfread(block.data(), 1, block.size(), file.get());
        int status = Z_OK;
        gzerror(file.get(), &status);
        if (status == Z_ERRNO)
            return unreadable();
        if (status != Z_OK)
            return failure("{} is a gzip file that is damaged or cut short.", name);
        // In a pipe there is no offset.
        if (const std::int64_t zipped = gzoffset(file.get());
            zipped > 0 && gztell(file.get()) > std::max(unzippedWhateverTheRatio, greatestGzipRatio * zipped))
            return failure("{} unzips to more than {} times its size. If it is a fabric, unzip it first.", name,
                           greatestGzipRatio);
        return count;
    });
}

/// These hold text that would be half understood, or are often taken for text.
Result<void> refuseContainers(std::string_view text, const std::string& name)
{
    constexpr std::size_t tarMagicOffset = 257;
    if (text.substr(std::min(text.size(), tarMagicOffset)).starts_with("ustar") && text.find('\0') < tarMagicOffset)
        return failure("{} is a tar archive. Unpack it, and open its folder.", name);
    if (text.starts_with("PK\3\4") || text.starts_with("\xd0\xcf\x11\xe0"))
        return failure("{} is a zip archive or a workbook. Unpack it, or save the sheet as CSV.", name);
    if (text.starts_with("SQLite format 3"))
        return failure("{} is a recording, which only --open takes, and only as an uncompressed file.", name);
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        return failure("{} is UTF-16 text. Save it as UTF-8.", name);
    return {};
}

} // namespace

Result<InputFile> readInputFile(const std::filesystem::path& path)
{
    InputFile file{.path = path};
    std::error_code unknown;
    if (std::filesystem::is_directory(file.path, unknown)) {
        const Paths found = fabricFilesIn(path);
        if (found.empty())
            return failure("{} is a folder without a fabric from ibdiagnet or opensm.", printable(path.string()));
        if (found.size() > 1)
            return failure("{} holds several fabrics, such as {} and {}. Name one.", printable(path.string()),
                           printable(found[0].filename().string()), printable(found[1].filename().string()));
        file.path = found.front();
    }
    file.name = path == "-" ? localized("standard input") : printable(file.path.string());
    if (const auto size = std::filesystem::file_size(file.path, unknown); !unknown && size > largestInputFile)
        return failure("{} is larger than the limit of {} MiB.", file.name, largestInputFile >> 20);
    const auto modified = std::filesystem::last_write_time(file.path, unknown);
    file.modified = unknown ? monotonicNow() : std::chrono::floor<Duration>(std::chrono::file_clock::to_sys(modified));
    return readUnzipped(file.path, file.name).and_then([&](std::string text) {
        file.text = std::move(text);
        return refuseContainers(file.text, file.name).map([&] { return std::move(file); });
    });
}

bool isDiagnosticFolder(const std::filesystem::path& path)
{
    return !fabricFilesIn(path).empty() && filesEndingIn(path, ".ibscope").empty();
}

} // namespace ibscope
