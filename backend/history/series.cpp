// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/series.h"

namespace ibscope {

SeriesKey seriesKeyOf(const Metric& metric, const Topology& topology, PortIndex port)
{
    if (!metric.inPortTable)
        return {metric.ofNode ? topology.endportOf(port) : port, metric.quantity};
    FieldRef entry = std::get<FieldRef>(metric.quantity);
    const std::vector<Field>& fields = attribute(entry.attribute).fields;
    const std::size_t entries = fields.back().element.value_or(0) + 1U;
    const std::size_t number = topology.port(port).number;
    entry.block = static_cast<std::uint16_t>(number / entries);
    entry.field = static_cast<std::uint16_t>(entry.field + number % entries * (fields.size() / entries));
    return {topology.endportOf(port), entry};
}

} // namespace ibscope
