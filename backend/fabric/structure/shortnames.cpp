// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/nodenames.h"
#include "fabric/structure/steps.h"

namespace ibscope::structure {
namespace {

/// Gives `rename` each node whose short name another has too. One that has left yields to one that is present.
template <typename Rename>
void renameNamesakes(const Topology& topology, Structure& structure, Rename rename)
{
    std::unordered_map<std::string_view, NodeIndex> holders;
    holders.reserve(structure.nodes.size());
    std::vector<bool> clashes(structure.nodes.size());
    for (const bool present : {true, false}) {
        for (NodeIndex index = 0; index < structure.nodes.size(); ++index) {
            if (topology.node(index).present != present)
                continue;
            if (const auto [holder, isNew] = holders.try_emplace(structure.nodes[index].shortName, index); !isNew) {
                clashes[index] = true;
                clashes[holder->second] = clashes[holder->second] || present;
            }
        }
    }
    for (NodeIndex index = 0; index < structure.nodes.size(); ++index) {
        if (clashes[index])
            rename(topology.node(index), structure.nodes[index]);
    }
}

} // namespace

void findShortNames(const Topology& topology, Structure& structure)
{
    for (NodeIndex index = 0; index < structure.nodes.size(); ++index) {
        const Node& node = topology.node(index);
        NodePlace& place = structure.nodes[index];
        place.shortName = describeNode(node);
        if (const SwitchName parsed = place.chassis == noGroup ? SwitchName() : parseSwitchName(node.name);
            !parsed.chip.empty() && !parsed.inDirector)
            place.shortName += fmt::format(" {}", parsed.chip);
    }
    bool renamed = false;
    renameNamesakes(topology, structure, [&](const Node& node, NodePlace& place) {
        // "Voltaire 4036 - 36 QDR ports switch" needs no more than its model.
        if (!hasFactoryName(node))
            place.shortName = place.shortName.substr(0, place.shortName.find(" - ")) + ' ' + guidEnding(node.guid);
        renamed = true;
    });
    if (!renamed)
        return;
    renameNamesakes(topology, structure, [](const Node& node, NodePlace& place) {
        place.shortName = place.shortName.substr(0, place.shortName.rfind(' ')) + ' ' + formatGuid(node.guid);
    });
}

} // namespace ibscope::structure
