// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/states.h"

#include <set>

#include "base/overloaded.h"

namespace ibscope {

namespace {

template <typename Kind>
concept Cumulative = requires(Kind& inForce, const Kind& change) { carryForward(inForce, change); };

} // namespace

Update toUpdate(StateUpdate state)
{
    return std::visit([](auto& each) { return Update(std::move(each)); }, state);
}

bool replacesEarlier(const StateUpdate& state)
{
    return std::visit(Overloaded{[](const SlurmJobs& jobs) { return jobs.wholeSince.has_value(); },
                                 [](const ForwardingTables& tables) { return tables.standsAlone; },
                                 []<typename Kind>(const Kind&) { return !Cumulative<Kind>; }},
                      state);
}

Facts factsOfNodes(Facts facts, std::span<const Guid> nodes)
{
    const std::set<Guid> wanted(nodes.begin(), nodes.end());
    if (!wanted.empty())
        std::erase_if(facts.list, [&](const Fact& fact) { return !wanted.contains(fact.owner.node); });
    return facts;
}

void StatesInForce::take(const Update& update)
{
    const auto takeIfState = [this]<typename Kind>(const Kind& each) {
        if constexpr (std::is_constructible_v<StateUpdate, std::in_place_type_t<Kind>>)
            takeState(each);
    };
    std::visit(takeIfState, update);
}

void StatesInForce::takeState(StateUpdate state)
{
    const auto apply = [&]<typename Kind>(Kind& change) {
        std::optional<StateUpdate>& inForce = m_states.at(state.index());
        if constexpr (Cumulative<Kind>)
            carryForward(std::get<Kind>(inForce ? *inForce : inForce.emplace(Kind{})), change);
        else
            inForce = std::move(change);
    };
    std::visit(apply, state);
}

std::vector<StateUpdate> StatesInForce::states() const
{
    std::vector<StateUpdate> states;
    for (const std::optional<StateUpdate>& state : m_states) {
        if (state)
            states.push_back(*state);
    }
    return states;
}

std::vector<Update> StatesInForce::updates() const
{
    std::vector<Update> updates;
    for (StateUpdate& state : states())
        updates.push_back(toUpdate(std::move(state)));
    return updates;
}

} // namespace ibscope
