// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/readingheat.h"

#include "analysis/heatgrid.h"
#include "history/madeupfabric.h"

namespace ibscope::test {
namespace {

/// What the cells add up to, for a counter that is read every second for ten minutes.
double packetsInHeatOf(const std::function<std::uint64_t(int)>& valueAt)
{
    MadeUpFabric fabric;
    const auto history = LiveHistory::create();
    history->append(fabric.topology());
    const Time start = fabric.now;
    for (int second = 1; second <= 600; ++second) {
        history->append(fabric.sweep());
        history->append(Readings{readingOf(MadeUpFabric::first, AttributeId::PortSLRcvFECN, fabric.now + 2ms,
                                           "PortSLRcvFECN0", valueAt(second))});
    }
    ActivityTimeline timeline(history, nullptr);
    timeline.cover({start, start + 1500s}, [] { return true; });
    EXPECT_EQ(timeline.step(), 10s);
    ReadingHeat readings(Measurement::of(*findMetric("PortSLRcvFECN0")));
    EXPECT_LT(readings.cover(timeline, [] { return false; }), 0.1);
    EXPECT_EQ(readings.cover(timeline, [] { return true; }), 1);
    const HeatGrid grid = heatGridOf(readings.heat(), {MadeUpFabric::first}, 1);
    double packets = 0;
    for (const HeatGrid::Cell& cell : grid.cells)
        packets += grid.scale.valueOf(cell.heat).number.value_or(0) * 10;
    return packets;
}

TEST(MetricHeat, ASliceOfSeveralReadingsMissesNoGrowth)
{
    EXPECT_NEAR(packetsInHeatOf([](int second) { return second < 302 ? 0U : 1000U; }), 1000, 50);
}

TEST(MetricHeat, AClearInsideASliceHidesNoGrowthThatWasRead)
{
    EXPECT_NEAR(packetsInHeatOf([](int second) { return second >= 303 && second < 306 ? 1000U : 0U; }), 1000, 50);
}

} // namespace
} // namespace ibscope::test
