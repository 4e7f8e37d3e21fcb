// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/segment.h"
#include "polling/source.h"

#include <map>

// Withdrawn samples stay in the store as they were encoded. Every reader of samples removes them with these
// functions.
namespace ibscope::store {

struct Withdrawal {
    TimeRange range;
    /// The start of the newest sweep when the withdrawal was reported. Up to it, the stored totals hold the withdrawn
    /// samples.
    Time noticed;

    /// Whether sweeps that lie in `sweeps` may hold withdrawn samples, or totals made from them.
    bool affects(TimeRange sweeps) const { return sweeps.to >= range.from && sweeps.from <= noticed; }
};

using Withdrawals = std::multimap<PortIndex, Withdrawal>;

bool isAffected(std::span<const Withdrawal> withdrawals, TimeRange sweeps);

/// Whether a port's peaks in a bucket may come from withdrawn samples.
bool isAffected(std::span<const Withdrawal> withdrawals, const Segment& bucket);

// In all of these, `started` is when the sample's sweep did. A withdrawn reply becomes no reply, at that time.

/// `withdrawals` are those of the sample's port.
Sample unlessWithdrawn(const Sample& sample, std::span<const Withdrawal> withdrawals, Time started);
void applyWithdrawals(PortSample& sample, std::span<const Withdrawal> withdrawals, Time started);

void applyWithdrawals(PortSample& sample, PortIndex port, const Withdrawals& withdrawals, Time started);
void applyWithdrawals(Sweep& sweep, const Withdrawals& withdrawals);
void applyWithdrawals(Readings& readings, const Withdrawals& withdrawals);

/// A copy, unless there is nothing to take out. The sweep may be null.
SweepPtr withWithdrawalsApplied(const SweepPtr& sweep, const Withdrawals& withdrawals);

} // namespace ibscope::store
