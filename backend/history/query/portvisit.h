// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/archive/topologycache.h"
#include "history/history.h"

namespace ibscope::store {

/// As History::visitPorts().
std::vector<TopologyPtr> visitStoredPorts(const Archive& archive, const TopologyCache& topologies,
                                          std::span<const Time> sweeps, const PortVisitor& visit);

} // namespace ibscope::store
