// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "history/metricframe.h"

#include <set>

namespace ibscope::test {
namespace {

Measurement measured(std::string_view key)
{
    return findMeasurement(key).value();
}

TEST(MetricList, EveryKeyIsUniqueAndFindsItsMetric)
{
    std::set<std::string> keys;
    for (const Metric& metric : allMetrics()) {
        EXPECT_EQ(findMetric(metric.key), &metric) << metric.key;
        for (const Measure measure : metric.measures) {
            const Measurement each{&metric, measure};
            EXPECT_TRUE(keys.insert(each.key()).second) << each.key();
            EXPECT_TRUE(findMeasurement(each.key()) == each) << each.key();
        }
    }
    for (const char* key :
         {"xmit_share", "errors_since_baseline", "PortXmitData_bytes_per_s", "PortXmitWait_ticks_per_s",
          "SymbolErrorCounter_since_baseline", "SwitchPortCongestionSetting.Threshold"})
        EXPECT_TRUE(keys.contains(key)) << key;
    EXPECT_EQ(findMetric("CongestionKeyInfo.CC_Key"), nullptr);
    EXPECT_FALSE(findMeasurement("SymbolErrorCounter_share_of_link"));
}

TEST(MetricList, AGaugeIsSignedAndScaled)
{
    const Field field{.bits = 16, .role = FieldRole::Gauge, .scale = {.isSigned = true, .factor = 0.25, .offset = 1}};
    EXPECT_EQ(scaledValue(field, 0xfff3), -2.25);
    EXPECT_EQ(unscaledValue(field, -2.25), 0xfff3U);
    EXPECT_EQ(unscaledValue(field, 1e9), 0x7fffU);
    EXPECT_EQ(unscaledValue(field, -1e9), 0x8000U);
}

class MetricHistory : public testing::Test {
protected:
    MetricHistory() { history->append(fabric.topology()); }

    /// A sweep, and a reading of one field just after it.
    void read(Duration after, AttributeId id, std::string_view field, std::uint64_t value, PortIndex at = port)
    {
        history->append(fabric.sweep(after));
        history->append(Readings{readingOf(at, id, fabric.now + 2ms, field, value)});
    }

    MetricValue valueAt(std::string_view key, Time time = Time::max(), PortIndex at = port) const
    {
        const std::array wanted{measured(key)};
        const FramePtr frame = history->frameAt(time, Time::min()).value();
        return withColumns(frame, columnsFor(*history, *frame, wanted))->value(at, wanted.front());
    }

    static constexpr PortIndex port = MadeUpFabric::first;
    MadeUpFabric fabric;
    std::shared_ptr<LiveHistory> history = LiveHistory::create();
};

TEST_F(MetricHistory, ARateComesFromTwoReadingsMinutesApart)
{
    read(1s, AttributeId::PortSLRcvFECN, "PortSLRcvFECN3", 100);
    EXPECT_EQ(valueAt("PortSLRcvFECN3").exact, 100U);
    EXPECT_FALSE(valueAt("PortSLRcvFECN3_packets_per_s").number);
    read(300s, AttributeId::PortSLRcvFECN, "PortSLRcvFECN3", 700);
    read(300s, AttributeId::PortSLRcvFECN, "PortSLRcvFECN3", 2200);

    EXPECT_EQ(valueAt("PortSLRcvFECN3_packets_per_s").number, 5);
    EXPECT_EQ(valueAt("PortSLRcvFECN_sum_packets_per_s", epoch + 301s).number, 2);
    EXPECT_EQ(valueAt("PortSLRcvFECN_sum_since_baseline").exact, 2100U);
    EXPECT_FALSE(valueAt("PortSLRcvFECN3", Time::max(), MadeUpFabric::second).number);
}

TEST_F(MetricHistory, ATotalCarriesAcrossAResetAsALowerBound)
{
    for (const std::uint64_t value : {50, 80, 5, 95})
        read(300s, AttributeId::PortSLRcvFECN, "PortSLRcvFECN0", value);
    const Measurement total = measured("PortSLRcvFECN0_since_baseline");
    EXPECT_EQ(formatMetric(total, valueAt(total.key())), "≥ 125");
    EXPECT_EQ(history->trace({port, total.metric->quantity}, Measure::Total, {}, 100).value().back().mean, 125);
}

TEST_F(MetricHistory, ASettingShowsOnEveryPortOfItsNodeUntilItIsOverdue)
{
    read(1s, AttributeId::SwitchCongestionSetting, "Threshold", 9, 0);
    history->append(fabric.sweep(10min));
    const Measurement threshold = measured("SwitchCongestionSetting.Threshold");
    EXPECT_EQ(formatMetric(threshold, valueAt(threshold.key())), "9 of 15");
    EXPECT_EQ(valueAt(threshold.key(), Time::max(), fabric.topology()->port(port).peer).state,
              SampleState::Unsupported);

    history->append(fabric.sweep(10min));
    EXPECT_FALSE(valueAt(threshold.key()).number);
    const SeriesKey series = seriesKeyOf(*threshold.metric, *fabric.topology(), port);
    const Trace trace = history->trace(series, Measure::Raw, {}, 100).value();
    ASSERT_EQ(trace.size(), 2U);
    EXPECT_EQ(trace[0].mean, 9);
    EXPECT_TRUE(trace[1].unwatched);
}

TEST_F(MetricHistory, TheLatestReadingsLeaveOutAPortThatCollectionsLongAgoStoppedReading)
{
    constexpr AttributeId id = AttributeId::PortSLRcvFECN;
    for (int round = 0; round < 400; ++round) {
        history->append(fabric.sweep(1h));
        Reading reading = readingOf(round == 0 ? MadeUpFabric::second : port, id, fabric.now, "PortSLRcvFECN0", 1);
        reading.period = 1h;
        history->append(Readings(50, reading));
    }
    EXPECT_THAT(history->readingsAt({noPort, id}, Time::max()).value(),
                testing::ElementsAre(testing::Field(&Reading::port, port)));
    EXPECT_THAT(history->readingsAt({noPort, id}, epoch + 3h).value(), testing::SizeIs(2));

    history->append(fabric.sweep(2h));
    EXPECT_EQ(valueAt("PortSLRcvFECN0").exact, 1U);
    history->append(fabric.sweep(2h));
    EXPECT_FALSE(valueAt("PortSLRcvFECN0").exact);
}

TEST_F(MetricHistory, TheLastSweepBeforeALongPauseKeepsItsReadings)
{
    read(1s, AttributeId::PortSLRcvFECN, "PortSLRcvFECN3", 100);
    const Time before = fabric.now;
    read(2h, AttributeId::PortSLRcvFECN, "PortSLRcvFECN3", 700);
    EXPECT_EQ(valueAt("PortSLRcvFECN3", before).exact, 100U);
}

TEST_F(MetricHistory, EachPortHasItsOwnEntryOfASwitchsTable)
{
    read(1s, AttributeId::SwitchPortCongestionSetting, "Threshold2", 7, 0);
    EXPECT_EQ(valueAt("SwitchPortCongestionSetting.Threshold", Time::max(), MadeUpFabric::second).exact, 7U);
    EXPECT_EQ(valueAt("SwitchPortCongestionSetting.Threshold").exact, 0U);
}

TEST_F(MetricHistory, TheErrorRateSumsAllErrorCounters)
{
    history->append(fabric.sweep());
    fabric.grow(port, Counter::SymbolErrors, 6);
    fabric.grow(port, Counter::XmitDiscards, 4);
    fabric.grow(port, Counter::XmitWait, 1000);
    history->append(fabric.sweep(2s));

    EXPECT_EQ(valueAt("errors_per_s").number, 5);
    EXPECT_EQ(valueAt("errors_since_baseline").exact, 10U);
    EXPECT_EQ(history->trace({port, ErrorSum{}}, Measure::Rate, {}, 100).value().back().mean, 5);
    EXPECT_EQ(history->statistics({port, ErrorSum{}}, Measure::Total, {}).value().maximum, 10);
}

} // namespace
} // namespace ibscope::test
