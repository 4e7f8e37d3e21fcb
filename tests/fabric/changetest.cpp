// SPDX-License-Identifier: GPL-3.0-or-later
#include "exploration.h"

#include <algorithm>
#include <random>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

class FabricChange : public testing::TestWithParam<DiscoveryMethod> {
protected:
    void SetUp() override
    {
        ASSERT_TRUE(run.survey());
        run.forgetEvents();
        run.fabric.resetStatistics();
    }

    void unplugAll(std::string_view name)
    {
        for (const PortIndex port : run.node(name).ports) {
            if (port != noPort && run.topology().port(port).linked())
                run.fabric.apply(sim::Unplug{run.topology().idOf(port)});
        }
    }

    Exploration run{SimulatedFabric(fourLeaves), GetParam()};
};

INSTANTIATE_TEST_SUITE_P(ByMethod, FabricChange,
                         testing::Values(DiscoveryMethod::DirectedRoute, DiscoveryMethod::SubnetAdministrator));

TEST_P(FabricChange, NoneLeavesTheVersionAlone)
{
    const std::uint64_t version = run.topology().version;
    ASSERT_TRUE(run.recheck(run.port("leaf03", 4)));
    EXPECT_LE(run.fabric.statistics().total(), 8U);
    ASSERT_TRUE(run.survey(Priority::Background));
    EXPECT_EQ(run.topology().version, version);
}

TEST_P(FabricChange, AHostLeavesAndReturnsUnderItsOldIndex)
{
    const PortIndex host = run.port("node0005");
    run.fabric.apply(sim::Unplug{run.fabric.port("node0005")});
    ASSERT_TRUE(run.recheck(host));
    EXPECT_FALSE(run.node("node0005").present);
    EXPECT_EQ(run.count(EventKind::NodeVanished), 1U);
    EXPECT_EQ(run.count(EventKind::LinkDown), 2U);

    run.fabric.apply(sim::Plug{run.fabric.port("node0005")});
    ASSERT_TRUE(run.recheck(host));
    EXPECT_EQ(run.port("node0005"), host);
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_EQ(run.events.size(), 6U);
    EXPECT_EQ(
        wordsOf(describeEvent(*std::ranges::find(run.events, EventKind::NodeAppeared, &Event::kind), run.topology())),
        "node0005 mlx5_0 joined the fabric.");
}

TEST_P(FabricChange, OneRecheckFindsADeadSwitchAndAnotherItsReturn)
{
    unplugAll("leaf03");
    ASSERT_TRUE(run.recheck(run.port("spine01", 3)));
    EXPECT_EQ(run.differenceFromTruth(), "");
    EXPECT_EQ(run.count(EventKind::NodeVanished), 4U);
    EXPECT_EQ(run.engine.counts().timeouts, 0U);

    for (std::uint8_t number = 1; number <= 5; ++number)
        run.fabric.apply(sim::Plug{run.fabric.port("leaf03", number)});
    ASSERT_TRUE(run.recheck(run.port("spine01", 3)));
    EXPECT_EQ(run.differenceFromTruth(), "");
}

TEST_P(FabricChange, RoutesGoAroundALinkThatIsDownUnnoticed)
{
    for (const std::uint8_t uplink : {4, 5}) {
        run.fabric.apply(sim::Unplug{run.fabric.port("leaf01", uplink)});
        run.fabric.apply(sim::SetLinkRate{run.fabric.port("node0012"),
                                          {uplink == 4 ? std::uint8_t{1} : std::uint8_t{2}, LinkSpeed::Edr}});
        ASSERT_TRUE(run.recheck(run.port("node0012")));
        EXPECT_EQ(run.topology().port(run.port("node0012")).rate.lanes, uplink - 3);
        run.fabric.apply(sim::Plug{run.fabric.port("leaf01", uplink)});
        ASSERT_TRUE(run.survey());
    }
    EXPECT_EQ(run.count(EventKind::NodeVanished), 0U);
    EXPECT_EQ(run.count(EventKind::LinkRateChanged), 4U);
}

TEST_P(FabricChange, SwappedCablesAreNoDuplicates)
{
    for (const auto& [first, second] : {std::pair(run.fabric.port("leaf02", 1), run.fabric.port("leaf04", 2)),
                                        std::pair(run.fabric.port("spine01", 2), run.fabric.port("spine01", 3))}) {
        const PortId firstPeer = run.fabric.peerOf(first);
        const PortId secondPeer = run.fabric.peerOf(second);
        run.fabric.apply(sim::Unplug{first});
        run.fabric.apply(sim::Unplug{second});
        run.fabric.apply(sim::Plug{first, secondPeer});
        run.fabric.apply(sim::Plug{second, firstPeer});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.differenceFromTruth(), "");
        EXPECT_EQ(std::ranges::count(run.topology().nodes(), true, &Node::duplicateGuid), 0);
    }
}

TEST_P(FabricChange, SwappedLidsAreBothFoundByOneRecheck)
{
    for (const auto& [first, second] : {std::pair(run.port("node0005"), run.port("node0009")),
                                        std::pair(run.port("leaf02", 0), run.port("leaf04", 0))}) {
        const Time before = run.explorer.lidConfirmedAt(first);
        ASSERT_TRUE(run.confirmLid(first));
        EXPECT_GT(run.explorer.lidConfirmedAt(first), before);

        run.fabric.apply(sim::SwapLids{run.topology().idOf(first), run.topology().idOf(second)});
        const Time confirmed = run.explorer.lidConfirmedAt(first);
        const auto refuted = run.confirmLid(first);
        ASSERT_FALSE(refuted);
        EXPECT_THAT(refuted.error().message, testing::HasSubstr("no longer belongs to"));
        EXPECT_EQ(run.explorer.lidConfirmedAt(first), confirmed);

        ASSERT_TRUE(run.recheck(first));
        EXPECT_EQ(run.differenceFromTruth(), "");
        EXPECT_EQ(run.explorer.addressOf(first).lid, run.fabric.lidOf(run.topology().idOf(first)));
    }
    EXPECT_EQ(run.count(EventKind::LidChanged), 4U);
}

TEST_P(FabricChange, NamesAndStatesFollow)
{
    run.fabric.apply(sim::HoldInInit{run.fabric.port("leaf02", 5)});
    const PortIndex host = run.port("node0005");
    run.fabric.apply(sim::Rename{run.fabric.node("node0005"), "new\x1b[2Jname"});
    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.topology().nodeOf(host).name, "new [2Jname");
    ASSERT_EQ(run.count(EventKind::PortStateChanged), 2U);
    EXPECT_EQ(run.events[0].detail, "Active -> Initialize");
}

TEST(DirectedRouteChange, ASilentSwitchKeepsItsLinksAndHidesNothing)
{
    for (const char* name : {"spine01", "spine02", "leaf03"}) {
        Exploration run;
        ASSERT_TRUE(run.survey());
        run.forgetEvents();
        run.fabric.apply(sim::SetMadBehaviour{.node = run.fabric.node(name), .silentToSmps = true});
        run.fabric.apply(sim::Unplug{run.fabric.port("node0012")});
        ASSERT_TRUE(run.survey());
        EXPECT_EQ(run.differenceFromTruth(), "") << name;
        EXPECT_EQ(run.events.size(), 3U) << name;
    }
}

TEST(DirectedRouteChange, AnOldReplyDoesNotUndoANewerOne)
{
    for (int headStart = 0; headStart < 120; ++headStart) {
        Exploration run;
        ASSERT_TRUE(run.survey());
        run.forgetEvents();
        // This end's replies are still on their way when the other end has told of the change.
        run.fabric.apply(sim::SetMadBehaviour{.node = run.fabric.node("leaf03"), .serviceTime = 30ms});
        bool surveyed = false;
        run.explorer.survey(Priority::Background, [&](const Result<void>&) { surveyed = true; });
        for (int step = 0; step < headStart && !surveyed; ++step)
            run.pump();
        run.fabric.apply(sim::Unplug{run.fabric.port("leaf03", 5)});
        ASSERT_TRUE(run.recheck(run.port("spine02", 3)));
        while (!surveyed)
            run.pump();
        ASSERT_EQ(run.differenceFromTruth(), "") << headStart;
        ASSERT_EQ(run.events.size(), 2U) << headStart;
    }
}

TEST(DirectedRouteChange, AGarbledReplyChangesNothing)
{
    Exploration run;
    ASSERT_TRUE(run.survey());
    const Topology before = run.topology();
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat
    unsigned countdown = 0;
    run.fabric.apply(sim::Intercept{[&](Guid, MadBytes& reply) {
        if (countdown-- == 0) {
            for (std::size_t byte = 64; byte < 128; ++byte)
                reply[byte] = random() % 4 == 0 ? static_cast<std::uint8_t>(random()) : reply[byte];
        }
        return true;
    }});
    for (unsigned garbled = 0; garbled < 300; ++garbled) {
        countdown = garbled % 100;
        ASSERT_TRUE(run.survey());
        ASSERT_EQ(differenceBetween(run.topology(), before), "") << garbled;
        ASSERT_EQ(run.topology().version, before.version) << garbled;
    }
}

TEST(DirectedRouteChange, RandomRepliesLeaveAConsistentTopology)
{
    for (unsigned seed = 0; seed < 20; ++seed) {
        Exploration run;
        std::mt19937 random(seed);
        int left = 40;
        run.fabric.apply(sim::Intercept{[&](Guid, MadBytes& reply) {
            if (random() % 5 == 0 && left-- > 0)
                reply[64 + random() % 40] ^= static_cast<std::uint8_t>(1U << (random() % 4));
            return true;
        }});
        for (int round = 0; round < 3; ++round)
            std::ignore = run.survey();
        EXPECT_EQ(inconsistencyOf(run.topology()), "");
    }
}

/// Pulls cables and plugs them in elsewhere.
class Recabler {
public:
    Recabler(SimulatedFabric fabric, unsigned seed) : m_fabric(std::move(fabric)), m_random(seed) {}

    PortId change()
    {
        const Topology now = m_fabric.topology();
        if (m_free.size() >= 2 && m_random() % 5 < 3) {
            std::ranges::shuffle(m_free, m_random);
            const PortId first = m_free[m_free.size() - 1];
            m_fabric.apply(sim::Plug{first, m_free[m_free.size() - 2]});
            m_free.resize(m_free.size() - 2);
            return first;
        }
        const auto index = static_cast<PortIndex>(m_random() % now.ports().size());
        if (const PortIndex peer = now.port(index).peer;
            peer != noPort && index != now.localPort && peer != now.localPort) {
            m_fabric.apply(sim::Unplug{now.idOf(index)});
            m_free.insert(m_free.end(), {now.idOf(index), now.idOf(peer)});
        }
        return now.idOf(index);
    }

private:
    SimulatedFabric m_fabric;
    std::mt19937 m_random;
    std::vector<PortId> m_free;
};

TEST(DirectedRouteChange, RandomRecablingDuringSurveysEndsInTheTruth)
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        Exploration run(SimulatedFabric(sim::FatTree{.leaves = 4, .spines = 3, .hostsPerLeaf = 2}));
        ASSERT_TRUE(run.survey());
        Recabler recabler(run.fabric, seed);
        for (unsigned step = 0; step < 24; ++step) {
            if (step % 8 == 0)
                run.explorer.survey(Priority::Background, [](const Result<void>&) {});
            const auto port = run.topology().findPort(recabler.change());
            if (port && step % 3 != 0)
                run.explorer.recheck(*port, [](const Result<void>&) {});
            for (unsigned pump = 0; pump < (seed + step) % 16 && !run.engine.idle(); ++pump)
                run.pump();
        }
        while (!run.engine.idle())
            run.pump();
        ASSERT_TRUE(run.survey());
        ASSERT_EQ(run.differenceFromTruth(), "") << "seed " << seed;
        ASSERT_EQ(std::ranges::count(run.topology().nodes(), true, &Node::duplicateGuid), 0) << "seed " << seed;
    }
}

} // namespace
} // namespace ibscope::test
