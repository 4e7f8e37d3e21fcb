// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <array>

namespace ibscope {

/// The updates that stay in force. Histories keep them in their place among the sweeps and topologies, and a replay, an
/// excerpt or a rotated file begins with those in force. One replaces the one before of its kind, unless there is a
/// `void carryForward(Kind& inForce, const Kind& change)` beside it. Recordings store the positions: append only.
using StateUpdate = std::variant<UnmetLinks, Facts, SlurmJobs, ForwardingTables>;

Update toUpdate(StateUpdate state);

/// Whether it says all that is in force, whatever came before.
bool replacesEarlier(const StateUpdate& state);

/// All of them if there are no nodes.
Facts factsOfNodes(Facts facts, std::span<const Guid> nodes);

/// Follows a stream of updates.
class StatesInForce {
public:
    /// Ignores what is no StateUpdate.
    void take(const Update& update);
    void takeState(StateUpdate state);

    /// One for each kind that has come, which says all that is in force.
    std::vector<StateUpdate> states() const;
    std::vector<Update> updates() const;

private:
    std::array<std::optional<StateUpdate>, std::variant_size_v<StateUpdate>> m_states;
};

} // namespace ibscope
