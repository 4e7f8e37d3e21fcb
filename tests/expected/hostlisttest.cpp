// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/path.h"
#include "files/search/nodesearch.h"
#include "history/recording/recording.h"
#include "support/process.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

namespace ibscope::test {
namespace {

/// Four leaves with three hosts each and uplinks on ports 4 and 5. The parameter says whether a fault is watched as it
/// happens, or is found by a later run.
class HostListFindings : public testing::TestWithParam<bool> {
protected:
    void cause(const sim::Change& change)
    {
        start();
        if (!GetParam())
            running.reset();
        fabric.apply(change);
        if (!running)
            start();
        running->watch(70s);
    }

    std::vector<std::string> kindsFor(std::string_view list) const
    {
        const Topology& topology = running->topology();
        const NodeSelection selection = selectNodes(topology, list).value();
        FabricPart part = partBetween(topology, selection.nodes);
        part.unmatched = selection.unmatched;
        std::vector<std::string> kinds;
        for (const Finding& finding : running->findings(Severity::Warning)) {
            if (concerns(finding, topology, part))
                kinds.push_back(finding.kind);
        }
        return kinds;
    }

    void start()
    {
        running = std::make_unique<WatchedFabric>(fabric, ErrorThresholds{}, 1s, folder.path());
        running->watch(3s);
    }

    ScratchFolder folder;
    SimulatedFabric fabric{sim::FatTree{.leaves = 4, .spines = 2, .hostsPerLeaf = 3}};
    std::unique_ptr<WatchedFabric> running;
};

TEST_P(HostListFindings, ALostUplinkCountsForHostsThatNeedIt)
{
    cause(sim::Unplug{fabric.port("leaf02", 4)});
    EXPECT_THAT(kindsFor("node0004,node0007"), ElementsAre("link-down"));
    EXPECT_THAT(kindsFor("node0004,node0005"), IsEmpty());
    EXPECT_THAT(kindsFor("node0007,node0010"), IsEmpty());
}

TEST_P(HostListFindings, ALostSpineCountsForHostsOnDifferentLeaves)
{
    cause(sim::Reboot{fabric.node("spine02"), 1h});
    EXPECT_THAT(kindsFor("node0004,node0007"), ElementsAre("missing-switch"));
    EXPECT_THAT(kindsFor("node0004,node0005"), IsEmpty());
}

TEST_P(HostListFindings, ALostLeafCountsOnlyIfAHostOfTheListIsGone)
{
    cause(sim::Reboot{fabric.node("leaf03"), 1h});
    EXPECT_THAT(kindsFor("node0004,node0007"), ElementsAre("missing-switch"));
    EXPECT_THAT(kindsFor("node0004,node0010"), IsEmpty());
}

TEST_P(HostListFindings, ALostAdapterCountsForItsHost)
{
    fabric.apply(sim::Rename{fabric.node("node0008"), "node0005 mlx5_1"});
    cause(sim::Unplug{fabric.port("leaf03", 2)});
    EXPECT_THAT(kindsFor("node0005"), ElementsAre("link-down"));
    EXPECT_THAT(kindsFor("node0004,node0007"), IsEmpty());
}

TEST_P(HostListFindings, ALostLeafCountsForAHostThatHasAnotherAdapter)
{
    fabric.apply(sim::Rename{fabric.node("node0008"), "node0005 mlx5_1"});
    cause(sim::Reboot{fabric.node("leaf03"), 1h});
    EXPECT_THAT(kindsFor("node0005"), ElementsAre("missing-switch"));
    EXPECT_THAT(kindsFor("node0004"), IsEmpty());
}

TEST_P(HostListFindings, ASwitchWithoutCountersCountsForItsHosts)
{
    cause(sim::SetMadBehaviour{.node = fabric.node("leaf02"), .silent = true});
    EXPECT_THAT(kindsFor("node0004,node0005"), Contains("silent-node"));
    EXPECT_THAT(kindsFor("node0007,node0010"), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(WatchedOrNot, HostListFindings, testing::Bool());

TEST(HostListExcerpt, BlamesNoneOfItsNodesWhileTheRecordingHostsLinkIsDown)
{
    WatchedFabric watched(SimulatedFabric(sim::FatTree{.leaves = 4, .spines = 2, .hostsPerLeaf = 3}));
    watched.history = LiveHistory::create();
    watched.watch(5s);
    watched.fabric.apply(sim::Unplug{watched.fabric.port("node0001")});
    watched.watch(30s);

    const ScratchFolder folder;
    const std::string whole = folder.path() / "whole.ibscope";
    const std::string excerpt = folder.path() / "excerpt.ibscope";
    const auto recorder = Recorder::create({.path = whole}).value();
    ASSERT_TRUE(
        watched.history->replay({}, [&](const Update& update) { return recorder->append(update).has_value(); }));
    ASSERT_TRUE(recorder->finish());
    ASSERT_EQ(runCli({"record", excerpt, "--open", whole, "--nodes", "leaf03"}).status, 0);
    const Finished finished = runCli({"check", "--open", excerpt});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.out, testing::StartsWith("[error] This host's own link is down"));
    EXPECT_THAT(finished.out, testing::HasSubstr("Errors: 1, warnings: 0"));
}

} // namespace
} // namespace ibscope::test
