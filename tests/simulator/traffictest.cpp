// SPDX-License-Identifier: GPL-3.0-or-later
#include "probe.h"

#include <cmath>
#include <numeric>

namespace ibscope::test {
namespace {

using SimulatedTraffic = ProbeTest;

TEST_F(SimulatedTraffic, AFlowCountsInWordsAtEveryHop)
{
    fabric.apply(sim::SetFlow{1, host(1), host(6), 64e9, 2000});
    fabric.scheduleIn(10s, sim::SetFlow{1, host(1), host(6), 0});
    fabric.advance(15s);
    const std::vector<PortId> route = fabric.route(host(1), host(6));
    ASSERT_EQ(route.size(), 4U);
    for (const PortId exit : route) {
        EXPECT_EQ(ask(pma(exit, 0x1d)).at<std::uint64_t>(8), 20'000'000'000U);
        EXPECT_EQ(ask(pma(fabric.peerOf(exit), 0x1d)).at<std::uint64_t>(32), 40'000'000U);
        EXPECT_EQ(fabric.trueCount(exit, Counter::XmitWait), 0U);
    }
}

TEST_F(SimulatedTraffic, AnIncastFillsTheLastLinkAndStallsThoseBeforeIt)
{
    fabric.apply(sim::Incast{host(1), {host(2), host(3), host(4), host(5)}});
    const sim::PortLoad root = fabric.load(fabric.peerOf(host(1)));
    EXPECT_DOUBLE_EQ(root.share, 1);
    EXPECT_EQ(root.waitShare, 0);
    std::vector<PortId> upstream = fabric.route(host(5), host(1));
    upstream.pop_back();
    for (const PortId victim : upstream) {
        EXPECT_DOUBLE_EQ(fabric.load(victim).share, 0.25);
        EXPECT_DOUBLE_EQ(fabric.load(victim).waitShare, 0.75);
    }
    fabric.apply(sim::Incast{host(1), {}});
    EXPECT_EQ(fabric.load(host(5)).share, 0);
}

TEST_F(SimulatedTraffic, ASlowReceiverStallsItsSwitchInTheChipsOwnTicks)
{
    fabric.apply(sim::SetFlow{1, host(1), host(2), 400e9});
    fabric.apply(sim::SlowReceiver{host(2), 0.2});
    fabric.advance(1s);
    const double lostBytes = 0.8 * 50e9;
    const auto onQuantum = static_cast<double>(fabric.trueCount(leafPort, Counter::XmitWait));
    EXPECT_NEAR(onQuantum, lostBytes / 8, 1);
    equip(leafPort, sim::Device::SwitchIb);
    fabric.advance(1s);
    EXPECT_NEAR(static_cast<double>(fabric.trueCount(leafPort, Counter::XmitWait)) - onQuantum, lostBytes / (32 * 4),
                1);
}

TEST_F(SimulatedTraffic, DamagedPacketsAreCountedDownstreamAsRemoteErrors)
{
    fabric.apply(sim::SetFlow{1, host(2), host(6), 30e9});
    fabric.apply(sim::SetFlow{2, host(2), host(3), 10e9});
    fabric.apply(sim::GrowCounter{leafPort, Counter::RcvErrors, 8});
    fabric.advance(10s);
    EXPECT_EQ(fabric.trueCount(leafPort, Counter::RcvErrors), 80U);
    EXPECT_EQ(fabric.trueCount(leafPort, Counter::RcvRemotePhysicalErrors), 0U);
    EXPECT_EQ(fabric.trueCount(host(6), Counter::RcvRemotePhysicalErrors), 60U);
    EXPECT_EQ(fabric.trueCount(host(3), Counter::RcvRemotePhysicalErrors), 20U);
}

void expectTrafficToAddUp(const SimulatedFabric& fabric, double seconds)
{
    const Topology topology = fabric.topology();
    for (const Node& node : topology.nodes()) {
        double balance = 0;
        for (const PortIndex index : std::span(node.ports).subspan(1)) {
            const PortId port = topology.idOf(index);
            const auto sent = static_cast<double>(fabric.trueCount(port, Counter::XmitData));
            balance += sent - static_cast<double>(fabric.trueCount(port, Counter::RcvData));
            if (topology.port(index).peer == noPort)
                continue;
            ASSERT_EQ(fabric.trueCount(port, Counter::XmitData),
                      fabric.trueCount(fabric.peerOf(port), Counter::RcvData));
            ASSERT_LE(sent * 32, *payloadBitsPerSecond(topology.port(index).enabledRate) * seconds * (1 + 1e-9));
            ASSERT_LE(fabric.load(port).share + fabric.load(port).waitShare, 1 + 1e-9);
        }
        ASSERT_NEAR(node.isSwitch() ? balance : 0, 0, node.portCount()) << node.name;
    }
}

TEST(SimulatedRandomFabric, TrafficAddsUpAndFitsTheLinks)
{
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        SCOPED_TRACE(seed);
        SimulatedFabric fabric(sim::randomFatTree(seed), {.seed = seed, .fast = true});
        fabric.startJobs(0.8);
        fabric.advance(5s);
        const Topology topology = fabric.topology();
        for (PortIndex port = 0; port < topology.ports().size(); ++port)
            ASSERT_LT(fabric.load(topology.idOf(port)).waitShare, 0.001);
        EXPECT_GT(fabric.load(fabric.port("node0003")).share, 0.1);

        fabric.apply(sim::Incast{fabric.port("node0001"), {fabric.port("node0002"), fabric.port("node0020")}});
        fabric.scheduleIn(3s, sim::SlowReceiver{fabric.port("node0012"), 0.1});
        fabric.scheduleIn(5s, sim::Flap{fabric.port("spine01"), 4s, 1s, 2});
        fabric.scheduleIn(7s, sim::SetLinkRate{fabric.port("spine02"), {1, LinkSpeed::Edr}});
        fabric.advance(25s);
        expectTrafficToAddUp(fabric, 30);
    }
}

TEST(SimulatedDemo, TrafficAddsUpAndRepeatsForASeed)
{
    const auto sentAfter = [](std::uint64_t seed) {
        SimulatedFabric fabric = SimulatedFabric::fromScenario("demo", {.seed = seed, .fast = true}).value();
        fabric.advance(200s);
        expectTrafficToAddUp(fabric, 200);
        return fabric.trueCount(fabric.port("gpu012 mlx5_1"), Counter::XmitData);
    };
    EXPECT_EQ(sentAfter(5), sentAfter(5));
    EXPECT_NE(sentAfter(5), sentAfter(6));
}

TEST(SimulatedRoutes, SpreadEvenlyOverAllThreeTiers)
{
    SimulatedFabric fabric(sim::FatTree{.leaves = 4, .spines = 4, .hostsPerLeaf = 4, .pods = 2});
    const auto host = [&](unsigned index) { return fabric.port(fmt::format("node{:04}", index % 32 + 1)); };
    for (unsigned i = 0; i < 32; ++i)
        fabric.apply(sim::SetFlow{i, host(i), host(i + 16), 400e9});
    EXPECT_EQ(fabric.route(host(0), host(16)).size(), 6U);
    for (unsigned i = 0; i < 32; ++i)
        EXPECT_EQ(fabric.load(host(i)).share, 1);
}

double relativeDeviation(const std::vector<double>& values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count - mean * mean) /
           mean;
}

TEST_F(SimulatedTraffic, BusyHasItsStatedNoiseOnEveryPort)
{
    fabric = SimulatedFabric::fromScenario("busy").value();
    transport = fabric.attach();
    const Topology topology = fabric.topology();
    for (PortIndex port = 0; port < topology.ports().size(); ++port)
        ASSERT_EQ(fabric.load(topology.idOf(port)).share > 0, topology.port(port).linked());

    std::vector<double> data, wait, packetSize, replyTime;
    const MadRequest request = pma(fabric.port("spine03", 4), 0x1d);
    ProbeReply last = ask(request);
    for (int sweep = 0; sweep < 2000; ++sweep) {
        fabric.advance(1s);
        const ProbeReply next = ask(request);
        const auto growth = [&](std::size_t offset) {
            return static_cast<double>(next.at<std::uint64_t>(offset) - last.at<std::uint64_t>(offset));
        };
        data.push_back(growth(8));
        wait.push_back(growth(168));
        packetSize.push_back(growth(8) / growth(24));
        replyTime.push_back(toSeconds(next.took));
        last = next;
    }
    EXPECT_NEAR(relativeDeviation(data), 0.1, 0.006);
    EXPECT_NEAR(relativeDeviation(wait), 0.1, 0.006);
    EXPECT_NEAR(relativeDeviation(packetSize), 0.02, 0.0012);
    EXPECT_GT(relativeDeviation(replyTime), 0.05);
}

TEST(SimulatedErrors, NeedALinkAndDamagedPacketsNeedTraffic)
{
    using namespace std::chrono_literals;
    SimulatedFabric fabric(sim::FatTree{});
    const PortId port = fabric.port("leaf01", 2);
    const auto after10s = [&] {
        fabric.advance(10s);
        return std::pair(static_cast<double>(fabric.trueCount(port, Counter::SymbolErrors)),
                         static_cast<double>(fabric.trueCount(port, Counter::RcvErrors)));
    };
    const auto about = [](double symbols, double packets) {
        return testing::Pair(testing::DoubleNear(symbols, 1), testing::DoubleNear(packets, 1));
    };
    fabric.apply(sim::GrowCounter{port, Counter::SymbolErrors, 7});
    fabric.apply(sim::DamagePackets{port, 3});
    EXPECT_THAT(after10s(), about(70, 0));
    fabric.apply(sim::SetFlow{1, fabric.peerOf(port), fabric.port("node0004"), 1e9});
    EXPECT_THAT(after10s(), about(140, 30));
    fabric.apply(sim::Unplug{port});
    EXPECT_THAT(after10s(), about(140, 30));
    fabric.apply(sim::Plug{port, {}});
    EXPECT_THAT(after10s(), about(210, 60));
}

} // namespace
} // namespace ibscope::test
