// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <functional>

namespace ibscope {

struct SourceSpec;

/// False for a file and a fast simulation, whose times are their own.
bool keepsRealTime(const SourceSpec& spec);

/// Gives how far the wall clock is ahead of monotonicNow().
using WallClockLead = std::function<Duration()>;

Duration systemClockLead();

/// Dates a live source's updates by the wall clock. A step of a second or more takes effect with the next sweep: an
/// EventKind::ClockStepped comes before that, and no rate is taken across it. A smaller difference is slewed away.
/// Times fall after a step back, which whoever keeps a history must allow for: see stepBackIn().
std::unique_ptr<Source> followWallClock(std::unique_ptr<Source> source, WallClockLead lead = systemClockLead);

} // namespace ibscope
