// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "fabric/topology.h"

namespace ibscope {

/// Spreads what is read only now and then evenly over the sweeps: PortCounters on switches that have the wide error
/// counters too, and ports that are down.
class SlowTurns {
public:
    /// Sets the pace for this many switch ports.
    void plan(std::size_t linkedPorts, std::size_t downPorts);

    void startSweep(Time now);

    /// Whether the port's turn has come since the sweep before.
    bool isTurnOf(PortIndex port, bool down) const;

private:
    Duration m_round{1};
    std::optional<Time> m_lastStart;
    /// In rounds since the first sweep.
    double m_from = 0;
    double m_to = 0;
};

} // namespace ibscope
