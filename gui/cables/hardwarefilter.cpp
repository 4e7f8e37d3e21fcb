// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/hardwarefilter.h"

#include "catalog/registers.h"
#include "files/filter/suggestions.h"

#include <map>

namespace ibscope {
namespace {

using HardwareReader = std::function<std::optional<double>(const Hardware&, PortIndex)>;

std::map<const Metric*, HardwareReader> makeHardwareReaders()
{
    std::map<const Metric*, HardwareReader> readers;
    for (const BitErrors kind : {BitErrors::Raw, BitErrors::Effective, BitErrors::Symbol})
        readers[&metricOf(kind)] = [kind](const Hardware& all, PortIndex port) {
            return all.end(port).counts.ber(kind);
        };
    for (unsigned lane = 0; lane < portLaneCount; ++lane) {
        readers[findMetric(fmt::format("RxPowerLane{}", lane))] = [lane](const Hardware& all, PortIndex port) {
            const Module module = all.end(port).module;
            return lane < module.lanes.size() ? module.lanes[lane].rxPower : std::nullopt;
        };
    }
    readers[findMetric("ModuleTemperature")] = [](const Hardware& all, PortIndex port) {
        return all.end(port).module.temperature;
    };
    readers[findMetric("ChipTemperature")] = [](const Hardware& all, PortIndex port) {
        return all.node(all.topology()->port(port).node).temperature;
    };
    readers[findMetric("Uptime")] = [](const Hardware& all, PortIndex port) {
        const auto uptime = all.node(all.topology()->port(port).node).uptime;
        return uptime ? std::optional(toSeconds(*uptime)) : std::nullopt;
    };
    return readers;
}

Facts factsOfEnd(const Hardware& hardware, PortIndex port)
{
    const PortId id = hardware.topology()->idOf(port);
    const PortId owner{id.node, 0};
    const Module module = hardware.end(port).module;
    const NodeHardware node = hardware.node(hardware.topology()->port(port).node);
    Facts facts;
    carryForward(facts, {{{id, fact::vendor, module.vendor},
                          {id, fact::partNumber, module.partNumber},
                          {id, fact::serial, module.serial},
                          {id, fact::type, module.type},
                          {id, fact::length, module.metres ? fmt::to_string(*module.metres) : ""},
                          {owner, fact::model, node.model},
                          {owner, fact::firmware, node.firmware},
                          {owner, fact::psid, node.psid},
                          {owner, fact::partNumber, node.partNumber},
                          {owner, fact::serial, node.serial}}});
    return facts;
}

} // namespace

FilterInput filterInputOf(const HardwarePtr& hardware, FilterInput rest)
{
    static const auto readers = makeHardwareReaders();
    const std::size_t portsOfRest = rest.topology ? rest.topology->ports().size() : 0;
    const auto value = [hardware, portsOfRest, other = std::move(rest.value)](PortIndex port, const Measurement& what) {
        if (const auto reader = readers.find(what.metric); reader != readers.end())
            return MetricValue{.number = reader->second(*hardware, port)};
        return port < portsOfRest ? other(port, what) : MetricValue();
    };
    return {hardware->topology(), value, std::move(rest.facts)};
}

std::vector<std::string> conditionsOnHardware(std::string_view name, const HardwarePtr& hardware, PortIndex port)
{
    const auto facts = [&] { return std::make_shared<const Facts>(factsOfEnd(*hardware, port)); };
    return conditionsLike(name, filterInputOf(hardware, {.facts = facts}), port);
}

} // namespace ibscope
