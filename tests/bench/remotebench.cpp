// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/streamjoiner.h"
#include "files/prometheus/metrics.h"
#include "simulator/scenarios/scenarios.h"

#include <benchmark/benchmark.h>

#include <map>

using namespace ibscope;

namespace {

/// The topologies and sweeps of a scenario's first seconds.
const std::vector<Update>& streamOf(const std::string& scenario)
{
    static std::map<std::string, std::vector<Update>> streams;
    std::vector<Update>& stream = streams[scenario];
    if (!stream.empty())
        return stream;
    const auto poller = makePoller(simulateScenario(scenario, {.fast = true}).value());
    poller->submit(Schedule{.period = std::chrono::seconds(1)});
    for (int sweeps = 0; sweeps < 4;) {
        const auto update = poller->next(std::chrono::seconds(1)).value();
        if (update && (std::holds_alternative<TopologyPtr>(*update) || std::holds_alternative<SweepPtr>(*update)))
            sweeps += std::holds_alternative<SweepPtr>(stream.emplace_back(*update)) ? 1 : 0;
    }
    return stream;
}

/// Both ends' work for a topology and four sweeps, and the size of the first topology and of the last sweep.
void agentFrames(benchmark::State& state, const char* scenario)
{
    const std::vector<Update>& stream = streamOf(scenario);
    std::vector<double> sizes;
    for ([[maybe_unused]] auto round : state) {
        UpdatePacker packer;
        std::deque<Update> received;
        StreamJoiner joiner(received);
        for (const Update& update : stream) {
            const std::string frame = encodeFrame(packer.pack(update).value());
            sizes.push_back(static_cast<double>(frame.size()));
            if (!joiner.take(decodeFromAgent(std::string_view(frame).substr(4), {}).value()))
                return state.SkipWithError("a frame was refused");
            received.clear();
        }
    }
    const double ports = std::get<SweepPtr>(stream.back())->portsAsked;
    state.counters["ports"] = ports;
    state.counters["topology_bytes_per_port"] = sizes.front() / ports;
    state.counters["sweep_bytes_per_port"] = sizes.back() / ports;
}

void scrape(benchmark::State& state, const char* scenario)
{
    MetricsState metrics{.live = true, .timestamps = true, .status = {.phase = SourceStatus::Phase::Running}};
    for (const Update& update : streamOf(scenario))
        metrics.observe(update);
    std::size_t size = 0;
    for ([[maybe_unused]] auto round : state) {
        const auto page = MetricsPage::create(metrics, metrics.sweepCame);
        MetricsPage::Position position;
        std::string piece;
        size = 0;
        for (bool more = true; more; piece.clear()) {
            more = page->write(position, piece, 32 << 10);
            size += piece.size();
        }
    }
    state.counters["ports"] = metrics.sweep->portsAsked;
    state.counters["bytes_per_port"] = static_cast<double>(size) / metrics.sweep->portsAsked;
}

BENCHMARK_CAPTURE(agentFrames, demo, "demo")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(agentFrames, busy, "busy")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(agentFrames, small, "fat-tree:256")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(agentFrames, medium, "fat-tree:2048")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(agentFrames, large, "fat-tree:16384")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scrape, small, "fat-tree:256")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scrape, medium, "fat-tree:2048")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scrape, large, "fat-tree:16384")->Unit(benchmark::kMillisecond);

} // namespace

BENCHMARK_MAIN();
