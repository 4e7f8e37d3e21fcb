// SPDX-License-Identifier: GPL-3.0-or-later
#include "fuzz/consumer.h"
#include "fuzz/smallfabric.h"
#include "fuzz/target.h"
#include "history/archive/archive.h"
#include "history/archive/thinning.h"
#include "history/recording/contentsreader.h"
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

void writeRows(const std::filesystem::path& path, std::string_view input, bool asArchive)
{
    const unsigned tableCount = asArchive ? 5 : 4;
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
    const auto database = asArchive ? store::Database::openArchive(path) : store::Database::create(path, path);
    require(database.value()->commit({}, rows).has_value(), "the rows are written");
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
    const auto scan = store::Database::open(path).value()->scan({{Table::Entries, 0},
                                                                 {Table::Parts, 0},
                                                                 {Table::OpenSweeps, 0},
                                                                 {Table::OpenReadings, 0},
                                                                 {Table::Thinned, 0}});
    for (const store::Row& row : scan.value().rows) {
        store::ByteWriter writer;
        writer.numbers(row.table, row.id);
        writer.putBytes(row.unpack().value());
        appendPiece(input, std::string(writer.bytes().begin(), writer.bytes().end()));
    }
    return input;
}

std::filesystem::path writeInput(const test::ScratchFolder& folder, std::string_view input, bool asArchive)
{
    const bool wholeFile = input.starts_with("SQLite format 3");
    auto path = folder.write(asArchive ? archiveFileName : "input", wholeFile ? input : "");
    if (!wholeFile)
        writeRows(path, input, asArchive);
    return path;
}

void readAll(const std::filesystem::path& path)
{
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

void openRecording(std::string_view input)
{
    const test::ScratchFolder folder;
    readAll(writeInput(folder, input, false));
}

/// Thins in memory, whatever the size, since an input is far below the smallest budget.
void thinAll(const std::filesystem::path& path, const std::function<void(const store::Thinning&)>& take, int steps)
{
    const auto database = store::Database::open(path);
    if (!database)
        return;
    store::Store held;
    store::PartCache cache;
    store::PartLoader loader(*database, {}, held, cache);
    store::ContentsReader contents(loader, held);
    if (!contents.refresh() || !loader.damage().empty())
        return;
    for (std::int64_t entry = contents.lastId(Table::Thinned); steps > 0; --steps) {
        store::Thinning thinning = store::nextThinning(held, {contents.lastId(Table::Entries), 1});
        for (store::Segment& added : thinning.added)
            added.entry = ++entry;
        take(thinning);
        held.change([&](store::Contents& all) {
            all.erase([&](std::int64_t each) { return std::ranges::count(thinning.erased, each) > 0; });
            all.addThinned(std::move(thinning.added));
        });
    }
}

/// An archive is read, saved as a recording, written on and thinned.
void openArchive(std::string_view input)
{
    const test::ScratchFolder folder;
    const auto path = writeInput(folder, input, true);
    readAll(path);
    if (const auto recording = Recording::open(path))
        saveExcerpt(**recording, {}, {}, {.path = folder.path() / "saved"}, {});
    const auto archive = Archive::open({.folder = folder.path()});
    if (!archive)
        return;
    if (const TopologyPtr topology = (*archive)->topologyAt(Time::max())) {
        const Time now = (*archive)->sweepBefore(Time::max()).value_or(Time()) + std::chrono::seconds(10);
        (*archive)->append(SweepPtr(store::SweepHead{now, now}.makeSweep(topology)));
        (*archive)->describeReach(*topology);
    }
    require((*archive)->close().has_value() || input.starts_with("SQLite"), "the archive is written");
    thinAll(path, [](const store::Thinning&) {}, 8);
}

/// One as it is written, and the same at each stage of thinning.
Seeds archives()
{
    const test::ScratchFolder folder;
    const auto path = folder.path() / archiveFileName;
    const Time first = std::chrono::sys_days(std::chrono::year(2027) / 1 / 1);
    const std::vector<Update> updates = eventfulUpdates();
    Time now = first;
    // Each run of the program ends a run of sweeps.
    for (int run = 0; run < 6; ++run) {
        const auto archive = Archive::open({.folder = folder.path()}).value();
        const TopologyPtr earlier = archive->topologyAt(Time::max());
        for (const Update& update : updates) {
            if (const auto* sweep = std::get_if<SweepPtr>(&update);
                sweep && (!earlier || (*sweep)->ports.size() == earlier->ports().size())) {
                auto later = std::make_shared<Sweep>(**sweep);
                const Duration shift = (now += std::chrono::minutes(4)) - later->started;
                later->started += shift;
                later->finished += shift;
                for (PortSample& sample : later->ports) {
                    sample.trafficTime += shift;
                    sample.errorTime += shift;
                }
                archive->append(SweepPtr(later));
            } else if (!earlier) {
                archive->append(update);
            }
        }
        archive->keepWhole(std::array<PortIndex, 1>{1}, now);
    }
    Seeds seeds{rowsOf(path), test::readFile(path)};
    const auto database = store::Database::openArchive(path).value();
    const test::ScratchFolder other;
    const auto write = [&](store::Thinning thinning) {
        std::vector<store::Row> rows;
        for (store::Segment& added : thinning.added)
            store::addRowsOf(added, rows);
        require(database->replace(thinning.erased, rows).value_or(false), "the seed is thinned");
        seeds.push_back(rowsOf(path));
    };
    thinAll(other.write("copy", seeds.back()), write, 10);
    return seeds;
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
    return {{"recordings", openRecording, recordings}, {"archives", openArchive, archives}};
}

} // namespace ibscope::fuzz
