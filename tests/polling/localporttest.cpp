// SPDX-License-Identifier: GPL-3.0-or-later
#include "pollertest.h"

namespace ibscope {
namespace {

using namespace std::chrono_literals;

class LocalPortView : public test::PollerTest {
protected:
    /// On a host that does not run the manager.
    void attachAt(std::string_view host, PollerSettings settings = {})
    {
        poller = makePoller(fabric->attach(port(host)), std::move(settings));
        poller->submit(Schedule{});
        runUntil([&] { return topology != nullptr; });
    }

    bool isActive(PortId id) const { return topology->port(indexOf(id)).state == PortState::Active; }

    static constexpr sim::FatTree lab{.leaves = 4, .spines = 2, .hostsPerLeaf = 4};
    static constexpr unsigned labPorts = 2 * 4 * (4 + 2);
};

TEST_F(LocalPortView, ALimitedMemberSaysSoAndLeavesOtherLimitedMembersAlone)
{
    fabric.emplace(lab);
    fabric->apply(sim::LimitedMember{.fullMembers = {fabric->node("node0009")}});
    attachAt("node0005");
    runFor(100s);
    EXPECT_TRUE(topology->limits.limitedMember);
    EXPECT_FALSE(topology->limits.partial) << "SMPs know no partitions";
    EXPECT_EQ(nextSweep().portsAnswered, 2U) << "the manager's port and the one other full member";
    EXPECT_THAT(events, testing::IsEmpty());

    fabric->apply(sim::SetMadBehaviour{.node = fabric->node("node0009"), .silent = true});
    runFor(5s);
    EXPECT_EQ(eventsOf(EventKind::NodeSilent).size(), 1U);

    fabric->applyTogether(std::vector<sim::Change>{sim::SetMadBehaviour{}, sim::LimitedMember{.enabled = false}});
    runFor(4s);
    EXPECT_FALSE(topology->limits.limitedMember);
    EXPECT_EQ(nextSweep().portsAnswered, labPorts);
    EXPECT_EQ(eventsOf(EventKind::NodeAnswering).size(), 1U);
}

TEST_F(LocalPortView, ALimitedMemberAsksOtherLimitedMembersEverMoreRarely)
{
    fabric.emplace(lab);
    fabric->apply(sim::LimitedMember{});
    fabric->apply(sim::SetMadBehaviour{.node = fabric->node("node0001"), .silent = true});
    attachAt("node0005");
    runFor(100s);
    EXPECT_EQ(fabric->statistics().performance, 3U * (16 + 4 + 2)) << "at once, after 16 s and 32 s after that";
}

TEST_F(LocalPortView, TheLossOfItsLinkIsBlamedOnNoOtherNode)
{
    for (const auto method : {DiscoveryMethod::DirectedRoute, DiscoveryMethod::SubnetAdministrator}) {
        for (const Duration period : {1s, 10s}) {
            topology = nullptr;
            fabric.emplace(lab);
            attachAt("node0005", {.discovery = method});
            poller->submit(Schedule{.period = period});
            runFor(19900ms);
            fabric->apply(sim::Unplug{port("node0005")});
            runFor(2s);
            EXPECT_TRUE(topology->isCutOff());
            EXPECT_THAT(status.problem, testing::StartsWith("simulated port 1 is down"));
            fabric->resetStatistics();
            runFor(100s);
            EXPECT_EQ(fabric->statistics().performance, 0U);

            fabric->apply(sim::HoldInInit{port("node0005")});
            fabric->apply(sim::Plug{port("node0005")});
            runFor(18s);
            EXPECT_THAT(status.problem, testing::HasSubstr("not active"));
            fabric->apply(sim::HoldInInit{port("node0005"), false});
            runFor(3s);
            EXPECT_EQ(nextSweep().portsAnswered, labPorts);
            EXPECT_EQ(topology->limits, ViewLimits());
            EXPECT_EQ(status.problem, "");
            EXPECT_EQ(eventsOf(EventKind::LinkDown).size(), 2U);
            for (const Event& event : std::exchange(events, {})) {
                EXPECT_THAT(event.port, testing::AnyOf(indexOf(port("node0005")), indexOf(port("leaf02", 1))))
                    << wordsOf(describeEvent(event, *topology));
            }
        }
    }
}

TEST_F(LocalPortView, NodesDidNotJoinTheFabricWhenItsLinkFirstComesUp)
{
    fabric.emplace(lab);
    fabric->apply(sim::Unplug{port("node0005")});
    attachAt("node0005");
    runFor(30s);
    EXPECT_TRUE(topology->isCutOff());
    fabric->apply(sim::Plug{port("node0005")});
    runFor(4s);
    EXPECT_EQ(nextSweep().portsAnswered, labPorts);
    EXPECT_EQ(topology->limits, ViewLimits());
    ASSERT_THAT(events, testing::Not(testing::IsEmpty()));
    EXPECT_THAT(events, testing::Each(testing::Field(&Event::port, topology->localPort)));
}

TEST_F(LocalPortView, NodesBehindASwitchThatHasGoneAreOnlyOutOfReach)
{
    start(lab);
    runFor(5s);
    fabric->applyTogether(std::vector<sim::Change>{sim::Unplug{port("leaf03", 5)}, sim::Unplug{port("leaf03", 6)}});
    runFor(20s);
    EXPECT_EQ(eventsOf(EventKind::LinkDown).size(), 4U) << "both ends of the two uplinks";
    EXPECT_THAT(eventsOf(EventKind::NodeSilent), testing::IsEmpty());
    std::vector<std::string> said;
    for (const Event& event : eventsOf(EventKind::NodeVanished))
        said.push_back(wordsOf(describeEvent(event, *topology)));
    EXPECT_THAT(said, testing::Contains("leaf03 left the fabric."));
    EXPECT_THAT(said, testing::Contains(testing::HasSubstr("can no longer be reached")).Times(4));
}

TEST_F(LocalPortView, ALinkThatReturnsOrIsActivatedLateShowsWithinSeconds)
{
    start(lab);
    for (const PortId cable : {port("leaf02", 5), port("leaf03", 1)}) {
        fabric->apply(sim::Unplug{cable});
        runFor(21s);
        fabric->apply(sim::HoldInInit{cable});
        fabric->apply(sim::Plug{cable});
        runFor(3s);
        EXPECT_TRUE(topology->port(indexOf(cable)).linked());
        runFor(15s);
        fabric->apply(sim::HoldInInit{cable, false});
        runFor(3s);
        EXPECT_TRUE(isActive(cable) && isActive(fabric->peerOf(cable)));
        EXPECT_EQ(nextSweep().portsAnswered, labPorts);
    }
}

TEST_F(LocalPortView, AllAnswerWithinSecondsOfTheEndOfLoss)
{
    start({.leaves = 8, .spines = 2, .hostsPerLeaf = 16});
    const std::uint32_t all = nextSweep().portsAnswered;
    for (const double share : {1.0, 0.7, 0.4}) {
        fabric->apply(sim::SetMadBehaviour{.lostShare = share});
        runFor(40s);
        fabric->apply(sim::SetMadBehaviour{});
        runFor(4s);
        EXPECT_EQ(nextSweep().portsAnswered, all) << share;
    }
}

TEST_F(LocalPortView, AHostThatIsSlowToAnswerAfterARestartIsFoundWithinSeconds)
{
    start(lab);
    const PortId host = port("node0007");
    nextSweep();
    fabric->apply(sim::Unplug{host});
    runFor(5s);
    fabric->apply(sim::SetMadBehaviour{.node = host.node, .silent = true, .silentToSmps = true});
    fabric->apply(sim::Plug{host});
    runFor(20s);
    fabric->apply(sim::SetMadBehaviour{.node = host.node});
    runFor(4s);
    EXPECT_TRUE(isActive(host));
}

TEST_F(LocalPortView, AManagerThatReturnsIsNoticedWithinSeconds)
{
    start(lab);
    fabric->apply(sim::RunManager{false});
    runUntil([&] { return topology->subnetManager == SubnetManager::Missing; });
    runFor(5s);
    fabric->apply(sim::RunManager{});
    runFor(5s);
    EXPECT_EQ(topology->subnetManager, SubnetManager::Running);
}

TEST_F(LocalPortView, AManagerThatDiesIsMissedWithinSecondsAndLossIsNotTakenForIt)
{
    for (const auto method : {DiscoveryMethod::DirectedRoute, DiscoveryMethod::SubnetAdministrator}) {
        topology = nullptr;
        events.clear();
        fabric.emplace(lab);
        attachAt("node0005", {.discovery = method});
        fabric->apply(sim::SetMadBehaviour{.lostShare = 0.1});
        runFor(200s);
        fabric->apply(sim::SetMadBehaviour{});
        EXPECT_THAT(eventsOf(EventKind::SubnetManagerLost), testing::IsEmpty());
        for (int death = 0; death < 3; ++death) {
            fabric->apply(sim::RunManager{false});
            runFor(15s);
            EXPECT_EQ(topology->subnetManager, SubnetManager::Missing);
            fabric->apply(sim::RunManager{});
            runFor(7s);
        }
        EXPECT_EQ(eventsOf(EventKind::SubnetManagerLost).size(), 3U);
    }
}

TEST_F(LocalPortView, AnIdleCableThatCountsNoLinkDownIsMissedWithinSeconds)
{
    start(lab);
    runFor(5s);
    for (const PortId cable : {port("leaf02", 5), port("leaf03", 6), port("leaf01", 6)}) {
        fabric->apply(sim::Unplug{cable});
        for (const PortId end : {cable, fabric->peerOf(cable)})
            fabric->apply(sim::SetCounter{end, Counter::LinkDowned, 0});
        runFor(4s);
        EXPECT_FALSE(topology->port(indexOf(cable)).linked());
        fabric->apply(sim::Plug{cable});
        runFor(4s);
    }
}

TEST_F(LocalPortView, AnIdleFabricGetsFewSmpsBetweenSurveys)
{
    start({.leaves = 32, .spines = 16, .hostsPerLeaf = 1});
    fabric->resetStatistics();
    runFor(20s);
    EXPECT_LE(fabric->statistics().smps, 20U * 32 + 64);
}

} // namespace
} // namespace ibscope
