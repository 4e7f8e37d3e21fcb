// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "history/rates.h"

#include <atomic>
#include <cmath>
#include <thread>

namespace ibscope::test {
namespace {

using enum Counter;
using enum SampleState;
using testing::ElementsAre;
using testing::IsNan;

constexpr std::uint64_t edrWordsPerSecond = 100'000'000'000 / 32;

class LiveHistoryTest : public testing::Test {
protected:
    void sweep(std::uint64_t words = 0, Duration after = 1s)
    {
        fabric.grow(1, XmitData, words);
        history->append(fabric.sweep(after));
    }

    FramePtr frame(Time time = Time::max(), Time baseline = Time::min()) const
    {
        return history->frameAt(time, baseline).value();
    }

    std::string total(Time baseline = Time::min(), Time time = Time::max(), Counter counter = XmitData) const
    {
        const auto found = frame(time, baseline)->total(1, counter);
        return found ? fmt::format("{}{}", found->value, found->lowerBound ? "+" : "") : "none";
    }

    std::vector<double> means(Measure measure = Measure::Rate, TimeRange range = {}) const
    {
        std::vector<double> values;
        std::ranges::transform(history->trace({1, XmitData}, measure, range, 1000).value(), std::back_inserter(values),
                               &TracePoint::mean);
        return values;
    }

    MadeUpFabric fabric;
    std::shared_ptr<LiveHistory> history = LiveHistory::create();
};

TEST(Rates, UseReplyTimesAndRefuseWhatIsNotGrowth)
{
    const Sample earlier{epoch, 100, Valid};
    EXPECT_EQ(ratePerSecond(earlier, {epoch + 250ms, 200, Valid}), 400);
    EXPECT_EQ(growth({epoch, allOnes(64) - 3, Valid}, {epoch + 1s, allOnes(64) - 1, Valid}), 2U);
    for (const Sample later : {Sample{epoch + 1s, 99, Valid},
                               {epoch, 200, Valid},
                               {epoch + 1s, 200, Reset},
                               {epoch + 1s, 200, Saturated},
                               {epoch + 1s, 0, NoReply}})
        EXPECT_FALSE(ratePerSecond(earlier, later));
    EXPECT_FALSE(ratePerSecond({epoch, 0, Unsupported}, {epoch + 1s, 5, Valid}));
}

TEST(Rates, WordsAreFourBytesOnEveryWidthAndTicksDependOnTheChip)
{
    EXPECT_EQ(shareOfLink(edrWordsPerSecond / 8.0, {4, LinkSpeed::Edr}), 0.125);
    EXPECT_EQ(shareOfLink(edrWordsPerSecond / 8.0, {1, LinkSpeed::Edr}), 0.5);
    EXPECT_FALSE(shareOfLink(1, {}));
    MadeUpFabric fabric;
    EXPECT_DOUBLE_EQ(*lostShare(1e7, *fabric.topology(), 1), 1e7 * 8 * 8 / 100e9);
    EXPECT_FALSE(lostShare(1e7, *fabric.topology(), fabric.topology()->port(1).peer));
    fabric.change([](Topology& topology) { topology.node(0).deviceId = 54002; });
    EXPECT_DOUBLE_EQ(*lostShare(1e7, *fabric.topology(), 1), 1e7 * 8 * 8 / 100e9) << "Quantum-2";
    fabric.change([](Topology& topology) { topology.node(0).deviceId = 0xbd36; });
    EXPECT_FALSE(lostShare(1e7, *fabric.topology(), 1)) << "only Quantum is known to leave out the width";
    fabric.change([](Topology& topology) { topology.port(0).pma->tick = 31; });
    EXPECT_DOUBLE_EQ(*lostShare(1e7, *fabric.topology(), 1), 1e7 * 32 * 4 * 8 / 100e9);
}

TEST_F(LiveHistoryTest, NeighbouringFramesShareASweepAndStillShowTheirOwn)
{
    constexpr std::size_t count = 12;
    std::vector<SweepPtr> sweeps;
    for (std::size_t i = 0; i < count; ++i) {
        fabric.grow(1, XmitData, 100 * i);
        history->append(sweeps.emplace_back(fabric.sweep()));
    }
    std::vector<FramePtr> held(count);
    for (const std::size_t i : {5U, 4U, 6U, 9U, 7U, 8U, 1U, 2U, 3U})
        held[i] = frame(sweeps[i]->started);
    for (std::size_t i = 1; i <= 9; ++i) {
        expectSameSweeps({held[i]->sweep()}, {sweeps[i]});
        EXPECT_EQ(held[i]->rate(1, XmitData), 100.0 * static_cast<double>(i));
        EXPECT_EQ(held[i]->total(1, XmitData).value().value, 100 * i * (i + 1) / 2);
    }
    // The frame after it still needs it for its rates.
    const std::weak_ptr shared = std::exchange(held[4], nullptr)->sweep();
    EXPECT_FALSE(shared.expired());
    held[5] = nullptr;
    EXPECT_TRUE(shared.expired());
}

TEST_F(LiveHistoryTest, SaysNothingUntilItKnows)
{
    EXPECT_FALSE(history->span() || frame() || history->sweepAfter(Time::min()));
    history->append(fabric.topology());
    EXPECT_FALSE(frame()->sweep() || frame()->total(1, XmitData) || frame()->errorRate(1));
    sweep(5);
    EXPECT_FALSE(frame()->rate(1, XmitData));
    EXPECT_EQ(total(), "0");
    EXPECT_FALSE(frame()->total(3, XmitData)) << "an unlinked port";
}

TEST_F(LiveHistoryTest, TotalsCarryAcrossResetsFromAnyBaseline)
{
    sweep(1000);
    sweep(10);
    fabric.set(1, XmitData, 7, Reset);
    sweep();
    sweep(3);
    sweep(5);
    EXPECT_EQ(total(), "25+");
    EXPECT_EQ(total(epoch + 1s), "15+");
    EXPECT_EQ(total(epoch + 2s), "8");
    EXPECT_EQ(total(epoch, epoch + 1s), "10");
    EXPECT_EQ(total(epoch + 3s, epoch + 1s), "none");
    EXPECT_EQ(total(Time::max()), "0");
    EXPECT_THAT(means(), ElementsAre(10, IsNan(), 3, 5));
    EXPECT_EQ(history->trace({1, XmitData}, Measure::Rate, {}, 10).value()[1].state, Reset);
}

TEST_F(LiveHistoryTest, AReplacedCounterAddsNothingAndAFullOneIsNotIdle)
{
    sweep(1000);
    fabric.set(1, XmitData, allOnes(60), Reset);
    fabric.set(1, SymbolErrors, 65535, Saturated);
    sweep();
    EXPECT_EQ(total(), "0+");
    EXPECT_EQ(total(Time::min(), Time::max(), SymbolErrors), "65535+");
    EXPECT_FALSE(frame()->errorRate(1));
    EXPECT_EQ(frame()->errorRate(2), 0);
}

TEST_F(LiveHistoryTest, APortSilentAtTheBaselineCountsFromItsNextReply)
{
    sweep();
    for (int i = 0; i < 200; ++i) {
        fabric.silence(1);
        sweep(100);
    }
    EXPECT_EQ(total(epoch + 5s), "none");
    for (int i = 0; i < 100; ++i)
        sweep(1);
    EXPECT_EQ(total(epoch + 5s), "99+");
    EXPECT_EQ(total(epoch + 5s, epoch + 100s), "none");
    EXPECT_EQ(total(), "20100");
}

TEST_F(LiveHistoryTest, NoRateCrossesAGapAPauseOrALostSource)
{
    sweep();
    sweep(1);
    fabric.silence(1);
    sweep(2);
    sweep(3);
    sweep(4);
    sweep(500, 60s);
    EXPECT_FALSE(frame()->rate(1, XmitData));
    sweep(6);
    fabric.pauses.take(Event{fabric.now, EventKind::SourceLost});
    sweep(7);
    sweep(8);
    EXPECT_THAT(means(), ElementsAre(1, IsNan(), IsNan(), 4, IsNan(), IsNan(), 6, IsNan(), IsNan(), 8));
    EXPECT_THAT(means(Measure::Raw, {epoch + 10s, epoch + 50s}), ElementsAre(10, IsNan(), 510));
    EXPECT_FALSE(frame(epoch + 64s)->rate(1, XmitData));
    EXPECT_EQ(total(), "531");
}

TEST_F(LiveHistoryTest, ALongerPeriodIsNoPause)
{
    sweep();
    sweep(1);
    fabric.pauses.take(SourceStatus{.period = 60s});
    sweep(120, 60s);
    EXPECT_EQ(frame()->rate(1, XmitData), 2);
    sweep(600, 600s);
    EXPECT_THAT(means(), ElementsAre(1, 2, IsNan(), IsNan()));
    const auto rows = parseCsv(countersOf(*history, {.ports = {1}, .rates = true}));
    ASSERT_EQ(rows.size(), 4U);
    EXPECT_EQ(rows[2].back(), "") << "an export has the rate that the chart has";
    EXPECT_THAT(rows[3].back(), testing::HasSubstr("after a gap"));
}

TEST_F(LiveHistoryTest, ANumberThatIsUnreliableIsMarkedAndCountsForNothing)
{
    sweep();
    for (int number = 1; number < 200; ++number) {
        if (number == 100)
            fabric.next[1].states[indexOf(XmitData)] = Unreliable;
        sweep(10);
    }
    EXPECT_EQ(total(), "1990");
    EXPECT_EQ(total(Time::min(), epoch + 100s), "990+");
    EXPECT_EQ(total(epoch + 100s), "980+");
    EXPECT_EQ(history->trace({1, XmitData}, Measure::Rate, {}, 1).value().at(0).state, Unreliable);
}

TEST_F(LiveHistoryTest, APortThatIsReadInFewSweepsKeepsItsTotalsAndTakesLittleRoom)
{
    const auto other = LiveHistory::create();
    for (int number = 0; number < 2560; ++number) {
        fabric.grow(1, LinkDowned, number % 60 == 0 ? 1 : 0);
        if (number % 60 != 0)
            fabric.silence(1);
        const SweepPtr sweep = fabric.sweep();
        history->append(sweep);
        auto without = std::make_shared<Sweep>(*sweep);
        without->ports[1] = {.trafficTime = sweep->started, .errorTime = sweep->started};
        other->append(without);
    }
    EXPECT_EQ(total(Time::min(), Time::max(), LinkDowned), "42+");
    EXPECT_EQ(total(epoch + 30s, epoch + 200s, LinkDowned), "2+");
    EXPECT_LT(history->bytesUsed() - other->bytesUsed(), 3 * 2560U);
}

TEST_F(LiveHistoryTest, NoRateCrossesAStepOfTheClock)
{
    sweep();
    sweep(1);
    fabric.pauses.take(Event{fabric.now, EventKind::ClockStepped});
    sweep(2);
    sweep(3);
    EXPECT_THAT(means(), ElementsAre(1, IsNan(), IsNan(), 3));
}

TEST_F(LiveHistoryTest, AGroupThatWasNotWatchedLeavesAGapWithNothingToMark)
{
    constexpr AttributeId group = AttributeId::PortXmitDiscardDetails;
    const std::size_t field = counterFields(attribute(group)).front();
    sweep();
    for (const int second : {0, 1, 2, 60, 61}) {
        Reading reading = readingOf(1, group, epoch + second * 1s, attribute(group).fields[field].name, 3 * second);
        fabric.pauses.mark(reading);
        history->append(Readings{reading});
    }
    const SeriesKey series{1, FieldRef{group, static_cast<std::uint16_t>(field)}};
    const auto point = [](auto mean) {
        return AllOf(testing::Field(&TracePoint::mean, mean), testing::Field(&TracePoint::state, Valid));
    };
    EXPECT_THAT(history->trace(series, Measure::Rate, {}, 1000).value(),
                ElementsAre(point(3), point(3), point(IsNan()), point(3)));
    EXPECT_TRUE(history->statistics(series, Measure::Rate, {}).value().incomplete);
}

TEST_F(LiveHistoryTest, ScrubbingShowsTheFabricAsItWas)
{
    const TopologyPtr before = fabric.topology();
    for (int i = 0; i < 300; ++i)
        sweep(edrWordsPerSecond / 8);
    history->append(fabric.change([](Topology& topology) {
        topology.port(1).rate.lanes = 1;
        topology.addNode(0x999, NodeType::Adapter, 2);
    }));
    EXPECT_EQ(frame()->topology()->ports().size(), before->ports().size() + 2);
    EXPECT_FALSE(frame()->rate(before->ports().size() + 1, XmitData));
    for (int i = 0; i < 100; ++i)
        sweep(edrWordsPerSecond / 8);
    for (const Time time : {epoch + 255s, epoch + 256s, epoch + 299s}) {
        EXPECT_EQ(*frame(time + 500ms)->topology(), *before);
        EXPECT_EQ(frame(time + 500ms)->time(), time);
        EXPECT_EQ(frame(time)->load(1), 0.125);
        EXPECT_EQ(history->sweepAfter(time), time + 1s);
        EXPECT_EQ(history->sweepBefore(time), time - 1s);
    }
    EXPECT_EQ(frame(epoch + 300s)->load(1), 0.5);
    EXPECT_THAT(means(Measure::Share, {epoch + 299s, epoch + 301s}), ElementsAre(0.125, 0.125, 0.5, 0.5));
    const Trace coarse = history->trace({1, XmitData}, Measure::Share, {}, 2).value();
    EXPECT_NEAR(coarse.front().maximum, 0.125, 1e-6);
    EXPECT_NEAR(coarse.back().maximum, 0.5, 1e-6);
    history->setNames({{0x100, "core"}});
    EXPECT_EQ(frame(epoch)->topology()->node(0).name, "core");
    EXPECT_EQ(history->topologyAt(Time::max())->node(0).name, "core");
}

TEST_F(LiveHistoryTest, WithdrawnSamplesVanishEverywhere)
{
    for (int i = 0; i < 100; ++i)
        sweep(10);
    for (int i = 0; i < 60; ++i) {
        fabric.set(1, XmitData, 5'000'000 + i * 999);
        sweep();
    }
    history->append(Readings{readingOf(1, AttributeId::PortXmitDataSL, fabric.now, "XmtDataSL0", 5)});
    EXPECT_NE(total(epoch + 120s), "none");
    history->append(WithdrawnSamples{1, {epoch + 100s, fabric.now + 10ms}});
    EXPECT_EQ(frame()->sample(1, XmitData).state, NoReply);
    EXPECT_EQ(total(), "none");
    fabric.set(1, XmitData, 1600);
    for (int i = 0; i < 100; ++i)
        sweep(10);
    EXPECT_EQ(total(), "2590");
    EXPECT_EQ(total(epoch + 120s), "990+");
    EXPECT_FALSE(frame(epoch + 160s)->rate(1, XmitData));
    EXPECT_EQ(frame(epoch + 130s)->sample(1, XmitData).state, NoReply);
    EXPECT_EQ(frame(epoch + 130s)->sample(2, XmitData).state, Valid);
    for (const auto all = history->trace({1, XmitData}, Measure::Rate, {}, 2).value(); const TracePoint& point : all)
        EXPECT_EQ(point.maximum, 10);
    EXPECT_EQ(history->statistics({1, XmitData}, Measure::Raw, {}).value().maximum, 2600);
    EXPECT_EQ(history->samples({1, XmitData}, {}).value()[100], Sample{epoch + 100s});
    EXPECT_EQ(history->readingsAt({1, AttributeId::PortXmitDataSL}, Time::max()).value().at(0).state, NoReply);
    EXPECT_THAT(countersOf(*history), testing::Not(testing::HasSubstr("5000000")));
}

TEST_F(LiveHistoryTest, StatisticsCoverTheRangeAlone)
{
    sweep();
    for (std::uint64_t i = 1; i <= 120; ++i)
        sweep(i);
    const Statistics found = history->statistics({1, XmitData}, Measure::Rate, {epoch, epoch + 100s + 500ms}).value();
    EXPECT_EQ(found.minimum, 1);
    EXPECT_EQ(found.mean, 50.5);
    EXPECT_EQ(found.percentile95, 95);
    EXPECT_EQ(found.maximum, 100);
    EXPECT_EQ(found.total, 5050U);
    EXPECT_FALSE(found.incomplete);
    fabric.silence(1);
    sweep();
    EXPECT_TRUE(history->statistics({1, XmitData}, Measure::Rate, {}).value().incomplete);
    EXPECT_FALSE(history->statistics({3, XmitData}, Measure::Rate, {}).value().mean);
}

TEST_F(LiveHistoryTest, ReplayPutsALateMarkerInItsPlace)
{
    sweep();
    sweep();
    const Event marker{epoch + 500ms, EventKind::Marker, noPort, "reseated"};
    history->append(marker);
    const std::vector<Update> updates = replayed(*history);
    ASSERT_EQ(updates.size(), 4U);
    EXPECT_TRUE(std::holds_alternative<TopologyPtr>(updates[0]));
    EXPECT_EQ(std::get<Event>(updates[2]), marker);
    EXPECT_THAT(history->events({epoch, epoch + 1s}).value(), ElementsAre(marker));
}

TEST_F(LiveHistoryTest, StaysWithinItsBudgetWhateverComes)
{
    constexpr std::size_t budget = 300'000;
    const FieldRef field{AttributeId::PortXmitDataSL,
                         static_cast<std::uint16_t>(fieldIndex(AttributeId::PortXmitDataSL, "XmtDataSL0"))};
    history = LiveHistory::create(budget);
    history->append(fabric.topology());
    history->append(Event{epoch, EventKind::Marker, noPort, "kept"});
    std::mt19937_64 random(1);
    std::uint64_t read = 0;
    for (int i = 0; i < 6000; ++i) {
        for (const Counter counter : allCounters)
            fabric.grow(2, counter, random() >> 16);
        sweep(i == 77 ? 5000 : 10);
        if (i == 10) {
            EXPECT_EQ(total(epoch + 5s), "50");
        }
        read += i == 88 ? 9000 : random() % 100;
        history->append(Readings{readingOf(1, field.attribute, fabric.now, "XmtDataSL0", read)});
        history->append(Event{fabric.now, EventKind::LinkDown, 2});
        history->append(fabric.change([&](Topology& topology) { topology.port(2).lid = static_cast<Lid>(i); }));
        ASSERT_LE(history->bytesUsed(), budget) << i;
    }
    EXPECT_EQ(history->span()->range.from, epoch);
    ASSERT_GT(history->span()->fullResolutionFrom, epoch + 1000s);
    EXPECT_EQ(history->statistics({1, XmitData}, Measure::Rate, {}).value().maximum, 5000);
    EXPECT_EQ(history->statistics({1, XmitData}, Measure::Rate, {}).value().total, 5999U * 10 + 4990);
    EXPECT_EQ(history->statistics({1, field}, Measure::Rate, {}).value().maximum, 9000);
    EXPECT_EQ(total(epoch + 5s), std::to_string(5994 * 10 + 4990));
    EXPECT_EQ(history->events({}).value().front().detail, "kept");
    const FramePtr old = frame(epoch + 900s);
    EXPECT_LE(old->time(), epoch + 900s);
    EXPECT_EQ(old->sample(1, XmitData).value, (old->time() - epoch) / 1s * 10U + 5000);
    EXPECT_EQ(old->rate(1, XmitData), 10);
    EXPECT_EQ(history->sweepAfter(*history->sweepBefore(old->time())), old->time());
    EXPECT_EQ(history->topologyAt(fabric.now - 2s)->port(2).lid, 5996);
}

TEST_F(LiveHistoryTest, ReadersSeeWholeSweepsWhileItGrows)
{
    history = LiveHistory::create(100'000);
    sweep();
    std::atomic<bool> done = false;
    std::thread reader([&] {
        for (; !done; std::this_thread::sleep_for(1ms)) {
            const FramePtr past = frame(history->span()->range.to - 3s);
            EXPECT_EQ(past->sample(1, XmitData).value, (past->time() - epoch) / 1s * 7U);
            EXPECT_THAT(means(), testing::Each(7));
        }
    });
    for (int i = 0; i < 3000; ++i)
        sweep(7);
    done = true;
    reader.join();
}

} // namespace
} // namespace ibscope::test
