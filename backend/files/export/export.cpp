// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/export.h"

#include "base/overloaded.h"
#include "base/stagedfile.h"
#include "files/export/lazytable.h"
#include "files/export/rowwriter.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace ibscope {
namespace {

using FileWriter = std::function<Result<void>(const TextSink&)>;

/// `shown` is the name that the user knows the file by.
Result<void> writeInto(const std::filesystem::path& path, const std::filesystem::path& shown, const FileWriter& write)
{
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "we"), std::fclose);
    if (!file)
        return cannotWrite(shown, errno);
    auto written = write([&](std::string_view text) -> Result<void> {
        if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file.get()) != text.size())
            return cannotWrite(shown, errno);
        return {};
    });
    if (!written)
        return written;
    // Pipes and terminals cannot be synchronised.
    if (std::fflush(file.get()) != 0 || (::fsync(fileno(file.get())) != 0 && errno != EINVAL) ||
        std::fclose(file.release()) != 0)
        return cannotWrite(shown, errno);
    return {};
}

} // namespace

Result<void> writeFileAtomically(const std::filesystem::path& path, const FileWriter& write)
{
    std::error_code error;
    if (std::filesystem::is_other(path, error))
        return writeInto(path, path, write);
    StagedFile staged;
    return staged.create(path).and_then([&] { return writeInto(staged.path(), path, write); }).and_then([&] {
        return staged.commit();
    });
}

Result<void> exportCounters(const History& history, const CounterExport& what, const TextSink& sink,
                            const Progress& progress)
{
    const auto writer = CounterWriter::create(what, sink);
    return replayWithProgress(
               history, what.range, what.ports, what.rates, progress,
               [&](const Update& update) { return writer->add(update); },
               [&](const store::Segment& peaks) { return writer->addPeaks(peaks); })
        .and_then([&] { return writer->finish(); });
}

Result<void> exportTable(const Table& table, ExportFormat format, const TextSink& sink)
{
    std::vector<std::string> columns = table.columns;
    for (const std::size_t column : table.shares)
        columns[column] += format >= ExportFormat::Displayed ? " (share)" : "";
    return exportTable(LazyTable{columns, table.rows.size(), [&](std::size_t row) { return table.rows[row]; }}, format,
                       sink, [](double) { return true; });
}

Result<void> exportTable(const LazyTable& table, ExportFormat format, const TextSink& sink, const Progress& progress)
{
    RowWriter rows(format, table.columns, sink);
    const auto writeText = [&](const std::string& text) {
        // Tables hold their times as formatTime() gives them.
        if (rows.isDisplayed() && text.ends_with('Z')) {
            if (const auto time = parseTime(text); time && formatTime(*time) == text)
                return rows.time(*time);
        }
        rows.text(text);
    };
    const Overloaded writeCell{[&](std::monostate) { rows.none(); }, [&](std::uint64_t number) { rows.number(number); },
                               [&](double number) { rows.real(number); }, writeText};
    for (std::size_t number = 0; number < table.rowCount && !table.columns.empty() && rows.status(); ++number) {
        if (!progress(static_cast<double>(number) / static_cast<double>(table.rowCount)))
            return failureOfKind(ErrorKind::Cancelled, "Cancelled.");
        const std::vector<Cell> row = table.row(number);
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (column < row.size())
                std::visit(writeCell, row[column]);
            else
                rows.none();
        }
        rows.endRow();
    }
    return rows.finish();
}

} // namespace ibscope
