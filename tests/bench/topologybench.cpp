// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/explorer.h"
#include "files/export/topologywriter.h"
#include "files/import/fabricfile.h"
#include "files/search/nodesearch.h"
#include "simulator/simulatedfabric.h"

#include <benchmark/benchmark.h>

namespace ibscope {
namespace {

sim::FatTree shapeFor(const benchmark::State& state)
{
    return sim::fatTreeFor(static_cast<unsigned>(state.range(0)));
}

/// The time reported is CPU time, the simulator's included. `simulated_s` is how long the fabric's model takes.
void measureSurvey(benchmark::State& state, const SimulatedFabric& fabric, DiscoveryMethod method)
{
    for ([[maybe_unused]] const auto iteration : state) {
        const auto transport = fabric.attach();
        Engine engine(*transport);
        Explorer explorer(engine, method);
        const Time start = fabric.now();
        bool surveyed = false;
        explorer.survey(Priority::Normal, [&](const Result<void>& result) { surveyed = result.has_value(); });
        if (!engine.drain() || !surveyed)
            return state.SkipWithError("the survey failed");
        state.counters["simulated_s"] = toSeconds(fabric.now() - start);
        state.counters["mads"] = static_cast<double>(engine.counts().smpsSent + engine.counts().othersSent);
        state.counters["nodes"] = static_cast<double>(explorer.topology().nodes().size());
    }
}

void surveyByRoute(benchmark::State& state)
{
    measureSurvey(state, SimulatedFabric(shapeFor(state)), DiscoveryMethod::DirectedRoute);
}

void surveyByAdministrator(benchmark::State& state)
{
    measureSurvey(state, SimulatedFabric(shapeFor(state)), DiscoveryMethod::SubnetAdministrator);
}

/// With an argument, 2 switches and 20 hosts are silent.
void surveyOf8192Ports(benchmark::State& state)
{
    SimulatedFabric fabric(sim::FatTree{.leaves = 64, .spines = 32, .hostsPerLeaf = 32});
    for (unsigned silent = 0; state.range(0) != 0 && silent < 22; ++silent) {
        const std::string name =
            silent < 2 ? fmt::format("spine{:02}", silent + 7) : fmt::format("node{:04}", silent * 90);
        fabric.apply(sim::SetMadBehaviour{.node = fabric.node(name), .silentToSmps = true});
    }
    measureSurvey(state, fabric, DiscoveryMethod::Automatic);
}

std::string textOf(const Topology& topology, TopologyFormat format)
{
    std::string text;
    std::ignore = writeTopology(topology, format, [&](std::string_view piece) {
        text += piece;
        return Result<void>();
    });
    return text;
}

void writeAs(benchmark::State& state, TopologyFormat format)
{
    const Topology topology = SimulatedFabric(shapeFor(state)).topology();
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(textOf(topology, format));
}

void readIbnetdiscover(benchmark::State& state)
{
    const std::string text = textOf(SimulatedFabric(shapeFor(state)).topology(), TopologyFormat::Ibnetdiscover);
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(parseFabricText(text));
    state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

void searchHostList(benchmark::State& state)
{
    const Topology topology = SimulatedFabric(shapeFor(state)).topology();
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(searchNodes(topology, "node[0001-0064,0070]"));
}

/// Hosts for about 1,000, 10,000 and 100,000 ports.
void atThreeSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(256)->Arg(2048)->Arg(16384)->Unit(benchmark::kMillisecond);
}

BENCHMARK(surveyOf8192Ports)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK(surveyByRoute)->Apply(atThreeSizes);
BENCHMARK(surveyByAdministrator)->Apply(atThreeSizes);
BENCHMARK(readIbnetdiscover)->Apply(atThreeSizes);
BENCHMARK_CAPTURE(writeAs, json, TopologyFormat::Json)->Apply(atThreeSizes);
BENCHMARK_CAPTURE(writeAs, ibnetdiscover, TopologyFormat::Ibnetdiscover)->Apply(atThreeSizes);
BENCHMARK(searchHostList)->Apply(atThreeSizes);

} // namespace
} // namespace ibscope

BENCHMARK_MAIN();
