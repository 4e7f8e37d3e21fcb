// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/states.h"
#include "history/store/store.h"

namespace ibscope::store {

/// `sweep` is when the latest sweep started, and `topologySerial` is the number of the latest topology.
Segment packState(const StateUpdate& state, Time sweep, std::uint64_t topologySerial);

/// Absent if it is damaged, or of a kind that only a later version knows.
std::optional<StateUpdate> unpackState(const Segment& segment, const MemoryLimit& memoryLimit);

/// What is in force once the states that followed the sweeps up to `time` have come.
StatesInForce storedStatesAt(const Store& store, Time time);

/// Its facts alone: see History::factsAt().
Facts storedFactsAt(const Store& store, Time time, std::span<const Guid> nodes);

} // namespace ibscope::store
