// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedstate.h"

#include <span>

namespace ibscope {

/// The first end of the cable if the topology has it, otherwise noPort.
PortIndex findCable(const Topology& topology, const CableId& cable);

/// Adds the cables that are new in `topology`, and drops those that they have plainly replaced. One new cable ends at
/// most one old one, so no loss can hide behind a move.
void addNewCables(std::map<CableId, ExpectedLink>& links, std::span<const ExpectedLink> fresh,
                  const Topology& topology);

} // namespace ibscope
