// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/combinedtrace.h"
#include "analysis/diff.h"
#include "analysis/heatgrid.h"
#include "analysis/path.h"
#include "support/watchedfabric.h"

#include <benchmark/benchmark.h>

#include <numeric>

using namespace ibscope;

namespace {

/// Some sweeps of `fat-tree:HOSTS`, simulated once.
HistoryPtr sweptTree(std::int64_t hosts)
{
    static std::map<std::int64_t, HistoryPtr> histories;
    HistoryPtr& history = histories[hosts];
    if (!history) {
        test::WatchedFabric watched(SimulatedFabric::fromScenario(fmt::format("fat-tree:{}", hosts)).value());
        watched.history = LiveHistory::create();
        while (!watched.history->sweepBefore(Time::max()))
            watched.watch(std::chrono::seconds(1));
        watched.watch(std::chrono::seconds(4));
        history = watched.history;
    }
    return history;
}

void analyseOneSweep(benchmark::State& state)
{
    std::vector<SweepPtr> sweeps;
    std::ignore = sweptTree(state.range(0))->replay({}, [&](const Update& update) {
        if (const auto* sweep = std::get_if<SweepPtr>(&update))
            sweeps.push_back(*sweep);
        return true;
    });
    for ([[maybe_unused]] const auto round : state) {
        state.PauseTiming();
        Analyzer analyzer;
        analyzer.observe(sweeps.at(0));
        state.ResumeTiming();
        analyzer.observe(sweeps.at(1));
        benchmark::DoNotOptimize(analyzer.findings());
    }
    state.counters["ports"] = sweeps[0]->portsAsked;
}

void sliceForHeatMap(benchmark::State& state)
{
    const HistoryPtr history = sweptTree(state.range(0));
    for ([[maybe_unused]] const auto round : state) {
        ActivityTimeline timeline(history, nullptr);
        timeline.cover({Time::min(), history->span().value().range.to - std::chrono::seconds(2)}, [] { return false; });
    }
}

void diffWithItself(benchmark::State& state)
{
    const FabricState fabric = fabricStateAt(*sweptTree(state.range(0)), Time::max()).value();
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(diffFabrics(fabric, fabric));
}

void narrowToAllNodes(benchmark::State& state)
{
    const TopologyPtr topology = sweptTree(state.range(0))->topologyAt(Time::max());
    std::vector<NodeIndex> nodes(topology->nodes().size());
    std::iota(nodes.begin(), nodes.end(), 0);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(partBetween(*topology, nodes));
}

void sumOverAllPorts(benchmark::State& state)
{
    const HistoryPtr history = sweptTree(state.range(0));
    CombinedQuery query{
        {}, Measurement::of(metricOf(Counter::XmitData)), Combination::Sum, history->span()->range, 2000};
    const TopologyPtr topology = history->topologyAt(Time::max());
    for (PortIndex port = 0; port < topology->ports().size(); ++port) {
        if (topology->port(port).linked())
            query.ports.push_back(port);
    }
    for ([[maybe_unused]] const auto round : state)
        state.counters["points"] = static_cast<double>(combinedTrace(*history, query)->size());
    state.counters["ports"] = static_cast<double>(query.ports.size());
}

void atThreeSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(256)->Arg(2048)->Arg(16384)->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK(analyseOneSweep)->Apply(atThreeSizes);
BENCHMARK(sliceForHeatMap)->Apply(atThreeSizes);
BENCHMARK(sumOverAllPorts)->Apply(atThreeSizes);
BENCHMARK(diffWithItself)->Apply(atThreeSizes);
BENCHMARK(narrowToAllNodes)->Apply(atThreeSizes);

BENCHMARK_MAIN();
