// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/activity.h"
#include "analysis/stretch.h"
#include "archive/archivefixture.h"
#include "support/endurance.h"

namespace ibscope::test {
namespace {

constexpr std::uint64_t burstWords = 25'000'000'000;

/// Two days, of which the budget holds only the last hours whole.
class ThinnedArchive : public ArchiveTest {
protected:
    void SetUp() override
    {
        open();
        runFor(5h + 30min);
        fabric.grow(first, Counter::XmitData, burstWords);
        fabric.grow(first, Counter::SymbolErrors, 3);
        archive->append(fabric.sweep(10s));
        burst = fabric.now;
        archive->keepWhole(std::array{first}, burst);
        archive->append(Event{burst, EventKind::Marker, noPort, "burst"});
        runFor(2h);
        fabric.grow(first, Counter::SymbolErrors, 4);
        archive->append(busySweep(2min));
        pause = fabric.now;
        open();
        runFor(40h);
        ASSERT_TRUE(archive->close());
        ASSERT_GT(archive->span()->fullResolutionFrom, pause + 2h);
    }

    Time burst;
    Time pause;
};

TEST_F(ThinnedArchive, KeepsPeaksTotalsPausesAndTheSamplesAroundAWarning)
{
    for (const HistoryPtr& history : {HistoryPtr(archive), HistoryPtr(reader())}) {
        const TimeRange old{Time::min(), history->span()->fullResolutionFrom};
        EXPECT_EQ(history->span()->thinned.back().from, epoch + 9s);
        EXPECT_NEAR(*expectValue(history->statistics({first, Counter::XmitData}, Measure::Rate, old)).maximum,
                    burstWords / 10.0, burstWords * 1e-8);
        EXPECT_EQ(totalOf(*history, first, Counter::SymbolErrors), 7U);
        EXPECT_EQ(expectValue(history->statistics({first, Counter::SymbolErrors}, Measure::Raw, {})).total, 7U);
        EXPECT_EQ(history->events({burst, burst}).value().size(), 1U);

        const TimeRange around{burst - 5min, burst + 5min + 1s};
        EXPECT_EQ(expectValue(history->samples({first, Counter::XmitData}, around)).size(), 61U);
        EXPECT_GE(expectValue(history->trace({first, Counter::XmitData}, Measure::Rate, around, 1000)).size(), 61U);
        EXPECT_THAT(expectValue(history->samples({second, Counter::XmitData}, around)), testing::IsEmpty());

        const Trace trace = expectValue(history->trace({second, Counter::XmitData}, Measure::Rate, old, 1000));
        EXPECT_THAT(trace, testing::Each(testing::Field(&TracePoint::state, SampleState::Valid)));
        EXPECT_THAT(trace, testing::Contains(testing::Field(&TracePoint::unwatched, true)));
    }
}

TEST_F(ThinnedArchive, AnyStretchSavesAsARecordingAndExportsAsThinned)
{
    const auto source = reader();
    const TimeRange stretch{epoch + 4h, source->span()->fullResolutionFrom + 1h};
    const std::filesystem::path path = scratch.path() / "saved.ibscope";
    ASSERT_TRUE(saveExcerpt(*source, stretch, {}, {.path = path}, {}));
    const auto saved = expectValue(Recording::open(path));
    EXPECT_EQ(saved->span()->fullResolutionFrom, source->span()->fullResolutionFrom);
    expectSameSweeps(sweepsOf(*saved), sweepsOf(*source, {saved->span()->fullResolutionFrom, stretch.to}));
    const Time last = saved->sweepBefore(Time::max()).value();
    EXPECT_EQ(totalOf(*saved, second, Counter::XmitData),
              totalOf(*source, second, Counter::XmitData, last) -
                  totalOf(*source, second, Counter::XmitData, saved->span()->range.from));
    EXPECT_EQ(expectValue(saved->samples({first, Counter::XmitData}, {burst, burst + 1s})).size(), 1U);

    // 2.5e9 words a second are 1e10 bytes.
    const TimeRange hour{epoch + 5h + 1s, epoch + 5h + 59min};
    std::string series;
    ASSERT_TRUE(exportSeries(*saved, {{{second, Counter::XmitData}}, hour, Measure::Rate}, appendTo(series), {}));
    const auto rows = parseCsv(countersOf(*saved, {.ports = {first}, .range = hour, .rates = true}));
    double peak = 0;
    for (const auto& row : std::span(rows).subspan(1)) {
        EXPECT_THAT(row.back(), testing::HasSubstr("thinned"));
        peak = row.back() == "thinned maximum" ? std::max(peak, std::stod(row[7])) : peak;
    }
    EXPECT_NEAR(peak, 1e10, 1e4);
    EXPECT_THAT(series, testing::AllOf(testing::HasSubstr("thinned minimum"), testing::HasSubstr("thinned mean"),
                                       testing::HasSubstr("thinned maximum")));
}

TEST_F(ThinnedArchive, AStretchWithinOneStepSavesAndChecksWithTheCommands)
{
    const std::string file = scratch.path() / "ticket.ibscope";
    const Arguments stretch{"--from", formatTime(burst - 1min), "--to", formatTime(burst + 1min)};
    const Finished saved = runCli(joined({"record", file, "--open", settings.folder}, stretch));
    ASSERT_EQ(saved.status, 0) << saved.err;
    const auto ticket = expectValue(Recording::open(file));
    EXPECT_EQ(totalOf(*ticket, first, Counter::SymbolErrors), 3U);
    EXPECT_EQ(ticket->events({}).value().size(), 1U);
    for (const std::string& source : {file, settings.folder.string()}) {
        const Finished rates = runCli(joined({"counters", "--open", source, "--rates", "--format", "csv"}, stretch));
        EXPECT_THAT(rates.out, testing::HasSubstr("thinned maximum")) << rates.err;
        const Finished checked = runCli(joined({"check", "--open", source, "--format", "json"}, stretch));
        EXPECT_THAT(checked.out, testing::ContainsRegex(R"("errors": ?3\b)")) << checked.err;
    }
    // One that ends with a step takes nothing of the next.
    EXPECT_EQ(expectValue(meansOver(*archive, {epoch + 4h, epoch + 5h}))->time(), epoch + 5h - 1s);
}

TEST_F(ThinnedArchive, AHeatMapHasNoHoleWhereItsSlicesAreShorterThanTheSteps)
{
    const Time whole = archive->span()->fullResolutionFrom;
    ActivityTimeline timeline(archive, nullptr);
    timeline.cover({whole - 1h, whole + 1h}, [] { return true; });
    ASSERT_EQ(timeline.step(), 1min);
    for (const auto& [start, slice] : timeline.slices())
        EXPECT_TRUE(slice.since && slice.heat[0][first] != unknownHeat) << formatTime(start);
}

/// The port sends 100 words a second while it is watched, and far more or nothing at all while it is not.
TEST_F(ArchiveTest, NoRateIsTakenAcrossAPauseInThinnedTime)
{
    constexpr Counter steady = Counter::XmitWait;
    const auto watchFor = [&](Duration length) {
        for (const Time end = fabric.now + length; fabric.now < end; archive->append(busySweep()))
            fabric.grow(first, steady, 1000);
    };
    open();
    std::vector<Time> pauses;
    for (const std::uint64_t unwatched : {1'000'000'000, 0}) {
        watchFor(2h + 13min);
        pauses.push_back(fabric.now);
        fabric.grow(first, steady, unwatched);
        archive->append(busySweep(7min));
    }
    watchFor(3h + 30min);
    const Time warning = fabric.now;
    archive->keepWhole(std::array{first}, warning);
    watchFor(140h);
    ASSERT_TRUE(archive->close());
    const std::filesystem::path path = scratch.path() / "saved.ibscope";
    ASSERT_TRUE(saveExcerpt(*archive, {}, {}, {.path = path}, {}));

    for (const HistoryPtr& history : {HistoryPtr(reader()), HistoryPtr(expectValue(Recording::open(path)))}) {
        ASSERT_GE(history->span()->thinned.back().step, 1h);
        const Statistics all = expectValue(history->statistics({first, steady}, Measure::Rate, {}));
        EXPECT_THAT((std::array{*all.minimum, *all.mean, *all.maximum}), testing::Each(testing::DoubleEq(100)));
        EXPECT_TRUE(all.incomplete);
        for (const Time time : {pauses[0], pauses[1], warning}) {
            for (const TracePoint& point :
                 expectValue(history->trace({first, steady}, Measure::Rate, {time - 5min, time + 5min}, 1000)))
                EXPECT_TRUE(std::isnan(point.mean) || point.maximum == 100) << point.maximum;
            const Time stepEnd = history->sweepAfter(time).value();
            EXPECT_EQ(expectValue(history->frameAt(stepEnd, Time::min()))->rate(first, steady), 100);
        }
        EXPECT_GT(totalOf(*history, first, steady), 1'000'000'000U);
    }
}

TEST_F(ArchiveTest, AReaderFollowsWhileItIsThinned)
{
    open();
    runFor(2h);
    ASSERT_TRUE(waitUntil([&] { return sweepsOf(*reader()).size() == 720; }));
    const auto following = reader();
    const Time early = epoch + 1h;
    const std::uint64_t total = totalOf(*archive, first, Counter::XmitData, early);
    runFor(30h);
    ASSERT_TRUE(archive->close());
    ASSERT_GT(archive->span()->fullResolutionFrom, early + 2h);
    EXPECT_EQ(totalOf(*following, first, Counter::XmitData, early), total);
    ASSERT_TRUE(following->refresh());
    EXPECT_EQ(following->span()->thinned, archive->span()->thinned);
    expectSameSweeps(sweepsOf(*following), sweepsOf(*archive));
    EXPECT_THAT(following->damage(), testing::IsEmpty());
}

TEST_F(ArchiveTest, ReadingsAreThinnedWithinTheBudgetAndKeepTheirExtremes)
{
    open();
    const FieldRef field{AttributeId::PortCounters,
                         static_cast<std::uint16_t>(fieldIndex(AttributeId::PortCounters, "PortXmitData"))};
    constexpr std::uint64_t extreme = 4'000'000'000;
    for (int sweep = 0; sweep < 4000; ++sweep) {
        archive->append(busySweep());
        Readings readings;
        for (PortIndex port = 1; port <= 8; ++port) {
            readings.push_back(readingOf(port, field.attribute, fabric.now, "PortXmitData",
                                         sweep == 77 ? extreme : random() % 1'000'000'000));
        }
        archive->append(readings);
    }
    ASSERT_TRUE(archive->close());
    EXPECT_LE(bytesInFolder(settings.folder), settings.budgetBytes);
    EXPECT_LT(expectValue(reader()->readings({first, field.attribute}, {})).size(), 2000U);
    EXPECT_EQ(expectValue(reader()->statistics({first, field}, Measure::Raw, {})).maximum, extreme);
}

/// bench-archive runs the same at 10 s.
TEST_F(ArchiveTest, AYearOf64PortsStaysWithinItsBudgetAndKeepsEveryPeakAndError)
{
    fabric = MadeUpFabric(32);
    settings.period = 20min;
    settings.budgetBytes = 4 << 20;
    open();
    std::vector<std::pair<PortIndex, Time>> injected;
    std::int64_t heapAtHalf = 0;
    for (int week = 0; week < 52; ++week) {
        const auto port = static_cast<PortIndex>(1 + week % 32);
        runFor(std::chrono::weeks(1) - settings.period);
        fabric.grow(port, Counter::XmitData, burstWords);
        fabric.grow(port, Counter::SymbolErrors, 1);
        archive->append(fabric.sweep(settings.period));
        injected.emplace_back(port, fabric.now);
        ASSERT_LE(bytesInFolder(settings.folder), settings.budgetBytes) << "week " << week;
        heapAtHalf = week == 26 ? heapInUse() : heapAtHalf;
    }
    // Half a year of these samples takes 7 MB.
    EXPECT_LT(heapInUse() - heapAtHalf, 2 << 20);
    ASSERT_TRUE(archive->close());
    const auto history = reader();
    EXPECT_GT(history->span()->fullResolutionFrom, epoch + std::chrono::days(200));
    for (const auto& [port, time] : injected) {
        const TimeRange near{time - 1s, time + 1s};
        EXPECT_NEAR(*expectValue(history->statistics({port, Counter::XmitData}, Measure::Rate, near)).maximum,
                    burstWords / toSeconds(settings.period), 10);
        EXPECT_GT(*expectValue(history->statistics({port, Counter::SymbolErrors}, Measure::Rate, near)).maximum, 0);
        EXPECT_EQ(totalOf(*history, port, Counter::SymbolErrors), port <= 20 ? 2U : 1U);
    }
}

} // namespace
} // namespace ibscope::test
