// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/advice.h"
#include "analysis/cabling/plancomparison.h"
#include "analysis/detectors/report.h"
#include "analysis/kindtitles.h"
#include "fabric/portfacts.h"
#include "fabric/structure/structure.h"
#include "files/export/topologywriter.h"
#include "files/import/csvrows.h"
#include "simulator/scenarios/blueprints.h"
#include "support/process.h"

#include <gmock/gmock.h>

#include <random>

namespace ibscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Two Quantum-2 leaves, a spine, and two hosts with an adapter on each leaf.
Topology plannedFabric()
{
    Topology topology;
    const auto add = [&](Guid guid, NodeType type, const char* name) {
        Node& node = topology.node(topology.addNode(guid, type, type == NodeType::Switch ? 64 : 1));
        node.description = name;
        node.deviceId = type == NodeType::Switch ? 0xd2f2 : 0x1021;
    };
    const auto join = [&](PortId near, PortId far) {
        topology.connect(*topology.findPort(near), *topology.findPort(far));
        topology.port(*topology.findPort(near)).rate =
            topology.port(*topology.findPort(far)).rate = {4, LinkSpeed::Ndr};
    };
    add(1, NodeType::Switch, "MF0;leaf1:MQM9700/U1");
    add(2, NodeType::Switch, "MF0;leaf2:MQM9700/U1");
    add(3, NodeType::Switch, "MF0;spine1:MQM9700/U1");
    add(10, NodeType::Adapter, "gpu1.example.org mlx5_0");
    add(11, NodeType::Adapter, "gpu1.example.org mlx5_1");
    add(20, NodeType::Adapter, "gpu2 HCA-1");
    add(21, NodeType::Adapter, "gpu2 HCA-2");
    join({10, 1}, {1, 1});
    join({11, 1}, {2, 1});
    join({20, 1}, {1, 2});
    join({21, 1}, {2, 2});
    join({1, 33}, {3, 1});
    join({2, 33}, {3, 2});
    applyNames(topology, {});
    return topology;
}

constexpr std::string_view plainPlan = "Source,Source port,Destination,Destination port\n"
                                       "gpu1,mlx5_0,leaf1,1\ngpu1,mlx5_1,leaf2,1\ngpu2,mlx5_0,leaf1,2\n"
                                       "gpu2,mlx5_1,leaf2,2\nleaf1,33,spine1,1\nleaf2,33,spine1,2\n";

Verdict verdictBy(const CablingPlan& plan, const Topology& topology)
{
    Verdict verdict{.coverage = coverageOf(topology, nullptr)};
    judgeByPlan(verdict, plan, compareWithPlan(plan, topology).value(), topology);
    return verdict;
}

Verdict verdictBy(std::string_view plan, const Topology& topology)
{
    return verdictBy(parseCablingPlan({std::string(plan), "plan.csv"}).value(), topology);
}

std::vector<std::string> summariesIn(const Verdict& verdict)
{
    std::vector<std::string> summaries;
    std::ranges::transform(verdict.findings, std::back_inserter(summaries), &Finding::summary);
    return summaries;
}

void swapCablesAt(Topology& topology, PortIndex one, PortIndex other)
{
    const PortIndex first = topology.port(one).peer;
    const PortIndex second = topology.port(other).peer;
    topology.connect(one, second);
    topology.connect(other, first);
}

void pullCableAt(Topology& topology, PortIndex port)
{
    for (const PortIndex end : {port, topology.port(port).peer})
        topology.port(end).physicalState = PhysicalState::Polling;
    const PortIndex peer = topology.port(port).peer;
    topology.disconnect(port);
    for (const PortIndex end : {port, peer})
        topology.node(topology.port(end).node).present = topology.nodeOf(end).portCount() > 1;
}

TEST(CablingPlans, AreReadAsPeopleSaveThem)
{
    Topology crossed = plannedFabric();
    swapCablesAt(crossed, *crossed.findPort({1, 2}), *crossed.findPort({2, 2}));
    for (const std::string_view plan : std::initializer_list<std::string_view>{
             plainPlan, plainPlan.substr(plainPlan.find('\n') + 1),
             // A title, semicolons, labels, merged cells, a spare port and a cell of two lines.
             ("sep=;\r\nHall 2, rev. B;;;;\r\n;;;;\r\nSwitch;Port;Host;HCA;Notes\r\nLEAF1;1/1/1;GPU1;HCA-1;\"long,\r\n"
              "\"\"blue\"\"\"\r\n;1/1/2;gpu2.example.org;hca1;\r\n;1/2/1;spare;;\r\n;1/17/1;spine1;;\r\n"
              "leaf2;=\"1/1\";gpu1;mlx5_1;\r\n;IB1/1/2;gpu2;mlx5_1;\r\n;;;;\r\n"),
             // NVIDIA's point-to-point sheet numbers a host's adapters.
             ("Rack\tU\tName\tHCA/Port\tRack\tU\tName\tPort\nA\t1\tgpu1\t1\tB\t9\tleaf1\t1/"
              "1\nA\t1\tgpu1\t2\tB\t9\tleaf2\t1/1\n"
              "A\t2\tgpu2\t1\tB\t9\tleaf1\tsw1p2\nA\t2\tgpu2\t2\tB\t9\tleaf2\t1/2\n"),
             ("Source,,,Destination,,\nRack,Name,HCA/Port,Rack,Name,Port\nA,gpu1,1,B,leaf1,1\nA,gpu1,2,B,leaf2,1\n"
              "A,gpu2,1,B,leaf1,2\nA,gpu2,2,B,leaf2,2\n"),
             ("Link name,A-Side Device,A-Side Port,Z-Side Device,Z-Side Port,Description\na,gpu1,mlx5_0,leaf1,1,x\n"
              "b,gpu1,mlx5_1,leaf2,1,x\nc,gpu2,mlx5_0,leaf1,2,x\nd,gpu2,mlx5_1,leaf2,2,x\n"),
             ("side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name\ngpu1,i,mlx5_0,leaf1,i,1\n"
              "gpu1,i,mlx5_1,leaf2,i,1\ngpu2,i,mlx5_0,leaf1,i,2\ngpu2,i,mlx5_1,leaf2,i,2\n"),
             ("Port B,Port A,Node B,Node A\n1,1,leaf1,gpu1 mlx5_0\nP1,1,leaf2,gpu1 mlx5_1\n2.0,1,leaf1,gpu2 HCA-1\n"
              "port 2,,leaf2,gpu2 HCA-2\n"),
             ("From,To\ngpu1 mlx5_0,leaf1:1\ngpu1 mlx5_1,leaf2[1]\ngpu2 mlx5_0:1,leaf1 port 2\ngpu2 mlx5_1,leaf2 "
              "1/1/2\n"
              "leaf1:1,gpu1 mlx5_0\n")}) {
        // One of them gives no port for the spine.
        std::string text(plan);
        if (const std::size_t row = text.find(";1/17/1;spine1;;\r\n"); row != std::string::npos) {
            EXPECT_EQ(verdictBy(text, plannedFabric()).outcome(), Verdict::Outcome::Blind);
            text.erase(row, 18);
        }
        const Verdict right = verdictBy(text, plannedFabric());
        EXPECT_THAT(summariesIn(right), IsEmpty()) << plan;
        EXPECT_EQ(right.plan->asPlanned + right.plan->uncovered, 6U) << plan;
        EXPECT_EQ(right.plan->unreadLines, 0U) << plan;
        EXPECT_THAT(summariesIn(verdictBy(text, crossed)),
                    ElementsAre("The cables in leaf2 port 2 (1/1/2) and leaf1 port 2 (1/1/2) are swapped."))
            << plan;
    }
}

TEST(CablingPlans, SayWhatToMoveWhere)
{
    Topology topology = plannedFabric();
    pullCableAt(topology, *topology.findPort({1, 33}));
    topology.connect(*topology.findPort({1, 35}), *topology.findPort({3, 1}));
    pullCableAt(topology, *topology.findPort({20, 1}));
    pullCableAt(topology, *topology.findPort({21, 1}));
    pullCableAt(topology, *topology.findPort({2, 33}));
    topology.connect(*topology.findPort({1, 64}), *topology.findPort({2, 64}));
    const Verdict verdict = verdictBy(plainPlan, topology);
    EXPECT_THAT(summariesIn(verdict),
                ElementsAre("The cable in leaf1 port 35 (1/18/1) belongs in leaf1 port 33 (1/17/1).",
                            "The planned cable between leaf2 port 33 (1/17/1) and spine1 port 2 (1/1/2) is missing.",
                            "Planned cables of gpu2 that are missing: 2.",
                            "The cable between leaf1 port 64 (1/32/2) and leaf2 port 64 (1/32/2) is not in the plan."));
    EXPECT_THAT(verdict.findings[0].evidence, ElementsAre(HasSubstr("line 6 of the plan")));
}

TEST(CablingPlans, NeverPassWhatCouldNotBeJudged)
{
    const auto outcomeWith = [](std::string_view row) {
        return verdictBy(std::string(plainPlan).append(row), plannedFabric()).outcome();
    };
    EXPECT_EQ(outcomeWith(""), Verdict::Outcome::Incomplete);
    for (const char* row :
         {"leaf1,17-Jan,spine1,3", "leaf1,1/2/2001,spine1,3", "leaf1,33,spine1,9", "\"leaf1,34,spine1,3"})
        EXPECT_EQ(outcomeWith(row), Verdict::Outcome::Blind) << row;

    Topology unnamed = plannedFabric();
    unnamed.node(*unnamed.findNode(21)).description = "MT4129 ConnectX7 Mellanox Technologies";
    applyNames(unnamed, {});
    const Verdict verdict = verdictBy(plainPlan, unnamed);
    EXPECT_EQ(verdict.plan->asPlanned, 5U);
    EXPECT_THAT(verdict.gaps(), testing::Contains("Planned cables that could not be confirmed: 1."));

    EXPECT_THAT(
        summariesIn(verdictBy("From,To,Speed\nleaf1:33,spine1:1,XDR\nleaf2:33,spine1:2,4xNDR", plannedFabric())),
        ElementsAre(HasSubstr("runs at 4xNDR instead of the planned XDR")));
    EXPECT_THAT(compareWithPlan(parseCablingPlan({"From,To\nx:1,y:2", "p"}).value(), unnamed).error().message,
                HasSubstr("No node of p is in this fabric"));
    EXPECT_THAT(parseCablingPlan({"Host,Rack\ngpu1,r7", "p"}).error().message, HasSubstr("with headings such as"));
}

TEST(CablingPlans, ManyLinksAtOneLowerRateAreOneFinding)
{
    const Topology tree = sim::buildFatTree({.leaves = 3, .spines = 3, .rate = {4, LinkSpeed::Hdr}});
    std::string plan = "From,To,Speed\n";
    for (PortIndex port = 0; port < tree.ports().size(); ++port) {
        if (const PortIndex peer = tree.port(port).peer; peer != noPort && joinsSwitches(tree, port))
            plan += fmt::format("{}:{},{}:{},NDR\n", tree.nodeOf(port).name, tree.port(port).number,
                                tree.nodeOf(peer).name, tree.port(peer).number);
    }
    const Verdict verdict = verdictBy(plan, tree);
    ASSERT_THAT(summariesIn(verdict), ElementsAre("9 links run at 4xHDR instead of the planned NDR."));
    EXPECT_EQ(verdict.findings[0].ports.size(), 18U);
}

TEST(CablingPlans, HaveLimits)
{
    std::string table = "From,To\n";
    for (int row = 0; row <= 200'000; ++row)
        table += "x,y\n";
    EXPECT_THAT(parseCablingPlan({table, "p"}).error().message, HasSubstr("limit of 200000 cables"));

    std::vector<std::string> cells;
    const std::string wide = std::string(1000, 'x') + std::string(1000, ',') + "\nnext";
    CsvRows rows(wide, ',');
    ASSERT_TRUE(rows.next(cells));
    EXPECT_EQ(std::pair(cells.size(), cells.front().size()), std::pair(256UL, 256UL));
    ASSERT_TRUE(rows.next(cells));
    EXPECT_THAT(cells, ElementsAre("next"));

    // 2,500 rows, each of which could mean any of 2,500 switches.
    Topology namesakes;
    table = "Source,Source port,Destination,Destination port\n";
    for (Guid guid = 1; guid <= 2500; ++guid) {
        namesakes.node(namesakes.addNode(guid, NodeType::Switch, 2)).description = "switch";
        table += fmt::format("switch,{},other,1\n", guid + 2);
    }
    applyNames(namesakes, {});
    EXPECT_THAT(compareWithPlan(parseCablingPlan({table, "p"}).value(), namesakes).error().message,
                HasSubstr("a name that many nodes share"));
}

TEST(CablingPlans, OverruleThePatternAndNameAnAbsentSwitchOnce)
{
    Topology tree = sim::buildFatTree({.leaves = 6, .spines = 3});
    // Without LIDs there would be a warning about the subnet manager.
    for (PortIndex port = 0; port < tree.ports().size(); ++port)
        tree.port(port).lid = tree.endportOf(port) == port ? static_cast<Lid>(port + 1) : Lid{0};
    const ScratchFolder folder;
    const auto save = [&](std::string_view name) {
        std::string text;
        std::ignore = writeTopology(tree, TopologyFormat::Ibnetdiscover, [&](std::string_view piece) {
            text += piece;
            return Result<void>();
        });
        return folder.write(name, text).string();
    };
    const std::string whole = save("whole.topo");
    const auto leaf = std::ranges::find(tree.nodes(), "leaf03", &Node::name);
    ASSERT_NE(leaf, tree.nodes().end());
    for (const PortIndex port : leaf->ports) {
        if (tree.port(port).peer != noPort)
            pullCableAt(tree, port);
    }
    tree.node(tree.port(leaf->ports[0]).node).present = false;
    const std::string holed = save("holed.topo");
    EXPECT_THAT(runCli({"check", "--open", holed}).out, HasSubstr("[warning] A switch seems to be missing"));
    EXPECT_THAT(runCli({"check", "--open", holed, "--expect", whole}).out,
                HasSubstr("Errors: 1, warnings: 0, notes: 0"));
    const Finished asPlanned = runCli({"check", "--open", holed, "--expect", holed});
    EXPECT_THAT(asPlanned.out, HasSubstr("[info] A switch seems to be missing"));
    EXPECT_EQ(asPlanned.status, 0);
}

TEST(CablingPlans, CheckTakesAnyListOfTheSameFabricAndNamesAReplacedAdapter)
{
    const auto fixture = [](std::string_view name) { return (sourcePath("tests/fixtures") / name).string(); };
    const ScratchFolder folder;
    const auto ownList =
        folder.write("own.csv", runCli({"cables", "--open", fixture("small.topo"), "--format", "csv"}).out);
    for (const std::string& plan : {fixture("small.topo"), fixture("small.lst"), fixture("small.linkinfo"),
                                    fixture("small-line.linkinfo"), fixture("small-plan.csv"), ownList.string()}) {
        EXPECT_THAT(runCli({"check", "--open", fixture("small.topo"), "--expect", plan}).out, HasSubstr("13 of the 13"))
            << plan;
    }
    std::string text = readFile(fixture("small.topo"));
    for (std::size_t at = text.find("000110"); at != std::string::npos; at = text.find("000110"))
        text.replace(at, 6, "000990");
    const Finished replaced = runCli({"check", "--open", fixture("small.topo"), "--expect", "-"}, {}, text);
    EXPECT_THAT(replaced.out, HasSubstr("gpu001 mlx5_0 is 0x0002c90000001100, and the plan has 0x0002c90000009900."));
}

/// By short name and label, as a person would write it.
std::string tableOfCables(const Topology& topology)
{
    const auto cells = [&](PortIndex port) {
        const std::string label = labelOf(topology, port);
        return fmt::format("\"{}\",{}", shortNameOf(topology, topology.port(port).node),
                           label.empty() ? std::to_string(topology.port(port).number) : label);
    };
    std::string text = "Node,Port,Peer,Peer port\n";
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (const PortIndex peer = topology.port(port).peer;
            peer != noPort && port < peer && !isInternalLink(topology, port))
            text += cells(port) + ',' + cells(peer) + '\n';
    }
    return text;
}

/// Makes so many changes at once, each on ports of its own, and gives the ports that a finding must name.
std::set<PortIndex> changeAtRandom(Topology& topology, std::mt19937& random, int changes)
{
    std::set<PortIndex> touched;
    const auto pick = [&](bool cabled) {
        while (true) {
            const auto port = static_cast<PortIndex>(random() % topology.ports().size());
            if (topology.nodeOf(port).isSwitch() && topology.port(port).number != 0 &&
                !isInternalLink(topology, port) && topology.port(port).linked() == cabled &&
                touched.insert(port).second) {
                touched.insert(cabled ? topology.port(port).peer : port);
                return port;
            }
        }
    };
    for (int change = 0; change < changes; ++change) {
        const PortIndex port = pick(change % 3 != 2);
        if (change % 3 == 0)
            swapCablesAt(topology, port, pick(true));
        else if (change % 3 == 1)
            pullCableAt(topology, port);
        else
            topology.connect(port, pick(false));
    }
    std::erase_if(touched, [&](PortIndex port) { return !topology.nodeOf(port).present; });
    return touched;
}

void expectEveryChangeNamed(const std::filesystem::path& file, int rounds, int changes)
{
    const CablingPlan whole = readCablingPlan(file).value();
    const CablingPlan table = parseCablingPlan({tableOfCables(*whole.topology), "plan.csv"}).value();
    std::mt19937 random(16);
    for (int round = 0; round < rounds; ++round) {
        Topology changed = *whole.topology;
        const std::set<PortIndex> touched = changeAtRandom(changed, random, round == 0 ? 0 : changes);
        for (const CablingPlan* plan : {&whole, &table}) {
            std::set<PortIndex> named;
            for (const Finding& finding : verdictBy(*plan, changed).findings) {
                EXPECT_GT(finding.severity, Severity::Info) << finding.summary;
                named.insert(finding.ports.begin(), finding.ports.end());
            }
            ASSERT_EQ(named, touched) << plan->name << ", round " << round;
        }
    }
}

TEST(CablingPlans, NameEveryChangeAndNothingElse)
{
    const ScratchFolder folder;
    const Finished fabric = runCli({"topology", "--simulate", "fat-tree:100", "--format", "ibnetdiscover"});
    expectEveryChangeNamed(folder.write("tree.topo", fabric.out), 12, 6);
}

TEST(CablingPlans, NameEveryChangeOfTheRealFabrics)
{
    for (const char* name : {"topologies/ndr-dgx-2025.topo", "topologies/edr-lassen-2019.topo"}) {
        if (!std::filesystem::exists(samplePath(name)))
            GTEST_SKIP();
        expectEveryChangeNamed(samplePath(name), 11, 30);
    }
}

TEST(Reports, StandAloneAndKeepOutsideTextAsText)
{
    const ScratchFolder folder;
    std::string text = readFile(sourcePath("tests/fixtures/small.topo"));
    text.replace(text.find("\"leaf2\" base"), 7, "\"<script>x</script>\"");
    const auto fabric = folder.write("odd.topo", text);
    const auto page = folder.path() / "odd.html";
    const Finished written = runCli({"report", page, "--open", fabric, "--expect", "-"}, {},
                                    "From,To\nleaf1:7,spine1:2\nleaf1:8,spine1:1\n");
    ASSERT_EQ(written.status, 0) << written.err;
    const std::string html = readFile(page);
    for (const char* outside : {"<script", "src=", "href='h", "url(", "@import"})
        EXPECT_THAT(html, Not(HasSubstr(outside)));
    for (const char* part : {"&#60;script&#62;x", "There are no counters", "0x0002c90000001600"})
        EXPECT_THAT(html, HasSubstr(part));
    EXPECT_THAT(html.substr(html.find("id='work'")), HasSubstr("Move the cable of leaf1 port 7 from spine1 port 1 to"));

    EXPECT_EQ(runCli({"report", fabric, "--demo"}).status, 2);
    EXPECT_EQ(readFile(fabric), text);
}

TEST(Reports, ChartFindingsAndNameNoJobsUserUnlessAsked)
{
    const Arguments demo{"report", "-", "--demo", "--fast", "--for", "12s"};
    const std::string plain = runCli(demo).out;
    const std::string named = runCli(joined(demo, {"--job-names"})).out;
    EXPECT_THAT(plain, HasSubstr("<svg"));
    EXPECT_LT(plain.find("id='work'"), plain.find("class='info'><h3>"));
    EXPECT_THAT(plain, HasSubstr("<th>Job</th><th>Hosts</th>"));
    EXPECT_THAT(named, HasSubstr("<th>Job</th><th>Name</th><th>User</th>"));
}

TEST(Advice, NamesNoCommandAndNoIdOutsideTheCommandLine)
{
    const Phrase advice = withAdviceToAccept(phrase("Reseat it."), "slow-link:0x1/2");
    EXPECT_THAT(wordsOf(advice), HasSubstr("`ibscope-cli accept slow-link:0x1/2`"));
    EXPECT_EQ(wordsOf(withoutCommands(advice)), "Reseat it. If it is meant to be so, accept it.");
}

TEST(KindTitles, ExistForEveryKind)
{
    for (int kind = 0; kind <= static_cast<int>(detection::Kind::Reboots); ++kind) {
        const std::string_view name = detection::kindName(static_cast<detection::Kind>(kind));
        EXPECT_NE(titleOfKind(name), titleOfKind("of a later version")) << name;
    }
}

} // namespace
} // namespace ibscope::test
