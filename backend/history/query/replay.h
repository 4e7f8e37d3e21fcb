// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/archive/topologycache.h"

namespace ibscope::store {

/// As History::replayPorts().
void replayArchive(const Archive& archive, const TopologyCache& topologies, TimeRange range,
                   std::span<const PortIndex> ports, const std::function<bool(const Update&)>& visit);

} // namespace ibscope::store
