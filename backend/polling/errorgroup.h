// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// Whether the reply that holds the error counters came.
inline bool hasErrorReply(const PortSample& sample)
{
    return sample[Counter::SymbolErrors].state != SampleState::NoReply;
}

/// Copies what that reply gave, with its time, and leaves the traffic counters alone.
inline void copyErrorCounters(const PortSample& from, PortSample& to)
{
    for (const Counter counter : allCounters) {
        if (!isTraffic(counter)) {
            to.values[indexOf(counter)] = from.values[indexOf(counter)];
            to.states[indexOf(counter)] = from.states[indexOf(counter)];
        }
    }
    to.widthsDiffer = from.widthsDiffer;
    to.errorTime = from.errorTime;
}

} // namespace ibscope
