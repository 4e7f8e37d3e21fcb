// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/combinedtrace.h"

#include "history/derived/movingmean.h"
#include "history/madeupfabric.h"

#include <cmath>
#include <numeric>

namespace ibscope::test {
namespace {

TEST(CombinedTrace, AgreesWithTheFramesOfANoisyFabric)
{
    constexpr std::uint8_t hosts = 40;
    MadeUpFabric fabric(hosts);
    const auto history = LiveHistory::create();
    std::mt19937_64 random(1);
    for (int sweep = 0; sweep < 150; ++sweep)
        history->append(fabric.noisySweep(random));
    CombinedQuery query{
        std::vector<PortIndex>(hosts), Measurement::of(metricOf(Counter::XmitData)), {}, history->span()->range, 1000};
    std::iota(query.ports.begin(), query.ports.end(), MadeUpFabric::first);
    const auto combined = [&](Combination combination) {
        CombinedQuery twice = query;
        twice.combination = combination;
        twice.ports.push_back(MadeUpFabric::first);
        return combinedTrace(*history, twice).value();
    };
    const Trace sums = combined(Combination::Sum);
    const Trace means = combined(Combination::Mean);
    const Trace maxima = combined(Combination::Maximum);

    std::array<int, 2> wholeAndPartial{};
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const FramePtr frame = history->frameAt(sums[i].time, Time::min()).value();
        std::vector<double> rates;
        for (const PortIndex port : query.ports) {
            if (const auto rate = frame->rate(port, Counter::XmitData))
                rates.push_back(*rate);
        }
        ASSERT_EQ(std::isnan(sums[i].mean), rates.empty()) << i;
        if (rates.empty())
            continue;
        const double sum = std::accumulate(rates.begin(), rates.end(), 0.0);
        const bool partial = rates.size() < hosts;
        ++wholeAndPartial[partial ? 1 : 0];
        EXPECT_NEAR(sums[i].mean, sum, sum * 1e-12) << i;
        EXPECT_NEAR(means[i].mean, sum / static_cast<double>(rates.size()), sum * 1e-12) << i;
        EXPECT_EQ(maxima[i].mean, std::ranges::max(rates)) << i;
        EXPECT_EQ(sums[i].lowerBound, partial) << i;
        EXPECT_EQ(maxima[i].lowerBound, partial) << i;
        EXPECT_FALSE(means[i].lowerBound) << i;
        EXPECT_EQ(means[i].state != SampleState::Valid || means[i].unwatched, partial) << i;
    }
    EXPECT_THAT(wholeAndPartial, testing::Each(testing::Gt(3)));
}

TEST(CombinedTrace, AMaximumKeepsAPeakOfOneSampleAtAnyZoom)
{
    MadeUpFabric fabric;
    const auto history = LiveHistory::create();
    for (int sweep = 0; sweep < 500; ++sweep) {
        fabric.grow(MadeUpFabric::first, Counter::XmitWait, 10);
        fabric.grow(MadeUpFabric::second, Counter::XmitWait, sweep == 333 ? 9000 : 1);
        history->append(fabric.sweep());
    }
    const Trace trace = combinedTrace(*history, {{MadeUpFabric::first, MadeUpFabric::second},
                                                 Measurement::of(metricOf(Counter::XmitWait)),
                                                 Combination::Maximum,
                                                 history->span()->range,
                                                 10})
                            .value();
    EXPECT_LE(trace.size(), 12U);
    EXPECT_EQ(std::ranges::max(trace, {}, &TracePoint::maximum).maximum, 9000);
}

TEST(CombinedTrace, CountsWhatASwitchHasOnceOnlyOnce)
{
    MadeUpFabric fabric;
    const auto history = LiveHistory::create();
    history->append(fabric.sweep());
    history->append(Readings{readingOf(0, AttributeId::SwitchCongestionSetting, epoch + 1s, "Threshold", 7)});
    history->append(fabric.sweep(2s));
    const Trace trace = combinedTrace(*history, {{MadeUpFabric::first, MadeUpFabric::second},
                                                 Measurement::of(*findMetric("SwitchCongestionSetting.Threshold")),
                                                 Combination::Sum,
                                                 history->span()->range,
                                                 10})
                            .value();
    ASSERT_FALSE(trace.empty());
    EXPECT_EQ(trace.front().mean, 7);
}

TEST(MovingMean, WeighsByTimeAndLeavesGapsOpen)
{
    const auto at = [](int second, double value) { return TracePoint{epoch + second * 1s, value, value, value}; };
    const Trace trace{at(1, 1e18), at(2, 0), at(3, 0), at(4, 0), at(6, 6), at(7, NAN), at(8, 2), at(20, 5)};
    std::vector<double> means;
    for (const TracePoint& point : movingMean(trace, 3s, epoch + 4s))
        means.push_back(point.mean);
    EXPECT_THAT(means, testing::ElementsAre(testing::DoubleEq(1e18 / 3), 0, 4, testing::IsNan(), 4, 5));
}

} // namespace
} // namespace ibscope::test
