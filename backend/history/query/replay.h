// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/topologycache.h"

namespace ibscope::store {

/// As History::replayPorts().
void replayStore(const Store& store, const TopologyCache& topologies, TimeRange range, std::span<const PortIndex> ports,
                 const std::function<bool(const Update&)>& visit, const PeaksVisitor& peaks);

} // namespace ibscope::store
