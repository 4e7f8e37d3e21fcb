// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/structure/structure.h"
#include "firstlook.h"
#include "simulator/scenarios/blueprints.h"

#include <algorithm>
#include <random>
#include <set>

namespace ibscope::test {
namespace {

/// Of each leaf that has hosts.
std::vector<std::vector<PortIndex>> leafUplinks(const Topology& topology)
{
    const Tiers tiers = findTiers(topology);
    std::vector<std::vector<PortIndex>> leaves;
    for (NodeIndex node = 0; node < topology.nodes().size(); ++node) {
        if (tiers.tier[node] == 1 && std::ranges::count(tiers.home, node) > 1)
            leaves.push_back(uplinksOf(topology, tiers, node));
    }
    return leaves;
}

std::vector<PortIndex> uplinksSaidMissing(const Topology& topology)
{
    std::vector<PortIndex> ports;
    for (const Finding& finding : cablingFindings(topology, "uneven-uplinks")) {
        const auto tierOf = [&](PortIndex port) { return tiersOf(topology).tier[topology.port(port).node]; };
        // The likely far ends follow, on the tier above.
        std::ranges::copy_if(finding.ports, std::back_inserter(ports),
                             [&](PortIndex port) { return tierOf(port) == tierOf(finding.ports.front()); });
    }
    return ports;
}

void expectNamedWhenPulled(Topology topology, const std::vector<PortIndex>& pulled)
{
    for (const PortIndex port : pulled)
        removeCable(topology, port);
    EXPECT_THAT(uplinksSaidMissing(topology), testing::UnorderedElementsAreArray(pulled));
}

/// Whether every switch is cabled like all others of its tier, with equally many cables to each switch above it.
bool isRegularTree(const Topology& topology, const Tiers& tiers)
{
    std::map<std::uint8_t, std::set<std::vector<unsigned>>> layouts;
    std::map<std::uint8_t, std::set<std::size_t>> parallel;
    for (NodeIndex node = 0; node < topology.nodes().size(); ++node) {
        if (tiers.tier[node] == 0 || tiers.tier[node] == tiers.highest)
            continue;
        std::vector<unsigned> numbers;
        std::map<NodeIndex, std::size_t> cables;
        for (const PortIndex port : uplinksOf(topology, tiers, node)) {
            numbers.push_back(topology.port(port).number);
            ++cables[topology.port(topology.port(port).peer).node];
        }
        layouts[tiers.tier[node]].insert(numbers);
        for (const auto& [above, count] : cables)
            parallel[tiers.tier[node]].insert(count);
    }
    const auto isOne = [](const auto& entry) { return entry.second.size() == 1; };
    return std::ranges::all_of(layouts, isOne) && std::ranges::all_of(parallel, isOne) &&
           layouts.size() == parallel.size();
}

/// Pulls the uplinks in a random order. Only a tree that is whole again, with thinner cabling, may pass as healthy.
void expectPullingNeverHelps(Topology topology, std::vector<PortIndex> uplinks, std::size_t most, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    std::ranges::shuffle(uplinks, random);
    const Tiers tiers = findTiers(topology);
    for (std::size_t pulled = 0; pulled < std::min(most, uplinks.size()); ++pulled) {
        removeCable(topology, uplinks[pulled]);
        ASSERT_TRUE(!cablingFindings(topology, "uneven-uplinks").empty() || isRegularTree(topology, tiers))
            << "seed " << seed << ", cables pulled: " << pulled + 1;
    }
}

/// One leaf loses all its uplinks, one by one, and must be named throughout.
void expectLeafStaysNamed(Topology topology, std::vector<PortIndex> uplinks, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    std::ranges::shuffle(uplinks, random);
    for (const PortIndex pulled : uplinks) {
        removeCable(topology, pulled);
        ASSERT_TRUE(
            std::ranges::any_of(uplinksSaidMissing(topology),
                                [&](PortIndex port) { return topology.port(port).node == topology.port(pulled).node; }))
            << "seed " << seed << ", " << describePort(topology, pulled);
    }
}

TEST(Uplinks, EveryLeafMayLackADifferentOne)
{
    for (const unsigned cables : {1U, 2U}) {
        const Topology tree =
            sim::buildFatTree({.leaves = 4, .spines = 4, .hostsPerLeaf = 4, .cablesPerSpine = cables});
        std::vector<PortIndex> pulled;
        for (const auto& uplinks : leafUplinks(tree))
            pulled.push_back(uplinks[pulled.size() * cables]);
        expectNamedWhenPulled(tree, pulled);
    }
}

TEST(Uplinks, TwoLeavesAreEnoughAndALeafMayHaveNone)
{
    const Topology tree = sim::buildFatTree({.cablesPerSpine = 2});
    const auto leaves = leafUplinks(tree);
    expectNamedWhenPulled(tree, {leaves[1][0]});
    expectNamedWhenPulled(tree, {leaves[0][3], leaves[1][3]});
    expectNamedWhenPulled(tree, leaves[1]);
}

TEST(Uplinks, ASpineThatAllLeavesLackLeavesAGap)
{
    Topology tree = sim::buildFatTree({.leaves = 3, .spines = 4});
    std::vector<PortIndex> pulled;
    for (const auto& uplinks : leafUplinks(tree))
        pulled.push_back(uplinks[1]);
    tree.node(tree.port(tree.port(pulled[0]).peer).node).present = false;
    expectNamedWhenPulled(tree, pulled);
    for (const PortIndex port : pulled)
        removeCable(tree, port);
    EXPECT_EQ(cablingFindings(tree, "uneven-uplinks").size(), 1U);
}

TEST(Uplinks, WhatAllLackIsOneFindingBesideWhatEachLacksAlone)
{
    for (const std::size_t unlucky : {0, 2}) {
        Topology tree = sim::buildFatTree({.leaves = 4, .spines = 5});
        const auto leaves = leafUplinks(tree);
        tree.node(tree.port(tree.port(leaves[0][2]).peer).node).present = false;
        std::vector<PortIndex> pulled{leaves[unlucky][0]};
        for (const auto& uplinks : leaves)
            pulled.push_back(uplinks[2]);
        expectNamedWhenPulled(tree, pulled);
        for (const PortIndex port : pulled)
            removeCable(tree, port);
        const Findings findings = cablingFindings(tree, "uneven-uplinks");
        ASSERT_EQ(findings.size(), 2U);
        EXPECT_EQ(findings[0].summary, "4 switches lack the same uplinks, 1 on each.");
        EXPECT_EQ(findings[1].ports.front(), leaves[unlucky][0]);
    }
}

TEST_F(RealCabling, AnAbsentChipOfADirectorIsNotAFindingOnEachOfItsNeighbours)
{
    for (const char* chip : {"MF0;lassen-ibcore2-mgt1:CS7500/L01/U1", "MF0;lassen-ibcore2-mgt1:CS7500/S09/U1"}) {
        Topology lassen = sample("edr-lassen-2019.topo");
        const auto absent = static_cast<NodeIndex>(std::ranges::find(lassen.nodes(), chip, &Node::description) -
                                                   lassen.nodes().begin());
        for (const PortIndex port : lassen.node(absent).ports) {
            if (lassen.port(port).peer != noPort)
                removeCable(lassen, port);
        }
        lassen.node(absent).present = false;
        // The file itself lacks one uplink.
        EXPECT_EQ(cablingFindings(lassen, "uneven-uplinks").size(), 2U) << chip;
    }
}

TEST(Uplinks, ALeafThatIsOutOfSightLeavesItsPlaceEmpty)
{
    Topology tree = sim::buildFatTree({.leaves = 6, .spines = 3, .cablesPerSpine = 2});
    const std::vector<PortIndex> uplinks = leafUplinks(tree)[2];
    std::vector<PortIndex> farEnds;
    for (const PortIndex port : uplinks) {
        farEnds.push_back(tree.port(port).peer);
        removeCable(tree, port);
    }
    EXPECT_THAT(cablingFindings(tree, "missing-switch"), testing::IsEmpty());
    tree.node(tree.port(uplinks[0]).node).present = false;
    const Findings findings = cablingFindings(tree, "missing-switch");
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_THAT(findings[0].ports, testing::UnorderedElementsAreArray(farEnds));
}

TEST(Uplinks, APartialViewLacksNone)
{
    Topology tree = sim::buildFatTree({.leaves = 4});
    removeCable(tree, leafUplinks(tree)[0][0]);
    tree.limits.partial = true;
    EXPECT_THAT(uplinksSaidMissing(tree), testing::IsEmpty());
}

TEST(Uplinks, PullingNeverMakesAGeneratedFabricLookBetter)
{
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Topology tree = sim::buildFatTree(seed % 4 == 0 ? sim::FatTree{.spines = 3, .cablesPerSpine = 2}
                                                              : sim::randomFatTree(seed));
        ASSERT_THAT(cablingFindings(tree, "uneven-uplinks", Severity::Info), testing::IsEmpty()) << seed;
        const Tiers tiers = findTiers(tree);
        std::vector<PortIndex> all;
        for (NodeIndex node = 0; node < tree.nodes().size(); ++node)
            std::ranges::copy(uplinksOf(tree, tiers, node), std::back_inserter(all));
        expectPullingNeverHelps(tree, all, all.size(), seed);
        expectLeafStaysNamed(tree, leafUplinks(tree)[seed % 2], seed);
    }
}

TEST_F(RealCabling, GapsAndSlowLinksAreThoseThatTheFilesHave)
{
    struct Count {
        const char* file;
        std::size_t switches;
        std::size_t uplinks;
        std::size_t slowLinks;
    };
    for (const auto& [file, switches, uplinks, slowLinks] : {Count{"ndr-dgx-2025.topo", 12, 26, 0},
                                                             {"edr-lassen-2019.topo", 1, 1, 0},
                                                             {"fdr10-qdr-sx6036-2014.topo", 1, 1, 0},
                                                             {"ndr-ibdiagnet-2025.topo", 0, 0, 0},
                                                             {"qdr-avakas-2016.ports", 0, 0, 1},
                                                             {"qdr-ddr-psmn-x5-2020.topo", 0, 0, 0},
                                                             {"edr-mixed-warning-2016.topo", 0, 0, 1},
                                                             {"sdr-manpage-grouped-lmc1-2007.topo", 0, 0, 2}}) {
        const Topology topology = sample(file);
        EXPECT_EQ(cablingFindings(topology, "uneven-uplinks").size(), switches) << file;
        EXPECT_EQ(uplinksSaidMissing(topology).size(), uplinks) << file;
        // Its leaves are named 01-01 to 04-08, without 03-01.
        EXPECT_EQ(cablingFindings(topology, "missing-switch").size(),
                  std::string_view(file).starts_with("ndr-dgx") ? 1U : 0U)
            << file;
        EXPECT_EQ(cablingFindings(topology, "slow-link", Severity::Info).size(), slowLinks) << file;
    }
}

TEST_F(RealCabling, PullingNeverMakesAFabricLookBetter)
{
    for (const char* file : {"ndr-dgx-2025.topo", "edr-lassen-2019.topo", "fdr10-qdr-sx6036-2014.topo",
                             "ndr-ibdiagnet-2025.topo", "qdr-avakas-2016.ports", "qdr-ddr-psmn-x5-2020.topo"}) {
        SCOPED_TRACE(file);
        const Topology topology = sample(file);
        const auto leaves = leafUplinks(topology);
        std::vector<PortIndex> all;
        for (const auto& uplinks : leaves)
            all.insert(all.end(), uplinks.begin(), uplinks.end());
        const std::uint64_t seeds = all.size() > 100 ? 1 : 6;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            expectPullingNeverHelps(topology, all, all.size() > 100 ? 30 : all.size(), seed);
            expectLeafStaysNamed(topology, leaves[seed], seed);
        }
    }
}

/// A switch with an adapter on each of these ports, as a file gives it: without states or enabled rates.
Topology switchWithHosts(std::uint8_t portCount, const std::map<std::uint8_t, LinkRate>& hosts)
{
    Topology topology;
    topology.addNode(1, NodeType::Switch, portCount);
    topology.port(0).lid = 1000;
    for (const auto& [number, rate] : hosts) {
        const PortIndex host = topology.node(topology.addNode(0x100 + number, NodeType::Adapter, 1)).ports[1];
        topology.connect(number, host);
        topology.port(number).rate = topology.port(host).rate = rate;
        topology.port(host).lid = number;
    }
    return topology;
}

std::vector<PortIndex> firstPortsOf(const Findings& findings)
{
    std::vector<PortIndex> ports;
    for (const Finding& finding : findings)
        ports.push_back(finding.ports.front());
    std::ranges::sort(ports);
    return ports;
}

TEST(SlowLinks, AreWarningsWithoutDeviceIdsAndHoweverManyHaveFallenBack)
{
    const LinkRate qdr{4, LinkSpeed::Qdr};
    const LinkRate sdr{4, LinkSpeed::Sdr};
    const auto slowAmong = [](const std::map<std::uint8_t, LinkRate>& hosts) {
        return firstPortsOf(cablingFindings(switchWithHosts(36, hosts), "slow-link"));
    };
    EXPECT_THAT(slowAmong({{1, qdr}, {2, qdr}, {3, qdr}, {4, {4, LinkSpeed::Ddr}}}), testing::ElementsAre(4));
    EXPECT_THAT(slowAmong({{1, qdr}, {2, sdr}, {3, sdr}, {4, {1, LinkSpeed::Qdr}}}), testing::ElementsAre(2, 3, 4));
    EXPECT_THAT(slowAmong({{1, sdr}, {2, {4, LinkSpeed::Ddr}}}), testing::IsEmpty());
}

TEST(SlowLinks, TheHalvesOfASplitCageAreNotNarrow)
{
    const LinkRate whole{4, LinkSpeed::Hdr};
    const LinkRate half{2, LinkSpeed::Hdr};
    const auto slowAmong = [&](std::uint8_t portCount, std::map<std::uint8_t, LinkRate> hosts) {
        for (std::uint8_t number = 1; number < 20; number += 2)
            hosts[number] = whole;
        return firstPortsOf(cablingFindings(switchWithHosts(portCount, hosts), "slow-link", Severity::Info));
    };
    EXPECT_THAT(slowAmong(81, {{31, half}, {32, half}, {34, half}}), testing::IsEmpty());
    EXPECT_THAT(slowAmong(41, {{31, half}, {32, half}}), testing::ElementsAre(31, 32));
    EXPECT_THAT(slowAmong(81, {{31, half}}), testing::ElementsAre(31));
    EXPECT_THAT(slowAmong(81, {{31, half}, {32, {1, LinkSpeed::Hdr}}}), testing::ElementsAre(32));
}

TEST(MissingLids, AreFoundUnlessTheManagerOrTheLinkStateExplainsThem)
{
    const LinkRate rate{4, LinkSpeed::Hdr};
    Topology topology = switchWithHosts(8, {{1, rate}, {2, rate}, {3, rate}});
    const auto withoutLid = [&] { return firstPortsOf(cablingFindings(topology, "missing-lid")); };
    EXPECT_THAT(withoutLid(), testing::IsEmpty());
    const PortIndex host = topology.port(2).peer;
    topology.port(0).lid = topology.port(host).lid = 0;
    EXPECT_THAT(withoutLid(), testing::ElementsAre(0, host));

    for (PortIndex port = 0; port < topology.ports().size(); ++port)
        topology.port(port).state = port == 0 || topology.port(port).linked() ? PortState::Active : PortState::Down;
    EXPECT_THAT(withoutLid(), testing::ElementsAre(0, host));
    topology.port(host).state = PortState::Init;
    EXPECT_THAT(withoutLid(), testing::ElementsAre(0));
    topology.subnetManager = SubnetManager::Missing;
    EXPECT_THAT(withoutLid(), testing::IsEmpty());
}

TEST(DuplicateLids, ThePlanesOfOneAdapterMayShareALid)
{
    const auto clashesWith = [](LinkRate rate, Guid secondAdapter) {
        Topology topology;
        for (std::uint8_t plane = 1; plane <= 2; ++plane) {
            const PortIndex host =
                topology.node(topology.addNode(plane == 1 ? 0x10 : secondAdapter, NodeType::Adapter, 2)).ports[plane];
            const PortIndex far = topology.node(topology.addNode(plane, NodeType::Switch, 1)).ports[1];
            topology.connect(host, far);
            topology.port(host).rate = topology.port(far).rate = rate;
            topology.port(host).lid = 20;
        }
        return cablingFindings(topology, "duplicate-lid").size();
    };
    EXPECT_EQ(clashesWith({1, LinkSpeed::Xdr}, 0x10), 0U);
    EXPECT_EQ(clashesWith({1, LinkSpeed::Xdr}, 0x11), 1U);
    EXPECT_EQ(clashesWith({4, LinkSpeed::Ndr}, 0x10), 1U);
}

} // namespace
} // namespace ibscope::test
