// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/facts.h"

#include <algorithm>
#include <tuple>

namespace ibscope {

void carryForward(Facts& inForce, const Facts& change)
{
    const auto keyOf = [](const Fact& fact) { return std::tie(fact.owner, fact.name); };
    std::vector<Fact>& all = inForce.list;
    // Of equal keys the first is kept, so the newest go in front.
    all.insert(all.begin(), change.list.rbegin(), change.list.rend());
    std::ranges::stable_sort(all, {}, keyOf);
    all.erase(std::ranges::unique(all, {}, keyOf).begin(), all.end());
    std::erase_if(all, [](const Fact& fact) { return fact.text.empty(); });
}

} // namespace ibscope
