// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/recording.h"
#include "knownfabric.h"

#include <algorithm>

namespace ibscope::test {

/// A minute of an idle tree of four pods, each with four leaves and four spines. At second 10:
/// - leaf5 of pod 2 leaves with its hosts;
/// - leaf2 of pod 3 loses an uplink, and leaf0 of pod 1 its first host;
/// - an uplink of leaf3 in pod 4 drops to one lane, and one of leaf7 beside it to Initialize.
inline void recordBreakdown(const std::filesystem::path& path)
{
    Topology topology = FabricSketch::fatTree(4, 4).topology;
    for (PortIndex port = 0; port < topology.ports().size(); ++port)
        topology.port(topology.endportOf(port)).lid = Lid(topology.port(port).node + 1);
    const auto portsOf = [&topology](std::string_view name) {
        return std::ranges::find(topology.nodes(), name, &Node::name)->ports;
    };
    const auto atBothEnds = [&topology](PortIndex port, const auto& change) {
        for (const PortIndex end : {port, topology.port(port).peer})
            change(topology.port(end));
    };
    const auto unplug = [&](PortIndex port) {
        Node& far = topology.node(topology.port(topology.port(port).peer).node);
        far.present = far.isSwitch();
        atBothEnds(port, [](Port& end) {
            std::tie(end.state, end.physicalState) = std::pair(PortState::Down, PhysicalState::Polling);
        });
        topology.disconnect(port);
    };
    const auto recorder = Recorder::create({.path = path});
    require(recorder);
    TopologyPtr current;
    for (int second = 0; second <= 60; second += 2) {
        if (second == 10) {
            for (std::size_t number = 1; number <= 8; ++number)
                unplug(portsOf("leaf5")[number]);
            topology.node(topology.port(portsOf("leaf5")[0]).node).present = false;
            unplug(portsOf("leaf2")[5]);
            unplug(portsOf("leaf0")[1]);
            atBothEnds(portsOf("leaf3")[6], [](Port& end) { end.rate.lanes = 1; });
            atBothEnds(portsOf("leaf7")[8], [](Port& end) { end.state = PortState::Init; });
        }
        if (second == 0 || second == 10) {
            ++topology.version;
            require((*recorder)->append(current = std::make_shared<Topology>(topology)));
        }
        auto sweep = std::make_shared<Sweep>(Sweep{knownTime(second), knownTime(second), current});
        for (const Port& port : current->ports()) {
            PortSample& sample = sweep->ports.emplace_back();
            sample.trafficTime = sample.errorTime = sweep->started;
            if (port.linked()) {
                sample.states.fill(SampleState::Valid);
                sweep->portsAnswered = ++sweep->portsAsked;
            }
        }
        require((*recorder)->append(SweepPtr(sweep)));
    }
    require((*recorder)->finish());
}

} // namespace ibscope::test
