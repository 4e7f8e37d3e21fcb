// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/structure/structure.h"

#include "files/import/fabricfile.h"
#include "files/search/nodesearch.h"
#include "support/paths.h"

#include <gmock/gmock.h>

#include <set>

namespace ibscope::test {
namespace {

using testing::ElementsAre;

class FabricStructure : public testing::Test {
protected:
    NodeIndex add(NodeType type, const std::string& name)
    {
        const NodeIndex node =
            topology.addNode(0xabc000 + topology.nodes().size(), type, type == NodeType::Switch ? 12 : 1);
        topology.node(node).name = topology.node(node).description = name;
        return node;
    }

    void cable(NodeIndex first, NodeIndex second)
    {
        const auto freePort = [this](NodeIndex node) {
            const auto ports = std::span(topology.node(node).ports).subspan(1);
            return *std::ranges::find(ports, noPort, [this](PortIndex port) { return topology.port(port).peer; });
        };
        topology.connect(freePort(first), freePort(second));
    }

    std::vector<std::string> shortNames(std::span<const NodeIndex> nodes) const
    {
        std::vector<std::string> names;
        for (const NodeIndex node : nodes)
            names.push_back(shortNameOf(topology, node));
        return names;
    }

    bool open(std::string_view sample)
    {
        const auto path = samplePath(fmt::format("topologies/{}", sample));
        if (std::filesystem::exists(path))
            topology = *readFabricFile(path).value().topology;
        return !topology.nodes().empty();
    }

    Topology topology;
};

template <typename Group, typename Members>
std::vector<std::size_t> sizesOf(const std::vector<Group>& groups, Members members)
{
    std::vector<std::size_t> sizes;
    sizes.reserve(groups.size());
    for (const Group& group : groups)
        sizes.push_back((group.*members).size());
    return sizes;
}

TEST_F(FabricStructure, ShortNamesKeepWhatTellsNodesApart)
{
    std::vector<NodeIndex> nodes;
    for (const char* name : {"MF0;leaf07:MQM9700/U1", "MF0;core:CS7500/L12/U2", "SwitchIB Mellanox Technologies",
                             "SUN DCS 36P QDR rack1-ib2 192.0.2.3", "Voltaire 4036 # ib3",
                             "Voltaire 4036 - 36 QDR ports switch", "Voltaire 4036 - 36 QDR ports switch"})
        nodes.push_back(add(NodeType::Switch, name));
    for (const char* name : {"gpu1 mlx5_0", "Intel Infiniband HCA cn01", "MT4129 ConnectX7   Mellanox Technologies",
                             "ubuntu HCA-1", "ubuntu HCA-1", "gpu2  MT4119 ConnectX5", "gpu3 MT4119 ConnectX5 left"})
        nodes.push_back(add(NodeType::Adapter, name));
    EXPECT_THAT(shortNames(nodes),
                ElementsAre("leaf07", "core L12/U2", "SwitchIB abc002", "rack1-ib2", "ib3", "Voltaire 4036 abc005",
                            "Voltaire 4036 abc006", "gpu1 mlx5_0", "cn01", "ConnectX7 abc009", "ubuntu HCA-1 abc00a",
                            "ubuntu HCA-1 abc00b", "gpu2", "gpu3 MT4119 ConnectX5 left"));
    EXPECT_THAT(sizesOf(structureOf(topology).sharedNames, &Host::adapters), ElementsAre(2));

    topology.node(nodes[10]).present = false;
    EXPECT_EQ(shortNameOf(topology, nodes[11]), "ubuntu HCA-1") << "a replaced adapter leaves its name to the new one";
    EXPECT_EQ(shortNameOf(topology, nodes[10]), "ubuntu HCA-1 abc00a");
}

TEST_F(FabricStructure, HostListsMatchNamesAsSitesHaveThem)
{
    const NodeIndex sun = add(NodeType::Switch, "SUN DCS 36P QDR rack1-ib2 192.0.2.3");
    const NodeIndex factory = add(NodeType::Switch, "SwitchIB Mellanox Technologies");
    const NodeIndex qib = add(NodeType::Adapter, "Intel Infiniband HCA cn01");
    const NodeIndex mapped = add(NodeType::Adapter, "MT4119 ConnectX5   Mellanox Technologies");
    applyNames(topology, {{topology.node(mapped).guid, "gpu1  MT4119 ConnectX5"}});
    EXPECT_THAT(selectNodes(topology, "rack1-ib2,cn[01-01],gpu1,SwitchIB abc001")->nodes,
                ElementsAre(sun, qib, mapped, factory));
    EXPECT_THAT(selectNodes(topology, "MT4119,Intel")->unmatched, ElementsAre("MT4119", "Intel"));
}

TEST_F(FabricStructure, ACableToAnotherPodJoinsNoPods)
{
    const NodeIndex spine = add(NodeType::Switch, "spine");
    std::vector<NodeIndex> leaves;
    for (int leaf = 0; leaf < 4; ++leaf)
        cable(spine, leaves.emplace_back(add(NodeType::Switch, fmt::format("leaf{}", leaf))));
    for (int host = 0; host < 12; ++host) {
        // The second pod has the other driver's names, and two second adapters are swapped between the pods.
        const int pod = host / 6;
        cable(add(NodeType::Adapter, fmt::format("gpu{} {}", host, pod == 0 ? "HCA-1" : "mlx5_0")), leaves[2 * pod]);
        cable(add(NodeType::Adapter, fmt::format("gpu{} {}", host, pod == 0 ? "HCA-2" : "mlx5_1")),
              leaves[2 * (host % 6 == 5 ? 1 - pod : pod) + 1]);
    }
    const Structure& structure = structureOf(topology);
    ASSERT_EQ(structure.pods.size(), 2U);
    EXPECT_THAT(shortNames(structure.pods[0].switches), ElementsAre("leaf0", "leaf1"));
    ASSERT_EQ(structure.rails.size(), 2U);
    EXPECT_THAT(shortNames(structure.rails[1].leaves), ElementsAre("leaf1", "leaf3"));
    EXPECT_THAT(shortNames(structure.hosts[10].adapters), ElementsAre("gpu10 mlx5_0", "gpu10 mlx5_1"));
}

TEST_F(FabricStructure, TheChipsOfAQLogicDirectorAreOneChassis)
{
    for (const char* chip : {"S201A", "L107"})
        add(NodeType::Switch, fmt::format("QLogic 12800-180 GUID=0x00066a00e8001310 {}", chip));
    ASSERT_EQ(structureOf(topology).chassis.size(), 1U);
    EXPECT_THAT(shortNames(structureOf(topology).chassis[0].chips),
                ElementsAre("12800-180 001310 L107", "12800-180 001310 S201A"));
}

TEST_F(FabricStructure, ASystemImageThatAdaptersShareMakesNoChassis)
{
    for (const char* name : {"MF0;xdr:Q3400/U1", "MF0;xdr:Q3400/U2"})
        topology.node(add(NodeType::Switch, name)).systemImageGuid = 7;
    ASSERT_EQ(structureOf(topology).chassis.size(), 1U);
    EXPECT_THAT(shortNames(structureOf(topology).chassis[0].chips), ElementsAre("xdr U1", "xdr U2"));
    topology.node(add(NodeType::Adapter, "cn1")).systemImageGuid = 7;
    EXPECT_TRUE(structureOf(topology).chassis.empty());
}

TEST_F(FabricStructure, OfARealRailOptimisedCluster)
{
    if (!open("ndr-dgx-2025.topo"))
        GTEST_SKIP();
    const Structure& structure = structureOf(topology);
    EXPECT_THAT(sizesOf(structure.pods, &Pod::switches), ElementsAre(3, 4, 4, 4, 4, 4, 4, 4));
    EXPECT_THAT(sizesOf(structure.rails, &Rail::leaves), ElementsAre(8, 8, 7, 8));
    EXPECT_EQ(structure.rails[2].name, "HCA-5");
    EXPECT_EQ(structure.hosts.size(), 10U + 11 + 18 + 17 + 18 + 15 + 16 + 14 + 2);
    EXPECT_TRUE(structure.chassis.empty());
}

TEST_F(FabricStructure, OfARealClusterWithDirectors)
{
    if (!open("edr-lassen-2019.topo"))
        GTEST_SKIP();
    const Structure& structure = structureOf(topology);
    EXPECT_THAT(sizesOf(structure.chassis, &Chassis::chips), ElementsAre(48, 42));
    EXPECT_EQ(structure.hosts.size(), 721U);
    EXPECT_THAT(sizesOf(structure.pods, &Pod::switches), testing::AllOf(testing::SizeIs(42), testing::Each(2)));
    std::set<std::string> names;
    for (const NodePlace& place : structure.nodes)
        names.insert(place.shortName);
    EXPECT_EQ(names.size(), topology.nodes().size());
}

} // namespace
} // namespace ibscope::test
