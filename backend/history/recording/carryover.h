// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/readingcodec.h"
#include "history/states.h"

#include <map>

namespace ibscope::store {

/// Follows what is recorded, and knows what the next file must begin with to stand alone and lose no interval.
class CarryOver {
public:
    void take(const Update& update);

    /// Null before the first.
    const SweepPtr& lastSweep() const { return m_sweep; }

    /// The topology, states and readings in force, and the last sweep again for the next to be compared with.
    /// There must be one.
    std::vector<Update> opening() const;

private:
    void takeSweep(const SweepPtr& sweep);
    void withdraw(PortIndex port, PortSample& sample) const;
    SweepPtr startingPoint() const;

    TopologyPtr m_topology;
    SweepPtr m_sweep;
    /// For each port whose error counters the last sweep lacks, the last sample that had them.
    std::map<PortIndex, PortSample> m_earlierErrors;
    std::map<ReadingKey, Reading> m_readings;
    std::map<PortIndex, WithdrawnSamples> m_latestWithdrawals;
    StatesInForce m_states;
};

} // namespace ibscope::store
