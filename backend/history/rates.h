// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// How much a counter grew from one sample to the next. Absent unless both have a value, the later one is valid, and
/// it is no smaller.
std::optional<std::uint64_t> growth(const Sample& earlier, const Sample& later);

/// A lower bound of the growth that holds across a reset or saturation, for totals and findings alike. A counter that
/// fell has counted all that it now holds. Where the poller has inferred a reset of one that did not fall, a narrow one
/// was cleared and has passed its old value, and a wide one was replaced. Recordings hold totals added up by this rule.
constexpr std::uint64_t leastGrowth(std::uint64_t last, std::uint64_t value, SampleState state)
{
    if (value < last)
        return value;
    if (state != SampleState::Reset)
        return value - last;
    return value <= allOnes(32) ? value : 0;
}

/// The same for two samples: 0 unless both have a value.
inline std::uint64_t leastGrowth(const Sample& earlier, const Sample& later)
{
    return hasValue(earlier.state) && hasValue(later.state) ? leastGrowth(earlier.value, later.value, later.state) : 0;
}

/// Per second, in the counter's own unit, by the two reply times. Every rate comes from here.
std::optional<double> ratePerSecond(const Sample& earlier, const Sample& later);

/// Words per second as a share, from 0 to 1, of the link's payload rate.
std::optional<double> shareOfLink(double wordsPerSecond, LinkRate rate);

/// XmitWait ticks per second as an estimated share of the link's payload rate. Absent where the tick is unknown.
std::optional<double> lostShare(double ticksPerSecond, const Topology& topology, PortIndex port);

/// As lostShare(), but where the tick is unknown it gives a lower bound, since no known device loses less than two
/// words a tick.
std::optional<double> leastLostShare(double ticksPerSecond, const Topology& topology, PortIndex port);

/// What turns a port's rates into shares of its link.
struct LinkScale {
    LinkRate rate;
    /// 0 where the tick is unknown.
    std::uint16_t bytesPerWaitTick = 0;

    static LinkScale of(const Topology& topology, PortIndex port);

    /// For a rate in words or in ticks; other units have no share.
    std::optional<double> share(double perSecond, Unit unit) const;
    bool operator==(const LinkScale&) const = default;
};

} // namespace ibscope
