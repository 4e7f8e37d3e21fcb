// SPDX-License-Identifier: GPL-3.0-or-later
#include "figures.h"
#include "history/cables/cablelist.h"

#include <benchmark/benchmark.h>

#include <malloc.h>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

constexpr unsigned portsOfSwitch = 64;

TopologyPtr pairedSwitches(unsigned ports)
{
    auto topology = std::make_shared<Topology>();
    for (Guid guid = 1; guid <= ports / portsOfSwitch; guid += 2) {
        const NodeIndex one = topology->addNode(guid, NodeType::Switch, portsOfSwitch);
        const NodeIndex other = topology->addNode(guid + 1, NodeType::Switch, portsOfSwitch);
        for (unsigned number = 1; number <= portsOfSwitch; ++number)
            topology->connect(topology->node(one).ports[number], topology->node(other).ports[number]);
    }
    return topology;
}

Reading madeUpReading(PortIndex port, AttributeId id, Time time, Duration period)
{
    Reading reading{.port = port, .attribute = id, .time = time, .state = SampleState::Valid, .period = period};
    const auto milliseconds = static_cast<std::uint64_t>(time.time_since_epoch() / 1ms);
    for (const Field& field : attribute(id).fields) {
        reading.values.push_back(field.role == FieldRole::Counter ? milliseconds
                                 : field.role == FieldRole::Gauge
                                     ? field.name.ends_with("HighAlarm") * 9000 + port % 999
                                     : 2);
        reading.states.push_back(SampleState::Valid);
    }
    return reading;
}

/// Every attribute of every port, six times over.
std::shared_ptr<LiveHistory> historyOfModules(unsigned ports)
{
    constexpr Duration period = 30min;
    const TopologyPtr topology = pairedSwitches(ports);
    const auto history = LiveHistory::create();
    history->append(topology);
    Facts facts;
    for (PortIndex port = 0; port < topology->ports().size(); ++port) {
        for (const char* name : {fact::vendor, fact::partNumber, fact::serial, fact::type})
            facts.list.push_back({topology->idOf(port), name, fmt::format("MT{:011}", port)});
    }
    history->append(facts);
    Time time(24h);
    for (int round = 0; round < 6; ++round) {
        for (const Node& node : topology->nodes()) {
            Readings readings;
            time += period / topology->nodes().size();
            for (const PortIndex port : std::span(node.ports).subspan(1)) {
                for (const AttributeId id : cableAttributes())
                    readings.push_back(madeUpReading(port, id, time, period));
            }
            history->append(readings);
        }
    }
    return history;
}

void cablesOfAHistory(benchmark::State& state)
{
    const auto history = historyOfModules(static_cast<unsigned>(state.range(0)));
    const auto millisecondsOf = [](const auto& work) { return test::millisecondsFor(CLOCK_MONOTONIC, work); };
    for ([[maybe_unused]] const auto iteration : state) {
        Hardware hardware;
        const PortIndex port = 7;
        state.counters["one_ms"] = millisecondsOf([&] { hardware = hardwareOver(*history, {}, {&port, 1}).value(); });
        const std::size_t before = mallinfo2().uordblks;
        state.counters["all_ms"] = millisecondsOf([&] { hardware = hardwareOver(*history, {}).value(); });
        state.counters["MiB"] = static_cast<double>(mallinfo2().uordblks - before) / (1 << 20);
        state.counters["list_ms"] =
            millisecondsOf([&] { state.counters["cables"] = static_cast<double>(listCables(hardware).size()); });
    }
}

BENCHMARK(cablesOfAHistory)->Arg(8192)->Arg(100'096)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ibscope

BENCHMARK_MAIN();
