// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/expected/expectedfabric.h"
#include "simulator/scenarios/blueprints.h"
#include "sources/statefolder.h"
#include "support/paths.h"

#include <benchmark/benchmark.h>

namespace ibscope {
namespace {

TopologyPtr fatTreeOf(const benchmark::State& state)
{
    return std::make_shared<const Topology>(sim::buildFatTree(sim::fatTreeFor(static_cast<unsigned>(state.range(0)))));
}

ExpectedFabric afterFirstLook(const TopologyPtr& topology)
{
    ExpectedFabric fabric;
    fabric.observe(topology, {});
    return fabric;
}

void firstLook(benchmark::State& state)
{
    const TopologyPtr topology = fatTreeOf(state);
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["cables"] = static_cast<double>(afterFirstLook(topology).state().links.size());
}

/// A host's cable goes and comes.
void topologyChange(benchmark::State& state)
{
    TopologyPtr next = fatTreeOf(state);
    ExpectedFabric fabric = afterFirstLook(next);
    auto pulled = std::make_shared<Topology>(*next);
    const PortIndex port = *pulled->findPort(fabric.state().links.rbegin()->first.first);
    for (const PortIndex end : {port, pulled->port(port).peer}) {
        pulled->disconnect(end);
        pulled->port(end).state = PortState::Down;
        pulled->port(end).physicalState = PhysicalState::Polling;
    }
    TopologyPtr other = pulled;
    for ([[maybe_unused]] const auto iteration : state) {
        std::swap(next, other);
        fabric.observe(next, monotonicNow());
    }
}

void recall(benchmark::State& state)
{
    const ExpectedFabric fabric = afterFirstLook(fatTreeOf(state));
    const test::ScratchFolder folder;
    if (!StateFolder(folder.path()).save(fabric.state()))
        return state.SkipWithError("the state was not saved");
    for (const auto& file : std::filesystem::directory_iterator(folder.path()))
        state.counters["bytes"] += static_cast<double>(file.file_size());
    for ([[maybe_unused]] const auto iteration : state) {
        if (!StateFolder(folder.path()).recall(fabric.state()))
            return state.SkipWithError("the fabric was not recognised");
    }
}

void atTwoSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(2048)->Arg(16384)->Unit(benchmark::kMillisecond);
}

BENCHMARK(firstLook)->Apply(atTwoSizes);
BENCHMARK(topologyChange)->Apply(atTwoSizes);
BENCHMARK(recall)->Apply(atTwoSizes);

} // namespace
} // namespace ibscope

BENCHMARK_MAIN();
