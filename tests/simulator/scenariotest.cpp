// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/explorer.h"
#include "files/import/fabricfile.h"
#include "probe.h"
#include "support/paths.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace ibscope::test {
namespace {

using CableEnds = std::set<std::tuple<PortId, PortId, std::string>>;

CableEnds cableEndsOf(const Topology& topology)
{
    CableEnds ends;
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (const PortIndex peer = topology.port(port).peer; peer != noPort)
            ends.emplace(topology.idOf(port), topology.idOf(peer), rateName(topology.port(port).rate));
    }
    return ends;
}

Topology surveyOf(Transport& transport, DiscoveryMethod method = DiscoveryMethod::DirectedRoute)
{
    Engine engine(transport);
    Explorer explorer(engine, method);
    explorer.survey(Priority::Normal, [](const Result<void>& done) { EXPECT_TRUE(done) << done.error().message; });
    EXPECT_TRUE(engine.drain());
    return explorer.topology();
}

TEST(SimulatedScenario, FatTreesHaveTheirStatedSizes)
{
    const auto sizeOf = [](unsigned hosts) {
        const Topology topology = sim::buildFatTree(sim::fatTreeFor(hosts));
        return std::pair<long, long>(std::ranges::count_if(topology.nodes(), &Node::isSwitch),
                                     std::ranges::count_if(topology.ports(), &Port::linked));
    };
    EXPECT_EQ(sizeOf(2), std::pair(3L, 8L));
    EXPECT_EQ(sizeOf(2048), std::pair(64L + 32, 8192L));
    EXPECT_EQ(sizeOf(16384), std::pair(512L + 512 + 256, 6L * 16384));
}

TEST(SimulatedScenario, BadNamesSayWhatIsAllowed)
{
    for (const char* what :
         {"fat-tree:", "fat-tree:1", "fat-tree:-4", "fat-tree:32769", "fat-tree:99999999999999999999999"})
        EXPECT_THAT(simulateScenario(what, {}).error().message, testing::HasSubstr("from 2 to 32768"));
    EXPECT_THAT(simulateScenario("dmeo", {}).error().message, testing::HasSubstr("demo, busy, legacy"));
    EXPECT_FALSE(simulateTopology({}, {}));
}

TEST(SimulatedScenario, DiscoveryFindsTheTruthBothWays)
{
    for (const char* what : {"demo", "legacy", "fat-tree:37"}) {
        const SimulatedFabric fabric = SimulatedFabric::fromScenario(what).value();
        for (const DiscoveryMethod method : {DiscoveryMethod::DirectedRoute, DiscoveryMethod::SubnetAdministrator})
            EXPECT_EQ(cableEndsOf(surveyOf(*fabric.attach(), method)), cableEndsOf(fabric.topology())) << what;
        EXPECT_EQ(fabric.statistics().sets, 0U);
    }
}

TEST(SimulatedScenario, ARingWithLoopsAndNoLidsComesToLife)
{
    Topology ring;
    const auto join = [&](PortId first, PortId second) { ring.connect(*ring.findPort(first), *ring.findPort(second)); };
    ring.addNode(0x900, NodeType::Adapter, 1);
    for (Guid i = 0; i < 7; ++i) {
        ring.addNode(0x100 + 0x10 * i, NodeType::Switch, 6);
        ring.addNode(0x200 + 0x10 * i, NodeType::Adapter, 2);
    }
    for (Guid i = 0; i < 7; ++i) {
        join({0x100 + 0x10 * i, 1}, {0x100 + 0x10 * ((i + 1) % 7), 2});
        join({0x100 + 0x10 * i, 3}, {0x200 + 0x10 * i, 2});
    }
    join({0x100, 5}, {0x100, 6});
    ring.port(*ring.findPort({0x230, 2})).lid = 3;

    const auto transport = simulateTopology(ring, {.fast = true}).value();
    const SimulatedFabric fabric = SimulatedFabric::behind(*transport).value();
    EXPECT_EQ(cableEndsOf(surveyOf(*transport)).size(), 2U * 15);
    EXPECT_EQ(fabric.lidOf({0x230, 2}), 3);
    for (Guid i = 1; i < 7; ++i) {
        EXPECT_EQ(fabric.route({0x200, 2}, {0x200 + 0x10 * i, 2}).size(), 2 + std::min(i, 7 - i));
        EXPECT_GT(fabric.load({0x200 + 0x10 * i, 2}).share, 0);
    }
}

TEST(SimulatedScenario, FabricsWithoutSwitchesOrWithoutHostsWork)
{
    for (const NodeType type : {NodeType::Adapter, NodeType::Switch}) {
        Topology pair;
        pair.addNode(0x10, type, 1);
        EXPECT_EQ(surveyOf(*simulateTopology(pair, {.fast = true}).value()).nodes().size(), 1U);
        pair.addNode(0x20, type, 1);
        pair.connect(*pair.findPort({0x10, 1}), *pair.findPort({0x20, 1}));
        const auto transport = simulateTopology(pair, {.fast = true}).value();
        EXPECT_EQ(cableEndsOf(surveyOf(*transport)).size(), 2U);
        EXPECT_EQ(SimulatedFabric::behind(*transport)->route({0x10, 1}, {0x20, 1}).size(), 1U);
    }
}

TEST(SimulatedScenario, PublishedTopologiesAreFoundAgainAndFullyRouted)
{
    if (!std::filesystem::is_directory(samplePath("topologies")))
        GTEST_SKIP() << "The public samples are missing";
    for (const auto& entry : std::filesystem::directory_iterator(samplePath("topologies"))) {
        SCOPED_TRACE(entry.path());
        const TopologyPtr file = readFabricFile(entry.path()).value().topology;
        const auto transport = simulateTopology(*file, {.fast = true}).value();
        const CableEnds ends = cableEndsOf(*file);
        if (ends.empty())
            continue;
        EXPECT_EQ(cableEndsOf(surveyOf(*transport)), ends);
        const SimulatedFabric fabric = SimulatedFabric::behind(*transport).value();
        const Topology truth = fabric.topology();
        const PortId local = truth.idOf(truth.localPort);
        for (const auto& [port, peer, rate] : ends)
            ASSERT_TRUE(port == local || !fabric.route(local, port).empty());
    }
}

TEST(SimulatedScenario, TheComparisonDevicesHaveAValueInEveryCounter)
{
    const SimulatedFabric fabric = SimulatedFabric::fromScenario("demo", {.frozen = true}).value();
    const Topology topology = fabric.topology();
    unsigned checked = 0;
    for (const Node& node : topology.nodes()) {
        const PortId port{node.guid, 1};
        if (const Lid lid = fabric.lidOf(port); lid > 6 && (lid < 13 || lid > 18))
            continue;
        ++checked;
        for (const Attribute& group : allAttributes()) {
            // These follow from a link's bit error rate, and test-mstflint gives each a value of its own.
            if (group.madClass == MadClass::Vendor)
                continue;
            std::set<std::uint64_t> values;
            for (const std::size_t position : counterFields(group)) {
                const Field& field = group.fields[position];
                const std::uint64_t value = fabric.fieldValue(port, group.id, field.name);
                EXPECT_TRUE(value > 0 && value < allOnes(field.bits)) << node.name << " " << field.name;
                const bool repeatsOnPurpose =
                    field.bits == 2 || (group.id == AttributeId::PortCounters && field.name == "QP1Dropped");
                EXPECT_TRUE(repeatsOnPurpose || values.insert(value).second) << node.name << " " << field.name;
            }
        }
    }
    EXPECT_EQ(checked, 12U);
}

} // namespace
} // namespace ibscope::test
