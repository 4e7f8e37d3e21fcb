// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/structure/structure.h"
#include "firstlook.h"
#include "simulator/scenarios/blueprints.h"

#include <random>

namespace ibscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void swapCables(Topology& topology, PortIndex first, PortIndex second)
{
    const PortIndex firstPeer = topology.port(first).peer;
    topology.connect(first, topology.port(second).peer);
    topology.connect(second, firstPeer);
}

/// Three pods of six hosts with three rails each. Host n of a pod is on port n of its leaves.
class RailedFabric : public testing::Test {
protected:
    RailedFabric()
    {
        const NodeIndex spine = add(NodeType::Switch, "spine", 12);
        for (int leaf = 0; leaf < 9; ++leaf) {
            const NodeIndex node = add(NodeType::Switch, fmt::format("leaf{}-{}", leaf / 3 + 1, leaf % 3 + 1), 12);
            topology.connect(topology.node(spine).ports[leaf + 1], topology.node(node).ports[12]);
            for (int host = 1; host <= 6; ++host)
                plug(fmt::format("gpu{} HCA-{}", leaf / 3 * 10 + host, leaf % 3 + 1), topology.node(node).ports[host]);
        }
    }

    NodeIndex add(NodeType type, const std::string& name, std::uint8_t ports)
    {
        const NodeIndex node = topology.addNode(0x100 + topology.nodes().size(), type, ports);
        topology.node(node).name = topology.node(node).description = name;
        return node;
    }

    void plug(const std::string& name, PortIndex leafPort)
    {
        topology.connect(topology.node(add(NodeType::Adapter, name, 1)).ports[1], leafPort);
    }

    PortIndex port(std::string_view name, std::uint8_t number = 1) const
    {
        return std::ranges::find(topology.nodes(), name, &Node::name)->ports[number];
    }

    void remove(PortIndex linked)
    {
        removeCable(topology, linked);
        topology.node(topology.port(linked).node).present = false;
    }

    Topology topology;
};

TEST_F(RailedFabric, TwoSwappedCablesAreOneFindingThatSaysWhereEachBelongs)
{
    EXPECT_THAT(cablingFindings(topology, "wrong-rail"), IsEmpty());
    swapCables(topology, port("gpu2 HCA-1"), port("gpu14 HCA-3"));
    const Findings findings = cablingFindings(topology, "wrong-rail");
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].summary, "The cables of gpu2 HCA-1 and gpu14 HCA-3 are crossed.");
    EXPECT_THAT(findings[0].evidence[0], HasSubstr("cabled to leaf2-3 port 4, and belongs on leaf1-1 port 2"));
    EXPECT_THAT(findings[0].ports, testing::IsSupersetOf({port("gpu2 HCA-1"), port("gpu14 HCA-3")}));
}

TEST_F(RailedFabric, AnAdapterInAnotherPodIsMisplacedThoughOnItsRail)
{
    swapCables(topology, port("gpu3 HCA-2"), port("gpu25 HCA-2"));
    const Findings findings = cablingFindings(topology, "wrong-rail");
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].summary, "The cables of gpu3 HCA-2 and gpu25 HCA-2 are crossed.");
}

TEST_F(RailedFabric, StorageFollowsNoRail)
{
    for (std::uint8_t host = 0; host < 3; ++host) {
        plug(fmt::format("store{} mlx5_0", host), port(fmt::format("leaf{}-2", host + 1), 8));
        plug(fmt::format("store{} mlx5_1", host), port(fmt::format("leaf{}-3", host + 1), 8));
    }
    for (const char* kind : {"wrong-rail", "missing-adapter", "missing-switch"})
        EXPECT_THAT(cablingFindings(topology, kind, Severity::Info), IsEmpty()) << kind;
}

TEST_F(RailedFabric, AHostThatLacksAnAdapterIsToldFromOneThatHasNotNamedIt)
{
    remove(port("gpu12 HCA-3"));
    topology.node(topology.port(port("gpu13 HCA-3")).node).description = "MT4129 ConnectX7 Mellanox Technologies";
    const Findings findings = cablingFindings(topology, "missing-adapter");
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].summary, "gpu12 has 2 of the 3 adapters that hosts like it have.");
    EXPECT_EQ(findings[0].ports.front(), port("leaf2-3", 2));
    EXPECT_EQ(cablingFindings(topology, "factory-names", Severity::Info).at(0).ports.size(), 1U);
}

TEST_F(RailedFabric, TheLastLeafIsMissedByItsHostsAndIsOneFinding)
{
    for (int host = 21; host <= 26; ++host)
        remove(port(fmt::format("gpu{} HCA-3", host)));
    remove(port("leaf3-3", 12));
    const Findings findings = cablingFindings(topology, "missing-switch");
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].summary, "The leaf of rail HCA-3 beside leaf3-1 seems to be missing.");
    EXPECT_EQ(findings[0].victims.size(), 6U);
    swapCables(topology, port("gpu24 HCA-1"), port("gpu2 HCA-2"));
    EXPECT_THAT(cablingFindings(topology, "missing-adapter", Severity::Info), IsEmpty());
}

TEST_F(RailedFabric, EachOfTwoAbsentLeavesIsOneFindingWithItsPlaceOnTheSpines)
{
    const NodeIndex second = add(NodeType::Switch, "spine2", 12);
    for (int leaf = 0; leaf < 9; ++leaf)
        topology.connect(topology.node(second).ports[leaf + 1],
                         port(fmt::format("leaf{}-{}", leaf / 3 + 1, leaf % 3 + 1), 11));
    for (const auto& [pod, rail] : {std::pair(1, 2), std::pair(2, 3)}) {
        for (int host = 1; host <= 6; ++host)
            remove(port(fmt::format("gpu{} HCA-{}", (pod - 1) * 10 + host, rail)));
        remove(port(fmt::format("leaf{}-{}", pod, rail), 11));
        remove(port(fmt::format("leaf{}-{}", pod, rail), 12));
    }
    std::map<std::string, std::vector<PortIndex>> places;
    for (const Finding& finding : cablingFindings(topology, "missing-switch"))
        places[finding.summary] = finding.ports;
    EXPECT_THAT(
        places,
        ElementsAre(testing::Pair(HasSubstr("HCA-2 beside leaf1-"), ElementsAre(port("spine", 2), port("spine2", 2))),
                    testing::Pair(HasSubstr("HCA-3 beside leaf2-"), ElementsAre(port("spine", 6), port("spine2", 6)))));
}

TEST_F(RailedFabric, SharedAndDefaultNamesAreOneNote)
{
    plug("ubuntu mlx5_0", port("leaf1-1", 8));
    plug("ubuntu mlx5_0", port("leaf1-1", 9));
    plug("localhost mlx5_0", port("leaf1-1", 10));
    const Findings findings = cablingFindings(topology, "duplicate-names", Severity::Info);
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_THAT(findings[0].summary, testing::EndsWith(": localhost, ubuntu."));
}

TEST(SharedSpeeds, AreOneNoteWhileALinkBelowItsLikeIsAWarning)
{
    Topology tree = sim::buildFatTree({.leaves = 4, .spines = 4, .hostsPerLeaf = 6, .rate = {4, LinkSpeed::Ndr}});
    std::vector<PortIndex> hosts;
    for (const Node& node : tree.nodes()) {
        if (!node.isSwitch() && !node.isAggregationNode())
            hosts.push_back(node.ports[1]);
    }
    const auto slowDown = [&](PortIndex port, LinkSpeed speed) {
        tree.port(port).rate.speed = tree.port(tree.port(port).peer).rate.speed = speed;
    };
    for (const PortIndex host : hosts)
        slowDown(host, LinkSpeed::Hdr);
    slowDown(hosts.back(), LinkSpeed::Edr);
    EXPECT_EQ(cablingFindings(tree, "slow-link").size(), 1U);
    EXPECT_EQ(cablingFindings(tree, "shared-speeds", Severity::Info).at(0).ports.size(), hosts.size() - 1);
}

TEST_F(RealCabling, OnlyTheRailOptimisedClusterHasMiscabledHosts)
{
    for (const auto& file : std::filesystem::directory_iterator(samplePath("topologies"))) {
        const Topology topology = sample(file.path().filename().c_str());
        EXPECT_EQ(cablingFindings(topology, "wrong-rail").size(), file.path().stem() == "ndr-dgx-2025" ? 1U : 0U);
        EXPECT_THAT(cablingFindings(topology, "missing-adapter"), IsEmpty()) << file.path();
    }
    const Topology dgx = sample("ndr-dgx-2025.topo");
    EXPECT_THAT(cablingFindings(dgx, "wrong-rail").at(0).summary,
                testing::AllOf(HasSubstr("b08-p1-dgx-08-c01 HCA-5"), HasSubstr("b08-p1-dgx-08-c01 HCA-6")));
    EXPECT_EQ(cablingFindings(dgx, "factory-names", Severity::Info).at(0).ports.size(), 69U);
    EXPECT_THAT(
        cablingFindings(dgx, "missing-switch").at(0).evidence,
        ElementsAre(testing::StartsWith("10 named hosts"), HasSubstr("localhost, 7 with factory names"), testing::_));
}

bool isNamedIn(const Findings& findings, PortIndex port)
{
    return std::ranges::any_of(findings, [&](const Finding& each) { return std::ranges::count(each.ports, port) > 0; });
}

TEST_F(RealCabling, NineteenOfTwentyRandomSwapsAndPullsAreNamed)
{
    constexpr int trials = 60;
    for (const char* file : {"ndr-dgx-2025.topo", "edr-lassen-2019.topo"}) {
        const Topology whole = sample(file);
        const Structure& structure = structureOf(whole);
        const auto railOf = [&](PortIndex port) { return structure.nodes[whole.port(port).node].rail; };
        std::vector<PortIndex> adapters;
        std::vector<PortIndex> uplinks;
        for (NodeIndex node = 0; node < whole.nodes().size(); ++node) {
            if (structure.tiers.tier[node] == 1)
                std::ranges::copy(uplinksOf(whole, structure.tiers, node), std::back_inserter(uplinks));
            else if (!whole.node(node).isSwitch() && !whole.node(node).isAggregationNode())
                adapters.push_back(whole.node(node).ports[1]);
        }
        std::mt19937_64 random(1);
        int swapsNamed = 0;
        int pullsNamed = 0;
        int farEndsNamed = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Topology changed = whole;
            const PortIndex first = adapters[random() % adapters.size()];
            PortIndex second = first;
            while (railOf(second) == railOf(first))
                second = adapters[random() % adapters.size()];
            swapCables(changed, first, second);
            const PortIndex pulled = uplinks[random() % uplinks.size()];
            removeCable(changed, pulled);
            const Findings crossed = cablingFindings(changed, "wrong-rail");
            const Findings gaps = cablingFindings(changed, "uneven-uplinks");
            swapsNamed += isNamedIn(crossed, first) || isNamedIn(crossed, second) ? 1 : 0;
            pullsNamed += isNamedIn(gaps, pulled) ? 1 : 0;
            farEndsNamed += isNamedIn(gaps, whole.port(pulled).peer) ? 1 : 0;
        }
        for (const int named : {swapsNamed, pullsNamed, farEndsNamed})
            EXPECT_GE(20 * named, 19 * trials) << file;
    }
}

} // namespace
} // namespace ibscope::test
