// SPDX-License-Identifier: GPL-3.0-or-later
#include "endurance/caps.h"
#include "history/archive/archive.h"
#include "history/codec/topologycodec.h"
#include "history/recording/database.h"
#include "history/recording/entries.h"
#include "history/recording/recording.h"
#include "support/paths.h"

#include <sqlite3.h>

// Each crafted file is a few kilobytes that would take more than the cap, in pieces that are each within the limit.
namespace ibscope::test {
namespace {

using store::Bytes;
using store::SegmentKind;
using store::Table;

constexpr std::size_t pieceCount = 40;
constexpr std::size_t pieceBytes = 16 * mebibyte;
constexpr Time recordedAt{std::chrono::hours(500'000)};
constexpr Caps recordingCaps{512 * mebibyte, 5};
constexpr const char* overMemoryLimit = "MiB for a recording of its size";

class CraftedFile {
public:
    void addRow(Table table, store::ByteView content)
    {
        m_rows.push_back(store::Row::pack(table, ++m_lastIds[table], content));
    }

    void addSegment(store::Segment segment, const std::vector<const Bytes*>& parts)
    {
        segment.from = segment.to = segment.finished = recordedAt;
        segment.partCount = parts.size();
        addRow(Table::Entries, store::encodeEntry(segment));
        for (std::size_t part = 0; part < parts.size(); ++part)
            m_rows.push_back(
                store::Row::pack(Table::Parts, store::partId(m_lastIds[Table::Entries], part), *parts[part]));
    }

    void addTopology(std::uint64_t serial, const Bytes& difference)
    {
        const Bytes packed = store::compress(difference);
        addSegment({.kind = SegmentKind::Topology, .serial = serial, .standsAlone = serial == 1}, {&packed});
    }

    void addSwitches(std::size_t count)
    {
        Topology topology;
        for (Guid guid = 1; guid <= count; ++guid)
            topology.addNode(guid, NodeType::Switch, store::portsPerBlock - 1);
        addTopology(1, store::encodeDifference({}, topology));
    }

    std::filesystem::path write() const
    {
        auto path = m_folder.write(isArchive ? archiveFileName : "crafted.ibscope", "");
        const auto database = isArchive ? store::Database::openArchive(path) : store::Database::create(path, path);
        EXPECT_TRUE(database.value()->commit({}, m_rows));
        sqlite3* connection = nullptr;
        sqlite3_open(path.c_str(), &connection);
        sqlite3_exec(connection, fmt::format("PRAGMA user_version = {}", format).c_str(), nullptr, nullptr, nullptr);
        sqlite3_close(connection);
        return path;
    }

    int format = store::formatVersion;
    bool isArchive = false;

private:
    ScratchFolder m_folder;
    std::vector<store::Row> m_rows;
    std::map<Table, std::int64_t> m_lastIds{{Table::Thinned, store::firstThinnedEntry}};
};

/// Zeros after these numbers: as events, withdrawals, readings or streams, they are sound and say nothing.
Bytes zerosAfter(std::initializer_list<std::uint64_t> numbers, std::size_t size = pieceBytes)
{
    store::ByteWriter writer;
    for (const std::uint64_t number : numbers)
        writer.put(number);
    Bytes bytes = writer.take();
    bytes.resize(size);
    return bytes;
}

void expectRefusedOnOpening(const CraftedFile& file)
{
    const auto path = file.write();
    expectRefusedWithin(recordingCaps, overMemoryLimit, [&] { return Recording::open(path); });
}

TEST(LimitsDeathTest, ARecordingOfTooManyEventsOrWithdrawalsIsNotOpened)
{
    constexpr std::uint64_t count = 500'000;
    constexpr std::uint64_t notesInFormatOne = 2;
    const std::vector<std::pair<Bytes, int>> cases{
        {zerosAfter({notesInFormatOne, count, 0}, 5 * count), 1},
        {zerosAfter({notesInFormatOne, 0, count}, 5 * count), 1},
        {store::encodeEntry(store::Notes{.events = std::vector<Event>(count)}), 2},
        {store::encodeEntry(store::Notes{.withdrawals = decltype(store::Notes::withdrawals)(count)}), 2}};
    for (const auto& [piece, format] : cases) {
        CraftedFile file;
        file.format = format;
        for (std::size_t i = 0; i < pieceCount; ++i)
            file.addRow(Table::Entries, piece);
        expectRefusedOnOpening(file);
    }
}

TEST(LimitsDeathTest, ARecordingWithTooLargeAnUnfinishedRunIsNotOpened)
{
    CraftedFile file;
    for (std::size_t i = 0; i < pieceCount; ++i) {
        // One more sweep, in which each port's stream grows.
        const Time started = recordedAt + std::chrono::seconds(i);
        const store::Blob head = store::packHeads({{store::SweepHead{started, started}}});
        store::ByteWriter journal;
        journal.numbers(i, head->size());
        journal.putBytes(*head);
        constexpr std::size_t ports = 16;
        journal.put(ports);
        for (std::size_t port = 0; port < ports; ++port) {
            journal.put(pieceBytes / ports * 8);
            journal.putBytes(Bytes(pieceBytes / ports));
        }
        file.addRow(Table::OpenSweeps, journal.bytes());
    }
    expectRefusedOnOpening(file);
}

TEST(LimitsDeathTest, ARecordingWhoseTopologyOutgrowsItIsNotOpened)
{
    CraftedFile file;
    const std::string text(pieceBytes, 'x');
    Topology topology;
    for (std::size_t serial = 1; serial <= pieceCount; ++serial) {
        const Topology before = topology;
        Node& node = topology.node(topology.addNode(serial, NodeType::Adapter, 1));
        node.description = text;
        file.addTopology(serial, store::encodeDifference(before, topology));
        node.description.clear();
    }
    expectRefusedOnOpening(file);
}

TEST(LimitsDeathTest, ARunOfTooManyLargePartsIsNotReplayed)
{
    CraftedFile file;
    file.addSwitches(pieceCount);
    const store::Blob head = store::packHeads({{store::SweepHead{recordedAt, recordedAt, 1}}});
    const Bytes block = zerosAfter({1, 8});
    std::vector<const Bytes*> parts(1 + pieceCount, &block);
    parts.front() = head.get();
    file.addSegment({.kind = SegmentKind::Run}, parts);
    const auto path = file.write();
    expectRefusedWithin(recordingCaps, overMemoryLimit,
                        [&] { return Recording::open(path).value()->replay({}, [](const Update&) { return true; }); });
}

TEST(LimitsDeathTest, TooManyReadingsAreNotGathered)
{
    const ReadItem item{1, AttributeId::PortCounters};
    const Reading reading{item.port, item.attribute, 0, recordedAt, SampleState::Valid};
    const std::size_t count = pieceBytes / store::readingBytes(attribute(item.attribute).fields.size());
    const store::Segment segment = store::packReadings(Readings(count, reading));
    const Bytes asOpenRow = store::encodeOpenReadings(Readings(count, reading));
    CraftedFile sealed;
    CraftedFile unfinished;
    sealed.addSwitches(1);
    for (std::size_t i = 0; i < pieceCount; ++i) {
        sealed.addSegment(segment, {segment.part(0).get(), segment.part(1).get()});
        unfinished.addRow(Table::OpenReadings, asOpenRow);
    }
    const auto path = sealed.write();
    expectRefusedWithin(recordingCaps, overMemoryLimit, [&]() -> Result<void> {
        const auto recording = Recording::open(path).value();
        const auto all = recording->readings(item, {});
        // The refusal counts only if the recording still answers afterwards.
        const bool answers = recording->frameAt(Time::max(), Time::min()).value_or(nullptr) && recording->refresh();
        return answers && !recording->damage().empty() ? all.map([](const Readings&) {}) : Result<void>();
    });
    expectRefusedOnOpening(unfinished);
}

store::Segment bundleOf(std::size_t buckets, Time time)
{
    return {.kind = SegmentKind::Bucket,
            .from = time,
            .to = time,
            .finished = time,
            .partCount = 1,
            .bundled = store::Bundle(buckets, {time, time, time})};
}

Result<std::shared_ptr<Archive>> carryOnIn(const std::filesystem::path& file)
{
    return Archive::open({.folder = file.parent_path()});
}

TEST(LimitsDeathTest, AnArchiveIsDamagedWhereThinningCannotHaveWrittenIt)
{
    store::Segment withPorts = bundleOf(store::mostBundled, recordedAt);
    withPorts.ports.resize(pieceBytes / 2);
    store::Segment run = bundleOf(0, recordedAt);
    run.kind = SegmentKind::Run;
    for (const store::Segment& thinned : {bundleOf(store::mostBundled + 1, recordedAt), withPorts, run}) {
        CraftedFile file;
        file.isArchive = true;
        file.addSwitches(1);
        file.addRow(Table::Thinned, store::encodeEntry(thinned));
        const auto path = file.write();
        expectRefusedWithin(recordingCaps, "list of contents", [&] { return carryOnIn(path); });
        EXPECT_THAT(Recording::open(path).value()->damage(), testing::SizeIs(1));
    }
}

TEST(LimitsDeathTest, AnArchiveOfManyBundlesInAnyOrderOpensQuickly)
{
    CraftedFile file;
    file.isArchive = true;
    file.addSwitches(1);
    // Each belongs in the middle of those before.
    for (int left = 3000; left > 0; --left) {
        const Time time = recordedAt + std::chrono::seconds(left % 2 == 0 ? left : -left);
        file.addRow(Table::Thinned, store::encodeEntry(bundleOf(store::mostBundled, time)));
    }
    const auto path = file.write();
    expectRefusedWithin(recordingCaps, "accepted", [&] { return Recording::open(path); });
}

TEST(LimitsDeathTest, AnArchiveWhoseLastSweepClaimsMillionsOfPortsIsNotCarriedOn)
{
    CraftedFile file;
    file.isArchive = true;
    file.addSwitches(1);
    const store::Blob head = store::packHeads({{store::SweepHead{recordedAt, recordedAt, 1, store::mostPorts}}});
    file.addSegment({.kind = SegmentKind::Run}, {head.get()});
    const auto path = file.write();
    expectRefusedWithin({}, "ports that its topology lacks", [&] { return carryOnIn(path); });
}

TEST(LimitsDeathTest, RowsThatAreComputedGiveNoMoreThanTheFileHolds)
{
    for (const int bytes : {900'000'000, 100'000}) {
        const CraftedFile file;
        const auto path = file.write();
        sqlite3* connection = nullptr;
        sqlite3_open(path.c_str(), &connection);
        const std::string sql = fmt::format("DROP TABLE entries; CREATE TABLE entries (id INTEGER PRIMARY KEY);"
                                            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT "
                                            "20000) INSERT INTO entries SELECT i FROM n;"
                                            "ALTER TABLE entries ADD COLUMN data AS (zeroblob({}))",
                                            bytes);
        ASSERT_EQ(sqlite3_exec(connection, sql.c_str(), nullptr, nullptr, nullptr), SQLITE_OK);
        sqlite3_close(connection);
        expectRefusedWithin({}, "nothing in it can be read", [&] { return Recording::open(path); });
    }
}

TEST(Limits, TheMemoryLimitGrowsWithTheFileUpToHalfTheMachine)
{
    constexpr std::uint64_t gibibyte = 1024 * mebibyte;
    EXPECT_EQ(store::memoryLimitFor(0, 16 * gibibyte), 256 * mebibyte);
    EXPECT_EQ(store::memoryLimitFor(3 * mebibyte, 16 * gibibyte), gibibyte);
    EXPECT_EQ(store::memoryLimitFor(std::uint64_t{1} << 60, 16 * gibibyte), 8 * gibibyte);
}

/// However many such rows a recorder writes, each then pays for itself.
TEST(Limits, WhatPacksBestTakesLessThanItAddsToTheMemoryLimit)
{
    store::Notes events;
    store::Notes withdrawals;
    for (PortIndex port = 0; port < 100'000; ++port) {
        events.events.push_back({recordedAt, EventKind::LinkRateChanged, port, "12xFDR10 -> 4xFDR10"});
        withdrawals.withdrawals.emplace_back(port, store::Withdrawal{{recordedAt, recordedAt}, recordedAt});
    }
    for (const store::Notes& notes : {events, withdrawals}) {
        const Bytes entry = store::encodeEntry(notes);
        store::MemoryUse memory;
        ASSERT_TRUE(store::decodeEntry(entry, memory));
        constexpr std::uint64_t anyMachine = std::uint64_t{1} << 40;
        const std::size_t stored = store::Row::pack(Table::Entries, 1, entry).packed.size();
        EXPECT_LT(memory.bytes(), store::memoryLimitFor(stored, anyMachine) - store::memoryLimitFor(0, anyMachine));
    }
}

} // namespace
} // namespace ibscope::test
