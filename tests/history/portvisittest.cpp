// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/activity.h"
#include "history/madeupfabric.h"
#include "history/rates.h"

#include <mutex>

namespace ibscope::test {
namespace {

/// Several runs of sweeps with gaps, resets, a pause and withdrawn samples. Gives the sweeps' starts.
std::vector<Time> fillWithTrouble(LiveHistory& history)
{
    std::mt19937_64 random(1);
    MadeUpFabric fabric(40);
    std::vector<Time> starts;
    for (int i = 0; i < 600; ++i) {
        if (i == 300)
            fabric.now += 9s;
        const SweepPtr sweep = fabric.noisySweep(random);
        history.append(sweep);
        starts.push_back(sweep->started);
        if (i % 50 == 49)
            history.append(WithdrawnSamples{MadeUpFabric::second, {starts[i - 4], starts[i - 2] + 10ms}});
    }
    return starts;
}

TEST(PortVisit, GivesTheSamplesAndRatesOfTheFrames)
{
    const auto history = LiveHistory::create();
    std::vector<Time> sweeps = fillWithTrouble(*history);
    std::erase_if(sweeps, [count = 0](Time) mutable { return count++ % 7 == 5; });
    std::mutex mutex;
    std::map<PortIndex, std::vector<PortInSweep>> visited;
    const auto topologies = history
                                ->visitPorts(sweeps,
                                             [&](PortIndex port, std::span<const PortInSweep> found) {
                                                 const std::scoped_lock lock(mutex);
                                                 visited[port].assign(found.begin(), found.end());
                                             })
                                .value();
    ASSERT_GE(visited.size(), 40U);
    for (std::size_t slot = 0; slot < sweeps.size(); ++slot) {
        const FramePtr frame = history->frameAt(sweeps[slot], Time::min()).value();
        ASSERT_EQ(topologies[slot], frame->topology());
        for (const auto& [port, found] : visited) {
            ASSERT_TRUE(found[slot].sample == frame->sweep()->ports[port]) << slot << ' ' << port;
            for (const Counter counter : allCounters)
                ASSERT_EQ(ratePerSecond(found[slot].previous[counter], found[slot].sample[counter]),
                          frame->rate(port, counter))
                    << slot << ' ' << port;
        }
    }
}

TEST(PortVisit, HasNothingForATimeAtWhichNoSweepStarted)
{
    const auto history = LiveHistory::create();
    const std::array times{fillWithTrouble(*history)[3] + 1ms};
    EXPECT_EQ(history->visitPorts(times, [](PortIndex, std::span<const PortInSweep>) { ADD_FAILURE(); }).value().at(0),
              nullptr);
}

/// The present is worked out from frames, and the past port by port.
TEST(PortVisit, AHeatMapOfThePastIsTheOneThatWasSeenLive)
{
    std::mt19937_64 random(2);
    MadeUpFabric fabric(40);
    const auto history = LiveHistory::create();
    const TimeRange range{fabric.now, fabric.now + 280s};
    ActivityTimeline live(history, nullptr);
    for (int i = 0; i < 280; ++i) {
        history->append(fabric.noisySweep(random));
        live.cover(range, [] { return true; });
    }
    ActivityTimeline past(history, nullptr);
    ASSERT_EQ(past.cover(range, [] { return true; }), 1);
    ASSERT_EQ(past.step(), 2s);
    ASSERT_GE(past.slices().size(), 139U);
    for (const auto& [start, slice] : past.slices()) {
        EXPECT_EQ(slice.heat, live.slices().at(start).heat) << formatTime(start);
        EXPECT_EQ(slice.throughput.wordsPerSecond, live.slices().at(start).throughput.wordsPerSecond);
    }
}

} // namespace
} // namespace ibscope::test
