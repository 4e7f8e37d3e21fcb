// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/history.h"

#include "history/states.h"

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

Result<Facts> History::factsAt(Time time, std::span<const Guid> nodes, const std::stop_token& stop) const
{
    return statesAt(time, stop).map([&](std::vector<Update>&& states) {
        for (Update& state : states) {
            if (auto* facts = std::get_if<Facts>(&state))
                return factsOfNodes(std::move(*facts), nodes);
        }
        return Facts();
    });
}

Result<void> History::replayWithPeaks(TimeRange, std::span<const PortIndex>, const std::function<bool(const Update&)>&,
                                      const PeaksVisitor&, const std::stop_token&) const
{
    return failure("Thinned time cannot be read from this source. Open the archive's folder instead.");
}

} // namespace ibscope
