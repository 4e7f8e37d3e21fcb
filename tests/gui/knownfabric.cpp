// SPDX-License-Identifier: GPL-3.0-or-later
#include "knownfabric.h"

#include "history/recording/recording.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace ibscope::test {
namespace {

constexpr int knownSweeps = 121;
constexpr std::uint64_t wordsInGigabit = 1'000'000'000 / 32;

PortIndex knownPort(const Topology& topology, std::string_view name, std::size_t number)
{
    return std::ranges::find(topology.nodes(), name, &Node::name)->ports[number];
}

TopologyPtr knownTopology()
{
    FabricSketch sketch;
    const NodeIndex spines[] = {sketch.addSwitch("spine01"), sketch.addSwitch("spine02")};
    for (const int number : {1, 2}) {
        const NodeIndex leaf = sketch.addSwitch(fmt::format("leaf0{}", number));
        sketch.addHost(fmt::format("gpu01 mlx5_{}", number - 1), leaf);
        sketch.addHost(number == 1 ? "<b>cpu01</b>" : "cpu02", leaf);
        for (const NodeIndex spine : {spines[0], spines[0], spines[1]})
            sketch.join(leaf, spine);
    }
    Port& narrow = sketch.topology.port(knownPort(sketch.topology, "leaf01", 5));
    narrow.rate.lanes = sketch.topology.port(narrow.peer).rate.lanes = 1;
    sketch.topology.version = 1;
    return std::make_shared<Topology>(std::move(sketch.topology));
}

SweepPtr knownSweep(const TopologyPtr& topology, int second)
{
    const auto elapsed = std::uint64_t(second);
    auto sweep = std::make_shared<Sweep>(Sweep{knownTime(second), knownTime(second), topology});
    for (const Port& port : topology->ports()) {
        PortSample& sample = sweep->ports.emplace_back();
        sample.trafficTime = sample.errorTime = sweep->started;
        if (!port.linked())
            continue;
        sample.states.fill(SampleState::Valid);
        sample.states[indexOf(Counter::Qp1Dropped)] = SampleState::Unsupported;
        sample.values[indexOf(Counter::XmitData)] = 10 * wordsInGigabit * elapsed;
        sweep->portsAnswered = ++sweep->portsAsked;
    }
    const auto at = [&](std::string_view name, std::size_t number) -> PortSample& {
        return sweep->ports[knownPort(*topology, name, number)];
    };
    constexpr std::size_t data = indexOf(Counter::XmitData);
    constexpr std::size_t symbols = indexOf(Counter::SymbolErrors);
    at("leaf01", 3).values[data] = 25 * wordsInGigabit * (elapsed + std::uint64_t(std::max(second - 60, 0)));
    at("leaf01", 4).values[symbols] = 2 * elapsed;
    at("leaf02", 4).values[symbols] = 65535;
    at("leaf02", 4).states[symbols] = SampleState::Saturated;
    PortSample& troubled = at("leaf02", 3);
    if (second >= 30 && second < 40)
        troubled = {{}, {}, 0, sweep->started, sweep->started};
    if (second >= 80)
        troubled.values[data] = 10 * wordsInGigabit * (elapsed - 80);
    if (second == 80)
        troubled.states[data] = SampleState::Reset;
    return sweep;
}

Reading thresholdReading(PortIndex endport, std::uint64_t threshold)
{
    constexpr AttributeId id = AttributeId::SwitchCongestionSetting;
    const std::size_t count = attribute(id).fields.size();
    Reading reading{endport,
                    id,
                    0,
                    knownTime(1),
                    SampleState::Valid,
                    std::vector<std::uint64_t>(count),
                    std::vector(count, SampleState::Valid)};
    reading.values[fieldIndex(id, "Threshold")] = threshold;
    return reading;
}

} // namespace

NodeIndex FabricSketch::addNamed(const std::string& name, NodeType type, std::uint8_t ports)
{
    const NodeIndex index = topology.addNode(0x1000 + topology.nodes().size(), type, ports);
    topology.node(index).name = topology.node(index).description = name;
    return index;
}

NodeIndex FabricSketch::addSwitch(const std::string& name, unsigned hosts)
{
    const NodeIndex index = addNamed(name, NodeType::Switch, 8);
    for (unsigned host = 1; host <= hosts; ++host)
        addHost(fmt::format("{}-host{:02}", name, host), index);
    return index;
}

NodeIndex FabricSketch::addHost(const std::string& name, NodeIndex leaf)
{
    const NodeIndex index = addNamed(name, NodeType::Adapter, 1);
    join(leaf, index);
    return index;
}

PortIndex FabricSketch::freePortOf(NodeIndex node)
{
    for (std::uint8_t number = 1;; ++number) {
        topology.addNode(topology.node(node).guid, topology.node(node).type, number);
        if (const PortIndex port = topology.node(node).ports[number]; !topology.port(port).linked()) {
            topology.port(port).physicalState = PhysicalState::LinkUp;
            topology.port(port).state = PortState::Active;
            topology.port(port).rate = topology.port(port).enabledRate = {4, LinkSpeed::Edr};
            return port;
        }
    }
}

PortIndex FabricSketch::join(NodeIndex first, NodeIndex second)
{
    const PortIndex end = freePortOf(first);
    topology.connect(end, freePortOf(second));
    return end;
}

FabricSketch FabricSketch::torus(const std::vector<unsigned>& lengths, unsigned hostsPerSwitch)
{
    FabricSketch sketch;
    const unsigned count = std::reduce(lengths.begin(), lengths.end(), 1U, std::multiplies());
    std::vector<NodeIndex> switches;
    switches.reserve(count);
    // Names out of step with the cabling, so that no layout can lean on them.
    for (unsigned index = 0; index < count; ++index)
        switches.push_back(sketch.addSwitch(fmt::format("sw{}", index * 37 % 1009), hostsPerSwitch));
    unsigned stride = 1;
    for (const unsigned length : lengths) {
        for (unsigned index = 0; index < count; ++index) {
            const bool wraps = index / stride % length == length - 1;
            sketch.join(switches[index], switches[wraps ? index - stride * (length - 1) : index + stride]);
        }
        stride *= length;
    }
    return sketch;
}

FabricSketch FabricSketch::dragonfly(unsigned groupSize, unsigned hostsPerSwitch)
{
    FabricSketch sketch;
    std::vector<std::vector<NodeIndex>> groups(groupSize + 1);
    for (unsigned group = 0; group < groups.size(); ++group) {
        for (unsigned member = 0; member < groupSize; ++member) {
            const NodeIndex added = sketch.addSwitch(fmt::format("g{}s{}", group, member), hostsPerSwitch);
            for (const NodeIndex other : groups[group])
                sketch.join(added, other);
            if (member < group)
                sketch.join(added, groups[member][group - 1]);
            groups[group].push_back(added);
        }
    }
    return sketch;
}

FabricSketch FabricSketch::fatTree(unsigned pods, unsigned width)
{
    FabricSketch sketch;
    const unsigned coresPerPlane = std::max(pods / 2, 1U);
    std::vector<NodeIndex> cores;
    cores.reserve(width * coresPerPlane);
    for (unsigned core = 0; core < width * coresPerPlane; ++core)
        cores.push_back(sketch.addSwitch(fmt::format("core{}", core)));
    for (unsigned pod = 0; pod < pods; ++pod) {
        std::vector<NodeIndex> spines;
        for (unsigned plane = 0; plane < width; ++plane) {
            spines.push_back(sketch.addSwitch(fmt::format("spine{}", plane * pods + pod)));
            for (unsigned uplink = 0; uplink < width; ++uplink)
                sketch.join(spines.back(), cores[plane * coresPerPlane + uplink % coresPerPlane]);
        }
        for (unsigned index = 0; index < width; ++index) {
            const NodeIndex leaf = sketch.addSwitch(fmt::format("leaf{}", index * pods + pod), width);
            for (const NodeIndex spine : spines)
                sketch.join(leaf, spine);
        }
    }
    return sketch;
}

Time knownTime(int second)
{
    using namespace std::chrono;
    return sys_days(2026y / March / 2) + 3h + seconds(second);
}

void writeKnownRecording(const std::filesystem::path& path)
{
    const auto recorder = Recorder::create({.path = path});
    require(recorder);
    const auto append = [&recorder](const Update& update) { require((*recorder)->append(update)); };
    const TopologyPtr topology = knownTopology();
    append(topology);
    for (int second = 0; second < knownSweeps; ++second) {
        append(knownSweep(topology, second));
        if (second == 1) {
            append(Readings{thresholdReading(knownPort(*topology, "leaf01", 0), 15),
                            thresholdReading(knownPort(*topology, "leaf02", 0), 4)});
        }
        if (second == 60)
            append(Event{knownTime(second), EventKind::Marker, noPort, "reseated"});
    }
    require((*recorder)->finish());
}

} // namespace ibscope::test
