// SPDX-License-Identifier: GPL-3.0-or-later
#include "exploration.h"

namespace ibscope::test {
namespace {

constexpr std::uint64_t someManagementKey = 0x1122334455667788;

TEST(Administrator, IsUsedOnAVirtualFunctionAndGivesWholeTables)
{
    Exploration run(SimulatedFabric(sim::FatTree{.leaves = 8, .spines = 4, .hostsPerLeaf = 8}));
    run.fabric.apply(sim::VirtualFunction{});
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_EQ(run.fabric.statistics().smps, 0U);
    EXPECT_EQ(run.fabric.statistics().administration, 6U) << "ClassPortInfo and five tables";
}

TEST(Administrator, IsUsedUnderAnUnknownKeyAndThenNoMoreSmpsAreSent)
{
    for (const bool localToo : {true, false}) {
        Exploration run;
        run.fabric.apply(sim::Protect{.managementKey = someManagementKey});
        if (!localToo)
            run.fabric.apply(sim::Protect{.node = run.fabric.node("node0001")});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.differenceFromTruth(), "");
        EXPECT_LE(run.fabric.statistics().keyViolations, 3U);

        run.fabric.resetStatistics();
        ASSERT_TRUE(run.survey(Priority::Background));
        ASSERT_TRUE(run.recheck(run.port("leaf02")));
        ASSERT_TRUE(run.confirmLid(run.port("leaf02", 0)));
        EXPECT_EQ(run.fabric.statistics().smps, 0U);
    }
}

TEST(Administrator, IsUsedSoonWhenAllHostsIgnoreSmps)
{
    Exploration run(SimulatedFabric(sim::FatTree{.leaves = 16, .spines = 2, .hostsPerLeaf = 16}));
    const Topology truth = run.fabric.topology();
    for (const Node& node : truth.nodes()) {
        if (!node.isSwitch() && node.guid != truth.nodeOf(truth.localPort).guid)
            run.fabric.apply(sim::Protect{.node = node.guid, .managementKey = someManagementKey});
    }
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_LE(run.fabric.statistics().keyViolations, 64U);
}

TEST(Administrator, IsNotNeededWithTheKey)
{
    Exploration run(SimulatedFabric(fourLeaves), DiscoveryMethod::DirectedRoute, {.management = {someManagementKey}});
    run.fabric.apply(sim::Protect{.managementKey = someManagementKey});
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_EQ(run.fabric.statistics().keyViolations, 0U);
}

TEST(Administrator, GivesThePathThatCountersNeed)
{
    Exploration run;
    run.fabric.apply(sim::VirtualFunction{});
    run.fabric.apply(sim::RequirePath{.serviceLevel = 3, .pKey = 0x8001, .globalRoute = true});
    ASSERT_TRUE(run.survey());
    for (const PortIndex agent : {run.port("leaf03", 0), run.port("node0012")}) {
        const Address address = run.explorer.addressOf(agent);
        EXPECT_EQ(address.serviceLevel, 3);
        EXPECT_EQ(address.pKey, 0x8001);
        Outcome outcome = Outcome::NotSent;
        run.engine.submit(
            {.attributeId = 0x12, .address = address, .portGuid = run.topology().port(agent).guid, .portSelect = 1},
            [&](const MadReply& reply) { outcome = reply.outcome; });
        ASSERT_TRUE(run.engine.drain());
        EXPECT_EQ(outcome, Outcome::Answered);
    }
}

TEST(Administrator, ErrorsNameTheCure)
{
    const auto errorOf = [](DiscoveryMethod method, const sim::Change& obstacle) {
        Exploration run(SimulatedFabric(fourLeaves), method);
        run.fabric.apply(obstacle);
        run.fabric.apply(sim::RunManager{false});
        const auto result = run.survey();
        return result ? "no error" : result.error().message;
    };
    using testing::HasSubstr;
    EXPECT_THAT(errorOf(DiscoveryMethod::Automatic, sim::VirtualFunction{}), HasSubstr("Start one, such as opensm"));
    EXPECT_THAT(errorOf(DiscoveryMethod::DirectedRoute, sim::VirtualFunction{}), HasSubstr("subnet administrator"));
    EXPECT_THAT(errorOf(DiscoveryMethod::Automatic, sim::Protect{.managementKey = 1}), HasSubstr("M_Key"));
}

} // namespace
} // namespace ibscope::test
