// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

namespace ibscope {

/// Time::min() and Time::max() stand for no limit, and stay what they are.
constexpr Time shifted(Time time, Duration by)
{
    return time == Time::min() || time == Time::max() ? time : time + by;
}

constexpr TimeRange shifted(TimeRange range, Duration by)
{
    return {shifted(range.from, by), shifted(range.to, by)};
}

PortSample shifted(PortSample sample, Duration by);
Readings shifted(Readings readings, Duration by);
SweepPtr shifted(const SweepPtr& sweep, Duration by);

/// The update as a clock that is ahead by `by` would have dated it.
Update shifted(Update update, Duration by);

/// How much of a clock's `error` to correct after `elapsed`: at most 1 part in 2,000, as NTP does, so that no rate
/// changes by more. An error of under a quarter of a second is left alone.
Duration slew(Duration error, Duration elapsed);

/// By how much the clock was set back, if that is what `update` tells. `lastSweep` is the start of the sweep before.
std::optional<Duration> stepBackIn(const Update& update, Time lastSweep);

} // namespace ibscope
