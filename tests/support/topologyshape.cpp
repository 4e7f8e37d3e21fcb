// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/topologyshape.h"

#include <fmt/format.h>

namespace ibscope::test {

std::set<std::string> shapeOf(const Topology& topology)
{
    const auto nameOf = [&](PortIndex port) {
        return port == noPort ? "nobody"
                              : fmt::format("{:x}[{}]", topology.idOf(port).node, topology.idOf(port).number);
    };
    std::set<std::string> shape;
    for (const Node& node : topology.nodes()) {
        if (node.present) {
            shape.insert(fmt::format("{:x} {} \"{}\" ports {} device {:x}:{:x} enhanced {}", node.guid,
                                     nodeTypeName(node.type), node.description, node.portCount(), node.vendorId,
                                     node.deviceId, node.enhancedPort0));
        }
    }
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        const Port& port = topology.port(index);
        const Port& endport = topology.port(topology.endportOf(index));
        if (port.linked() && topology.nodeOf(index).present) {
            shape.insert(fmt::format("{} guid {:x} lid {} lmc {} -> {} {}", nameOf(index), endport.guid, endport.lid,
                                     endport.lmc, nameOf(port.peer), rateName(port.rate)));
        }
    }
    return shape;
}

std::string differenceBetween(const Topology& actual, const Topology& expected)
{
    std::set<std::string> missing = shapeOf(expected);
    std::string difference;
    for (const std::string& line : shapeOf(actual)) {
        if (missing.erase(line) == 0)
            difference += "unexpected: " + line + "\n";
    }
    for (const std::string& line : missing)
        difference += "missing: " + line + "\n";
    return difference;
}

std::string inconsistencyOf(const Topology& topology)
{
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        const Port& port = topology.port(index);
        if (topology.nodeOf(index).ports.at(port.number) != index)
            return describePort(topology, index) + " is not its node's";
        if (port.peer != noPort && (topology.ports().at(port.peer).peer != index || !port.linked()))
            return describePort(topology, index) + " has half a link";
        if (port.linked() && !topology.nodeOf(index).present)
            return describePort(topology, index) + " is up on a node that has left";
        if (!port.linked() && port.rate != LinkRate{})
            return describePort(topology, index) + " is down and has a rate";
    }
    return {};
}

} // namespace ibscope::test
