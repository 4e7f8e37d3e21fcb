// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/facts.h"

#include <algorithm>

namespace ibscope {
namespace {

std::pair<PortId, std::string_view> keyOfFact(const Fact& fact)
{
    return {fact.owner, fact.name};
}

} // namespace

void carryForward(Facts& inForce, const Facts& change)
{
    // Of equal keys the first is kept, so the newest go in front.
    std::vector<Fact> news(change.list.rbegin(), change.list.rend());
    std::ranges::stable_sort(news, {}, keyOfFact);
    news.erase(std::ranges::unique(news, {}, keyOfFact).begin(), news.end());

    // A large fabric has hundreds of thousands in force, and few of them change at a time.
    std::vector<Fact>& all = inForce.list;
    const auto before = std::ssize(all);
    bool anyEnded = false;
    for (Fact& fact : news) {
        anyEnded |= fact.text.empty();
        const auto end = all.begin() + before;
        const auto known = std::ranges::lower_bound(all.begin(), end, keyOfFact(fact), {}, keyOfFact);
        if (known != end && keyOfFact(*known) == keyOfFact(fact))
            known->text = std::move(fact.text);
        else
            all.push_back(std::move(fact));
    }
    std::ranges::inplace_merge(all, all.begin() + before, {}, keyOfFact);
    if (anyEnded)
        std::erase_if(all, [](const Fact& fact) { return fact.text.empty(); });
}

std::string_view findFact(const Facts& inForce, PortId owner, std::string_view name)
{
    const auto found = std::ranges::lower_bound(inForce.list, std::pair(owner, name), {}, keyOfFact);
    return found != inForce.list.end() && keyOfFact(*found) == std::pair(owner, name) ? std::string_view(found->text)
                                                                                      : std::string_view();
}

} // namespace ibscope
