// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/recordedroute.h"
#include "history/recording/recording.h"
#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "support/paths.h"

#include <benchmark/benchmark.h>

namespace ibscope {
namespace {

/// Reads a fat tree's tables once, by the simulated clock, and then times one route from a recording of them.
void recordedRoute(benchmark::State& state)
{
    const SimulatedFabric fabric(sim::fatTreeFor(static_cast<unsigned>(state.range(0))));
    const auto poller = makePoller(fabric.attach());
    poller->submit(Schedule{.period = std::chrono::minutes(5), .followsRoutes = true});
    const auto history = LiveHistory::create();
    const auto tablesOnly = LiveHistory::create();
    std::optional<Time> start;
    std::size_t blocksLeft = 1;
    while (blocksLeft > 0) {
        const std::optional<Update> update = poller->next(std::chrono::seconds(1)).value();
        if (!update)
            continue;
        history->append(*update);
        const auto* tables = std::get_if<ForwardingTables>(&*update);
        if (!tables)
            continue;
        tablesOnly->append(*update);
        if (!std::exchange(start, start.value_or(fabric.now())))
            blocksLeft =
                std::ranges::max(history->topologyAt(Time::max())->ports(), {}, &Port::lid).lid / lidsInBlock + 1;
        blocksLeft -= tables->blocks.size();
    }
    state.counters["minutes"] = toSeconds(fabric.now() - *start) / 60;
    state.counters["bytes"] = static_cast<double>(tablesOnly->bytesUsed());

    const test::ScratchFolder folder;
    const Time end = history->span()->range.to;
    if (!saveExcerpt(*history, {end, end}, {}, {.path = folder.path() / "routes"}, {}))
        return state.SkipWithError("the recording was not saved");
    const auto recording = Recording::open(folder.path() / "routes").value();
    const TopologyPtr topology = recording->topologyAt(end);
    state.counters["ports"] = static_cast<double>(std::ranges::count_if(topology->ports(), &Port::linked));
    const PortIndex last = *topology->findPort(fabric.port(fmt::format("node{:04}", state.range(0))));
    for ([[maybe_unused]] const auto iteration : state) {
        const auto route = routeAt(*recording, Time::max(), topology->localPort, last);
        if (!route)
            return state.SkipWithError(route.error().message.c_str());
    }
}

BENCHMARK(recordedRoute)->Arg(2048)->Arg(16384)->Iterations(5)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ibscope

BENCHMARK_MAIN();
