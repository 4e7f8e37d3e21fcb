// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/history.h"

#include <set>

namespace ibscope {

Result<ForwardingTables> History::forwardingAt(Time time, std::span<const Lid> lids) const
{
    std::set<std::size_t> wanted;
    for (const Lid lid : lids)
        wanted.insert(lid / lidsInBlock);
    auto states = statesAt(time);
    if (!states)
        return failureOf(states);
    for (Update& state : *states) {
        if (auto* tables = std::get_if<ForwardingTables>(&state)) {
            std::erase_if(tables->blocks, [&](const TableBlock& block) { return !wanted.contains(block.number); });
            return std::move(*tables);
        }
    }
    return ForwardingTables();
}

} // namespace ibscope
