// SPDX-License-Identifier: GPL-3.0-or-later
#include "fuzz/consumer.h"

#include "base/overloaded.h"
#include "fuzz/target.h"

#include <algorithm>

namespace ibscope::fuzz {
namespace {

void requireSoundTopology(const Topology& topology)
{
    const auto exists = [&](PortIndex port) { return port < topology.ports().size(); };
    require(topology.localPort == noPort || exists(topology.localPort), "the local port exists");
    for (PortIndex index = 0; exists(index); ++index) {
        const Port& port = topology.port(index);
        require(topology.nodeOf(index).ports.at(port.number) == index, "a port is its node's");
        require(exists(topology.endportOf(index)), "a port has an endport");
        require(port.peer == noPort || exists(port.peer), "a peer exists");
    }
    for (const Node& node : topology.nodes()) {
        require(std::all_of(node.ports.begin() + (node.isSwitch() ? 0 : 1), node.ports.end(), exists),
                "a node has all its ports");
        require(node.name == printable(node.name), "a name is printable");
    }
}

void requireSoundReadings(const Readings& readings)
{
    for (const Reading& reading : readings) {
        const std::size_t fields = reading.state == SampleState::Valid ? attribute(reading.attribute).fields.size() : 0;
        require(reading.values.size() == fields && reading.states.size() == fields, "a reading has its fields");
    }
}

void browsePort(const History& history, const Frame& frame, PortIndex port)
{
    require(!(frame.rate(port, Counter::XmitData).value_or(0) < 0), "no rate is negative");
    describePort(*frame.topology(), port);
    frame.load(port);
    frame.waitShare(port);
    frame.errorTotal(port);
    for (const Quantity& quantity : {Quantity(Counter::XmitData), Quantity(FieldRef{AttributeId::PortCounters, 2})}) {
        history.samples({port, quantity}, {});
        history.trace({port, quantity}, Measure::Share, {}, 100);
        history.trace({port, quantity}, Measure::Rate, {}, 1);
        history.statistics({port, quantity}, Measure::Rate, {});
    }
}

} // namespace

void requireSound(const Update& update)
{
    std::visit(Overloaded{[](const TopologyPtr& topology) { requireSoundTopology(*topology); },
                          [](const SweepPtr& sweep) {
                              require(sweep->ports.size() == sweep->topology->ports().size(), "a sweep has every port");
                          },
                          [](const Readings& readings) { requireSoundReadings(readings); },
                          [](const Response& response) { requireSoundReadings(response.readings); },
                          [](const Event&) {}, [](const WithdrawnSamples&) {}, [](const SourceStatus&) {},
                          [](const UnmetLinks&) {}, [](const Facts&) {}, [](const SlurmJobs&) {},
                          [](const ForwardingTables&) {}},
               update);
}

void browse(const History& history)
{
    history.events({});
    history.readingsAt({noPort, AttributeId::PortCounters}, Time::max());
    const Time second = history.sweepAfter(history.sweepAfter(Time::min()).value_or(Time())).value_or(Time());
    history.frameAt(history.sweepBefore(Time::max()).value_or(Time()), second);
    const FramePtr frame = history.frameAt(Time::max(), Time::min()).value_or(nullptr);
    if (!frame || frame->topology()->ports().empty())
        return;
    requireSoundTopology(*frame->topology());
    browsePort(history, *frame, 0);
    browsePort(history, *frame, static_cast<PortIndex>(frame->topology()->ports().size() / 2));
}

void Consumer::take(const Update& update)
{
    requireSound(update);
    m_history->append(update);
    m_analyzer.observe(update);
}

void Consumer::finish() const
{
    m_analyzer.findings();
    browse(*m_history);
}

} // namespace ibscope::fuzz
