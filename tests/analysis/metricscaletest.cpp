// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/heatgrid.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

/// Fits a scale to ports that have `values` in turn.
MetricScale scaleFittedTo(const Metric& metric, const std::vector<MetricValue>& values)
{
    const Topology topology = SimulatedFabric(sim::FatTree{}).topology();
    std::vector<MetricValue> column(topology.ports().size());
    std::size_t used = 0;
    for (PortIndex port = 0; port < column.size() && used < values.size(); ++port) {
        if (topology.port(port).linked())
            column[port] = values[used++];
    }
    MetricScale scale = MetricScale::of(Measurement::of(metric));
    scale.fit(topology, column);
    return scale;
}

TEST(MetricScale, ASignedGaugeStandsOutOnEitherSideOfItsMedian)
{
    const Metric power{.kind = MetricKind::Gauge, .measures = {Measure::Raw}, .isSigned = true};
    const HeatScale heat{scaleFittedTo(power, {{-2}, {-12}, {-2}, {3}, {-1}, {}})};
    EXPECT_EQ(heat.scale.level(-2), 0);
    EXPECT_EQ(heat.scale.level(-12), -1);
    EXPECT_EQ(heat.scale.level(3), 0.5);
    EXPECT_GT(heat.heatOf(-12.0), heat.heatOf(3.0));
    for (const double dbm : {-12.0, -7.3, -2.0, 3.0})
        EXPECT_NEAR(heat.valueOf(heat.heatOf(dbm)).number.value_or(99), dbm, 0.05);

    MetricScale wider = heat.scale;
    EXPECT_FALSE(wider.widenTo(scaleFittedTo(power, {{-3}, {-2}})));
    EXPECT_TRUE(wider.widenTo(scaleFittedTo(power, {{-40}})));
    EXPECT_EQ(wider.level(-2), 0);
    EXPECT_EQ(wider.low, -52);
}

TEST(MetricScale, ALogarithmicGaugeSpansTheDecadesOfItsValues)
{
    const Metric errorRate{.kind = MetricKind::Gauge, .measures = {Measure::Raw}, .logarithmic = true};
    const MetricScale scale = scaleFittedTo(errorRate, {{3e-15}, {0}, {2e-12}, {5e-8}});
    EXPECT_NEAR(scale.level(1e-11), 0.5, 1e-9);
    EXPECT_EQ(scale.level(0), 0);
    EXPECT_GT(scale.level(1e-15), 0);
}

TEST(MetricScale, MasksThatDifferInTheirLowestBitDiffer)
{
    MetricValue usual;
    MetricValue odd;
    usual.setCount(0xffff'ffff'ffff'fffe);
    odd.setCount(0xffff'ffff'ffff'ffff);
    const Metric mask{.kind = MetricKind::Setting, .measures = {Measure::Raw}};
    HeatScale heat{scaleFittedTo(mask, {odd, usual, usual})};
    EXPECT_EQ(heat.heatOf(usual), 0);
    EXPECT_EQ(heat.valueOf(heat.heatOf(odd)).exact, odd.exact);
}

TEST(MetricHeat, AnySweptCounterHasHeat)
{
    WatchedFabric watched{SimulatedFabric(sim::FatTree{})};
    watched.history = LiveHistory::create();
    watched.fabric.apply(sim::GrowCounter{watched.fabric.port("leaf01", 1), Counter::Vl15Dropped, 40});
    watched.fabric.apply(sim::GrowCounter{watched.fabric.port("leaf02", 1), Counter::SymbolErrors, 90});
    watched.watch(30s);
    const Measurement dropped = Measurement::of(metricOf(Counter::Vl15Dropped));
    ActivityTimeline timeline(watched.history, nullptr, dropped);
    timeline.cover({}, [] { return true; });
    const std::vector<PortIndex> hottest = hottestPorts(timeline.heat(dropped), 5);
    EXPECT_THAT(watched.idsOf(hottest), testing::ElementsAre(watched.fabric.port("leaf01", 1)));
    const HeatGrid grid = heatGridOf(timeline.heat(dropped), hottest, 1);
    EXPECT_NEAR(grid.scale.valueOf(grid.at(0, 10).heat).number.value_or(0), 40, 3);
}

} // namespace
} // namespace ibscope::test
