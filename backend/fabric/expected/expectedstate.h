// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedlink.h"

#include <map>

namespace ibscope {

/// The ids of ExpectedLink::ends.
using CableId = std::pair<PortId, PortId>;

inline CableId cableIdOf(const ExpectedLink& link)
{
    return {link.ends[0].id, link.ends[1].id};
}

/// With its ends in the order that ExpectedLink asks for.
ExpectedLink linkBetween(ExpectedEnd first, ExpectedEnd second);

/// All that is remembered of one fabric.
struct ExpectedState {
    std::map<CableId, ExpectedLink> links;
    std::map<std::string, Acceptance> acceptances;
    /// How often a person has accepted something, so that other runs notice.
    std::uint64_t acceptCount = 0;
    /// A port for each finding that was accepted last; empty if that was the whole fabric.
    std::vector<PortId> lastAccepted;

    bool operator==(const ExpectedState&) const = default;
};

/// Joins what two runs have each made of `base`. Neither undoes what the other has accepted or found replaced.
ExpectedState mergeStates(const ExpectedState& base, const ExpectedState& mine, const ExpectedState& theirs);

/// How much two states of one fabric have in common; 0 if they are of two fabrics.
std::size_t likenessOf(const ExpectedState& first, const ExpectedState& second);

} // namespace ibscope
