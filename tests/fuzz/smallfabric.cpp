// SPDX-License-Identifier: GPL-3.0-or-later
#include "fuzz/smallfabric.h"

#include <algorithm>

namespace ibscope::fuzz {
namespace {

constexpr PortId localHost{0x100, 1};
constexpr PortId farHost{0x200, 1};
constexpr Guid nearSwitch = 0x300;
constexpr Guid farSwitch = 0x400;

Topology smallTopology()
{
    Topology topology;
    for (const Guid host : {localHost.node, farHost.node})
        topology.addNode(host, NodeType::Adapter, 1);
    for (const Guid each : {nearSwitch, farSwitch})
        topology.addNode(each, NodeType::Switch, 4);
    const auto connect = [&](PortId first, PortId second) {
        topology.connect(*topology.findPort(first), *topology.findPort(second));
    };
    connect(localHost, {nearSwitch, 1});
    connect(farHost, {farSwitch, 1});
    connect({nearSwitch, 2}, {farSwitch, 2});
    connect({nearSwitch, 3}, {farSwitch, 3});
    topology.localPort = *topology.findPort(localHost);
    return topology;
}

} // namespace

SimulatedFabric smallFabric(unsigned deviceMix)
{
    using enum sim::Device;
    constexpr std::array<std::pair<sim::Device, sim::Device>, deviceMixes> mixes{
        {{CompleteAdapter, CompleteSwitch}, {ConnectX7, Quantum2}, {Qib, SwitchX}, {InfiniHost3, InfiniScale3}}};
    constexpr Time start = std::chrono::sys_days(std::chrono::year(2027) / 1 / 1);
    SimulatedFabric fabric = SimulatedFabric::fromTopology(smallTopology(), {.fast = true, .start = start}).value();
    fabric.apply(sim::SetProfile{farHost.node, sim::profileOf(mixes[deviceMix].first)});
    fabric.apply(sim::SetProfile{farSwitch, sim::profileOf(mixes[deviceMix].second)});
    fabric.startJobs();
    return fabric;
}

std::vector<Request> everyRequest(const Topology& topology, bool writes)
{
    const PortIndex host = topology.findPort(farHost).value_or(0);
    const PortIndex uplink = topology.findPort({farSwitch, 2}).value_or(0);
    std::vector<Request> requests;
    const auto add = [&](decltype(Request::body) body) { requests.push_back({requests.size() + 1, std::move(body)}); };
    ReadRequest read;
    for (const Attribute& each : allAttributes())
        read.items.push_back({uplink, each.id});
    for (const AttributeId id :
         {AttributeId::CaCongestionLog, AttributeId::CaCongestionSetting, AttributeId::CongestionControlTable,
          AttributeId::PortXmitDataSL, AttributeId::CongestionAlgorithm})
        read.items.push_back({host, id});
    add(read);
    add(ReadRequest{.items = {{uplink, AttributeId::PortCounters}}, .allPorts = true});
    add(RouteRequest{topology.localPort, host});
    add(ResolveRequest{{Target::Kind::PortGuid, farSwitch}});
    add(ResolveRequest{{Target::Kind::Lid, 2}});
    if (writes) {
        add(ResetRequest{
            .items = {{uplink, AttributeId::PortCounters, counterFields(attribute(AttributeId::PortCounters))}},
            .readFirst = true});
        add(HardwareSampleRequest{.port = uplink, .selects = {1, 5}, .intervalTicks = 1000});
    }
    return requests;
}

std::vector<Update> eventfulUpdates()
{
    using namespace std::chrono_literals;
    SimulatedFabric fabric = smallFabric();
    fabric.scheduleIn(2500ms, sim::Unplug{{nearSwitch, 3}});
    fabric.scheduleIn(3500ms, sim::ClearCounters{{farSwitch, 2}, {Counter::XmitData}});
    const auto poller = makePoller(fabric.attach());
    poller->submit(Schedule{});
    std::vector<Update> updates;
    for (const Time end = fabric.now() + 8s; fabric.now() < end;) {
        if (const auto update = poller->next(1s).value())
            updates.push_back(*update);
        if (updates.size() == 4) {
            poller->submit(WatchList{{{{0, AttributeId::PortCounters}, 2s}}});
            poller->submit(Request{1, ReadRequest{{{0, AttributeId::CongestionInfo}}}});
            updates.emplace_back(Event{.time = fabric.now(), .kind = EventKind::Marker, .detail = "note"});
        }
    }
    updates.emplace_back(WithdrawnSamples{1, {fabric.now() - 3s, fabric.now() - 2s}});
    return updates;
}

} // namespace ibscope::fuzz
