// SPDX-License-Identifier: GPL-3.0-or-later
#include "fuzz/consumer.h"
#include "fuzz/smallfabric.h"
#include "fuzz/target.h"
#include "history/recording/recordingfilewriter.h"
#include "support/paths.h"

#include <sqlite3.h>

#include <map>
#include <thread>

// An input is a whole file, or rows: each piece a table, an id and the content. Rows are compressed and given their
// checksums here, or hardly any change would reach the code that decodes them.
namespace ibscope::fuzz {
namespace {

using store::Table;

constexpr unsigned tableCount = 4;

void writeRows(const std::filesystem::path& path, std::string_view input)
{
    std::map<std::pair<Table, std::int64_t>, store::ByteView> contents;
    for (const std::string_view piece : splitPieces(input)) {
        store::ByteReader reader({reinterpret_cast<const std::uint8_t*>(piece.data()), piece.size()});
        const auto table = static_cast<Table>(reader.get() % tableCount);
        const auto id = static_cast<std::int64_t>(reader.get());
        contents[{table, id}] = reader.rest();
    }
    std::vector<store::Row> rows;
    rows.reserve(contents.size());
    for (const auto& [key, content] : contents)
        rows.push_back(store::Row::pack(key.first, key.second, content));
    require(store::Database::create(path, path).value()->commit({}, rows).has_value(), "the rows are written");
    // The first entry of format 1 begins with a zero, which no tagged message does.
    if (!contents.empty() && !contents.begin()->second.empty() && contents.begin()->second.front() == 0) {
        sqlite3* connection = nullptr;
        sqlite3_open(path.c_str(), &connection);
        require(sqlite3_exec(connection, "PRAGMA user_version = 1", nullptr, nullptr, nullptr) == SQLITE_OK,
                "the format is set");
        sqlite3_close(connection);
    }
}

std::string rowsOf(const std::filesystem::path& path)
{
    std::string input;
    const auto scan = store::Database::open(path).value()->scan(
        {{Table::Entries, 0}, {Table::Parts, 0}, {Table::OpenSweeps, 0}, {Table::OpenReadings, 0}});
    for (const store::Row& row : scan.value().rows) {
        store::ByteWriter writer;
        writer.numbers(row.table, row.id);
        writer.putBytes(row.unpack().value());
        appendPiece(input, std::string(writer.bytes().begin(), writer.bytes().end()));
    }
    return input;
}

void openRecording(std::string_view input)
{
    const test::ScratchFolder folder;
    const bool wholeFile = input.starts_with("SQLite format 3");
    const auto path = folder.write("input", wholeFile ? input : "");
    if (!wholeFile)
        writeRows(path, input);
    const auto recording = Recording::open(path);
    if (!recording)
        return;
    browse(**recording);
    Analyzer analyzer;
    int updatesLeft = 40;
    (*recording)->replay({}, [&](const Update& update) {
        requireSound(update);
        analyzer.observe(update);
        return --updatesLeft > 0;
    });
    analyzer.findings();
}

Seeds recordings()
{
    const test::ScratchFolder folder;
    const auto path = folder.write("seed", "");
    const auto file = store::RecordingFileWriter::create(path, {.path = path}).value();
    for (const Update& update : eventfulUpdates())
        file->append(update);
    file->append(UnmetLinks{.links = {{.ends = {{{{0x10, 1}, NodeType::Switch, "leaf"}, {{0x20, 1}}}}}},
                            .acceptances = {{"link-down", 1, false, {{0x10, 1}}}}});
    // Once a write is due, the file is as a killed recorder leaves it.
    std::this_thread::sleep_for(std::chrono::seconds(1));
    require(file->flushIfDue().has_value(), "the seed is written");
    Seeds seeds{rowsOf(path)};
    require(file->finish().has_value(), "the seed is finished");
    seeds.push_back(rowsOf(path));
    seeds.push_back(test::readFile(path));
    for (const char* fixture : {"tests/fixtures/format1-finished.ibscope", "tests/fixtures/format1-unfinished.ibscope"})
        seeds.push_back(rowsOf(folder.write("format1", test::readFile(test::sourcePath(fixture)))));
    return seeds;
}

} // namespace

std::vector<FuzzTarget> recordingTargets()
{
    return {{"recordings", openRecording, recordings}};
}

} // namespace ibscope::fuzz
