// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/topology.h"

#include <gtest/gtest.h>

namespace ibscope {
namespace {

TEST(NodeNames, PortsOfNodesWithAFactoryNameAreToldApart)
{
    Topology topology;
    const auto firstPortOf = [&topology](Guid guid, const char* name) {
        const NodeIndex node = topology.addNode(guid, NodeType::Switch, 1);
        topology.node(node).name = name;
        return describePort(topology, topology.node(node).ports[1]);
    };
    EXPECT_EQ(firstPortOf(0xfc6a1c030091cf00, "Quantum-2 Mellanox Technologies"), "Quantum-2 91cf00 port 1");
    EXPECT_EQ(firstPortOf(0xfc6a1c0300000f40, "Quantum-2 Mellanox Technologies"), "Quantum-2 000f40 port 1");
    EXPECT_EQ(firstPortOf(0xfc6a1c030091f600, "leaf07"), "leaf07 port 1");
}

} // namespace
} // namespace ibscope
