// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/resetplan.h"

#include <algorithm>
#include <map>

namespace ibscope {
namespace {

std::map<AttributeId, std::vector<std::size_t>> fieldsToReset(std::span<const Quantity> counters)
{
    std::map<AttributeId, std::vector<std::size_t>> fields;
    for (const Quantity& quantity : counters) {
        if (const auto* field = std::get_if<FieldRef>(&quantity)) {
            fields[field->attribute].push_back(field->field);
            continue;
        }
        const Counter counter = std::get<Counter>(quantity);
        const std::string& name = wideField(counter).name;
        fields[AttributeId::PortCountersExtended].push_back(fieldIndex(AttributeId::PortCountersExtended, name));
        if (narrowField(counter) != nullptr)
            fields[AttributeId::PortCounters].push_back(fieldIndex(AttributeId::PortCounters, name));
    }
    return fields;
}

} // namespace

std::vector<ResetItem> planReset(const Topology& topology, std::span<const PortIndex> ports,
                                 std::span<const Quantity> counters)
{
    const auto wanted = fieldsToReset(counters);
    std::vector<ResetItem> items;
    for (const PortIndex port : ports) {

        const std::optional<PmaCapabilities>& capabilities = topology.port(topology.endportOf(port)).pma;
        for (const auto& [id, fields] : wanted) {
            const Attribute& group = attribute(id);
            if (!capabilities || !isSupported(group, *capabilities))
                continue;
            ResetItem item{port, id, fields};
            std::erase_if(item.fields,
                          [&](std::size_t field) { return !isSupported(group.fields[field], *capabilities); });
            if (!item.fields.empty())
                items.push_back(std::move(item));
        }
    }
    return items;
}

} // namespace ibscope
