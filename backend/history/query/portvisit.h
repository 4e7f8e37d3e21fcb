// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"
#include "history/store/topologycache.h"

namespace ibscope::store {

/// As History::visitPorts().
std::vector<TopologyPtr> visitStoredPorts(const Store& store, const TopologyCache& topologies,
                                          std::span<const Time> sweeps, const PortVisitor& visit);

} // namespace ibscope::store
