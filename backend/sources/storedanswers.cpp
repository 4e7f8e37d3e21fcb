// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/storedanswers.h"

#include "base/overloaded.h"
#include "fabric/portfacts.h"

#include <algorithm>
#include <map>

namespace ibscope {

namespace {

bool storedPortIs(const Port& port, const Target& target)
{
    if (target.kind == Target::Kind::PortGuid)
        return port.guid != 0 && port.guid == target.value;
    return ownsLid(port, target.value);
}

Result<Response> resolveInFile(const Topology& topology, const Target& target)
{
    if (target.kind == Target::Kind::Local) {
        if (topology.localPort == noPort)
            return failure("The file does not say which port is the local one. Give a LID or a GUID.");
        return Response{.ports = {topology.localPort}};
    }
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        if (topology.nodeOf(index).present && storedPortIs(topology.port(index), target))
            return Response{.ports = {index}};
    }
    if (target.kind == Target::Kind::Lid)
        return failure("No port in the file has LID {}.", target.value);
    return failure("No port in the file has the GUID {}.", formatGuid(target.value));
}

/// A sweep keeps the widest form of each counter; a narrower field shows it as the device would, stuck when full.
Readings readingsFromSweep(const Sweep& sweep, const ReadItem& item)
{
    if (item.port >= sweep.ports.size() || !sweep.ports[item.port].answered())
        return {};
    const PortSample& stored = sweep.ports[item.port];
    Reading reading{
        .port = item.port, .attribute = item.attribute, .time = stored.trafficTime, .state = SampleState::Valid};
    for (const Field& field : attribute(item.attribute).fields) {
        Sample sample{.value = field.name == "PortSelect" ? sweep.topology->port(item.port).number : 0U,
                      .state = SampleState::Valid};
        if (const auto counter = findCounter(field.name))
            sample = stored[*counter];
        const bool full = hasValue(sample.state) && sample.value >= allOnes(field.bits);
        reading.values.push_back(full ? allOnes(field.bits) : sample.value);
        reading.states.push_back(full ? SampleState::Saturated : sample.state);
    }
    return {std::move(reading)};
}

/// A topology keeps what an endport announced in ClassPortInfo, and none of its other fields.
Readings readingsFromCapabilities(const Topology& topology, PortIndex endport)
{
    const auto& capabilities = topology.port(endport).pma;
    if (!capabilities)
        return {};
    constexpr auto id = AttributeId::PmaClassPortInfo;
    Reading reading{.port = endport, .attribute = id, .state = SampleState::Valid};
    reading.values.resize(attribute(id).fields.size());
    reading.states.resize(reading.values.size(), SampleState::NoReply);
    const auto set = [&](std::string_view field, std::uint64_t value) {
        reading.values[fieldIndex(id, field)] = value;
        reading.states[fieldIndex(id, field)] = SampleState::Valid;
    };
    set("CapabilityMask", capabilities->mask);
    set("CapabilityMask2", capabilities->mask2);
    set("RespTimeVal", capabilities->responseTimeValue);
    return {std::move(reading)};
}

Result<Response> readInFile(const StoredFabric& fabric, const ReadRequest& request)
{
    if (request.allPorts || request.revealKeys)
        return failure("A file holds neither keys nor a device's own sums over all its ports.");
    std::map<AttributeId, SweepPtr> sweeps;
    Response response;
    for (ReadItem item : request.items) {
        if (item.port >= fabric.topology->ports().size())
            return failure("The file has no such port.");
        if (!attribute(item.attribute).perPort)
            item.port = fabric.topology->endportOf(item.port);
        Readings held = fabric.readings(item);
        const bool swept =
            item.attribute == AttributeId::PortCounters || item.attribute == AttributeId::PortCountersExtended;
        if (swept && !sweeps.contains(item.attribute))
            sweeps[item.attribute] = fabric.sweep(item.attribute);
        if (const SweepPtr& sweep = sweeps[item.attribute];
            sweep && (held.empty() || held.front().time < sweep->started))
            held = readingsFromSweep(*sweep, item);
        if (held.empty() && item.attribute == AttributeId::PmaClassPortInfo)
            held = readingsFromCapabilities(*fabric.topology, item.port);
        if (held.empty())
            return failure("The file holds no {} for {}.", attribute(item.attribute).name,
                           describePort(*fabric.topology, item.port));
        std::ranges::move(held, std::back_inserter(response.readings));
    }
    return response;
}

} // namespace

Response answerFromFile(const Request& request, const StoredFabric& fabric)
{
    const auto answer = Overloaded{
        [&](const ResolveRequest& resolve) { return resolveInFile(*fabric.topology, resolve.target); },
        [&](const ReadRequest& read) { return readInFile(fabric, read); },
        [](const SurveyRequest&) -> Result<Response> { return Response{}; },
        [&](const RouteRequest& ends) -> Result<Response> {
            if (!fabric.route)
                return failure("A file holds no forwarding tables. Trace the route on the live fabric.");
            return fabric.route(ends).map([](Route route) { return Response{.ports = std::move(route)}; });
        },
        [](const auto&) -> Result<Response> { return failure("Resets and samples need a live fabric, not a file."); },
    };
    auto response = fabric.topology ? std::visit(answer, request.body) : failure("The file holds no fabric yet.");
    if (!response)
        return {.id = request.id, .error = response.error()};
    response->id = request.id;
    return std::move(*response);
}

} // namespace ibscope
