// SPDX-License-Identifier: GPL-3.0-or-later
#include "nightrecording.h"

#include "gui/core/text/format.h"
#include "history/recording/recording.h"
#include "knownfabric.h"

namespace ibscope::test {
namespace {

constexpr NodeIndex nightLeaf = 0;

TopologyPtr nightTopology()
{
    FabricSketch sketch;
    sketch.addSwitch("leaf");
    for (const char* name : {"gpu01 mlx5_3", "gpu01 mlx5_2", "gpu01 mlx5_1", "gpu01 mlx5_0", "gpu02 mlx5_0",
                             "gpu03 mlx5_0", "gpu04 mlx5_0", "gpu05 mlx5_0"})
        sketch.addHost(name, nightLeaf);
    Topology& topology = sketch.topology;
    topology.addNode(topology.node(nightLeaf).guid, NodeType::Switch, 9);
    topology.port(topology.node(nightLeaf).ports[9]).state = PortState::Down;
    topology.port(topology.node(nightLeaf).ports[9]).physicalState = PhysicalState::Polling;
    topology.port(topology.node(nightLeaf).ports[0]).pma = PmaCapabilities{.tick = 7};
    topology.version = 1;
    return std::make_shared<Topology>(std::move(topology));
}

SweepPtr nightSweep(const TopologyPtr& topology, int number)
{
    constexpr std::size_t sent = indexOf(Counter::XmitData);
    constexpr std::size_t wait = indexOf(Counter::XmitWait);
    constexpr std::size_t symbols = indexOf(Counter::SymbolErrors);
    constexpr std::uint64_t wordsInMegabit = 1'000'000 / 32;
    // A tick of this switch costs 64 bits.
    constexpr std::uint64_t ticksInPercent = 1'000'000'000 / 64;
    const std::uint64_t seconds = 10 * std::uint64_t(number);
    const std::uint64_t busySeconds = 10 * std::uint64_t(std::clamp(number - 99, 0, 200));
    const Time replied = nightTime(number) + std::chrono::milliseconds(30);

    auto sweep = std::make_shared<Sweep>(Sweep{nightTime(number), replied, topology});
    sweep->afterPause = number == 430;
    for (const Port& port : topology->ports()) {
        PortSample& sample = sweep->ports.emplace_back();
        const bool read = port.linked() || (port.number == 9 && number % 4 == 0);
        sample.trafficTime = sample.errorTime = read ? replied : sweep->started;
        sample.states.fill(read ? SampleState::Valid : SampleState::NoReply);
        sample.values[sent] = port.linked() ? 1000 * wordsInMegabit * seconds : 0;
    }
    const auto leaf = [&](std::size_t port) -> PortSample& {
        return sweep->ports[topology->node(nightLeaf).ports[port]];
    };
    const auto host = [&](std::size_t port) -> PortSample& {
        return sweep->ports[topology->port(topology->node(nightLeaf).ports[port]).peer];
    };
    for (const std::size_t port : {1, 2, 3, 4})
        leaf(port).values[sent] *= 11 - port;
    for (const std::size_t port : {7, 8})
        leaf(port).values[sent] += 48'400 * wordsInMegabit * busySeconds;
    for (const auto& [port, percent] : {std::pair(1U, 50U), {2, 10}, {5, 5}, {6, 5}})
        leaf(port).values[wait] = percent * ticksInPercent * seconds;
    leaf(8).values[wait] = 90 * ticksInPercent * busySeconds;
    host(8).values[wait] = 500'000'000 * seconds;
    leaf(2).values[symbols] = seconds;
    leaf(2).widthsDiffer = widthBitOf(Counter::SymbolErrors);
    leaf(2).states[indexOf(Counter::RcvErrors)] = SampleState::Unreliable;
    leaf(9).values[symbols] = number % 4 == 0 ? 77 : 0;
    if (number >= 450 && number < 480)
        host(6).states[sent] = leaf(6).states[indexOf(Counter::RcvData)] = SampleState::Saturated;
    return sweep;
}

Reading nightReading(PortIndex port, AttributeId id, int sweep, std::string_view field, std::uint64_t value)
{
    const std::size_t count = attribute(id).fields.size();
    Reading reading{.port = port, .attribute = id, .time = nightTime(sweep), .state = SampleState::Valid};
    reading.values.resize(count);
    reading.states.resize(count, SampleState::Valid);
    reading.values[fieldIndex(id, field)] = value;
    reading.afterPause = sweep == 20;
    return reading;
}

} // namespace

Time nightTime(int sweep)
{
    return fromDateTime({QDate(2026, 3, 2), QTime(2, 3, 14)}) + sweep * std::chrono::seconds(10);
}

void writeNightRecording(const std::filesystem::path& path)
{
    const auto recorder = Recorder::create({.path = path}).value();
    const auto append = [&recorder](const Update& update) { require(recorder->append(update)); };
    const TopologyPtr topology = nightTopology();
    const std::vector<PortIndex>& ports = topology->node(nightLeaf).ports;
    append(topology);
    for (int sweep = 0; sweep < 540; ++sweep) {
        if (sweep < 400 || sweep >= 430)
            append(nightSweep(topology, sweep));
        if (sweep == 1)
            append(Readings{nightReading(ports[0], AttributeId::SwitchCongestionSetting, sweep, "Threshold", 15)});
        if (sweep >= 10 && sweep < 23 && sweep % 10 < 3)
            append(Readings{
                nightReading(ports[1], AttributeId::PortSamplesControl, sweep, "SampleStatus", sweep < 20 ? 2 : 0)});
        if (sweep == 50)
            append(Event{nightTime(sweep), EventKind::LinkDown, ports[8]});
    }
    require(recorder->finish());
}

} // namespace ibscope::test
