// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "support/paths.h"

namespace ibscope::test {
namespace {

/// With a cable at each of the switch's ports up to `count`, and every member set.
UnmetLinks unmetUpTo(std::uint8_t count, Time time)
{
    UnmetLinks unmet{time, {}, {{"link-down", 2.5, true, {{0x100, 2}}}}, Recall::Recalled, "read-only"};
    for (std::uint8_t port = 1; port <= count; ++port) {
        const ExpectedEnd near{{0x100, port}, NodeType::Switch, "leaf", true};
        const ExpectedEnd far{{0x900U + port, 1}, NodeType::Router, "gone"};
        unmet.links.push_back({{near, far}, {4, LinkSpeed::Hdr}, time - 1h, true, true, port == 2});
    }
    return unmet;
}

/// T for a topology, s for a sweep, and the number of cables for unmet links.
std::string orderOf(const History& history, TimeRange range = {})
{
    std::string order;
    for (const Update& update : replayed(history, range)) {
        const auto* unmet = std::get_if<UnmetLinks>(&update);
        order += unmet ? std::to_string(unmet->links.size()) : std::holds_alternative<SweepPtr>(update) ? "s" : "T";
    }
    return order;
}

class StoredStates : public testing::Test {
protected:
    void record(RecorderSettings settings = {})
    {
        settings.path = path;
        const auto recorder = Recorder::create(settings).value();
        const auto rename = [](Topology& topology) { topology.node(1).name += "!"; };
        const std::vector<Update> updates{
            fabric.topology(),     unmetUpTo(0, {}),         fabric.sweep(), fabric.sweep(), unmetUpTo(1, epoch + 1s),
            fabric.change(rename), unmetUpTo(2, epoch + 1s), fabric.sweep(), fabric.sweep(), unmetUpTo(3, epoch + 3s)};
        for (const Update& update : updates) {
            live->append(update);
            ASSERT_TRUE(recorder->append(update));
        }
        ASSERT_TRUE(recorder->finish());
    }

    ScratchFolder folder;
    std::filesystem::path path = folder.path() / "a.ibscope";
    MadeUpFabric fabric;
    std::shared_ptr<LiveHistory> live = LiveHistory::create();
};

TEST_F(StoredStates, KeepTheirPlaceAndBeginEachRange)
{
    record();
    for (const HistoryPtr& history : {HistoryPtr(live), HistoryPtr(Recording::open(path).value())}) {
        EXPECT_EQ(orderOf(*history), "T0ss1T2ss3");
        EXPECT_EQ(orderOf(*history, {epoch, epoch}), "T0s");
        EXPECT_EQ(orderOf(*history, {epoch + 1s, epoch + 2s}), "T0s1T2s");
        EXPECT_EQ(orderOf(*history, {epoch + 2s, epoch + 2s}), "T2s");
        EXPECT_EQ(std::get<UnmetLinks>(replayed(*history).back()), unmetUpTo(3, epoch + 3s));
        EXPECT_EQ(std::get<UnmetLinks>(history->statesAt(epoch + 2s).value().at(0)), unmetUpTo(2, epoch + 1s));
    }
}

TEST_F(StoredStates, BeginAnExcerptWithItsPortsAlone)
{
    record();
    ASSERT_TRUE(saveExcerpt(*live, {epoch + 2s, epoch + 2s}, {1}, {.path = folder.path() / "part"}, {}));
    const auto excerpt = Recording::open(folder.path() / "part").value();
    EXPECT_EQ(orderOf(*excerpt), "T1s");
    EXPECT_THAT(std::get<UnmetLinks>(excerpt->statesAt(Time::max()).value().at(0)).acceptances, testing::IsEmpty());
    EXPECT_TRUE(excerpt->topologyAt(Time::max())->limits.partial);
}

TEST_F(StoredStates, FactsHoldUntilTheyChangeInRotatedFilesAndExcerptsToo)
{
    const Guid leaf = fabric.topology()->node(0).guid;
    const Fact before{{leaf}, "firmware", "1.0"};
    const Fact after{{leaf}, "firmware", "2.0"};
    const Fact serial{{leaf, 2}, "serial", "MT1"};
    const auto recorder = Recorder::create({.path = path, .rotateAge = 2s}).value();
    const auto append = [&](const Update& update) {
        live->append(update);
        ASSERT_TRUE(recorder->append(update));
    };
    append(fabric.topology());
    append(Facts{{serial, before}});
    for (int second = 0; second < 6; ++second) {
        append(fabric.sweep());
        if (second == 1)
            append(Facts{{after}});
    }
    ASSERT_TRUE(recorder->finish());
    ASSERT_NE(recorder->path(), path);
    const auto factsAt = [](const History& history, Time time) {
        return std::get<Facts>(history.statesAt(time).value().at(0));
    };

    EXPECT_EQ(factsAt(*live, epoch), (Facts{{before, serial}}));
    EXPECT_EQ(factsAt(*Recording::open(recorder->path()).value(), Time::max()), (Facts{{after, serial}}));
    ASSERT_TRUE(saveExcerpt(*live, {epoch + 4s, epoch + 5s}, {1}, {.path = folder.path() / "part"}, {}));
    EXPECT_EQ(factsAt(*Recording::open(folder.path() / "part").value(), Time::max()), (Facts{{after}}));
}

TEST_F(StoredStates, StayWithinTheBudgetAndKeepTheLatest)
{
    constexpr std::size_t budget = 200'000;
    live = LiveHistory::create(budget);
    for (int round = 0; round < 1000; ++round) {
        live->append(fabric.sweep());
        live->append(unmetUpTo(20, fabric.now));
        ASSERT_LE(live->bytesUsed(), budget);
    }
    EXPECT_EQ(std::get<UnmetLinks>(live->statesAt(Time::max()).value().at(0)), unmetUpTo(20, fabric.now));
}

} // namespace
} // namespace ibscope::test
