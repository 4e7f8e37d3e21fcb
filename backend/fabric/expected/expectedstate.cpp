// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/expected/expectedstate.h"

#include <algorithm>
#include <iterator>

namespace ibscope {
namespace {

/// `settle` is given the entry in `base`, or null, and then both versions, where both runs have changed it.
template <typename Map, typename Settle>
Map mergeEntries(const Map& base, Map mine, const Map& theirs, Settle settle)
{
    for (const auto& entry : base) {
        if (!theirs.contains(entry.first))
            mine.erase(entry.first);
    }
    for (const auto& [key, their] : theirs) {
        const auto old = base.find(key);
        const auto own = mine.find(key);
        if (old == base.end() && own == mine.end())
            mine.emplace(key, their);
        else if (own != mine.end() && old == base.end())
            own->second = settle(nullptr, own->second, their);
        else if (own != mine.end() && old->second != their)
            own->second = own->second == old->second ? their : settle(&old->second, own->second, their);
    }
    return mine;
}

ExpectedLink settleLink(const ExpectedLink* base, ExpectedLink mine, const ExpectedLink& theirs)
{
    if (theirs.accepted && (base == nullptr || !base->accepted))
        return theirs;
    if (base != nullptr && theirs.rate != base->rate)
        mine.rate = theirs.rate;
    return mine;
}

struct Overlap {
    std::size_t shared = 0;
    std::size_t smaller = 0;
    std::size_t larger = 0;
};

template <typename Items>
Overlap overlapOf(const Items& first, const Items& second)
{
    Items shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    return {shared.size(), std::min(first.size(), second.size()), std::max(first.size(), second.size())};
}

/// Each list is sorted.
struct FabricMembers {
    explicit FabricMembers(const ExpectedState& state)
    {
        for (const auto& [id, link] : state.links) {
            if (link.accepted)
                continue;
            cables.push_back(id);
            for (const ExpectedEnd& end : link.ends) {
                if (end.isSwitch())
                    switches.push_back(end.id.node);
                else
                    hostPorts.push_back(end.id);
            }
        }
        std::ranges::sort(hostPorts);
        std::ranges::sort(switches);
        switches.erase(std::unique(switches.begin(), switches.end()), switches.end());
    }

    std::vector<CableId> cables;
    std::vector<Guid> switches;
    /// By port, since the two ports of an adapter may be in two fabrics.
    std::vector<PortId> hostPorts;
};

} // namespace

ExpectedLink linkBetween(ExpectedEnd first, ExpectedEnd second)
{
    if (std::pair(!second.isSwitch(), second.id) < std::pair(!first.isSwitch(), first.id))
        std::swap(first, second);
    ExpectedLink link;
    link.ends = {std::move(first), std::move(second)};
    return link;
}

ExpectedState mergeStates(const ExpectedState& base, const ExpectedState& mine, const ExpectedState& theirs)
{
    const ExpectedState& latest = theirs.acceptCount > mine.acceptCount ? theirs : mine;
    return {mergeEntries(base.links, mine.links, theirs.links, settleLink),
            mergeEntries(base.acceptances, mine.acceptances, theirs.acceptances,
                         [](const Acceptance*, const Acceptance&, const Acceptance& their) { return their; }),
            latest.acceptCount, latest.lastAccepted};
}

std::size_t likenessOf(const ExpectedState& first, const ExpectedState& second)
{
    const FabricMembers one(first);
    const FabricMembers other(second);
    const Overlap cables = overlapOf(one.cables, other.cables);
    const Overlap switches = overlapOf(one.switches, other.switches);
    const Overlap hosts = overlapOf(one.hostPorts, other.hostPorts);
    // A part of a fabric still has its cables, but a switch or a host that was taken to another fabric has new ones.
    const bool same =
        2 * cables.shared > cables.smaller || 2 * switches.shared > switches.larger || 2 * hosts.shared > hosts.larger;
    return same ? cables.shared + switches.shared + hosts.shared : 0;
}

} // namespace ibscope
