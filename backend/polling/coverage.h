// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// What one look at a fabric took in, and what it could not.
struct Coverage {
    std::uint32_t links = 0;
    /// Links that are up, with a far end that does not say what it is. What lies behind them is unseen.
    std::uint32_t linksToSilentNodes = 0;
    std::uint32_t portsLinked = 0;
    std::uint32_t portsAsked = 0;
    std::uint32_t portsAnswered = 0;
    /// The link of the port that the fabric is seen from is down.
    bool cutOff = false;
    ViewLimits limits;
    /// Ports were asked and none answered, but perhaps for this host's own, which takes no cable.
    bool nobodyAnswers = false;

    /// Without it, a lack of findings says nothing.
    bool fabricInSight() const { return !cutOff && links > 0 && !nobodyAnswers; }
    bool operator==(const Coverage&) const = default;
};

/// They may come in a reply of their own, so a port that answered can still lack them.
inline bool hasErrorCounters(const PortSample& sample)
{
    return hasValue(sample.states[indexOf(Counter::SymbolErrors)]) ||
           hasValue(sample.states[indexOf(Counter::LinkDowned)]);
}

/// `sweep` is the latest, or null if there are no counters.
Coverage coverageOf(const Topology& topology, const Sweep* sweep);

} // namespace ibscope
