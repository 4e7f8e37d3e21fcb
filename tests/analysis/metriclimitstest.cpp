// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/paths.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

WatchedFabric watchedWithLimit(const char* key, double most)
{
    const sim::FatTree tree{.leaves = 3,
                            .spines = 2,
                            .hostsPerLeaf = 3,
                            .rate = {4, LinkSpeed::Edr},
                            .switches = sim::Device::Quantum,
                            .adapters = sim::Device::ConnectX6};
    return WatchedFabric(SimulatedFabric(tree), {.limits = {{key, false, most}}}, 10s);
}

auto hasSummaryWith(const char* words)
{
    return testing::Contains(testing::Field(&Finding::summary, testing::HasSubstr(words)));
}

TEST(MetricLimits, PortsThatCouldNotBeReadAreMentioned)
{
    WatchedFabric watched = watchedWithLimit("SwitchCongestionSetting.Packet_Size", 200);
    watched.fabric.apply(sim::Protect{.node = watched.fabric.node("leaf02"), .congestionKey = 0x77});
    watched.watch(1min);
    EXPECT_THAT(watched.findings(Severity::Info), hasSummaryWith("not checked on every port"));

    watched.fabric.apply(sim::Protect{.node = watched.fabric.node("leaf02")});
    // A device that ignored a key is spared it for a day.
    watched.fabric.advance(25h);
    watched.watch(11min);
    EXPECT_THAT(watched.findings(Severity::Info), testing::Not(hasSummaryWith("not checked")));
}

TEST(MetricLimits, ASmallKeyedFabricGetsTheWrongKeyOnlyAtFirst)
{
    WatchedFabric watched = watchedWithLimit("SwitchCongestionSetting.Packet_Size", 200);
    watched.fabric.apply(sim::Protect{.congestionKey = 0x77});
    watched.watch(1min);
    const std::uint64_t atFirst = watched.fabric.statistics().keyViolations;
    ASSERT_GT(atFirst, 0U);
    watched.watch(1h);
    EXPECT_EQ(watched.fabric.statistics().keyViolations, atFirst);
}

TEST(MetricLimits, TheirReadsStayUnder500ASecondWhateverTheInterval)
{
    WatchedFabric watched(SimulatedFabric::fromScenario("fat-tree:256").value(),
                          {.limits = {{"PortLocalPhysicalErrors", false, 1}}}, 10s);
    watched.history = LiveHistory::create();
    watched.watch(15s);
    std::vector<Time> times;
    const Readings latest =
        watched.history->readingsAt({noPort, AttributeId::PortRcvErrorDetails}, Time::max()).value();
    for (const Reading& reading : latest)
        times.push_back(reading.time);
    ASSERT_GE(times.size(), 1024U);
    EXPECT_GT(toSeconds(std::ranges::max(times) - std::ranges::min(times)), static_cast<double>(times.size()) / 500);
}

TEST(MetricLimits, APortWithAnotherFecModeIsNotUnread)
{
    WatchedFabric watched = watchedWithLimit("PortFECUncorrectableBlockCtr", 1e9);
    watched.fabric.apply(sim::SetFecMode{watched.fabric.port("leaf01", 1), 2});
    watched.fabric.apply(sim::SetFecMode{watched.fabric.port("leaf01", 2), 1});
    watched.watch(1min);
    EXPECT_THAT(watched.findings(Severity::Info), testing::Not(hasSummaryWith("not checked")));
}

TEST(MetricLimits, ABreachDoesNotEndWhileItsPortCannotBeRead)
{
    WatchedFabric watched = watchedWithLimit("SwitchCongestionSetting.Packet_Size", 200);
    const PortId endport = watched.fabric.port("leaf02", 0);
    watched.fabric.apply(sim::SetField{endport, AttributeId::SwitchCongestionSetting, "Packet_Size", 201});
    watched.watch(1min);
    watched.fabric.apply(sim::Protect{.node = endport.node, .congestionKey = 0x77});
    watched.watch(40min);
    EXPECT_THAT(watched.findings(), hasSummaryWith("has been above 200"));
}

TEST(MetricLimits, WhatACollectionReadsIsAskedForOnlyAtFirst)
{
    constexpr AttributeId id = AttributeId::SwitchCongestionSetting;
    WatchedFabric watched = watchedWithLimit("SwitchCongestionSetting.Packet_Size", 200);
    watched.history = LiveHistory::create();
    watched.submit(Schedule{.period = 10s, .collections = {{id, 15min}}});
    watched.watch(30min);
    const PortIndex endport = watched.topology().findPort(watched.fabric.port("leaf02", 0)).value();
    EXPECT_EQ(std::ranges::count(watched.history->readings({endport, id}, {}).value(), false, &Reading::isCollected),
              1);
}

TEST(MetricLimits, ADeviceWhoseTableAloneWasReadIsNotOdd)
{
    WatchedFabric watched = watchedWithLimit("CACongestionSetting.Port_Control", 1e6);
    watched.watch(1min);
    ASSERT_THAT(watched.findings(Severity::Info), testing::Not(hasSummaryWith("not checked")));
    const PortIndex host = watched.topology().findPort(watched.fabric.port("node0003", 1)).value();
    watched.submit(Request{1, ReadRequest{.items = {{host, AttributeId::CongestionControlTable}}}});
    watched.watch(1min);
    EXPECT_THAT(watched.findings(Severity::Info), testing::Not(hasSummaryWith("Congestion control")));
}

TEST(MetricLimits, ALogThatReadingClearsIsRefused)
{
    const ScratchFolder folder;
    for (const Metric& metric : allMetrics()) {
        if (!metric.group.ends_with("CongestionLog"))
            continue;
        std::ofstream(folder.path() / "limits") << metric.key << ">0\n";
        const auto read = readErrorThresholds(folder.path() / "limits");
        ASSERT_FALSE(read) << metric.key;
        EXPECT_THAT(read.error().message, testing::HasSubstr("clears"));
    }
}

} // namespace
} // namespace ibscope::test
