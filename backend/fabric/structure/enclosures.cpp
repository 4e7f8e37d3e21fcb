// SPDX-License-Identifier: GPL-3.0-or-later
// Which nodes are in one machine or one chassis.
#include "base/ascii.h"
#include "base/naturalorder.h"
#include "fabric/nodenames.h"
#include "fabric/structure/steps.h"

#include <map>

namespace ibscope::structure {
namespace {

template <typename Group>
void sortByName(std::vector<Group>& groups)
{
    std::ranges::sort(groups, naturallyLess, &Group::name);
}

/// Sorts the adapters by device. False if a device comes twice, which it cannot in one machine.
bool sortDistinctDevices(const Topology& topology, std::vector<NodeIndex>& adapters)
{
    constexpr std::size_t mostAdapters = 64;
    if (adapters.size() == 1 || adapters.size() > mostAdapters)
        return adapters.size() == 1;
    std::vector<std::pair<std::string_view, NodeIndex>> devices;
    devices.reserve(adapters.size());
    for (const NodeIndex adapter : adapters)
        devices.emplace_back(parseAdapterName(topology.node(adapter).name).device, adapter);
    std::ranges::stable_sort(devices, naturallyLess, [](const auto& each) { return each.first; });
    std::ranges::transform(devices, adapters.begin(), [](const auto& each) { return each.second; });
    return std::ranges::adjacent_find(devices, [](const auto& first, const auto& second) {
               return !first.first.empty() && first.first == second.first;
           }) == devices.end();
}

constexpr std::size_t mostChips = 128;

/// The system image GUID is only a hint: some makers give one to all their devices.
std::vector<Chassis> chassisBySystemImage(const Topology& topology, std::span<const NodeIndex> switches)
{
    std::map<Guid, std::vector<NodeIndex>> byImage;
    for (const NodeIndex index : switches) {
        if (const Guid image = topology.node(index).systemImageGuid; image != 0)
            byImage[image].push_back(index);
    }
    std::erase_if(byImage, [](const auto& each) { return each.second.size() < 2 || each.second.size() > mostChips; });
    for (const Node& node : topology.nodes()) {
        if (!byImage.empty() && !node.isSwitch() && !node.isAggregationNode())
            byImage.erase(node.systemImageGuid);
    }
    std::vector<Chassis> found;
    for (auto& [image, chips] : byImage) {
        const SwitchName first = parseSwitchName(topology.node(chips.front()).name);
        const auto isNamedAlike = [&](NodeIndex chip) {
            return parseSwitchName(topology.node(chip).name).name == first.name;
        };
        if (std::ranges::all_of(chips, isNamedAlike)) {
            found.push_back({first.name.empty() ? "Chassis " + guidEnding(image) : first.name, std::string(first.model),
                             std::move(chips)});
        }
    }
    return found;
}

} // namespace

void findHosts(const Topology& topology, Structure& structure)
{
    std::vector<Host> named;
    std::unordered_map<std::string, std::size_t> byName;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        const std::string_view name = hostNameOf(topology.node(index));
        if (name.empty() || !topology.node(index).present)
            continue;
        const auto [place, isNew] = byName.try_emplace(asciiLowered(name), named.size());
        if (isNew)
            named.push_back({std::string(name), {}});
        named[place->second].adapters.push_back(index);
    }
    sortByName(named);
    for (Host& host : named) {
        const bool isOneMachine = sortDistinctDevices(topology, host.adapters);
        (isOneMachine ? structure.hosts : structure.sharedNames).push_back(std::move(host));
    }
    for (GroupIndex host = 0; host < structure.hosts.size(); ++host) {
        for (const NodeIndex adapter : structure.hosts[host].adapters)
            structure.nodes[adapter].host = host;
    }
}

void findChassis(const Topology& topology, Structure& structure)
{
    std::map<std::string, Chassis> byName;
    std::vector<NodeIndex> others;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        const Node& node = topology.node(index);
        if (!node.isSwitch() || !node.present)
            continue;
        // A name map gives each chip a name of its own, and the description still tells the chassis.
        const SwitchName parsed = parseSwitchName(node.description);
        if (parsed.inDirector && !parsed.name.empty()) {
            byName.try_emplace(parsed.name, Chassis{parsed.name, std::string(parsed.model), {}})
                .first->second.chips.push_back(index);
        } else {
            others.push_back(index);
        }
    }
    structure.chassis = chassisBySystemImage(topology, others);
    for (auto& [name, chassis] : byName)
        structure.chassis.push_back(std::move(chassis));
    sortByName(structure.chassis);
    for (GroupIndex chassis = 0; chassis < structure.chassis.size(); ++chassis) {
        std::vector<NodeIndex>& chips = structure.chassis[chassis].chips;
        std::ranges::stable_sort(chips, naturallyLess,
                                 [&](NodeIndex chip) -> std::string_view { return topology.node(chip).name; });
        for (const NodeIndex chip : chips)
            structure.nodes[chip].chassis = chassis;
    }
}

} // namespace ibscope::structure
