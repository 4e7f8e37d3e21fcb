// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/path.h"

#include <gmock/gmock.h>

namespace ibscope {
namespace {

TEST(RouteEnd, ALidOrAPortGuidNamesItsOwnPortOfAnAdapter)
{
    Topology topology;
    const NodeIndex leaf = topology.addNode(0x1000, NodeType::Switch, 2);
    const NodeIndex host = topology.addNode(0x2000, NodeType::Adapter, 2);
    topology.node(host).name = "gpu001 mlx4_0";
    const std::vector<PortIndex> ports = topology.node(host).ports;
    for (const unsigned number : {1U, 2U}) {
        topology.connect(ports[number], topology.node(leaf).ports[number]);
        Port& port = topology.port(ports[number]);
        port.guid = 0x2000 + number;
        port.lid = static_cast<Lid>(4 * number);
        port.lmc = 2;
    }
    EXPECT_EQ(findRouteEnd(topology, "gpu001").value(), ports[1]);
    EXPECT_EQ(findRouteEnd(topology, "7").value(), ports[1]);
    EXPECT_EQ(findRouteEnd(topology, "8").value(), ports[2]);
    EXPECT_EQ(findRouteEnd(topology, "11").value(), ports[2]);
    EXPECT_EQ(findRouteEnd(topology, "0x2002").value(), ports[2]);
    EXPECT_THAT(findRouteEnd(topology, "12").error().message, testing::HasSubstr("No node is called"));
}

} // namespace
} // namespace ibscope
