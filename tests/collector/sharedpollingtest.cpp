// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/sharedpolling.h"

#include <gmock/gmock.h>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

/// What a source has been told.
struct ToldSource {
    void take(SharedPolling& polling, Duration later = 1s)
    {
        for (const Command& command : polling.takeCommands(now += later)) {
            if (const auto* each = std::get_if<Schedule>(&command))
                schedule = *each;
            if (const auto* each = std::get_if<WatchList>(&command))
                watches = each->watches;
            if (const auto* each = std::get_if<Request>(&command))
                requests.push_back(*each);
        }
    }

    Time now{1000h};
    Schedule schedule;
    std::vector<Watch> watches;
    std::vector<Request> requests;
};

WatchList watchesFrom(PortIndex first, PortIndex count, Duration period)
{
    WatchList list;
    for (PortIndex port = first; port < first + count; ++port)
        list.watches.push_back({{port, AttributeId::PortCounters}, period});
    return list;
}

Sweep sweepOf(std::uint32_t mads)
{
    return {.ports = std::vector<PortSample>(10), .madsSent = mads};
}

TEST(SharedPolling, PollsAtTheLivePeriodOnlyWhileAWindowAsksAndTakesNothingElseFromIt)
{
    SharedPolling polling({});
    ToldSource source;
    source.take(polling);
    EXPECT_EQ(source.schedule.period, 10s);
    ASSERT_TRUE(polling.submit(1, 1000, Schedule{.shard = {1, 2}, .allowWrites = true, .clearBeforeFull = true}));
    ASSERT_TRUE(polling.submit(2, 1000, Schedule{.activity = Schedule::Activity::Requests}));
    source.take(polling);
    EXPECT_EQ(source.schedule, Schedule{.period = 1s});
    polling.forget(1);
    source.take(polling);
    EXPECT_EQ(source.schedule, Schedule{.period = 10s});
}

TEST(SharedPolling, NoWishTakesPollingOverTenThousandMadsASecond)
{
    SharedPolling polling({});
    ToldSource source;
    ASSERT_TRUE(polling.submit(1, 1000, Schedule{.period = 0s}));
    for (const std::uint32_t mads : {2'000, 16'000, 200'000}) {
        polling.noteSweep(sweepOf(mads));
        source.take(polling);
        EXPECT_LT(mads / toSeconds(*source.schedule.period), 10'000);
        EXPECT_GT(mads / toSeconds(*source.schedule.period), 5'000);
    }
}

TEST(SharedPolling, TenWindowsWatchWhatOneDoesAndAGreedyOneSlowsOnlyItself)
{
    SharedPolling polling({});
    ToldSource source;
    const WatchList modest = watchesFrom(0, 5, 10ms);
    for (ClientId client = 1; client <= 10; ++client)
        ASSERT_TRUE(polling.submit(client, 1000, modest));
    source.take(polling);
    EXPECT_EQ(source.watches, modest.watches);

    ASSERT_TRUE(polling.submit(11, 1000, watchesFrom(100, 3000, 0ms)));
    source.take(polling);
    ASSERT_EQ(source.watches.size(), 3005);
    EXPECT_EQ(std::vector(source.watches.begin(), source.watches.begin() + 5), modest.watches);
    double rate = 0;
    for (const Watch& watch : source.watches)
        rate += 1 / toSeconds(*watch.period);
    EXPECT_LE(rate, SharedPolling::watchBudget);
}

TEST(SharedPolling, PacesAFloodOfRequestsAndAnswersEachClientInItsOwnIds)
{
    SharedPolling polling({});
    polling.noteSweep(sweepOf(20));
    ToldSource source;
    RequestId taken = 0;
    while (polling.submit(1, 1000, Request{taken + 1, ReadRequest{.items = std::vector<ReadItem>(250)}}))
        ++taken;
    EXPECT_EQ(taken, 64);
    ASSERT_TRUE(polling.submit(2, 1001, Request{1, ReadRequest{.items = {{}}}}));
    source.take(polling);
    // A burst of about a thousand reads, and the other user's.
    ASSERT_EQ(source.requests.size(), 5 + 1);
    Response response{.id = source.requests.back().id};
    EXPECT_EQ(polling.claim(response), 2);
    EXPECT_EQ(response.id, 1);
    for (int second = 0; second < 10; ++second)
        source.take(polling);
    EXPECT_EQ(source.requests.size(), 6 + 10 * 500 / 250);
}

} // namespace
} // namespace ibscope
