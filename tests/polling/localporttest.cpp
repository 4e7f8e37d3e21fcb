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
};

TEST_F(LocalPortView, ALimitedMemberSaysSoAndLeavesOtherLimitedMembersAlone)
{
    fabric.emplace(sim::FatTree{.leaves = 4, .spines = 2, .hostsPerLeaf = 4});
    fabric->apply(sim::LimitedMember{.fullMembers = {fabric->node("node0009")}});
    attachAt("node0005");
    runFor(100s);
    EXPECT_TRUE(topology->limits.limitedMember);
    EXPECT_FALSE(topology->limits.partial) << "SMPs know no partitions";
    EXPECT_EQ(nextSweep().portsAnswered, 2U) << "the manager's port and the one other full member";
    EXPECT_THAT(events, testing::IsEmpty());

    fabric->apply(sim::SetAgent{.node = fabric->node("node0009"), .silent = true});
    runFor(5s);
    EXPECT_EQ(eventsOf(EventKind::NodeSilent).size(), 1U);

    fabric->applyTogether(std::vector<sim::Change>{sim::SetAgent{}, sim::LimitedMember{.enabled = false}});
    runFor(4s);
    EXPECT_FALSE(topology->limits.limitedMember);
    EXPECT_EQ(nextSweep().portsAnswered, 2U * 4 * (4 + 2));
    EXPECT_EQ(eventsOf(EventKind::NodeAnswering).size(), 1U);
}

TEST_F(LocalPortView, ALimitedMemberAsksOtherLimitedMembersEverMoreRarely)
{
    fabric.emplace(sim::FatTree{.leaves = 4, .spines = 2, .hostsPerLeaf = 4});
    fabric->apply(sim::LimitedMember{});
    fabric->apply(sim::SetAgent{.node = fabric->node("node0001"), .silent = true});
    attachAt("node0005");
    runFor(100s);
    EXPECT_EQ(fabric->statistics().performance, 3U * (16 + 4 + 2)) << "at once, after 16 s and 32 s after that";
}

} // namespace
} // namespace ibscope
