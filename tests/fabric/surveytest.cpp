// SPDX-License-Identifier: GPL-3.0-or-later
#include "exploration.h"

#include <algorithm>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Survey, FindsEveryKindOfNodeAndCable)
{
    Exploration run(simulateSmallFixture());
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_EQ(run.topology().nodes().size(), 11U) << "two hosts share a description, and one card has two ports";
    EXPECT_EQ(run.topology().localPort, run.port("admin"));
    EXPECT_EQ(run.topology().subnetManager, SubnetManager::Running);
    EXPECT_EQ(run.node("gpu001").name, "gpu001 mlx5_0");
    EXPECT_EQ(run.topology().port(run.port("spine1", 7)).peer, run.port("spine1", 8));
    EXPECT_TRUE(run.topology().nodeOf(run.topology().port(run.port("leaf1", 13)).peer).isAggregationNode());
    EXPECT_EQ(run.fabric.statistics().sets, 0U);
}

TEST(Survey, StartsFromASwitchToo)
{
    SimulatedFabric fabric(fourLeaves);
    const auto transport = fabric.attach(fabric.port("spine01", 0));
    Engine engine(*transport);
    Explorer explorer(engine, DiscoveryMethod::DirectedRoute);
    explorer.survey(Priority::Normal, [](const Result<void>& result) { EXPECT_TRUE(result); });
    ASSERT_TRUE(engine.drain());
    EXPECT_EQ(differenceBetween(explorer.topology(), fabric.topology()), "");
}

TEST(Survey, ReadsEveryWidthAndSpeedPerPort)
{
    Exploration run;
    for (const std::uint8_t lanes : {1, 2, 4, 8, 12}) {
        for (auto speed = static_cast<int>(LinkSpeed::Sdr); speed <= static_cast<int>(LinkSpeed::Xdr); ++speed) {
            const LinkRate rate{lanes, static_cast<LinkSpeed>(speed)};
            run.fabric.apply(sim::SetLinkRate{run.fabric.port("leaf02", 1), rate, true});
            ASSERT_TRUE(run.survey());
            EXPECT_EQ(rateName(run.topology().port(run.port("leaf02", 1)).rate), rateName(rate));
            EXPECT_EQ(rateName(run.topology().port(run.port("node0004")).rate), rateName(rate));
            EXPECT_EQ(rateName(run.topology().port(run.port("node0004")).enabledRate), rateName(rate));
            EXPECT_EQ(rateName(run.topology().port(run.port("leaf02", 2)).rate), "4xNDR");
        }
    }
}

TEST(Survey, SendsFewerSmpsThanIbnetdiscoverAndKeepsTheWindowFull)
{
    Exploration run(SimulatedFabric(sim::FatTree{.leaves = 64, .spines = 32, .hostsPerLeaf = 32}));
    const Time start = run.fabric.now();
    ASSERT_TRUE(run.survey());
    const sim::MadStatistics sent = run.fabric.statistics();
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_LE(sent.smps, 16580U);
    EXPECT_EQ(sent.mostSmpsInFlight, 4U);
    // On the simulated clock: 200 us at the node and 20 us on the wire, four at a time.
    EXPECT_LT(toSeconds(run.fabric.now() - start), 1.25 * static_cast<double>(sent.smps) * 220e-6 / 4);
}

TEST(Survey, NeedsNoEchoOfTheBitThatAsksForExtendedSpeeds)
{
    Exploration run(SimulatedFabric(fourLeaves), DiscoveryMethod::DirectedRoute);
    run.fabric.apply(sim::Intercept{[](Guid, MadBytes& reply) {
        reply[20] &= 0x7f;
        return true;
    }});
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
}

TEST(Survey, ReachesSixtyThreeHopsOnEitherSideOfARing)
{
    constexpr unsigned switches = 120;
    Topology ring;
    const NodeIndex host = ring.addNode(0x1000000, NodeType::Adapter, 1);
    for (unsigned index = 0; index < switches; ++index)
        ring.addNode(0x2000000 + index, NodeType::Switch, 3);
    for (unsigned index = 0; index < switches; ++index)
        ring.connect(ring.node(1 + index).ports[1], ring.node(1 + (index + 1) % switches).ports[2]);
    ring.localPort = ring.node(host).ports[1];
    ring.connect(ring.localPort, ring.node(1).ports[3]);
    Exploration run(SimulatedFabric::fromTopology(ring).value());
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
}

TEST(Survey, KnowsNothingNewOfTheRestWhileTheLocalPortIsDown)
{
    for (const auto method : {DiscoveryMethod::Automatic, DiscoveryMethod::SubnetAdministrator}) {
        Exploration run(SimulatedFabric(fourLeaves), method);
        run.fabric.apply(sim::Unplug{run.fabric.port("node0001")});
        ASSERT_TRUE(run.survey());
        ASSERT_EQ(run.topology().nodes().size(), 1U);
        EXPECT_EQ(run.topology().port(run.topology().localPort).state, PortState::Down);

        run.fabric.apply(sim::Plug{run.fabric.port("node0001")});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.differenceFromTruth(), "");

        EXPECT_FALSE(run.topology().limits.partial);

        run.forgetEvents();
        run.fabric.apply(sim::Unplug{run.fabric.port("node0001")});
        ASSERT_TRUE(run.survey());
        EXPECT_TRUE(run.topology().isCutOff());
        EXPECT_TRUE(run.topology().limits.partial);
        EXPECT_EQ(std::ranges::count(run.topology().nodes(), true, &Node::present), 4 + 2 + 12);
        EXPECT_EQ(run.events.size(), 2U) << "the two ends of the local cable";

        // It comes back on another leaf, in the place of a host that is gone.
        run.fabric.apply(sim::Unplug{run.fabric.port("node0012")});
        run.fabric.apply(sim::Plug{run.fabric.port("node0001"), run.fabric.port("leaf04", 3)});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.differenceFromTruth(), "");
        EXPECT_FALSE(run.topology().limits.partial);
        EXPECT_EQ(run.count(EventKind::NodeVanished), 1U);
    }
}

TEST(Survey, NoticesAManagerThatDiesAndReturns)
{
    for (const auto method : {DiscoveryMethod::DirectedRoute, DiscoveryMethod::SubnetAdministrator}) {
        Exploration run(SimulatedFabric(fourLeaves), method);
        ASSERT_TRUE(run.survey());
        run.fabric.apply(sim::RunManager{false});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.topology().subnetManager, SubnetManager::Missing);
        EXPECT_EQ(run.differenceFromTruth(), "") << "LIDs outlive the manager";
        run.fabric.apply(sim::RunManager{true});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.count(EventKind::SubnetManagerLost), 1U);
        EXPECT_EQ(run.count(EventKind::SubnetManagerFound), 1U);
    }
}

TEST(Survey, KeepsALinkWhosePeerIsSilentAndTriesItTwice)
{
    Exploration run(SimulatedFabric(sim::FatTree{.leaves = 8, .spines = 4, .hostsPerLeaf = 4}));
    for (const char* name : {"spine02", "node0007", "node0030"})
        run.fabric.apply(sim::SetMadBehaviour{.node = run.fabric.node(name), .silentToSmps = true});
    const Time start = run.fabric.now();
    ASSERT_TRUE(run.survey());
    const auto unanswered = [](const Port& port) { return port.linked() && port.peer == noPort; };
    EXPECT_EQ(std::ranges::count_if(run.topology().ports(), unanswered), 8 + 2);
    EXPECT_EQ(run.topology().nodes().size(), 8U + 4 + 32 - 3);
    EXPECT_EQ(run.engine.counts().timeouts, 2U * (8 + 2));
    EXPECT_LT(run.fabric.now() - start, 4s) << "two rounds of ten timeouts, four at a time";
}

TEST(Survey, BacksOffFromANodeThatIgnoresSmps)
{
    Exploration run;
    run.fabric.apply(sim::Protect{.node = run.fabric.node("node0005"), .managementKey = 0x5ec2e7});
    for (int minute = 0; minute < 120; ++minute) {
        ASSERT_TRUE(run.survey(Priority::Background));
        ASSERT_TRUE(run.recheck(run.port("leaf02", 2)));
        run.fabric.advance(1min);
    }
    EXPECT_LE(run.fabric.statistics().keyViolations, 12U);

    run.fabric.apply(sim::Protect{.node = run.fabric.node("node0005")});
    run.fabric.advance(65min);
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
}

TEST(Survey, StopsProbingANodeThatRefusesUntilItsLinkBounces)
{
    Exploration run;
    const Guid refusing = run.fabric.node("node0005");
    run.fabric.apply(sim::Intercept{[refusing](Guid node, MadBytes& reply) {
        reply[5] |= node == refusing ? 0x1c : 0;
        return true;
    }});
    for (int day = 0; day < 3; ++day) {
        ASSERT_TRUE(run.survey());
        run.fabric.advance(24h);
    }
    EXPECT_EQ(run.fabric.madsSentTo(refusing), 2U);

    run.fabric.apply(sim::Intercept{});
    run.fabric.apply(sim::Unplug{{refusing, 1}});
    ASSERT_TRUE(run.recheck(run.port("leaf02", 2)));
    run.fabric.apply(sim::Plug{{refusing, 1}});
    ASSERT_TRUE(run.recheck(run.port("leaf02", 2)));
    EXPECT_EQ(run.differenceFromTruth(), "");
}

TEST(Survey, PortsThatASwitchRefusesHideNoOthers)
{
    Exploration run(SimulatedFabric(sim::FatTree{.leaves = 2, .spines = 1, .hostsPerLeaf = 40}));
    run.fabric.apply(sim::Intercept{[leaf = run.fabric.node("leaf02")](Guid node, MadBytes& reply) {
        const bool portInfo = reply[17] == 0x15;
        reply[5] |= node == leaf && portInfo && reply[23] >= 1 && reply[23] <= 30 ? 0x1c : 0;
        return true;
    }});
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.topology().nodes().size(), 3U + 40 + 10);
}

TEST(Survey, FlagsADuplicateGuidWithoutFlicker)
{
    for (const auto& [twin, original] : {std::pair("node0011", "node0005"), std::pair("leaf04", "leaf02"),
                                         std::pair("spine02", "spine01"), std::pair("node0011", "leaf01")}) {
        for (const bool surveyedBefore : {false, true}) {
            SCOPED_TRACE(fmt::format("{} as {}, surveyed before: {}", twin, original, surveyedBefore));
            Exploration run;
            if (surveyedBefore) {
                ASSERT_TRUE(run.survey());
            }
            run.fabric.apply(sim::ClaimGuid{run.fabric.node(twin), run.fabric.node(original)});
            ASSERT_TRUE(run.survey());
            EXPECT_TRUE(run.node(original).duplicateGuid);
            EXPECT_EQ(std::ranges::count(run.topology().nodes(), true, &Node::duplicateGuid), 1);

            const std::uint64_t version = run.topology().version;
            ASSERT_TRUE(run.survey());
            EXPECT_EQ(run.topology().version, version);

            run.fabric.apply(sim::ClaimGuid{run.fabric.node(twin), run.fabric.node(twin)});
            ASSERT_TRUE(run.survey());
            EXPECT_FALSE(run.node(original).duplicateGuid);
            EXPECT_EQ(run.differenceFromTruth(), "");
        }
    }
}

TEST(Survey, FindsEverythingThroughLossAndDamage)
{
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Exploration run(SimulatedFabric(fourLeaves, {.seed = seed, .fast = true}));
        run.fabric.apply(sim::SetMadBehaviour{
            .lostShare = 0.03, .duplicateShare = 0.05, .lateShare = 0.02, .shortShare = 0.02, .corruptShare = 0.02});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.differenceFromTruth(), "") << "seed " << seed;
        const std::uint64_t version = run.topology().version;
        for (int again = 0; again < 3; ++again)
            ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.topology().version, version) << "seed " << seed;
    }
}

TEST(Survey, FindsEverythingThoughEveryTenthSmpIsLost)
{
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        Exploration run(SimulatedFabric(fourLeaves, {.seed = seed, .fast = true}), DiscoveryMethod::DirectedRoute);
        run.fabric.apply(sim::SetMadBehaviour{.lostShare = 0.1});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.differenceFromTruth(), "") << "seed " << seed;
    }
}

TEST(Survey, CallsNoPortDownThatItCouldNotRead)
{
    Exploration run;
    ASSERT_TRUE(run.survey());
    for (const std::uint8_t uplink : {4, 5})
        run.fabric.apply(sim::Unplug{run.fabric.port("leaf03", uplink)});
    ASSERT_TRUE(run.survey());
    for (const std::uint8_t uplink : {4, 5})
        run.fabric.apply(sim::Plug{run.fabric.port("leaf03", uplink)});
    run.fabric.apply(sim::Intercept{[leaf = run.fabric.node("leaf03")](Guid node, MadBytes& reply) {
        return node != leaf || reply[17] != 0x15 || reply[23] != 2;
    }});
    ASSERT_TRUE(run.survey());
    EXPECT_TRUE(run.node("leaf03").present);
    EXPECT_EQ(run.topology().port(run.port("leaf03", 2)).state, PortState::Unknown);
}

TEST(Survey, FailsClearlyWhenTheAdapterGoes)
{
    Exploration run;
    ASSERT_TRUE(run.survey());
    const std::uint64_t version = run.topology().version;
    run.fabric.scheduleIn(2ms, sim::LoseAdapter{});
    const auto result = run.survey();
    ASSERT_FALSE(result);
    EXPECT_THAT(result.error().message, HasSubstr("adapter"));
    EXPECT_EQ(run.topology().version, version);

    run.fabric.apply(sim::LoseAdapter{false});
    ASSERT_TRUE(run.transport->reopen());
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.topology().version, version);
}

} // namespace
} // namespace ibscope::test
