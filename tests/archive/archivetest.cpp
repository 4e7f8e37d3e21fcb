// SPDX-License-Identifier: GPL-3.0-or-later
#include "archive/archivefixture.h"
#include "polling/shiftedtimes.h"

#include <sqlite3.h>
#include <sys/resource.h>

#include <csignal>

namespace ibscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Trouble = ArchiveTrouble::Kind;

TEST_F(ArchiveTest, CarriesOnAfterAMarkedGapWithItsTotalsAndFindings)
{
    open();
    std::vector<SweepPtr> given;
    for (int i = 0; i < 100; ++i)
        archive->append(given.emplace_back(busySweep()));
    archive->appendFindings("before");
    archive.reset();
    fabric.grow(first, Counter::SymbolErrors, 7);
    fabric.change([](Topology& topology) { topology.node(0).name = "renamed"; });
    open();
    auto resumed = std::make_shared<Sweep>(*busySweep(12s));
    archive->append(std::make_shared<const Sweep>(*resumed));
    resumed->afterPause = true;
    given.push_back(resumed);
    archive->appendFindings("after");
    ASSERT_TRUE(archive->close());

    for (const HistoryPtr& history : {HistoryPtr(archive), HistoryPtr(reader())}) {
        expectSameSweeps(sweepsOf(*history), given);
        EXPECT_EQ(totalOf(*history, first, Counter::SymbolErrors), 7U);
        EXPECT_THAT(history->events({}).value(), ElementsAre(testing::Field(&Event::kind, EventKind::SourceLost),
                                                             testing::Field(&Event::kind, EventKind::SourceRestored)));
    }
    EXPECT_EQ(archive->findings(0), "before");
    EXPECT_EQ(reader()->findings(1), "after");
    EXPECT_EQ(archive->findings(2), std::nullopt);
}

TEST_F(ArchiveTest, RefusesASecondWriterAndAnotherFabricAndIsNotWorldReadable)
{
    open();
    runFor(1min);
    EXPECT_THAT(Archive::open(settings).error().message, HasSubstr("Another collector"));
    for (const auto& path : {settings.folder, settings.folder / archiveFileName}) {
        using std::filesystem::perms;
        EXPECT_EQ(std::filesystem::status(path).permissions() & perms::others_all, perms::none);
    }
    open();
    EXPECT_TRUE(archive->admits(*fabric.topology()));
    auto other = std::make_shared<Topology>();
    for (Guid guid = 0x900; guid < 0x908; ++guid)
        other->addNode(guid, NodeType::Adapter, 1);
    EXPECT_THAT(archive->admits(*other).error().message, HasSubstr("another fabric"));
    archive->append(TopologyPtr(other));
    EXPECT_THAT(troubleKinds(), ElementsAre(Trouble::OtherFabric));
    EXPECT_EQ(*archive->topologyAt(Time::max()), *fabric.topology());
}

TEST_F(ArchiveTest, SaysWhatItHoldsAndWillHold)
{
    open();
    runFor(48h);
    open();
    EXPECT_THAT(archive->describeReach(*fabric.topology()),
                ElementsAre(testing::ContainsRegex("holds every sample for .*, peaks in steps of .* for (48 h|2 days)"),
                            testing::ContainsRegex("With 16 busy ports, its budget of 1 MiB .* every sample for")));
}

TEST_F(ArchiveTest, StoresAtItsOwnPeriodAndKeepsTheResetsInBetween)
{
    open();
    for (int second = 0; second <= 30; ++second) {
        fabric.grow(first, Counter::XmitData, 100);
        if (second == 11)
            fabric.set(first, Counter::XmitData, 500, SampleState::Reset);
        archive->append(fabric.sweep());
        archive->append(Readings{readingOf(first, AttributeId::PortCounters, fabric.now, "PortXmitData", 1)});
    }
    const Time at = epoch + 1ms;
    EXPECT_THAT(expectValue(archive->samples({first, Counter::XmitData}, {})),
                ElementsAre(Sample{at, 100, SampleState::Valid}, Sample{at + 10s, 1100, SampleState::Valid},
                            Sample{at + 20s, 1400, SampleState::Reset}, Sample{at + 30s, 2400, SampleState::Valid}));
    EXPECT_EQ(expectValue(archive->readings({first, AttributeId::PortCounters}, {})).size(), 4U);
}

TEST_F(ArchiveTest, AStepOfTheClockCostsNothingThatIsStored)
{
    open();
    runFor(10min);
    const std::vector<SweepPtr> before = sweepsOf(*archive);
    fabric.now -= 5min;
    archive->append(Event{fabric.now, EventKind::ClockStepped, noPort, "-300.0 s"});
    runFor(2min);
    archive->append(WithdrawnSamples{first, {fabric.now - 1min, fabric.now}});
    EXPECT_THAT(troubleKinds(), ElementsAre(Trouble::ClockStepped));
    expectSameSweeps(sweepsOf(*archive), before);
    runFor(20min);
    EXPECT_THAT(troubleKinds(), ElementsAre());
    EXPECT_TRUE(sweepsOf(*archive).at(before.size())->afterPause);

    archive->append(Event{fabric.now += std::chrono::years(10), EventKind::ClockStepped, noPort, "+1 s"});
    runFor(1min);
    EXPECT_THAT(troubleKinds(), ElementsAre(Trouble::ClockStepped));
    ASSERT_TRUE(archive->close());
    expectSameSweeps(sweepsOf(*reader(), {.to = before.back()->started}), before);
}

/// A limit on the size of files fails a write as a full disk does.
TEST_F(ArchiveTest, AFullDiskCostsNothingAndItGoesOnWhenThereIsRoom)
{
    settings.budgetBytes = 64 << 20;
    settings.sourceCanWait = false;
    open();
    runFor(1h);
    open();
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    const rlimit full{bytesInFolder(settings.folder), before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    runFor(1h);
    const bool noticed = waitUntil([&] { return troubleKinds() == std::vector{Trouble::CannotWrite}; });
    const std::size_t heldMeanwhile = sweepsOf(*reader()).size();
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    EXPECT_TRUE(noticed);
    EXPECT_GE(heldMeanwhile, 360U);
    EXPECT_TRUE(waitUntil([&] { return troubleKinds().empty(); }));
    ASSERT_TRUE(archive->close());
    EXPECT_EQ(sweepsOf(*reader()).size(), 720U);
}

TEST_F(ArchiveTest, AReaderThatKeepsTheFileLockedCostsNoSample)
{
    open();
    runFor(10min);
    sqlite3* other = nullptr;
    sqlite3_open((settings.folder / archiveFileName).c_str(), &other);
    sqlite3_busy_timeout(other, 10'000);
    ASSERT_EQ(sqlite3_exec(other, "BEGIN; SELECT count(*) FROM entries", nullptr, nullptr, nullptr), SQLITE_OK);
    runFor(10min);
    ASSERT_TRUE(archive->close());
    sqlite3_close(other);
    open();
    EXPECT_EQ(sweepsOf(*archive).size(), 120U);
}

TEST_F(ArchiveTest, LeavesOtherFilesAloneAndShrinksToASmallerBudget)
{
    settings.budgetBytes = 8 << 20;
    open();
    const std::filesystem::path foreign = scratch.write("archive/night.ibscope", "not ours");
    runFor(48h);
    ASSERT_TRUE(archive->close());
    ASSERT_GT(bytesInFolder(settings.folder), 2U << 20);
    settings.budgetBytes = 1 << 20;
    open();
    ASSERT_TRUE(archive->close());
    EXPECT_LE(bytesInFolder(settings.folder), settings.budgetBytes + 8);
    EXPECT_EQ(readFile(foreign), "not ours");

    settings.folder = scratch.path();
    scratch.write(archiveFileName, "somebody else's, and long enough to be looked at");
    EXPECT_FALSE(Archive::open(settings));
    EXPECT_THAT(readFile(scratch.path() / archiveFileName), HasSubstr("somebody else's"));
}

} // namespace
} // namespace ibscope::test
