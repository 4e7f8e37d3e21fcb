// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/structure/structure.h"
#include "analysis/audit.h"
#include "analysis/diff.h"
#include "analysis/heatgrid.h"
#include "analysis/path.h"
#include "files/export/topologywriter.h"
#include "files/import/fabricfile.h"
#include "support/process.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

using namespace std::chrono_literals;

namespace ibscope::test {
namespace {

NodeIndex nodeNamed(const Topology& topology, std::string_view name)
{
    const auto found =
        std::ranges::find_if(topology.nodes(), [&](const Node& node) { return node.description.starts_with(name); });
    return topology.findNode(found->guid).value();
}

PortIndex portNamed(const Topology& topology, std::string_view name, std::uint8_t number = 1)
{
    return topology.node(nodeNamed(topology, name)).ports.at(number);
}

Topology namedTree(const sim::FatTree& shape)
{
    Topology topology = sim::buildFatTree(shape);
    applyNames(topology, {});
    return topology;
}

void pullCable(Topology& topology, PortIndex port)
{
    for (const PortIndex end : {port, topology.port(port).peer})
        topology.port(end).physicalState = PhysicalState::Polling;
    topology.disconnect(port);
}

TEST(Tiers, AnEmptyLeafStaysALeafAndASpineWithAHostStaysASpine)
{
    Topology topology = namedTree({.leaves = 3, .spines = 2, .hostsPerLeaf = 4, .pods = 2});
    for (std::uint8_t number = 1; number <= 4; ++number)
        pullCable(topology, portNamed(topology, "leaf02", number));
    const NodeIndex spine = nodeNamed(topology, "spine01");
    const NodeIndex manager = topology.addNode(0x77, NodeType::Adapter, 1);
    topology.connect(topology.addPort(spine, topology.node(spine).portCount() + 1), topology.node(manager).ports[1]);

    const Tiers tiers = findTiers(topology);
    for (NodeIndex node = 0; node < topology.nodes().size(); ++node) {
        const std::string& name = topology.node(node).name;
        EXPECT_EQ(tiers.tier[node], name.starts_with("leaf")    ? 1
                                    : name.starts_with("spine") ? 2
                                    : name.starts_with("core")  ? 3
                                                                : 0)
            << name;
    }
    EXPECT_EQ(tiers.home[manager], spine);
    EXPECT_THAT(uplinksOf(topology, tiers, nodeNamed(topology, "leaf01")),
                testing::ElementsAre(portNamed(topology, "leaf01", 5), portNamed(topology, "leaf01", 6)));
}

/// Switch n has a host on port 3, and leads to switch n + 1 by port 2.
Topology ringOfSwitches(NodeIndex count)
{
    Topology topology;
    for (NodeIndex i = 0; i < count; ++i)
        topology.addNode(0x1000 + i, NodeType::Switch, 3);
    for (NodeIndex i = 0; i < count; ++i) {
        topology.connect(topology.node(i).ports[2], topology.node((i + 1) % count).ports[1]);
        const NodeIndex host = topology.addNode(0x2000 + i, NodeType::Adapter, 1);
        topology.connect(topology.node(i).ports[3], topology.node(host).ports[1]);
    }
    return topology;
}

TEST(Tiers, ARingIsAllLeavesAndTheirUplinksLeadSideways)
{
    const Topology ring = ringOfSwitches(6);
    const Tiers tiers = findTiers(ring);
    EXPECT_EQ(tiers.highest, 1);
    EXPECT_EQ(uplinksOf(ring, tiers, 0).size(), 2U);
}

TEST(PartBetween, HoldsEveryShortestPathAndNoOther)
{
    const auto count = [](const Topology& topology, const std::vector<NodeIndex>& nodes) {
        return std::ranges::count(partBetween(topology, nodes).ports, true) / 2;
    };
    const Topology tree = namedTree({.leaves = 2, .spines = 2, .hostsPerLeaf = 2, .pods = 2});
    EXPECT_EQ(count(tree, {nodeNamed(tree, "node0001"), nodeNamed(tree, "node0002")}), 2);
    EXPECT_EQ(count(tree, {nodeNamed(tree, "node0001"), nodeNamed(tree, "node0003")}), 2 + 2 * 2);

    const Topology ring = ringOfSwitches(200);
    EXPECT_EQ(count(ring, {200, 203}), 2 + 3);
    EXPECT_EQ(count(ring, {200, 300}), 2 + 200);
    std::vector<NodeIndex> many(70);
    std::iota(many.begin(), many.end(), 200);
    EXPECT_EQ(count(ring, many), 70 + 69);
}

std::vector<std::string> differencesBetween(const Topology& before, const Topology& after, DiffOptions options = {})
{
    std::vector<std::string> lines;
    for (const Difference& d :
         diffFabrics({std::make_shared<Topology>(before), {}}, {std::make_shared<Topology>(after), {}}, options))
        lines.push_back(fmt::format("{}|{}|{}|{}", differenceKindName(d.kind), wordsOf(d.subject), wordsOf(d.before),
                                    wordsOf(d.after)));
    return lines;
}

TEST(Diff, TellsMissingMovedAndSlowCablesApart)
{
    const Topology before = namedTree({});
    Topology after = before;
    pullCable(after, portNamed(after, "leaf01", 4));
    after.connect(portNamed(after, "node0002"), portNamed(after, "leaf02", 1));
    after.connect(portNamed(after, "node0003"), portNamed(after, "leaf01", 2));
    after.port(portNamed(after, "node0004")).rate =
        after.port(portNamed(after, "leaf02", 2)).rate = {1, LinkSpeed::Ndr};
    EXPECT_THAT(differencesBetween(before, after),
                testing::ElementsAre("cable-missing|leaf01 port 4 to spine02 port 1|4xNDR|",
                                     "cable-moved|node0002 mlx5_0 port 1|leaf01 port 2|leaf02 port 1",
                                     "cable-moved|node0003 mlx5_0 port 1|leaf02 port 1|leaf01 port 2",
                                     "rate-changed|node0004 mlx5_0 port 1 to leaf02 port 2|4xNDR|1xNDR"));
    EXPECT_THAT(differencesBetween(before, before), testing::IsEmpty());
}

TEST(Diff, AReplacedAdapterIsNoMoveAndLidsCountOnlyOnRequest)
{
    Topology before = namedTree({});
    before.port(portNamed(before, "node0003")).lid = 7;
    Topology after = before;
    after.node(nodeNamed(after, "node0002")).present = false;
    const NodeIndex spare = after.addNode(0x99, NodeType::Adapter, 1);
    after.connect(after.node(spare).ports[1], portNamed(after, "leaf01", 2));
    after.port(portNamed(after, "node0003")).lid = 999;
    using testing::StartsWith;
    EXPECT_THAT(differencesBetween(before, after),
                testing::ElementsAre(StartsWith("node-missing|node0002"), StartsWith("node-new|0x0000000000000099"),
                                     StartsWith("cable-missing|node0002"), StartsWith("cable-new|0x0000000000000099")));
    EXPECT_THAT(differencesBetween(before, after, {.lids = true}).back(),
                testing::AllOf(StartsWith("lid-changed|node0003"), testing::EndsWith("|999")));
}

/// As discovery leaves a node that does not answer: absent, with its neighbours' ports still up.
void silenceNode(Topology& topology, std::string_view name)
{
    Node& node = topology.node(nodeNamed(topology, name));
    node.present = false;
    for (const PortIndex port : node.ports) {
        if (port != noPort)
            topology.disconnect(port);
    }
}

TEST(Diff, WhatIsBehindASilentLinkDidNotAnswerAndWhatIsUnpluggedIsMissing)
{
    using testing::StartsWith;
    const Topology whole = namedTree({});
    Topology blind = whole;
    for (const char* name : {"leaf02", "node0003", "node0004"})
        silenceNode(blind, name);
    const auto unanswered = testing::ElementsAre(StartsWith("no-answer|leaf02|"), StartsWith("no-answer|node0003"),
                                                 StartsWith("no-answer|node0004"));
    EXPECT_THAT(differencesBetween(whole, blind), unanswered);
    EXPECT_THAT(differencesBetween(blind, whole), unanswered);
    EXPECT_THAT(differencesBetween(blind, blind), testing::ElementsAre("no-answer|the device behind spine01 port 2||",
                                                                       "no-answer|the device behind spine02 port 2||"));

    pullCable(blind, portNamed(blind, "spine02", 1));
    silenceNode(blind, "spine02");
    EXPECT_THAT(differencesBetween(whole, blind),
                testing::ElementsAre(StartsWith("node-missing|spine02"), StartsWith("cable-missing|leaf01 port 4"),
                                     StartsWith("no-answer|leaf02|"), StartsWith("no-answer|node0003"),
                                     StartsWith("no-answer|node0004")));

    Topology lossy = whole;
    lossy.disconnect(portNamed(lossy, "leaf01", 4));
    EXPECT_THAT(differencesBetween(whole, lossy),
                testing::ElementsAre("no-answer|leaf01 port 4 to spine02 port 1|4xNDR|"));
}

TEST(Diff, LostRepliesMakeNothingMissing)
{
    std::size_t unanswered = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        WatchedFabric whole{SimulatedFabric(sim::randomFatTree(seed))};
        whole.watch(2s);
        WatchedFabric lossy{SimulatedFabric(sim::randomFatTree(seed))};
        lossy.fabric.apply(sim::SetMadBehaviour{.lostShare = 0.1});
        for (const char* name : {"leaf02", "spine01", "node0003"})
            lossy.fabric.apply(sim::SetMadBehaviour{.node = lossy.fabric.node(name), .lostShare = 0.7});
        lossy.history = LiveHistory::create();
        while (!lossy.history->topologyAt(Time::max()))
            lossy.watch(1s);
        const auto lines = differencesBetween(whole.topology(), lossy.topology());
        EXPECT_THAT(lines, testing::Each(testing::StartsWith("no-answer|"))) << seed;
        unanswered += lines.size();
    }
    EXPECT_GT(unanswered, 0U);
}

TEST(Diff, APartialViewOrACutOffHostMissesNoNode)
{
    using testing::StartsWith;
    const Topology whole = namedTree({});
    const std::array chosen{nodeNamed(whole, "node0001")};
    EXPECT_THAT(differencesBetween(whole, excerptOf(whole, chosen)),
                testing::AllOf(testing::SizeIs(6), testing::Each(StartsWith("no-answer|"))));

    Topology alone = whole;
    alone.localPort = portNamed(alone, "node0001");
    pullCable(alone, alone.localPort);
    for (NodeIndex node = 0; node < alone.nodes().size(); ++node)
        alone.node(node).present = node == chosen[0];
    const auto lines = differencesBetween(whole, alone);
    ASSERT_EQ(lines.size(), 8U);
    EXPECT_THAT(lines[0], StartsWith("cable-missing|node0001"));
    EXPECT_THAT(std::vector(lines.begin() + 1, lines.end()), testing::Each(StartsWith("no-answer|")));
}

TEST(Diff, TheCommandNeverCallsWhatItCouldNotSeeTheSame)
{
    const ScratchFolder folder;
    const std::string text = readFile(sourcePath("tests/fixtures/small.topo"));
    const auto statusFor = [&](const std::string& variant) {
        const std::string path = folder.write("variant.topo", variant);
        return runCli({"diff", path, path}).status;
    };
    EXPECT_EQ(statusFor(text), 0);
    EXPECT_EQ(statusFor(text.substr(0, text.size() / 2)), 2);
    EXPECT_EQ(statusFor("# This is only a part of the fabric.\n" + text), 2);
    EXPECT_EQ(statusFor("Switch 4 \"S-1\"\n# [3] is up, and its peer is unknown\n"), 1);
}

TEST(Samples, ADumpAndItsTopologyFileAgreeAndGiveSensibleFindings)
{
    const auto dumpPath = samplePath("ibdiagnet/ndr-ibdiagnet2.db_csv");
    if (!std::filesystem::exists(dumpPath))
        GTEST_SKIP() << "The public samples are missing.";
    const FabricFile dump = readFabricFile(dumpPath).value();
    const FabricFile twin = readFabricFile(samplePath("topologies/ndr-ibdiagnet-2025.topo")).value();
    EXPECT_THAT(differencesBetween(*dump.topology, *twin.topology), testing::IsEmpty());

    Analyzer analyzer;
    analyzer.observe(dump.sweep);
    analyzer.observe(SourceStatus{.phase = SourceStatus::Phase::Finished, .origin = {}, .problem = {}});
    for (const Finding& finding : analyzer.findings())
        EXPECT_THAT(finding.kind, testing::Not(testing::AnyOf("bad-cable", "flapping-link", "silent-node")))
            << finding.summary;
}

class AuditTest : public testing::Test {
protected:
    CongestionAudit audit()
    {
        watched.history = LiveHistory::create();
        watched.watch(2s);
        watched.audit();
        watched.watch(10s);
        return auditCongestion(watched.topology(), congestionSettingsAt(*watched.history, Time::max()).value());
    }

    /// Its leaves have more ports than its spines.
    WatchedFabric watched{SimulatedFabric(sim::FatTree{.leaves = 3,
                                                       .spines = 2,
                                                       .hostsPerLeaf = 3,
                                                       .rate = {4, LinkSpeed::Hdr},
                                                       .switches = sim::Device::Quantum,
                                                       .adapters = sim::Device::ConnectX6})};
};

TEST_F(AuditTest, SwitchesOfDifferentSizesAreOneGroup)
{
    const CongestionAudit groups = audit();
    ASSERT_EQ(groups.size(), 2U);
    EXPECT_EQ(groups[0].members.size(), 5U);
    EXPECT_EQ(groups[1].members.size(), 9U);
}

TEST_F(AuditTest, OffUnsupportedAndSilentStayApartAndOutliersNameTheirField)
{
    SimulatedFabric& fabric = watched.fabric;
    constexpr AttributeId setting = AttributeId::SwitchCongestionSetting;
    const std::uint64_t usual = fabric.fieldValue(fabric.port("leaf02", 0), setting, "Threshold");
    fabric.apply(sim::SetField{fabric.port("leaf02", 0), setting, "Threshold", 0, 0});
    sim::DeviceProfile plain = sim::profileOf(sim::Device::ConnectX6);
    plain.congestionControl = false;
    fabric.apply(sim::SetProfile{fabric.node("node0004"), plain});
    fabric.apply(sim::SetMadBehaviour{.node = fabric.node("node0005"), .silent = true});

    std::vector<std::pair<ControlState, std::size_t>> sizes;
    const CongestionAudit groups = audit();
    for (const AuditGroup& group : groups)
        sizes.emplace_back(group.state, group.members.size());
    using enum ControlState;
    using testing::Pair;
    ASSERT_THAT(sizes,
                testing::ElementsAre(Pair(On, 4), Pair(Off, 1), Pair(On, 7), Pair(Unsupported, 1), Pair(NoReply, 1)));
    ASSERT_EQ(groups[1].differences.size(), 1U);
    EXPECT_EQ(wordsOf(settingName(groups[1].differences[0].field)), "SwitchCongestionSetting Threshold");
    EXPECT_EQ(groups[1].differences[0].usual, usual);
    EXPECT_EQ(groups[1].differences[0].value, 0U);
}

TEST(Activity, NoLineCrossesWhatIsNotWorkedOutYet)
{
    WatchedFabric watched{SimulatedFabric(sim::FatTree{})};
    watched.history = LiveHistory::create();
    watched.watch(1min);
    ActivityTimeline timeline(watched.history, nullptr);
    const TimeRange range{watched.fabric.now() - 1min, watched.fabric.now() + 9min};
    const auto gaps = [&] {
        return std::ranges::count_if(timeline.throughputTrace(),
                                     [](const TracePoint& at) { return std::isnan(at.mean); });
    };
    timeline.cover(range, [] { return true; });
    watched.watch(8min + 2s);
    EXPECT_LT(timeline.cover(range, [] { return false; }), 1);
    EXPECT_EQ(gaps(), 1);
    timeline.cover(range, [] { return true; });
    EXPECT_EQ(gaps(), 0);
}

TEST(Activity, SlowSweepsBeforeFastOnesAreNoGapButAPauseIs)
{
    WatchedFabric watched(SimulatedFabric(sim::FatTree{}), {}, 10s);
    watched.history = LiveHistory::create();
    watched.watch(2min);
    watched.submit(Schedule{.period = 1s});
    watched.watch(20s);
    const auto gaps = [&] {
        ActivityTimeline timeline(watched.history, nullptr);
        timeline.cover({}, [] { return true; });
        EXPECT_LE(timeline.step(), 2s);
        return std::ranges::count_if(timeline.throughputTrace(),
                                     [](const TracePoint& at) { return std::isnan(at.mean); });
    };
    EXPECT_EQ(gaps(), 0);
    watched.submit(Schedule{.period = 1h});
    watched.watch(30s);
    watched.submit(Schedule{.period = 1s});
    watched.watch(10s);
    EXPECT_GT(gaps(), 10);
}

TEST(Activity, SlicesHoldLoadsAndSingleErrorsAndKeepGapsUnknown)
{
    WatchedFabric watched{SimulatedFabric(sim::FatTree{})};
    SimulatedFabric& fabric = watched.fabric;
    watched.history = LiveHistory::create();
    fabric.apply(sim::SetFlow{1, fabric.port("node0002"), fabric.port("node0003"), 100e9});
    fabric.apply(sim::SetMadBehaviour{.node = fabric.node("node0004"), .silent = true});
    fabric.scheduleIn(100s, sim::SetCounter{fabric.port("leaf02", 3), Counter::SymbolErrors, 1});
    watched.watch(10min);
    const auto index = [&](std::string_view name, std::uint8_t number) {
        return watched.topology().findPort(fabric.port(name, number)).value();
    };

    ActivityTimeline timeline(watched.history, nullptr);
    const TimeRange range{fabric.now() - 9min, fabric.now() - 1min};
    EXPECT_LT(timeline.cover(range, [] { return false; }), 0.1);
    EXPECT_EQ(timeline.cover(range, [] { return true; }), 1);
    EXPECT_EQ(timeline.step(), 5s);
    for (const TracePoint& point : timeline.throughputTrace())
        EXPECT_NEAR(point.mean * 32, 100e9, 1e9);

    const HeatSlices errorHeat = timeline.heat(Measurement::of(metricOf(Figure::ErrorRate)));
    const HeatGrid load = heatGridOf(timeline.heat(Measurement::of(metricOf(Figure::XmitLoad))),
                                     {index("node0002", 1), index("node0004", 1)}, 2);
    EXPECT_NEAR(load.scale.valueOf(load.at(0, 10).heat).number.value_or(0), 0.25, 0.005);
    EXPECT_EQ(load.at(1, 10).heat, unknownHeat);

    EXPECT_THAT(hottestPorts(errorHeat, 5), testing::ElementsAre(index("leaf02", 3)));
    const HeatGrid errors =
        heatGridOf(errorHeat, orderPorts(watched.history->topologyAt(Time::max()), nullptr).ports, 1);
    EXPECT_EQ(
        std::ranges::count_if(
            errors.cells, [&](const HeatGrid::Cell& cell) { return cell.heat > 0 && cell.port == index("leaf02", 3); }),
        1);

    const FabricSummary summary = summarize(*watched.history->frameAt(Time::max(), Time::min()).value(), nullptr, 4);
    EXPECT_THAT(watched.idsOf(summary.busiest),
                testing::UnorderedElementsAreArray(fabric.route(fabric.port("node0002"), fabric.port("node0003"))));
    EXPECT_EQ(summary.links, 8U);
}

} // namespace
} // namespace ibscope::test
