// SPDX-License-Identifier: GPL-3.0-or-later
// Structure and acceptance at 100,000 linked ports, with rails, directors and factory names as real fabrics have them.
#include "analysis/findings.h"
#include "fabric/structure/structure.h"
#include "simulator/scenarios/blueprints.h"

#include <benchmark/benchmark.h>

namespace ibscope {
namespace {

constexpr unsigned adapters = 17 * 1024;
constexpr unsigned rails = 8;
constexpr unsigned hostsOnALeaf = 32;
constexpr unsigned faultsOfAKind = 20;

void describeAs(Topology& topology, NodeIndex node, const std::string& description)
{
    topology.node(node).name = topology.node(node).description = description;
}

void unplug(Topology& topology, PortIndex port)
{
    for (const PortIndex end : {port, topology.port(port).peer}) {
        topology.port(end).physicalState = PhysicalState::Polling;
        topology.port(end).state = PortState::Down;
    }
    topology.disconnect(port);
}

/// Each run of eight leaves serves 32 hosts. Some hosts have two rails crossed, and some leaves lack an uplink.
Topology railedFatTree()
{
    Topology topology = sim::buildFatTree(sim::fatTreeFor(adapters));
    std::vector<PortIndex> adapterPorts;
    std::vector<NodeIndex> leaves;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        const std::string name = topology.node(index).name;
        if (name.starts_with("leaf")) {
            leaves.push_back(index);
            describeAs(topology, index, fmt::format("MF0;{}:MQM9700/U1", name));
        } else if (name.starts_with("spine")) {
            describeAs(topology, index, "Quantum-2 Mellanox Technologies");
        } else if (name.starts_with("core")) {
            describeAs(topology, index, fmt::format("MF0;core{}:MCS9500/L{:02}/U1", index / 32, index % 32 + 1));
        } else {
            const std::size_t leaf = adapterPorts.size() / hostsOnALeaf;
            const std::size_t host = leaf / rails * hostsOnALeaf + adapterPorts.size() % hostsOnALeaf;
            describeAs(topology, index, fmt::format("gpu{:04} mlx5_{}", host, leaf % rails));
            adapterPorts.push_back(topology.node(index).ports[1]);
        }
    }
    for (unsigned fault = 0; fault < faultsOfAKind; ++fault) {
        const unsigned leaf = 3 * rails * fault;
        const PortIndex first = adapterPorts[leaf * hostsOnALeaf];
        const PortIndex second = adapterPorts[(leaf + 1) * hostsOnALeaf];
        const PortIndex firstPeer = topology.port(first).peer;
        topology.connect(first, topology.port(second).peer);
        topology.connect(second, firstPeer);
        unplug(topology, topology.node(leaves[leaf]).ports[hostsOnALeaf + 1 + fault]);
    }
    return topology;
}

/// Gives `work` a new copy each time, since a topology keeps its structure.
template <typename Work>
void onNewTopologies(benchmark::State& state, Work work)
{
    const Topology original = railedFatTree();
    state.counters["linked_ports"] = static_cast<double>(std::ranges::count_if(original.ports(), &Port::linked));
    TopologyPtr topology;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        topology = std::make_shared<const Topology>(original);
        state.ResumeTiming();
        if (!work(topology))
            return state.SkipWithError("the result is not that of this fabric");
    }
}

void structureAlone(benchmark::State& state)
{
    onNewTopologies(state, [](const TopologyPtr& topology) {
        const Structure& found = structureOf(*topology);
        return found.hosts.size() == adapters / rails && found.rails.size() == rails &&
               found.pods.size() == adapters / rails / hostsOnALeaf;
    });
}

/// All that `check` does with a file once it is read.
void structureAndAcceptance(benchmark::State& state)
{
    onNewTopologies(state, [](const TopologyPtr& topology) {
        Analyzer analyzer;
        analyzer.observe(topology);
        analyzer.observe(SourceStatus{.phase = SourceStatus::Phase::Finished, .origin = {}, .problem = {}});
        const Findings findings = analyzer.findings(adapters);
        return std::ranges::count(findings, Severity::Warning, &Finding::severity) == 2 * faultsOfAKind;
    });
}

BENCHMARK(structureAlone)->Unit(benchmark::kMillisecond);
BENCHMARK(structureAndAcceptance)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ibscope

BENCHMARK_MAIN();
