// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/bytestream.h"
#include "agent/descriptor.h"
#include "agent/server.h"
#include "files/export/export.h"
#include "files/prometheus/metrics.h"
#include "history/codec/readingcodec.h"
#include "history/metricframe.h"
#include "support/process.h"
#include "support/testgauge.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>
#include <sys/socket.h>

#include <future>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// Nobody asks for the gauge: the collections read it. It falls from -2.25 to -11.5 dBm on one port.
class NewGauge : public testing::Test {
protected:
    NewGauge()
    {
        watched.history = LiveHistory::create();
        watched.submit(Schedule{.period = 20s, .collections = defaultCollections()});
        watched.fabric.apply(setLightLevel(id, -2.25));
        watched.watch(6min);
        watched.fabric.apply(setLightLevel(id, -11.5));
        watched.watch(6min);
        port = watched.topology().findPort(id).value();
    }

    std::optional<double> shownBy(const History& history, Time time = Time::max()) const
    {
        const FramePtr frame = history.frameAt(time, Time::min()).value();
        const std::array wanted{lightLevel()};
        return withColumns(frame, columnsFor(history, *frame, wanted))->value(port, lightLevel()).number;
    }

    WatchedFabric watched{SimulatedFabric(sim::FatTree{}), {}, 20s};
    PortId id = watched.fabric.port("leaf01", 2);
    PortIndex port = noPort;
};

TEST_F(NewGauge, ReachesFramesTracesAndStatisticsInMemoryAndInARecording)
{
    const ScratchFolder folder;
    ASSERT_TRUE(saveExcerpt(*watched.history, {}, {}, {.path = folder.path() / "a"}, {}));
    for (const HistoryPtr& history :
         {HistoryPtr(watched.history), HistoryPtr(Recording::open(folder.path() / "a").value())}) {
        EXPECT_EQ(shownBy(*history), -11.5);
        EXPECT_EQ(shownBy(*history, history->span()->range.from + 330s), -2.25);
        const SeriesKey series = seriesKeyOf(*lightLevel().metric, watched.topology(), port);
        EXPECT_EQ(history->trace(series, Measure::Raw, {}, 100).value().front().mean, -2.25);
        const Statistics statistics = history->statistics(series, Measure::Raw, {}).value();
        EXPECT_EQ(statistics.minimum, -11.5);
        EXPECT_EQ(statistics.maximum, -2.25);
    }
    EXPECT_EQ(formatMetric(lightLevel(), -11.5), "-11.5 dBm");
}

TEST_F(NewGauge, HasAValueFromTheStartOfAnExcerptAndOfARotatedFile)
{
    const ScratchFolder folder;
    const TimeRange whole = watched.history->span()->range;
    ASSERT_TRUE(saveExcerpt(*watched.history, {whole.to - 30s, whole.to}, {}, {.path = folder.path() / "part"}, {}));
    EXPECT_EQ(shownBy(*Recording::open(folder.path() / "part").value()), -11.5);

    const auto recorder = Recorder::create({.path = folder.path() / "a", .rotateAge = 11min + 10s}).value();
    ASSERT_TRUE(
        watched.history->replay({}, [&](const Update& update) { return recorder->append(update).has_value(); }));
    ASSERT_TRUE(recorder->finish());
    EXPECT_EQ(shownBy(*Recording::open(folder.path() / "a-0002").value()), -11.5);
}

TEST_F(NewGauge, ReachesBothFormsOfCsv)
{
    std::string text;
    const TextSink sink = [&](std::string_view piece) { return text += piece, Result<void>(); };
    ASSERT_TRUE(exportSeries(*watched.history, {.series = {{port, lightLevel().metric->quantity}}}, sink, {}));
    EXPECT_THAT(text, testing::AllOf(HasSubstr("leaf01 port 2 PortOptics.RxPower"), HasSubstr("Z,-11.5,")));
    text.clear();
    ASSERT_TRUE(exportCounters(*watched.history, {.ports = {port}, .group = lightLevelAttribute()}, sink, {}));
    EXPECT_THAT(text, testing::AllOf(HasSubstr(",RxPower,"), HasSubstr(",-2.25,")));
}

TEST_F(NewGauge, ReachesPrometheus)
{
    MetricsState state;
    state.observe(SourceStatus{.phase = SourceStatus::Phase::Running});
    ASSERT_TRUE(watched.history->replay({}, [&](const Update& update) {
        state.observe(update);
        return true;
    }));
    const std::string text = formatMetrics(state);
    EXPECT_THAT(text, HasSubstr("# TYPE ibscope_port_rx_power_dbm gauge\n"));
    EXPECT_THAT(text, HasSubstr(fmt::format(R"(ibscope_port_rx_power_dbm{{node_guid="{}",port="2"}} -11.5)",
                                            formatGuid(id.node))));
    const Finished checked = run({{"promtool", "check", "metrics"}}, text);
    EXPECT_EQ(checked.status, 0) << checked.err;
}

TEST(GaugeAgent, ReadsItAndSendsIt)
{
    SimulatedFabric fabric{sim::FatTree{}};
    fabric.apply(setLightLevel(fabric.port("leaf01", 2), -2.25));
    std::array<int, 2> ends{};
    ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
    [[maybe_unused]] const auto served = std::async(std::launch::async, [&fabric, end = Descriptor(ends[1])] {
        return serveClient({end.get(), end.get(), false, [&](const AdapterChoice&) { return fabric.attach(); }});
    });
    const Descriptor client(ends[0]);
    ASSERT_TRUE(readAvailable(client.get()).value().starts_with(greetingMark));
    stopBlocking(client.get());
    const auto send = [&](const ToAgent& message) {
        Backlog backlog;
        backlog.append(encodeFrame(message));
        backlog.writeTo(client.get());
    };
    send(AgentSetup{});
    send(Schedule{.period = 1s, .collections = {{lightLevelAttribute(), 1s}}});

    FrameSplitter splitter(largestFrameFromAgent);
    const auto field = std::get<FieldRef>(lightLevel().metric->quantity);
    bool came = false;
    EXPECT_TRUE(waitUntil([&] {
        splitter.append(readAvailable(client.get()).value());
        while (const auto payload = splitter.next().value()) {
            const FromAgent message = decodeFromAgent(*payload, {}).value();
            send(Receipt{1});
            const auto* readings = std::get_if<Readings>(&message);
            came |= readings && std::ranges::any_of(*readings, [&](const Reading& reading) {
                        return MetricValue::of(fieldSample(reading, field), fieldOf(field)).number == -2.25;
                    });
        }
        return came;
    }));
}

TEST(GaugeThreshold, ALowValueIsAFinding)
{
    WatchedFabric watched(SimulatedFabric(sim::FatTree{}), {.limits = {{"RxPower", true, -10}}});
    const PortId dim = watched.fabric.port("leaf01", 2);
    watched.fabric.apply(setLightLevel(dim, -10.25));
    watched.fabric.apply(setLightLevel(watched.fabric.port("leaf01", 3), -10));
    watched.watch(5s);
    const Findings findings = watched.findings();
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].summary, "RxPower has been below -10 at leaf01 port 2.");
}

/// By their bits alone, the least of these would be 1 and the greatest -0.25.
TEST(GaugeThinning, KeepsThePeaksOfEitherSign)
{
    const Field& field = fieldOf(lightLevel().metric->quantity);
    Readings readings;
    for (const double dbm : {2.0, 1.0, 7.5, -0.25, -30.0, -3.0, 2.0})
        readings.push_back({1,
                            lightLevelAttribute(),
                            0,
                            Time(readings.size() * 1min),
                            SampleState::Valid,
                            {0, unscaledValue(field, dbm)},
                            {SampleState::Valid, SampleState::Valid}});
    std::vector<double> kept;
    for (const Reading& reading : store::thinReadings(readings))
        kept.push_back(scaledValue(field, reading.values[1]));
    EXPECT_THAT(kept, testing::ElementsAre(2, 7.5, -30, 2));
}

} // namespace
} // namespace ibscope::test
