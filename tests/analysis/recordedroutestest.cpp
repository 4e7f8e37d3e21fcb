// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/path.h"
#include "history/derived/recordedroute.h"
#include "history/recording/recording.h"
#include "support/paths.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

/// 6 switches and 80 hosts, which is two blocks of LIDs.
constexpr sim::FatTree routedTree{.leaves = 4, .spines = 2, .hostsPerLeaf = 20};

class RecordedRoutes : public testing::Test {
protected:
    using Routes = std::map<std::pair<PortId, PortId>, std::vector<PortId>>;

    RecordedRoutes()
    {
        run.history = LiveHistory::create();
        run.submit(Schedule{.period = 1s, .followsRoutes = true});
    }

    PortId host(int number) const { return run.fabric.port(fmt::format("node{:04}", number)); }

    Routes trueRoutes() const
    {
        Routes routes;
        for (const int from : {2, 25, 47, 80}) {
            for (int to = 1; to < 80; to += 5)
                routes[{host(from), host(to)}] = run.fabric.route(host(from), host(to));
        }
        return routes;
    }

    Result<Route> recorded(const History& history, Time time, PortId from, PortId to) const
    {
        return routeAt(history, time, *run.topology().findPort(from), *run.topology().findPort(to));
    }

    std::string complaintAt(Time time, int from = 2, int to = 80) const
    {
        const auto route = recorded(*run.history, time, host(from), host(to));
        return route ? "" : route.error().message;
    }

    void expectRoutes(const History& history, Time time, const Routes& routes) const
    {
        for (const auto& [ends, hops] : routes)
            EXPECT_EQ(run.idsOf(recorded(history, time, ends.first, ends.second).value()), hops);
    }

    std::vector<ForwardingTables> versions() const
    {
        std::vector<ForwardingTables> all;
        EXPECT_TRUE(run.history->replay({}, [&](const Update& update) {
            if (const auto* tables = std::get_if<ForwardingTables>(&update))
                all.push_back(*tables);
            return true;
        }));
        return all;
    }

    /// Alters what a switch says of one LID.
    void misroute(Guid node, Lid lid, std::uint8_t exit)
    {
        run.fabric.apply(sim::Intercept{[=](Guid from, MadBytes& reply) {
            if (from == node && reply[1] == 0x81 && reply[17] == 0x19 && reply[23] == lid / 64)
                reply[64 + lid % 64] = exit;
            return true;
        }});
    }

    WatchedFabric run{SimulatedFabric(routedTree)};
};

TEST_F(RecordedRoutes, AreThoseOfTheirTimeOrUnknown)
{
    run.watch(20s);
    const Time early = run.fabric.now() - 2s;
    const Routes before = trueRoutes();
    run.fabric.apply(sim::Unplug{run.fabric.port("leaf02", 21)});
    const Time cut = run.fabric.now();
    run.watch(20s);
    const Routes after = trueRoutes();
    ASSERT_NE(before, after);

    const ScratchFolder folder;
    ASSERT_TRUE(saveExcerpt(*run.history, {early, Time::max()}, {}, {.path = folder.path() / "part"}, {}));
    for (const HistoryPtr& history : {HistoryPtr(run.history), HistoryPtr(*Recording::open(folder.path() / "part"))}) {
        expectRoutes(*history, early + 1s / 2, before);
        expectRoutes(*history, Time::max(), after);
    }
    EXPECT_THAT(complaintAt(early - 15s), testing::HasSubstr("not known"));
    EXPECT_THAT(complaintAt(cut + 4s), testing::HasSubstr("not known"));
}

TEST_F(RecordedRoutes, StoreOnlyWhatChanged)
{
    run.watch(12min);
    ASSERT_EQ(versions().size(), 2U) << "the empty start, and the first pass";
    // This manager leaves all routes as they are.
    run.fabric.apply(sim::RunManager{false});
    run.watch(3min);
    const std::vector<ForwardingTables> all = versions();
    ASSERT_EQ(all.size(), 4U);
    EXPECT_TRUE(all[2].outdatesEarlier);
    EXPECT_THAT(all[3].blocks, testing::UnorderedElementsAre(TableBlock{0, true}, TableBlock{1, true}));
    expectRoutes(*run.history, Time::max(), trueRoutes());
}

TEST_F(RecordedRoutes, FollowAReroutingThatNoChangeAnnounces)
{
    run.watch(2min);
    const PortId usual = run.fabric.route(host(2), host(80)).at(1);
    const auto other = static_cast<std::uint8_t>(21 + 22 - usual.number);
    misroute(usual.node, run.fabric.lidOf(host(80)), other);
    run.watch(330s);
    EXPECT_EQ(run.idsOf(recorded(*run.history, Time::max(), host(2), host(80)).value()).at(1).number, other);
}

TEST_F(RecordedRoutes, WidenAHostListToARouteThatIsNotTheShortest)
{
    // The first leaf sends what is for its own host up to a spine.
    misroute(run.fabric.node("leaf01"), run.fabric.lidOf(host(3)), 22);
    run.watch(10s);
    const Topology& topology = run.topology();
    const std::array nodes{*topology.findNode(host(2).node), *topology.findNode(host(3).node)};
    FabricPart part = partBetween(topology, nodes);
    EXPECT_EQ(std::ranges::count(part.ports, true), 4);
    ASSERT_TRUE(addRoutesAt(part, *run.history, Time::max(), nodes));
    EXPECT_EQ(std::ranges::count(part.ports, true), 6);
    EXPECT_TRUE(part.ports[*topology.findPort(run.fabric.port("leaf01", 22))]);
    EXPECT_THAT(complaintAt(Time::max(), 2, 3), testing::HasSubstr("loop"));
}

TEST_F(RecordedRoutes, LeaveOutASilentSwitchAndAPause)
{
    const Guid leaf = run.fabric.node("leaf04");
    const auto asked = std::make_shared<int>();
    run.fabric.apply(sim::Intercept{[=](Guid from, MadBytes& reply) {
        const bool dropped = from == leaf && reply[1] == 0x81 && reply[17] == 0x19;
        *asked += dropped ? 1 : 0;
        return !dropped;
    }});
    run.watch(9s);
    EXPECT_EQ(*asked, 2) << "one read and its retry, for two blocks";
    EXPECT_THAT(complaintAt(Time::max()), testing::HasSubstr("table of leaf04"));
    EXPECT_EQ(complaintAt(Time::max(), 2, 30), "");

    run.submit(Schedule{.activity = Schedule::Activity::Requests, .followsRoutes = true});
    run.watch(1min);
    run.submit(Schedule{.period = 1s, .followsRoutes = true});
    run.watch(3s);
    EXPECT_THAT(complaintAt(run.fabric.now() - 30s, 2, 30), testing::HasSubstr("not known"));
    EXPECT_THAT(complaintAt(Time::max(), 2, 30), testing::HasSubstr("not known"));
}

TEST(RecordedRoutesOfALargeFabric, AreReadGentlyAndOnlyWhenFollowed)
{
    // 48 switches, and 560 LIDs in 9 blocks.
    WatchedFabric run{SimulatedFabric({.leaves = 32, .spines = 16, .hostsPerLeaf = 16}), {}, 30s};
    const auto reads = std::make_shared<int>();
    run.fabric.apply(sim::Intercept{[=](Guid, MadBytes& reply) {
        *reads += reply[1] == 0x81 && reply[17] == 0x19 ? 1 : 0;
        return true;
    }});
    run.watch(20s);
    EXPECT_EQ(*reads, 0);
    run.submit(Schedule{.period = 30s, .followsRoutes = true});
    int most = 0;
    int all = 0;
    for (int second = 0; second < 20; ++second) {
        const Time start = run.fabric.now();
        run.watch(1s);
        most = std::max(most, static_cast<int>(*reads / toSeconds(run.fabric.now() - start)));
        all += std::exchange(*reads, 0);
    }
    EXPECT_GE(all, 48 * 9);
    EXPECT_LE(most, 201);
}

} // namespace
} // namespace ibscope::test
