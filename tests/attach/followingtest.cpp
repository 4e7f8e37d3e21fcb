// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/shiftedtimes.h"
#include "sameness.h"

#include <random>

using namespace ibscope;
using namespace ibscope::test;
using testing::HasSubstr;

namespace {

TEST(FollowingThePresent, HasTheCollectorsFrameAndFindings)
{
    SteppedCollector collector;
    const FollowedPresent followed(collector.attach());
    for (const int sweeps : {12, 1, 1, 5}) {
        collector.sweep(sweeps);
        const CollectorPresent present = followed.atNewestOf(collector.history());
        EXPECT_TRUE(isSameFrame(present.frame, collector.history().frameAt(Time::max(), Time::min()).value()));
        EXPECT_EQ(linesOf(*present.verdict), linesOf(*collector.state()->verdict));
        EXPECT_EQ(present.peer.user, "viewer");
    }
}

TEST(FollowingThePresent, ABaselineIsOneClientsOwn)
{
    SteppedCollector collector;
    collector.sweep(30);
    const auto attachment = collector.attach();
    const FollowedPresent followed(attachment);
    const FollowedPresent other(collector.attach());
    const Time baseline = followed.atNewestOf(collector.history()).frame->time();
    attachment->setBaseline(baseline);
    collector.sweep(3);

    followed.once(
        [&](const CollectorPresent& now) { return !now.findingsPending && now.verdict->watch.since == baseline; });
    EXPECT_TRUE(isSameFrame(followed.atNewestOf(collector.history()).frame,
                            collector.history().frameAt(Time::max(), baseline).value()));
    EXPECT_LT(other.atNewestOf(collector.history()).verdict->watch.since, baseline - 20s);
}

TEST(FollowingThePresent, GivesNoAllClearWhileTheLinkIsDownAndThenFillsTheGap)
{
    SteppedCollector collector;
    collector.sweep(15, "fat-tree:16");
    const auto attachment = collector.attach();
    const FollowedPresent followed(attachment);
    const CollectorPresent before = followed.atNewestOf(collector.history());
    ASSERT_EQ(before.verdict->outcome(), Verdict::Outcome::Healthy);

    collector.dropClients(Error{"Not now."});
    const CollectorPresent away =
        followed.once([](const CollectorPresent& now) { return now.status.phase == SourceStatus::Phase::Interrupted; });
    EXPECT_EQ(away.verdict->outcome(), Verdict::Outcome::Blind);
    EXPECT_FALSE(attachment->history()->frameAt(Time::max(), Time::min()));
    // An empty answer would pass for a quiet night in a report or a saved recording.
    EXPECT_FALSE(attachment->history()->events({}));
    collector.sweep(10);
    collector.dropClients();

    const CollectorPresent back = followed.atNewestOf(collector.history());
    EXPECT_EQ(back.verdict->outcome(), Verdict::Outcome::Healthy);
    EXPECT_GT(back.connections, before.connections);
    const SeriesKey series{back.frame->topology()->localPort, Counter::XmitData};
    EXPECT_THAT(attachment->history()->samples(series, {}).value(), testing::SizeIs(25));
}

TEST(FollowingThePresent, EndsWhenTheCollectorHasAnotherArchive)
{
    SteppedCollector first;
    SteppedCollector second;
    first.sweep(2, "fat-tree:16");
    second.sweep(2);
    const auto attachment = first.attach();
    const FollowedPresent followed(attachment);
    followed.atNewestOf(first.history());
    first.dropClients(Error{"Not now."});
    std::filesystem::rename(second.folder() / collectorSocketName, first.folder() / collectorSocketName);

    const auto source = attachment->makeSource(true);
    Result<std::optional<Update>> update;
    ASSERT_TRUE(waitUntil([&] { return !(update = source->next(20ms)); }));
    EXPECT_THAT(update.error().message, HasSubstr("another archive"));
}

TEST(FollowingUpdates, MissesAndRepeatsNoSweepAcrossALostLink)
{
    SteppedCollector collector;
    collector.sweep(3);
    const auto attachment = collector.attach();
    const auto source = attachment->makeSource();
    source->submit(WatchList{{{{1, AttributeId::PortXmitDataSL}}}});
    ASSERT_TRUE(waitUntil([&] { return !collector.commands().empty(); }));
    const SweepPtr first = startSweeping(*source, collector);

    collector.dropClients(Error{"Not now."});
    collector.sweep(6);
    collector.dropClients();
    auto sweeps = sweepsUntil(*source, *collector.history().sweepBefore(Time::max()));
    collector.sweep(2);
    std::ranges::copy(sweepsUntil(*source, *collector.history().sweepBefore(Time::max())), std::back_inserter(sweeps));
    sweeps.insert(sweeps.begin(), first);
    EXPECT_THAT(sweeps, testing::SizeIs(9));
    EXPECT_TRUE(areSweepsOf(sweeps, collector.history()));
    // The new connection is told the schedule and the watches again.
    EXPECT_THAT(collector.commands(), testing::SizeIs(4));
}

TEST(FollowingUpdates, AClientThatFallsFarBehindHoldsNobodyUpAndMissesNothing)
{
    SteppedCollector collector;
    collector.sweep(1, "fat-tree:256");
    const auto attachment = collector.attach();
    const auto source = attachment->makeSource();
    startSweeping(*source, collector);
    // The client takes a megabyte unasked, and the collector queues 350,000 samples. These are 600,000.
    SweepPtr last = collector.history().frameAt(Time::max(), Time::min()).value()->sweep();
    const std::size_t count = 600'000 / last->ports.size();
    std::mt19937_64 random(1);
    for (std::size_t i = 0; i < count; ++i) {
        auto next = std::make_shared<Sweep>(*shifted(last, 1s));
        for (PortSample& sample : next->ports) {
            for (const Counter counter : {Counter::XmitData, Counter::RcvData, Counter::XmitPkts, Counter::RcvPkts})
                sample.values[indexOf(counter)] += sample.answered() ? random() >> 36 : 0;
        }
        collector.take(last = next);
    }
    const auto sweeps = sweepsUntil(*source, last->started);
    EXPECT_EQ(sweeps.size(), count);
    EXPECT_TRUE(std::ranges::is_sorted(sweeps, std::less_equal(), &Sweep::started));
    EXPECT_EQ(sweeps.back()->ports, last->ports);
}

TEST(FollowingUpdates, ARequestGetsOneResponseEvenWithoutALink)
{
    SteppedCollector collector;
    collector.sweep(1, "fat-tree:16");
    const auto attachment = collector.attach();
    const auto source = attachment->makeSource(true);
    const auto responseTo = [&](RequestId id) {
        source->submit(Request{id, SurveyRequest{}});
        std::optional<Update> update;
        EXPECT_TRUE(waitUntil([&] { return (update = source->next(20ms).value()).has_value(); }));
        return std::get<Response>(update.value());
    };
    EXPECT_EQ(responseTo(7).id, 7U);
    collector.dropClients(Error{"Not now."});
    const Response refused = responseTo(8);
    EXPECT_EQ(refused.id, 8U);
    EXPECT_TRUE(refused.error);
}

} // namespace
