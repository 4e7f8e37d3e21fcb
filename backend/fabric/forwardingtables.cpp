// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/forwardingtables.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_set>

namespace ibscope {
namespace {

std::vector<SharedBlock> mergedContents(const std::vector<SharedBlock>& older, const std::vector<SharedBlock>& newer)
{
    std::map<std::vector<std::uint8_t>, std::vector<Guid>> switchesByExits;
    std::unordered_set<Guid> placed;
    for (const auto* contents : {&newer, &older}) {
        for (const SharedBlock& content : std::views::reverse(*contents)) {
            std::vector<Guid>& switches = switchesByExits[content.exits];
            for (const Guid guid : content.switches) {
                if (placed.insert(guid).second)
                    switches.push_back(guid);
            }
        }
    }
    std::vector<SharedBlock> merged;
    for (auto& [exits, switches] : switchesByExits) {
        std::ranges::sort(switches);
        if (!switches.empty())
            merged.push_back({exits, std::move(switches)});
    }
    return merged;
}

} // namespace

void carryForward(ForwardingTables& inForce, const ForwardingTables& change)
{
    std::vector<TableBlock>& blocks = inForce.blocks;
    inForce.standsAlone = true;
    if (change.standsAlone)
        blocks.clear();
    if (change.outdatesEarlier) {
        for (TableBlock& block : blocks)
            block.current = false;
    }
    for (const TableBlock& block : change.blocks) {
        auto place = std::ranges::lower_bound(blocks, block.number, {}, &TableBlock::number);
        if (place == blocks.end() || place->number != block.number)
            place = blocks.insert(place, {.number = block.number});
        place->current = block.current;
        if (!block.contents.empty())
            place->contents = mergedContents(place->contents, block.contents);
    }
}

} // namespace ibscope
