// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "history/recording/database.h"
#include "history/recording/entries.h"
#include "support/process.h"

namespace ibscope::test {
namespace {

using store::SegmentKind;

/// 600 sweeps in runs of 256. Ports 1 and 40 are in different blocks and send 1,000 words a second. Port 2 goes down
/// with sweep 500.
class ChangedRecording : public testing::Test {
protected:
    void SetUp() override
    {
        MadeUpFabric fabric(40);
        const auto recorder = Recorder::create({.path = folder.path() / "whole"}).value();
        for (int number = 0; number < 600; ++number) {
            if (number == 500)
                fabric.change([](Topology& topology) { topology.port(2).physicalState = PhysicalState::Polling; });
            fabric.grow(1, Counter::XmitData, 1000);
            fabric.grow(40, Counter::XmitData, 1000);
            ASSERT_TRUE(recorder->append(fabric.sweep()));
        }
        ASSERT_TRUE(recorder->finish());
        rows = store::Database::open(recorder->path())
                   .value()
                   ->scan({{store::Table::Entries, 0}, {store::Table::Parts, 0}})
                   ->rows;
    }

    /// In a part of the second segment of that kind, or of the one bundle of buckets.
    void flipBit(SegmentKind kind, std::size_t part)
    {
        std::vector<std::int64_t> entries;
        store::MemoryUse unlimited;
        for (const store::Row& row : rows) {
            const auto entry =
                row.table == store::Table::Entries ? store::decodeEntry(*row.unpack(), unlimited) : std::nullopt;
            if (entry && std::holds_alternative<store::Segment>(*entry) &&
                std::get<store::Segment>(*entry).kind == kind)
                entries.push_back(row.id);
        }
        const std::int64_t entry = entries.at(kind == SegmentKind::Bucket ? 0 : 1);
        store::Bytes& packed = std::ranges::find(rows, store::partId(entry, part), &store::Row::id)->packed;
        packed[packed.size() / 2] ^= 0x10;
    }

    void addEntry(const store::Bytes& content)
    {
        const auto count = std::ranges::count(rows, store::Table::Entries, &store::Row::table);
        rows.push_back(store::Row::pack(store::Table::Entries, count + 1, content));
    }

    std::shared_ptr<Recording> open() const
    {
        const auto path = folder.write("changed", "");
        EXPECT_TRUE(store::Database::create(path, path).value()->commit({}, rows));
        return Recording::open(path).value();
    }

    static void expectNoSilentPort(const History& history)
    {
        for (const SweepPtr& sweep : sweepsOf(history)) {
            for (PortIndex port = 0; port < sweep->ports.size(); ++port) {
                const PortSample& sample = sweep->ports[port];
                ASSERT_TRUE(!sweep->topology->port(port).linked() || sample.answered() || sample.damaged()) << port;
            }
        }
    }

    ScratchFolder folder;
    std::vector<store::Row> rows;
};

TEST_F(ChangedRecording, DamagedSamplesAreNoSilenceInReplaysFramesChartsExportsOrCopies)
{
    flipBit(SegmentKind::Run, 1);
    const auto damaged = open();
    ASSERT_TRUE(saveExcerpt(*damaged, {}, {}, {.path = folder.path() / "copy"}, {}));
    EXPECT_THAT(damaged->damage(), testing::ElementsAre(testing::HasSubstr("are damaged")));
    for (const auto& recording : {damaged, Recording::open(folder.path() / "copy").value()}) {
        expectNoSilentPort(*recording);
        const std::vector<SweepPtr> sweeps = sweepsOf(*recording);
        ASSERT_EQ(sweeps.size(), 600U);
        for (std::size_t number = 0; number < sweeps.size(); ++number) {
            ASSERT_EQ(sweeps[number]->ports[1].damaged(), number >= 256 && number < 512);
            ASSERT_EQ(sweeps[number]->ports[40][Counter::XmitData].value, 1000 * (number + 1));
        }
        const TimeRange inside{epoch + 300s, epoch + 310s};
        EXPECT_EQ(recording->frameAt(inside.from, epoch).value()->sample(1, Counter::XmitData).state,
                  SampleState::Damaged);
        EXPECT_THAT(recording->trace({1, Counter::XmitData}, Measure::Rate, inside, 100).value(),
                    testing::Each(testing::Field(&TracePoint::state, SampleState::Damaged)));
        EXPECT_THAT(countersOf(*recording, {.ports = {1}, .range = inside}),
                    testing::AllOf(testing::HasSubstr("damaged"), testing::Not(testing::HasSubstr("no reply"))));
        // A baseline in the damaged part counts from the first sweep after it.
        const auto total = recording->frameAt(Time::max(), inside.from).value()->total(1, Counter::XmitData).value();
        EXPECT_EQ(std::pair(total.value, total.lowerBound), std::pair(std::uint64_t{599 - 512} * 1000, true));
    }
}

TEST(DamagedRecording, IsCheckedForTheDamageAlone)
{
    const ScratchFolder folder;
    const std::string whole = folder.path() / "whole";
    ASSERT_EQ(runCli({"record", whole, "--simulate", "fat-tree:64", "--fast", "--sweeps", "30"}).status, 0);
    // The first block of ports in the only run, which is the first of the segments that finishing writes.
    auto rows = store::Database::open(whole).value()->scan({{store::Table::Parts, 0}})->rows;
    const auto block = std::ranges::find(rows, 1, [](const store::Row& row) { return row.id % store::partId(1, 0); });
    ASSERT_NE(block, rows.end());
    std::string content = readFile(whole);
    // SQLite may have left a stale copy of the row in free space.
    const std::string beginning(block->packed.begin(), block->packed.begin() + 32);
    for (auto at = content.find(beginning); at != std::string::npos; at = content.find(beginning, at))
        content[at + beginning.size() - 1] ^= 0x10;

    const Finished checked = runCli({"check", "--open", folder.write("damaged", content)});
    EXPECT_EQ(checked.status, 2);
    EXPECT_THAT(checked.out, testing::HasSubstr("Part of the recording is damaged"));
    EXPECT_THAT(checked.out, testing::Not(testing::HasSubstr("not answer")));
}

TEST_F(ChangedRecording, APortThatWentDownInADamagedTopologyIsNotSilent)
{
    flipBit(SegmentKind::Topology, 0);
    const auto recording = open();
    expectNoSilentPort(*recording);
    EXPECT_EQ(recording->frameAt(Time::max(), epoch).value()->sample(2, Counter::XmitData).state, SampleState::Damaged);
}

TEST_F(ChangedRecording, NoRateCrossesSweepsThatAreLost)
{
    flipBit(SegmentKind::Run, 0);
    const std::vector<SweepPtr> sweeps = sweepsOf(*open());
    ASSERT_EQ(sweeps.size(), 600U - 256);
    EXPECT_TRUE(sweeps[256]->afterPause);
}

TEST_F(ChangedRecording, AChartTakesTheSamplesWhereTheirSummaryIsDamaged)
{
    flipBit(SegmentKind::Bucket, 1);
    const Trace trace = open()->trace({1, Counter::XmitData}, Measure::Rate, {}, 1).value();
    ASSERT_EQ(trace.size(), 1U);
    EXPECT_EQ(std::pair(trace[0].state, trace[0].mean), std::pair(SampleState::Valid, 1000.0));
}

TEST_F(ChangedRecording, WhatALaterVersionAddsIsSkippedAndIsNoDamage)
{
    // An entry of kind 15, and a description with a member 15.
    addEntry({0x7a, 0x02, 'h', 'i'});
    addEntry({0x0a, 0x04, 0x78, 0x05, 0x18, 0x01});
    addEntry(store::encodeEntry(store::Segment{.kind = SegmentKind{99}}));
    const Event marker{epoch + 1s, EventKind::Marker, noPort, "mine"};
    addEntry(store::encodeEntry(store::Notes{.events = {{epoch, EventKind{200}}, marker}}));

    const auto addSegment = [&](const store::Segment& segment) {
        addEntry(store::encodeEntry(segment));
        const std::int64_t entry = rows.back().id;
        for (std::size_t part = 0; part < segment.partCount; ++part)
            rows.push_back(store::Row::pack(store::Table::Parts, store::partId(entry, part), *segment.part(part)));
    };
    // The first would share a bit with PortCounters in a mask of 64.
    const Reading known = readingOf(1, AttributeId::PortCounters, epoch, "SymbolErrorCounter", 7);
    Reading wider = known;
    wider.values.push_back(9);
    wider.states.push_back(SampleState::Valid);
    addSegment(store::packReadings({{1, AttributeId{193}, 0, epoch}, wider}));
    store::Segment state{.kind = SegmentKind::State, .from = epoch, .to = epoch, .stateKind = 14, .standsAlone = true};
    state.setParts({store::makeBlob(store::compress(store::Bytes{0x7a, 0x00}))});
    addSegment(state);

    const auto recording = open();
    EXPECT_TRUE(recording->simulated());
    EXPECT_THAT(recording->events({}).value(), testing::ElementsAre(marker));
    EXPECT_EQ(recording->readings({1, AttributeId::PortCounters}, {}).value(), Readings{known});
    EXPECT_EQ(replayed(*recording).size(), 600U + 2 + 1 + 1) << "sweeps, topologies, the marker and the reading";
    EXPECT_THAT(recording->damage(), testing::IsEmpty());
}

} // namespace
} // namespace ibscope::test
