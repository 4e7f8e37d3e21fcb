// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/segment.h"
#include "polling/source.h"

#include <map>

// Withdrawn samples stay in the store as they were encoded. All that reads samples takes them out with these functions.
namespace ibscope::store {

struct Void {
    TimeRange range;
    /// The start of the newest sweep when the void was reported. Up to it, the stored totals hold the voided samples.
    Time noticed;

    /// Whether sweeps that lie in `sweeps` may hold voided samples, or totals made from them.
    bool taints(TimeRange sweeps) const { return sweeps.to >= range.from && sweeps.from <= noticed; }
};

using Voids = std::multimap<PortIndex, Void>;

bool isTainted(std::span<const Void> voids, TimeRange sweeps);

/// Whether a port's peaks in a bucket may come from voided samples.
bool isTainted(std::span<const Void> voids, const Segment& bucket);

// In all of these, `started` is when the sample's sweep did. A voided reply becomes no reply, at that time.

/// `voids` are those of the sample's port.
Sample unlessVoided(const Sample& sample, std::span<const Void> voids, Time started);
void applyVoids(PortSample& sample, std::span<const Void> voids, Time started);

void applyVoids(PortSample& sample, PortIndex port, const Voids& voids, Time started);
void applyVoids(Sweep& sweep, const Voids& voids);
void applyVoids(Readings& readings, const Voids& voids);

/// A copy, unless there is nothing to take out. The sweep may be null.
SweepPtr withVoidsApplied(const SweepPtr& sweep, const Voids& voids);

} // namespace ibscope::store
