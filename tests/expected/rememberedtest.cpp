// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/poller.h"
#include "support/process.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>

using namespace std::chrono_literals;
using testing::AllOf;
using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;
using testing::UnorderedElementsAre;

namespace ibscope::test {
namespace {

/// Four leaves with three hosts on ports 1 to 3 and uplinks on 4 and 5, and runs of ibscope that share a state folder.
class Remembered : public testing::Test {
protected:
    std::unique_ptr<WatchedFabric> start(const SimulatedFabric& which, std::optional<PortId> from = {}) const
    {
        auto started = std::make_unique<WatchedFabric>(which, ErrorThresholds{}, 1s, state, from);
        started->watch(12s);
        return started;
    }

    void restart(std::optional<PortId> from = {})
    {
        running.reset();
        running = start(fabric, from);
    }

    /// Between two runs.
    void meanwhile(const sim::Change& change)
    {
        running.reset();
        fabric.apply(change);
        fabric.advance(30s);
        restart();
    }

    std::vector<std::string> ids(Severity least = Severity::Warning) const
    {
        std::vector<std::string> found;
        for (const Finding& finding : running->findings(least))
            found.push_back(finding.id);
        return found;
    }

    std::string idOf(std::string_view kind, PortId port) const
    {
        const PortId peer = port.number == 0 ? port : fabric.peerOf(port);
        return fmt::format("{}:{}/{}", kind, formatGuid(std::min(port, peer).node), std::min(port, peer).number);
    }

    std::string hostId(std::string_view kind) const
    {
        return fmt::format("{}:{}/2", kind, formatGuid(fabric.node("leaf02")));
    }

    std::vector<std::filesystem::path> stateFiles() const
    {
        std::vector<std::filesystem::path> files;
        for (const auto& entry : std::filesystem::directory_iterator(state)) {
            if (entry.path().extension() == ".json")
                files.push_back(entry.path());
        }
        return files;
    }

    ScratchFolder folder;
    std::filesystem::path state = folder.path() / "state";
    SimulatedFabric fabric{sim::FatTree{.leaves = 4, .spines = 2, .hostsPerLeaf = 3}};
    PortId uplink = fabric.port("leaf02", 4);
    PortId host = fabric.port("node0005");
    PortId spine = fabric.port("spine02", 0);
    std::unique_ptr<WatchedFabric> running;
};

TEST_F(Remembered, ASwitchThatWentBetweenTwoRunsIsMissingUntilItIsBack)
{
    restart();
    EXPECT_EQ(running->analyzer.watch().recall, Recall::FirstLook);
    meanwhile(sim::Reboot{spine.node, 5min});
    EXPECT_EQ(running->analyzer.watch().recall, Recall::Recalled);
    ASSERT_THAT(ids(Severity::Info), ElementsAre(idOf("missing-switch", spine)));
    const Finding finding = running->findings().at(0);
    EXPECT_THAT(finding.summary, HasSubstr("spine02"));
    EXPECT_THAT(finding.absentPorts, ElementsAre(spine));
    EXPECT_THAT(finding.ports, SizeIs(4));
    EXPECT_THAT(finding.nextStep, HasSubstr("ibscope-cli accept " + finding.id));

    restart(host);
    ASSERT_THAT(ids(), ElementsAre(finding.id));
    EXPECT_EQ(running->findings().at(0).since, finding.since);
    running->watch(6min);
    EXPECT_THAT(ids(), IsEmpty());
}

TEST_F(Remembered, LostLinksStayThroughABaselineAndARestart)
{
    restart();
    const PortId other = fabric.port("leaf03", 5);
    fabric.apply(sim::Unplug{uplink});
    fabric.apply(sim::Unplug{other});
    running->watch(5s);
    running->analyzer.setBaseline();
    running->watch(5s);
    const auto both = UnorderedElementsAre(idOf("link-down", uplink), idOf("link-down", other));
    EXPECT_THAT(ids(), both);
    restart();
    EXPECT_THAT(ids(Severity::Info), both);
}

TEST_F(Remembered, AStreamWithoutUnmetLinksKeepsAMissingSwitchForDays)
{
    const std::unique_ptr<Source> source = makePoller(fabric.attach());
    source->submit(Schedule{.period = 10s});
    Analyzer analyzer;
    const auto watch = [&](Duration span) {
        for (const Time end = fabric.now() + span; fabric.now() < end;) {
            if (const auto update = source->next(1s).value())
                analyzer.observe(*update);
        }
    };
    watch(30s);
    fabric.apply(sim::Reboot{spine.node, 1000h});
    watch(70s);
    fabric.advance(72h);
    watch(70s);
    analyzer.setBaseline();
    EXPECT_THAT(analyzer.findings(), Contains(testing::Field(&Finding::id, idOf("missing-switch", spine))));
}

TEST_F(Remembered, AHostThatWasAbsentAtTheStartIsANoteForGood)
{
    restart();
    meanwhile(sim::Unplug{host});
    fabric.advance(48h);
    running->watch(12s);
    ASSERT_THAT(ids(Severity::Info), ElementsAre(hostId("host-down")));
    EXPECT_THAT(running->findings(Severity::Info).at(0).summary, HasSubstr("node0005"));
}

TEST_F(Remembered, AnAbsentAdapterOfARunningHostIsAWarning)
{
    fabric.apply(sim::Rename{fabric.node("node0008"), "node0005 mlx5_1"});
    restart();
    meanwhile(sim::Unplug{host});
    EXPECT_THAT(ids(), ElementsAre(hostId("link-down")));
}

TEST_F(Remembered, AHostThatWasSeenToGoGetsTenMinutesWhicheverRunIsWatching)
{
    restart();
    fabric.apply(sim::Unplug{host});
    running->watch(5s);
    fabric.advance(9min);
    restart();
    EXPECT_THAT(ids(Severity::Info), ElementsAre(hostId("host-down")));
    fabric.advance(1min);
    restart();
    EXPECT_THAT(ids(), ElementsAre(hostId("link-down")));
}

TEST_F(Remembered, ALinkThatHasBeenFasterIsSlowThoughNothingElseSaysSo)
{
    restart();
    running.reset();
    // With all the hosts of the leaf set to the lower rate, neither the settings nor the siblings tell.
    for (const std::uint8_t number : {1, 2, 3})
        fabric.apply(sim::SetLinkRate{fabric.port("leaf02", number), {4, LinkSpeed::Hdr}, true});
    restart();
    EXPECT_THAT(ids(), AllOf(SizeIs(3), Contains(hostId("slow-link"))));
}

TEST_F(Remembered, ASlowLinkIsOneFindingThatStaysAcceptedUntilItIsSlowerStill)
{
    restart();
    meanwhile(sim::SetLinkRate{uplink, {2, LinkSpeed::Ndr}});
    const std::string id = idOf("slow-link", uplink);
    ASSERT_THAT(ids(), ElementsAre(id));
    ASSERT_TRUE(running->accept({id}));
    restart();
    EXPECT_THAT(ids(), IsEmpty());
    meanwhile(sim::SetLinkRate{uplink, {1, LinkSpeed::Ndr}});
    EXPECT_THAT(ids(), ElementsAre(id));
}

TEST_F(Remembered, AcceptingALostUplinkRaisesNothingInItsPlace)
{
    restart();
    fabric.apply(sim::SetCounter{uplink, Counter::SymbolErrors, 60000});
    meanwhile(sim::Unplug{uplink});
    ASSERT_TRUE(running->accept({idOf("link-down", uplink)}));
    running->watch(2s);
    EXPECT_THAT(ids(), IsEmpty());
    restart();
    EXPECT_THAT(ids(), IsEmpty());
}

TEST_F(Remembered, AFindingOfTheFirstLookStaysAcceptedUntilItGetsWorse)
{
    fabric = SimulatedFabric(sim::FatTree{.leaves = 4, .spines = 2, .hostsPerLeaf = 3, .cablesPerSpine = 2});
    fabric.apply(sim::Unplug{uplink});
    fabric.apply(sim::SetCounter{uplink, Counter::SymbolErrors, 20000});
    restart();
    const std::string uneven = idOf("uneven-uplinks", {uplink.node, 0});
    const std::string down = fmt::format("down-port:{}/4", formatGuid(uplink.node));
    ASSERT_THAT(ids(), ElementsAre(down, uneven));
    ASSERT_TRUE(running->accept({uneven}));
    restart();
    EXPECT_THAT(ids(), ElementsAre(down));
    ASSERT_TRUE(running->accept());
    restart();
    EXPECT_THAT(ids(), IsEmpty());
    meanwhile(sim::SetCounter{uplink, Counter::SymbolErrors, 20001});
    EXPECT_THAT(ids(), ElementsAre(down));
}

TEST_F(Remembered, ASwitchThatOnlySeemsToBeMissingCanBeAcceptedUntilItHasBeenSeen)
{
    const PortId leaf = fabric.port("leaf03", 0);
    fabric.apply(sim::Reboot{leaf.node, 5min});
    restart();
    ASSERT_THAT(ids(), ElementsAre(StartsWith("missing-switch")));
    ASSERT_TRUE(running->accept());
    restart();
    EXPECT_THAT(ids(), IsEmpty());
    running->watch(7min);
    meanwhile(sim::Reboot{leaf.node, 5min});
    EXPECT_THAT(ids(), ElementsAre(idOf("missing-switch", leaf)));
}

TEST_F(Remembered, ErrorsAndUnknownIdsAreRefusedAndNothingElseIsAcceptedWithThem)
{
    restart();
    fabric.apply(sim::Unplug{uplink});
    fabric.apply(sim::GrowCounter{host, Counter::SymbolErrors, 400});
    running->watch(10s);
    const std::string lost = idOf("link-down", uplink);
    const std::string errors = hostId("bad-cable");
    EXPECT_THAT(running->accept({lost, errors}).error().message, HasSubstr("bad-cable cannot be accepted"));
    EXPECT_THAT(running->accept({lost, "link-down:0x1/1"}).error().message, HasSubstr("link-down:0x1/1"));
    running->watch(2s);
    EXPECT_THAT(ids(), ElementsAre(errors, lost));
    ASSERT_TRUE(running->accept());
    running->watch(2s);
    EXPECT_THAT(ids(), ElementsAre(errors));
}

TEST_F(Remembered, WithItsOwnLinkDownItMissesNothingAcceptsNothingAndForgetsNothing)
{
    const PortId own = fabric.port("node0001");
    restart();
    fabric.apply(sim::Unplug{own});
    running->watch(11min);
    EXPECT_THAT(ids(Severity::Info), ElementsAre(StartsWith("local-port-down")));
    EXPECT_THAT(running->accept().error().message, HasSubstr("own link is down"));
    restart();
    EXPECT_THAT(ids(Severity::Info), ElementsAre(StartsWith("local-port-down")));
    fabric.apply(sim::Unplug{uplink});
    fabric.apply(sim::Plug{own, {}});
    running->watch(30s);
    EXPECT_THAT(ids(), ElementsAre(idOf("link-down", uplink)));
}

TEST_F(Remembered, ASwitchThatDoesNotAnswerIsNotMissing)
{
    restart();
    meanwhile(sim::SetMadBehaviour{.node = fabric.node("leaf03"), .silent = true, .silentToSmps = true});
    running->watch(1min);
    for (const Finding& finding : running->findings(Severity::Info))
        EXPECT_EQ(finding.kind, "silent-node") << finding.summary;
}

TEST_F(Remembered, WhatAPartitionHidesIsNeitherMissedNorForgotten)
{
    restart();
    running.reset();
    fabric.apply(sim::VirtualFunction{});
    meanwhile(sim::LimitedMember{.fullMembers = {fabric.node("leaf01"), fabric.node("spine01")}});
    ASSERT_TRUE(running->topology().limits.partial);
    EXPECT_EQ(running->analyzer.watch().recall, Recall::Recalled);
    EXPECT_THAT(ids(Severity::Info), Each(AnyOf(StartsWith("limited-member"), StartsWith("silent-node"))));
    running.reset();
    fabric.apply(sim::LimitedMember{false, {}});
    meanwhile(sim::Unplug{host});
    EXPECT_THAT(ids(Severity::Info), ElementsAre(hostId("host-down")));
}

TEST_F(Remembered, ARunningSessionNoticesAnAcceptAndDoesNotUndoIt)
{
    restart();
    running->history = LiveHistory::create(LiveHistory::defaultBudget);
    running->history->append(std::make_shared<const Topology>(running->topology()));
    fabric.apply(sim::Unplug{uplink});
    running->watch(5s);
    ASSERT_THAT(ids(), SizeIs(1));
    ASSERT_TRUE(start(fabric, host)->accept(ids()));
    EXPECT_TRUE(waitUntil([this] {
        running->watch(1s);
        return ids().empty();
    }));
    EXPECT_THAT(running->history->events({}).value(), Contains(testing::Field(&Event::kind, EventKind::Accepted)));

    const PortId other = fabric.port("leaf03", 5);
    fabric.apply(sim::Unplug{other});
    running->watch(5s);
    restart();
    EXPECT_THAT(ids(), ElementsAre(idOf("link-down", other)));
    EXPECT_THAT(stateFiles(), SizeIs(1));
}

TEST_F(Remembered, SwitchesBehindAMissingOneAreCountedUnlessTheyHaveAFindingOfTheirOwn)
{
    restart();
    fabric.apply(sim::Reboot{fabric.node("spine01"), 1h});
    meanwhile(sim::Reboot{spine.node, 1h});
    const Findings findings = running->findings(Severity::Info);
    ASSERT_THAT(findings, SizeIs(2));
    EXPECT_THAT(findings[0].evidence, Contains("Further switches that are out of reach: 3."));
    EXPECT_THAT(findings[0].evidence, Contains(HasSubstr("and 4 more"))) << "nine hosts are cut off";
}

TEST_F(Remembered, AnAdapterThatIsPluggedIntoAnotherFabricAndBackMixesNothingUp)
{
    // Without these cables, the first two leaves with spine01 are one fabric, and the rest are another.
    for (const PortId port : {fabric.port("leaf01", 5), fabric.port("leaf02", 5), fabric.port("leaf03", 4),
                              fabric.port("leaf04", 4), fabric.port("leaf03", 1), fabric.port("leaf04", 1)})
        fabric.apply(sim::Unplug{port});
    const PortId own = fabric.port("node0001");
    const auto moveTo = [&](PortId port) {
        fabric.apply(sim::Unplug{own});
        running->watch(5s);
        fabric.apply(sim::Plug{own, port});
        running->watch(2min);
    };
    restart();
    fabric.apply(sim::Unplug{host});
    moveTo(fabric.port("leaf03", 1));
    EXPECT_THAT(ids(Severity::Error), IsEmpty());
    EXPECT_THAT(stateFiles(), SizeIs(2));
    moveTo(fabric.port("leaf01", 1));
    EXPECT_THAT(ids(Severity::Error), IsEmpty());
    EXPECT_THAT(ids(Severity::Info), Contains(hostId("host-down")));
    EXPECT_THAT(stateFiles(), SizeIs(2));
}

TEST_F(Remembered, TwoFabricsShareAFolderButNoState)
{
    const Topology shape = sim::buildFatTree({});
    Topology another;
    for (const Node& node : shape.nodes())
        another.addNode(node.guid ^ 0xff000000, node.type, node.portCount());
    const auto sameAs = [&](PortIndex port) {
        return another.node(shape.port(port).node).ports[shape.port(port).number];
    };
    for (PortIndex port = 0; port < shape.ports().size(); ++port) {
        if (shape.port(port).peer != noPort)
            another.connect(sameAs(port), sameAs(shape.port(port).peer));
    }
    restart();
    meanwhile(sim::Unplug{uplink});
    const auto second = start(SimulatedFabric::fromTopology(another).value());
    EXPECT_EQ(second->analyzer.watch().recall, Recall::FirstLook);
    EXPECT_THAT(second->findings(), IsEmpty());
    EXPECT_THAT(stateFiles(), SizeIs(2));
    restart();
    EXPECT_THAT(ids(), ElementsAre(idOf("link-down", uplink)));
}

TEST_F(Remembered, ADamagedFileIsKeptAndNamedInTheVerdict)
{
    restart();
    running.reset();
    const std::filesystem::path file = stateFiles().at(0);
    std::filesystem::resize_file(file, 100);
    const std::string damaged = readFile(file);
    restart();
    EXPECT_THAT(running->analyzer.verdict().gaps(), ElementsAre(HasSubstr(file.string() + " is damaged")));
    meanwhile(sim::Unplug{uplink});
    EXPECT_THAT(ids(), ElementsAre(idOf("link-down", uplink)));
    EXPECT_THAT(running->analyzer.verdict().gaps(), SizeIs(1));
    EXPECT_EQ(readFile(file), damaged);
}

TEST_F(Remembered, AFolderThatCannotBeWrittenCostsOnlyTheMemoryOfLaterRuns)
{
    // Unlike permissions, a file in the way stops root too.
    state = folder.write("home", "") / "state";
    restart();
    EXPECT_THAT(running->analyzer.verdict().gaps(), ElementsAre(HasSubstr("cannot be remembered")));
    fabric.apply(sim::Unplug{uplink});
    running->watch(5s);
    EXPECT_THAT(ids(), ElementsAre(idOf("link-down", uplink)));
    EXPECT_THAT(running->accept().error().message, HasSubstr(state.string()));
}

} // namespace
} // namespace ibscope::test
