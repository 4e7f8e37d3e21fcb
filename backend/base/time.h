// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <chrono>

namespace ibscope {

using Duration = std::chrono::microseconds;

/// Microseconds since 1970 in UTC.
using Time = std::chrono::sys_time<Duration>;

/// Both ends are included.
struct TimeRange {
    Time from = Time::min();
    Time to = Time::max();

    bool contains(Time time) const { return from <= time && time <= to; }
    bool operator==(const TimeRange&) const = default;
};

/// UTC as read once at start-up, advanced from there by a monotonic clock, so that setting the wall clock disturbs
/// neither order nor differences. Sources run on it, and followWallClock() dates what they give.
Time monotonicNow();

/// The system's clock, which may step either way.
Time wallClockNow();

constexpr double toSeconds(Duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

constexpr Duration fromSeconds(double seconds)
{
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

/// ISO 8601 in UTC with microseconds: 2027-01-02T03:04:05.678901Z.
std::string formatTime(Time time);

/// ISO 8601 with `T` or a space, optional seconds and fraction, and `Z` or an offset. With no zone it is UTC.
Result<Time> parseTime(std::string_view text);

/// Seconds, or a number followed by us, ms, s, m, h or d.
Result<Duration> parseDuration(std::string_view text);

} // namespace ibscope
