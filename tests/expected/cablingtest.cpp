// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/expected/expectedfabric.h"
#include "fabric/expected/expectedswitches.h"
#include "simulator/scenarios/blueprints.h"
#include "sources/statefile.h"
#include "support/paths.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

namespace ibscope::test {
namespace {

/// Three leaves with three hosts on ports 1 to 3 and uplinks on 4 and 5, cabled by hand. It is seen from node0001.
class Cabling : public testing::Test {
protected:
    Cabling()
    {
        for (NodeIndex node = 0; node < cables.nodes().size(); ++node) {
            if (cables.node(node).isSwitch())
                cables.addNode(cables.node(node).guid, NodeType::Switch, 20);
        }
        look();
    }

    PortIndex port(std::string_view name, std::uint8_t number = 1) const
    {
        const auto node = std::ranges::find_if(
            cables.nodes(), [&](const Node& candidate) { return candidate.description.starts_with(name); });
        return node->ports.at(number);
    }

    void pull(PortIndex end)
    {
        for (const PortIndex port : {end, cables.port(end).peer}) {
            if (port == noPort)
                continue;
            cables.disconnect(port);
            cables.port(port).physicalState = PhysicalState::Polling;
            cables.port(port).rate = {};
        }
    }

    void plug(PortIndex first, PortIndex second, LinkRate rate = {4, LinkSpeed::Ndr})
    {
        pull(first);
        pull(second);
        cables.connect(first, second);
        for (const PortIndex port : {first, second}) {
            cables.port(port).state = PortState::Active;
            cables.port(port).rate = rate;
        }
    }

    void switchOff(std::string_view name)
    {
        std::ranges::for_each(cables.nodeOf(port(name)).ports, [this](PortIndex end) { pull(end); });
    }

    /// Its links stay up.
    void silence(std::string_view name)
    {
        std::ranges::for_each(cables.nodeOf(port(name)).ports, [this](PortIndex end) { cables.disconnect(end); });
    }

    void install(const std::string& name, NodeType type)
    {
        const NodeIndex node = cables.addNode(0xfeed0000 + cables.nodes().size(), type, 8);
        cables.node(node).description = cables.node(node).name = name;
    }

    /// What discovery would find.
    TopologyPtr discover() const
    {
        auto seen = std::make_shared<Topology>(cables);
        std::set<NodeIndex> reached;
        for (std::vector<NodeIndex> open{cables.port(cables.localPort).node}; !open.empty();) {
            const NodeIndex node = open.back();
            open.pop_back();
            if (!reached.insert(node).second)
                continue;
            for (const PortIndex end : cables.node(node).ports) {
                if (end != noPort && cables.port(end).peer != noPort)
                    open.push_back(cables.port(cables.port(end).peer).node);
            }
        }
        for (PortIndex end = 0; end < seen->ports().size(); ++end) {
            if (!reached.contains(seen->port(end).node)) {
                seen->node(seen->port(end).node).present = false;
                seen->port(end) = {.node = seen->port(end).node, .number = seen->port(end).number};
            } else if (!seen->port(end).linked()) {
                seen->port(end).state = PortState::Down;
                seen->port(end).physicalState = PhysicalState::Polling;
            }
        }
        return seen;
    }

    /// The cables that are down or slower, and the switches that are missing.
    std::vector<std::string> look()
    {
        expected.observe(discover(), now += 1h);
        return amiss();
    }

    std::vector<std::string> amiss() const
    {
        std::vector<std::string> names;
        const auto nameOf = [](const ExpectedEnd& end) { return end.description.substr(0, end.description.find(' ')); };
        for (const ExpectedLink& link : expected.unmet()) {
            if (link.accepted || link.ends[0].gone || link.ends[1].gone)
                continue;
            std::array ends{nameOf(link.ends[0]), nameOf(link.ends[1])};
            std::ranges::sort(ends);
            names.push_back(ends[0] + (link.down ? " x " : " ~ ") + ends[1]);
        }
        for (const MissingSwitch& missing : findMissingSwitches(expected.unmet()))
            names.push_back(nameOf(*missing.end));
        return names;
    }

    void restart() { expected = ExpectedFabric(expected.state()); }
    void accept(PortIndex subject) { expected.accept({.cables = {cables.idOf(subject)}}, now); }

    ExpectedState firstLook() const
    {
        ExpectedFabric fresh;
        fresh.observe(discover(), now);
        return fresh.state();
    }

    Topology cables = sim::buildFatTree({.leaves = 3, .spines = 2, .hostsPerLeaf = 3});
    ExpectedFabric expected;
    Time now{500'000h};
};

TEST_F(Cabling, ACableIsMissedUntilItIsBack)
{
    EXPECT_EQ(expected.state().links.size(), 3 * (3 + 2U));
    pull(port("leaf02", 4));
    EXPECT_THAT(look(), ElementsAre("leaf02 x spine01"));
    const Time since = now;
    restart();
    now += 1000h;
    EXPECT_THAT(look(), ElementsAre("leaf02 x spine01"));
    EXPECT_EQ(expected.unmet().at(0).since, since);
    EXPECT_TRUE(expected.unmet().at(0).seenToGo);
    plug(port("leaf02", 4), port("spine01", 2));
    EXPECT_THAT(look(), IsEmpty());
}

TEST_F(Cabling, AHostThatWentBetweenTwoRunsWasNotSeenToGo)
{
    restart();
    pull(port("node0005"));
    EXPECT_THAT(look(), ElementsAre("leaf02 x node0005"));
    EXPECT_FALSE(expected.unmet().at(0).seenToGo);
}

TEST_F(Cabling, TheBestRateIsExpectedUntilAnotherIsAccepted)
{
    const auto runAt = [this](LinkRate rate) {
        plug(port("leaf02", 2), port("node0005"), rate);
        return look();
    };
    EXPECT_THAT(runAt({4, LinkSpeed::Hdr}), ElementsAre("leaf02 ~ node0005"));
    accept(port("leaf02", 2));
    EXPECT_THAT(amiss(), IsEmpty());
    EXPECT_THAT(runAt({2, LinkSpeed::Ndr}), IsEmpty()) << "it carries as much";
    EXPECT_THAT(runAt({4, LinkSpeed::Unknown}), IsEmpty());
    EXPECT_THAT(runAt({1, LinkSpeed::Unknown}), ElementsAre("leaf02 ~ node0005"));
    EXPECT_THAT(runAt({4, LinkSpeed::Ndr}), IsEmpty());
    EXPECT_THAT(runAt({4, LinkSpeed::Hdr}), ElementsAre("leaf02 ~ node0005"));
}

TEST_F(Cabling, WhatIsBehindAMissingSwitchIsPartOfIt)
{
    switchOff("spine01");
    EXPECT_THAT(look(), ElementsAre("spine01"));
    switchOff("spine02");
    EXPECT_THAT(look(), ElementsAre("spine01", "spine02"));
    accept(port("spine01", 0));
    EXPECT_THAT(amiss(), ElementsAre("spine02"));
    EXPECT_EQ(findMissingSwitches(expected.unmet()).at(0).behind.size(), 2 * (1 + 3U));
    accept(port("spine02", 0));
    restart();
    EXPECT_THAT(look(), IsEmpty());
}

TEST_F(Cabling, SilenceHidesNothingAndLosesNothing)
{
    const ExpectedState whole = expected.state();
    silence("leaf03");
    silence("spine02");
    EXPECT_THAT(look(), IsEmpty());
    EXPECT_EQ(expected.state(), whole);
    pull(port("spine01", 3));
    EXPECT_THAT(look(), ElementsAre("leaf03 x spine01")) << "leaf03 may be behind the silent spine";
}

TEST_F(Cabling, NothingIsMissedOrForgottenWhileTheViewIsLimited)
{
    pull(port("leaf02", 4));
    look();
    const ExpectedState before = expected.state();
    pull(cables.localPort);
    EXPECT_THAT(look(), ElementsAre("leaf02 x spine01"));

    restart();
    plug(cables.localPort, port("leaf01", 1));
    switchOff("leaf03");
    cables.limits.partial = true;
    EXPECT_THAT(look(), ElementsAre("leaf02 x spine01"));
    EXPECT_EQ(expected.state(), before);
    cables.limits.partial = false;
    EXPECT_THAT(look(), ElementsAre("leaf02 x spine01", "leaf03"));
}

TEST_F(Cabling, ALinkThatIsWatchedAsItGoesIsDownInAPartialViewToo)
{
    cables.limits.partial = true;
    look();
    pull(port("leaf02", 4));
    EXPECT_THAT(look(), ElementsAre("leaf02 x spine01"));
}

TEST_F(Cabling, ReplacedAdaptersAndMovedCablesAreNotMissed)
{
    install("spare", NodeType::Adapter);
    plug(port("leaf02", 2), port("spare"), {4, LinkSpeed::Hdr});
    plug(port("leaf03", 9), port("node0004"));
    pull(port("leaf03", 4));
    plug(port("leaf03", 10), port("spine01", 10));
    EXPECT_THAT(look(), IsEmpty());
    EXPECT_EQ(expected.state(), firstLook());
}

TEST_F(Cabling, TwoCablesThatBecomeOneLeaveOneMissing)
{
    plug(port("leaf02", 4), port("spine02", 3));
    EXPECT_THAT(look(), ElementsAre("leaf03 x spine01"));
    plug(port("leaf03", 5), port("spine01", 2));
    EXPECT_THAT(look(), IsEmpty());
}

TEST_F(Cabling, ANewSwitchMustHaveTheCablesOfTheOld)
{
    switchOff("leaf03");
    EXPECT_THAT(look(), ElementsAre("leaf03"));
    install("leaf99", NodeType::Switch);
    plug(port("leaf99", 4), port("spine01", 3));
    plug(port("leaf99", 2), port("node0007"));
    plug(port("leaf99", 1), port("node0008"));
    EXPECT_THAT(look(), UnorderedElementsAre("leaf99 x spine02", "leaf99 x node0009"));
    plug(port("leaf99", 6), port("spine02", 3));
    plug(port("leaf99", 3), port("node0009"));
    EXPECT_THAT(look(), IsEmpty());
    EXPECT_EQ(expected.state(), firstLook());
}

TEST_F(Cabling, HoweverUplinksAreShuffledEachLostOneIsMissed)
{
    const Topology original = cables;
    const ExpectedState whole = expected.state();
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        cables = original;
        expected = ExpectedFabric(whole);
        // Each leaf keeps port 4 as it is, and spine02 a cable to the first, so that all stay in sight.
        plug(port("leaf01", 20), port("spine02", 20));
        std::vector<PortIndex> lower{port("leaf01", 5), port("leaf02", 5), port("leaf03", 5)};
        std::vector<PortIndex> upper{port("spine02", 1), port("spine02", 2), port("spine02", 3)};
        look();
        for (int round = 0; round < 5; ++round) {
            std::ranges::shuffle(lower, random);
            std::ranges::shuffle(upper, random);
            std::ranges::for_each(lower, [this](PortIndex end) { pull(end); });
            const std::size_t plugged = random() % 4;
            for (std::size_t cable = 0; cable < plugged; ++cable)
                plug(lower[cable], upper[cable]);
            ASSERT_EQ(look().size(), 3 - plugged) << "seed " << seed << ", round " << round;
        }
    }
}

TEST_F(Cabling, AnAcceptedCableIsExpectedAgainOnceItHasBeenBack)
{
    pull(port("leaf02", 2));
    look();
    accept(port("leaf02", 2));
    restart();
    EXPECT_THAT(look(), IsEmpty());
    plug(port("leaf02", 2), port("node0005"));
    look();
    pull(port("leaf02", 2));
    EXPECT_THAT(look(), ElementsAre("leaf02 x node0005"));
}

TEST_F(Cabling, ARunWithAnOldViewNeitherUndoesNorMisjudgesWhatAnotherSaw)
{
    const ExpectedState base = expected.state();
    const TopologyPtr old = discover();
    pull(port("leaf02", 4));
    plug(port("leaf03", 10), port("spine02", 10));
    ExpectedFabric other(base);
    other.observe(discover(), now);
    other.accept({.wholeFabric = true}, now);

    expected.adopt(mergeStates(base, expected.state(), other.state()), now);
    expected.observe(std::make_shared<Topology>(*old), now);
    EXPECT_THAT(amiss(), IsEmpty());
    EXPECT_EQ(expected.state(), other.state());
    EXPECT_THAT(look(), IsEmpty());
    pull(port("leaf03", 10));
    EXPECT_THAT(look(), ElementsAre("leaf03 x spine02"));
}

TEST_F(Cabling, AFabricIsKnownByAPartButNotByABorrowedSwitchOrHost)
{
    const Topology original = cables;
    const ExpectedState whole = expected.state();
    switchOff("spine01");
    switchOff("spine02");
    cables.localPort = port("node0009");
    EXPECT_GT(likenessOf(whole, firstLook()), 0U);

    cables = original;
    switchOff("leaf03");
    install("first", NodeType::Adapter);
    install("second", NodeType::Adapter);
    plug(port("leaf03", 1), port("first"));
    plug(port("leaf03", 2), port("second"));
    plug(port("leaf03", 4), port("node0009"));
    cables.localPort = port("first");
    EXPECT_EQ(likenessOf(whole, firstLook()), 0U);
}

TEST_F(Cabling, TheStateFileHoldsAllOfIt)
{
    pull(port("leaf02", 4));
    pull(port("leaf02", 2));
    plug(port("leaf03", 1), port("node0007"), {1, LinkSpeed::Sdr});
    look();
    const PortId id = cables.idOf(port("leaf02", 2));
    expected.accept({.cables = {id}, .findings = {{"uneven-uplinks:0x1/0", 2.5, true, {id}}}, .shownAt = {id}}, now);
    const ScratchFolder folder;
    EXPECT_EQ(readStateFile(folder.write("state", stateAsJson(expected.state()))).value(), expected.state());
}

TEST(StateFile, VersionOneIsReadAndAnyCutIsRefused)
{
    const std::string text = R"({"version":1,"later":0,"nodes":[["0x10",2,"leaf"],["0x20",1,"gpu mlx5_0"]],
        "cables":[[0,3,1,1,4,7,{"since":"1970-01-02T00:00:00Z","seen_to_go":true,"down":true,"accepted":false}]],
        "acceptances":[{"finding":"missing-lid","extent":2,"was_note":false,"ports":[["0x20",1]]}],
        "accept_count":4,"last_accepted":[]})";
    const ScratchFolder folder;
    const ExpectedState state = readStateFile(folder.write("state", text)).value();
    const ExpectedLink link{{{{{0x10, 3}, NodeType::Switch, "leaf"}, {{0x20, 1}, NodeType::Adapter, "gpu mlx5_0"}}},
                            {4, LinkSpeed::Hdr},
                            Time{24h},
                            true,
                            true};
    EXPECT_EQ(state, (ExpectedState{
                         {{cableIdOf(link), link}}, {{"missing-lid", {"missing-lid", 2, false, {{0x20, 1}}}}}, 4, {}}));
    for (std::size_t length = 0; length < text.size(); ++length)
        EXPECT_FALSE(readStateFile(folder.write("state", text.substr(0, length)))) << length;
    EXPECT_THAT(readStateFile(folder.write("state", R"({"version":2})")).error().message, testing::HasSubstr("newer"));
}

} // namespace
} // namespace ibscope::test
