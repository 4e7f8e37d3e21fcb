// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "history/redatedhistory.h"
#include "polling/shiftedtimes.h"
#include "sources/wallclock.h"
#include "support/process.h"

#include <deque>

namespace ibscope::test {
namespace {

class QueuedSource : public Source {
public:
    explicit QueuedSource(std::deque<Update>& updates) : m_updates(updates) {}

    void submit(Command) override {}

    Result<std::optional<Update>> next(Duration) override
    {
        if (m_updates.empty())
            return std::nullopt;
        std::optional<Update> update = std::move(m_updates.front());
        m_updates.pop_front();
        return update;
    }

private:
    std::deque<Update>& m_updates;
};

/// Records a port that sends 500 words a second, under a wall clock that is `lead` ahead.
class WallClock : public testing::Test {
protected:
    WallClock() { give(fabric.topology()); }

    void give(Update update)
    {
        waiting.push_back(std::move(update));
        while (const auto dated = source->next({}).value())
            ASSERT_TRUE(recorder->append(*dated));
    }

    void sweeps(int count, std::chrono::seconds period = 1s)
    {
        for (int i = 0; i < count; ++i) {
            fabric.grow(1, Counter::XmitData, 500 * static_cast<std::uint64_t>(period.count()));
            give(fabric.sweep(period));
        }
    }

    std::shared_ptr<Recording> recorded(const char* name = "a.ibscope")
    {
        EXPECT_TRUE(recorder->finish());
        return Recording::open(folder.path() / name).value();
    }

    static constexpr SeriesKey sent{1, Counter::XmitData};
    ScratchFolder folder;
    MadeUpFabric fabric;
    Duration lead{0};
    std::deque<Update> waiting;
    std::unique_ptr<Source> source = followWallClock(std::make_unique<QueuedSource>(waiting), [this] { return lead; });
    std::unique_ptr<Recorder> recorder = Recorder::create({.path = folder.path() / "a.ibscope"}).value();
};

TEST_F(WallClock, AStepForwardMovesTimesButNoRate)
{
    for (const Duration set : {0s, 3600s, 3602s}) {
        lead = set;
        sweeps(5);
        give(Readings{readingOf(1, AttributeId::PortXmitDataSL, fabric.now, "XmtDataSL0", 1)});
    }
    const auto recording = recorded();
    EXPECT_EQ(recording->sweepBefore(Time::max()), fabric.now + 3602s);
    EXPECT_THAT(recording->events({}).value(),
                testing::ElementsAre(Event{epoch + 4s + 1h, EventKind::ClockStepped, noPort, "+3600.0 s"},
                                     Event{epoch + 9s + 3602s, EventKind::ClockStepped, noPort, "+2.0 s"}));
    const Statistics rates = recording->statistics(sent, Measure::Rate, {}).value();
    EXPECT_EQ(rates.minimum, 500);
    EXPECT_EQ(rates.maximum, 500);
    EXPECT_EQ(recording->frameAt(Time::max(), Time::min()).value()->total(1, Counter::XmitData)->value, 14U * 500);
    EXPECT_TRUE(recording->readings({1, AttributeId::PortXmitDataSL}, {}).value().at(2).afterPause);
}

TEST_F(WallClock, AStepBackGoesOnInANewFileAndLosesNothing)
{
    sweeps(5);
    lead = -1h;
    fabric.grow(1, Counter::SymbolErrors, 9);
    sweeps(5);
    EXPECT_THAT(sweepsOf(*recorded()), testing::SizeIs(5));
    const auto second = recorded("a-0002.ibscope");
    EXPECT_THAT(sweepsOf(*second), testing::SizeIs(6));
    EXPECT_EQ(second->span()->range.from, epoch + 4s - 1h);
    EXPECT_THAT(second->events({}).value(),
                testing::ElementsAre(Event{epoch + 4s - 1h, EventKind::ClockStepped, noPort, "-3600.0 s"}));
    EXPECT_EQ(second->frameAt(Time::max(), Time::min()).value()->total(1, Counter::SymbolErrors)->value, 9U);
    const auto copy = folder.path() / "copy.ibscope";
    ASSERT_EQ(runCli({"record", copy, "--open", folder.path() / "a-0002.ibscope", "--rotate-age", "1d"}).status, 0);
    EXPECT_THAT(sweepsOf(*Recording::open(copy).value()), testing::SizeIs(6)) << "a copy takes no second step";
}

TEST_F(WallClock, AWithdrawalReachesAcrossSteps)
{
    for (const Duration set : {0h, 2h, 1h}) {
        lead = set;
        sweeps(4);
    }
    give(WithdrawnSamples{1, {epoch + 2s, epoch + 9500ms}});
    const auto answered = [&](const char* name) {
        return std::ranges::count(recorded(name)->samples(sent, {}).value(), SampleState::Valid, &Sample::state);
    };
    EXPECT_EQ(answered("a.ibscope"), 2);
    EXPECT_EQ(answered("a-0002.ibscope"), 2);
}

TEST_F(WallClock, DriftIsSlewedAway)
{
    // 100 parts in a million for a day.
    for (int i = 0; i < 864; ++i) {
        lead -= 10ms;
        sweeps(1, 100s);
    }
    const auto recording = recorded();
    EXPECT_THAT(recording->events({}).value(), testing::IsEmpty());
    EXPECT_LT(std::chrono::abs(*recording->sweepBefore(Time::max()) - (fabric.now + lead)), 300ms);
    const Statistics rates = recording->statistics(sent, Measure::Rate, {}).value();
    EXPECT_NEAR(*rates.minimum, 500, 0.26);
    EXPECT_NEAR(*rates.maximum, 500, 0.26);
}

TEST(RedatedHistory, AnswersAsOneThatHadThoseTimesFromTheStart)
{
    MadeUpFabric fabric;
    std::mt19937_64 random(1);
    auto moved = LiveHistory::create();
    const auto expected = LiveHistory::create();
    Duration known{0};
    const auto append = [&](const Update& update) {
        moved->append(shifted(update, known));
        expected->append(shifted(update, -2h));
    };
    append(fabric.topology());
    constexpr ReadItem item{1, AttributeId::PortXmitDataSL};
    for (int i = 1; i <= 90; ++i) {
        append(fabric.noisySweep(random));
        append(Event{fabric.now});
        append(Readings{readingOf(item.port, item.attribute, fabric.now, "XmtDataSL0", 1)});
        if (i == 30 || i == 60) {
            moved = redated(moved, -1h);
            known -= 1h;
        }
    }
    const TimeRange range{epoch - 2h + 20s, epoch - 2h + 70s};
    constexpr SeriesKey series{1, Counter::XmitData};
    EXPECT_EQ(moved->span()->range, expected->span()->range);
    expectSameSweeps(sweepsOf(*moved, range), sweepsOf(*expected, range));
    expectSameSweeps({moved->frameAt(range.to, range.from).value()->sweep()},
                     {expected->frameAt(range.to, range.from).value()->sweep()});
    EXPECT_EQ(moved->frameAt(range.to, range.from).value()->baseline(), range.from);
    EXPECT_EQ(moved->sweepAfter(range.from), range.from + 1s);
    EXPECT_EQ(moved->events(range).value(), expected->events(range).value());
    EXPECT_EQ(moved->samples(series, range).value(), expected->samples(series, range).value());
    EXPECT_EQ(moved->readings(item, range).value(), expected->readings(item, range).value());
    EXPECT_EQ(moved->trace(series, Measure::Rate, range, 9).value().at(3).time,
              expected->trace(series, Measure::Rate, range, 9).value().at(3).time);
    EXPECT_EQ(moved->statistics(series, Measure::Rate, range).value().total,
              expected->statistics(series, Measure::Rate, range).value().total);
}

} // namespace
} // namespace ibscope::test
