// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/rates.h"

namespace ibscope {

/// As lostShare(), for ranking and inference rather than for show: where the tick is unknown it gives a lower bound,
/// since no known device loses less than two words a tick.
inline std::optional<double> leastLostShare(double ticksPerSecond, const Topology& topology, PortIndex port)
{
    const auto share = lostShare(ticksPerSecond, topology, port);
    return share ? share : shareOfLink(ticksPerSecond * 2, topology.port(port).rate);
}

} // namespace ibscope
