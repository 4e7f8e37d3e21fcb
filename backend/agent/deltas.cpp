// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/deltas.h"

#include "agent/encoding.h"
#include "base/overloaded.h"
#include "fabric/soundness.h"

#include <algorithm>
#include <utility>

namespace ibscope {

namespace {

// A port's sample is a mask of what differs from the expected, its time, and then the differences. What changes on a
// busy and healthy port fits the mask's first byte.
constexpr std::uint64_t statesDiffer = 1;
constexpr std::uint64_t errorTimeDiffers = 2;

constexpr std::uint64_t differenceBit(Counter counter)
{
    return counter == Counter::XmitWait ? 4 : std::uint64_t{8} << indexOf(counter);
}

using Growths = std::array<std::uint64_t, counterCount>;

/// Nearly all packets are unicast. It needs only counters that come earlier.
std::uint64_t expectedGrowth(Counter counter, const Growths& growths)
{
    if (counter == Counter::UnicastXmitPkts)
        return growths[indexOf(Counter::XmitPkts)];
    return counter == Counter::UnicastRcvPkts ? growths[indexOf(Counter::RcvPkts)] : 0;
}

std::uint64_t foldedDuration(Duration duration)
{
    return foldSign(static_cast<std::uint64_t>(duration.count()));
}

/// `period` lies between the two sweeps: a port is expected to answer as far into one as into the other.
void packSample(std::string& bytes, const PortSample& before, const PortSample& sample, Duration period)
{
    std::uint64_t mask = (sample.states != before.states ? statesDiffer : 0) |
                         (sample.errorTime != sample.trafficTime ? errorTimeDiffers : 0);
    Growths growths{};
    Growths surprises{};
    for (const Counter counter : allCounters) {
        const std::size_t index = indexOf(counter);
        growths[index] = sample.values[index] - before.values[index];
        if (hasValue(sample.states[index]))
            surprises[index] = growths[index] - expectedGrowth(counter, growths);
        mask |= surprises[index] != 0 ? differenceBit(counter) : 0;
    }
    appendNumber(bytes, mask);
    appendNumber(bytes, foldedDuration(sample.trafficTime - before.trafficTime - period));
    if ((mask & errorTimeDiffers) != 0)
        appendNumber(bytes, foldedDuration(sample.errorTime - sample.trafficTime));
    if ((mask & statesDiffer) != 0) {
        for (const SampleState state : sample.states)
            appendNumber(bytes, static_cast<std::uint64_t>(state));
    }
    for (const std::uint64_t surprise : surprises) {
        if (surprise != 0)
            appendNumber(bytes, foldSign(surprise));
    }
}

void unpackSample(NumberReader& input, PortSample& sample, Duration period)
{
    const std::uint64_t mask = input.number(allOnes(counterCount + 3));
    sample.trafficTime += period + input.signedDuration();
    sample.errorTime = sample.trafficTime + ((mask & errorTimeDiffers) != 0 ? input.signedDuration() : Duration{});
    if ((mask & statesDiffer) != 0) {
        for (SampleState& state : sample.states)
            state = static_cast<SampleState>(input.number(static_cast<std::uint64_t>(SampleState::Unsupported)));
    }
    Growths growths{};
    for (const Counter counter : allCounters) {
        const std::size_t index = indexOf(counter);
        const std::uint64_t surprise = (mask & differenceBit(counter)) != 0 ? unfoldSign(input.number()) : 0;
        growths[index] =
            hasValue(sample.states[index]) ? expectedGrowth(counter, growths) + surprise : 0 - sample.values[index];
        sample.values[index] += growths[index];
    }
}

template <typename Element>
auto changedElements(const std::vector<Element>& before, const std::vector<Element>& after)
{
    std::vector<std::pair<std::uint32_t, Element>> changed;
    for (std::uint32_t index = 0; index < after.size(); ++index) {
        if (index >= before.size() || before[index] != after[index])
            changed.emplace_back(index, after[index]);
    }
    return changed;
}

bool takeNode(Topology& topology, NodeIndex index, Node node)
{
    if (index >= mostRemotePorts || topology.addNode(node.guid, node.type, 0) != index)
        return false;
    node.ports = std::move(topology.node(index).ports);
    topology.node(index) = std::move(node);
    return true;
}

bool takePort(Topology& topology, PortIndex index, const Port& port)
{
    if (index >= mostRemotePorts || port.node >= topology.nodes().size() ||
        topology.addPort(port.node, port.number) != index)
        return false;
    topology.port(index) = port;
    return true;
}

} // namespace

FromAgent UpdatePacker::pack(Update update)
{
    return std::visit(Overloaded{[this](TopologyPtr& topology) -> FromAgent { return packTopology(topology); },
                                 [this](SweepPtr& sweep) -> FromAgent { return packSweep(sweep); },
                                 [](UnmetLinks&) -> FromAgent { return Heartbeat{}; },
                                 [](auto& other) -> FromAgent { return std::move(other); }},
                      update);
}

TopologyDelta UpdatePacker::packTopology(const TopologyPtr& topology)
{
    const TopologyPtr before = std::exchange(m_topology, topology);
    return {topology->localPort, topology->subnetManager, changedElements(before->nodes(), topology->nodes()),
            changedElements(before->ports(), topology->ports())};
}

SweepDelta UpdatePacker::packSweep(const SweepPtr& sweep)
{
    const SweepPtr before = std::exchange(m_sweep, sweep);
    const PortSample fresh{.trafficTime = before->started};
    SweepDelta delta{sweep->started,       sweep->finished, sweep->portsAsked,
                     sweep->portsAnswered, sweep->madsSent, sweep->afterPause};
    for (std::size_t port = 0; port < sweep->ports.size(); ++port)
        packSample(delta.samples.bytes, port < before->ports.size() ? before->ports[port] : fresh, sweep->ports[port],
                   sweep->started - before->started);
    return delta;
}

Result<void> UpdateUnpacker::apply(TopologyDelta delta)
{
    m_topology.localPort = delta.localPort;
    m_topology.subnetManager = delta.subnetManager;
    bool sound = true;
    for (auto& [index, node] : delta.nodes)
        sound = sound && takeNode(m_topology, index, std::move(node));
    for (const auto& [index, port] : delta.ports)
        sound = sound && takePort(m_topology, index, port);
    if (!sound || !hasSoundIndices(m_topology))
        return failure("A topology contradicts itself, or has more than {} ports.", mostRemotePorts);
    return {};
}

Result<void> UpdateUnpacker::apply(const SweepDelta& delta)
{
    NumberReader input(delta.samples.bytes);
    input.require(m_sweep.started < delta.started && delta.started <= delta.finished);
    m_sweep.ports.resize(m_topology.ports().size(), {.trafficTime = m_sweep.started});
    for (PortSample& sample : m_sweep.ports) {
        unpackSample(input, sample, delta.started - m_sweep.started);
        const TimeRange plausible{delta.started - std::chrono::hours(1), delta.finished + std::chrono::hours(1)};
        input.require(plausible.contains(sample.trafficTime) && plausible.contains(sample.errorTime));
    }
    if (!input.readExactly())
        return failure("A sweep does not fit the topology or the sweep before it.");
    m_sweep.started = delta.started;
    m_sweep.finished = delta.finished;
    m_sweep.portsAsked = delta.portsAsked;
    m_sweep.portsAnswered = delta.portsAnswered;
    m_sweep.madsSent = delta.madsSent;
    m_sweep.afterPause = delta.afterPause;
    return {};
}

} // namespace ibscope
