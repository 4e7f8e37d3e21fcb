// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/groups/groupfields.h"

#include "catalog/layouts.h"

#include <algorithm>

namespace ibscope {

bool isPerVirtualLane(AttributeId group)
{
    return attribute(group).elementName == "VL" || attribute(group).elementName == "SL";
}

std::vector<std::size_t> countersInUse(const LatestReading& latest, const Port& port)
{
    const Attribute& group = attribute(latest.blocks.front().attribute);
    std::vector<std::size_t> counters = counterFields(group);
    if (group.elementName != "Lane" || port.rate.lanes == 0)
        return counters;
    std::erase_if(counters, [&](std::size_t i) {
        const unsigned lane = group.fields[i].element.value_or(0);
        const bool mayBeLost = port.enabledRate.lanes == 0 || lane < port.enabledRate.lanes;
        return lane >= port.rate.lanes && (!mayBeLost || latest.sample(i).value == 0);
    });
    return counters;
}

std::optional<std::size_t> growingCounter(const LatestReading& latest, std::span<const std::size_t> counters)
{
    for (const bool ofRow : {true, false}) {
        const auto found = std::ranges::find_if(counters, [&](std::size_t i) {
            return attribute(latest.blocks.front().attribute).fields[i].element.has_value() == ofRow &&
                   latest.rate(i) > 0.0;
        });
        if (found != counters.end())
            return *found;
    }
    return std::nullopt;
}

std::vector<std::size_t> chartedCompanions(const Attribute& group, std::vector<std::size_t> counters,
                                           std::size_t chosen)
{
    const Field& model = group.fields[chosen];
    if (model.role != FieldRole::Counter)
        return {chosen};
    std::erase_if(counters, [&](std::size_t i) {
        const Field& field = group.fields[i];
        return model.element ? field.stem != model.stem : field.element || field.unit != model.unit;
    });
    return counters;
}

} // namespace ibscope
