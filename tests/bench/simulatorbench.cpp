// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/wire.h"
#include "simulator/simulatedfabric.h"

#include <benchmark/benchmark.h>

namespace {

using namespace ibscope;

SimulatedFabric fatTreeOf(const benchmark::State& state)
{
    return SimulatedFabric::fromScenario(fmt::format("fat-tree:{}", state.range(0))).value();
}

/// Up to the first moment of traffic, which needs all routes.
void buildFatTree(benchmark::State& state)
{
    for ([[maybe_unused]] const auto run : state)
        fatTreeOf(state).advance(Duration(1));
}

/// One PortCountersExtended from every port, 128 at a time.
void answerSweep(benchmark::State& state)
{
    constexpr std::size_t window = 128;
    const SimulatedFabric fabric = fatTreeOf(state);
    const Topology topology = fabric.topology();
    const auto transport = fabric.attach();
    MadBytes mad = encodeRequest({.attributeId = 0x1d}, 0, 0);
    std::uint32_t sent = 0;
    for ([[maybe_unused]] const auto run : state) {
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            if (!topology.port(port).linked())
                continue;
            writeBigEndian(mad, 12, ++sent);
            mad[65] = topology.port(port).number;
            if (!transport->send({.lid = topology.port(topology.endportOf(port)).lid}, mad, std::chrono::seconds(1)))
                state.SkipWithError("A MAD was refused");
            if (sent >= window)
                benchmark::DoNotOptimize(transport->receive(Time::max()));
        }
    }
    state.SetItemsProcessed(sent);
}

void runDemoForAnHour(benchmark::State& state)
{
    SimulatedFabric fabric = SimulatedFabric::fromScenario("demo").value();
    for ([[maybe_unused]] const auto run : state)
        fabric.advance(std::chrono::hours(1));
}

BENCHMARK(buildFatTree)->Arg(2048)->Arg(16384)->Unit(benchmark::kMillisecond);
BENCHMARK(answerSweep)->Arg(128)->Arg(2048)->Arg(16384)->Unit(benchmark::kMillisecond);
BENCHMARK(runDemoForAnHour)->Unit(benchmark::kMillisecond);

} // namespace

BENCHMARK_MAIN();
