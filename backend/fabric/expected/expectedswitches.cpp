// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/expected/expectedswitches.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace ibscope {
namespace {

bool isBoundaryLink(const ExpectedLink* link)
{
    return link->down && link->ends[1].isSwitch() && link->ends[0].gone != link->ends[1].gone;
}

} // namespace

std::vector<MissingSwitch> findMissingSwitches(std::span<const ExpectedLink> unmet)
{
    std::map<Guid, std::vector<const ExpectedLink*>> linksOf;
    for (const ExpectedLink& link : unmet) {
        for (const ExpectedEnd& end : link.ends) {
            if (end.gone)
                linksOf[end.id.node].push_back(&link);
        }
    }
    std::vector<Guid> roots;
    for (const auto& [guid, links] : linksOf) {
        if (std::ranges::any_of(links, isBoundaryLink))
            roots.push_back(guid);
    }
    std::unordered_set<Guid> reached(roots.begin(), roots.end());
    std::unordered_set<const ExpectedLink*> taken;

    std::vector<MissingSwitch> missing;
    const auto collect = [&](Guid root) {
        const auto& ends = linksOf.at(root).front()->ends;
        MissingSwitch found;
        found.end = &ends[ends[0].id.node == root ? 0 : 1];
        for (std::vector<Guid> open{root}; !open.empty();) {
            const std::vector<const ExpectedLink*>& links = linksOf.at(open.back());
            open.pop_back();
            for (const ExpectedLink* link : links) {
                if (taken.insert(link).second)
                    (isBoundaryLink(link) ? found.boundaryLinks : found.behind).push_back(link);
                for (const ExpectedEnd& end : link->ends) {
                    if (end.gone && reached.insert(end.id.node).second)
                        open.push_back(end.id.node);
                }
            }
        }
        missing.push_back(std::move(found));
    };
    std::ranges::for_each(roots, collect);
    // The cables to these were accepted as down, or have been plugged in elsewhere.
    for (const auto& entry : linksOf) {
        if (reached.insert(entry.first).second)
            collect(entry.first);
    }
    return missing;
}

} // namespace ibscope
