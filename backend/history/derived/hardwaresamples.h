// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

#include <span>

namespace ibscope {

/// What the hardware counted in one sample.
struct HardwareSample {
    struct Count {
        std::uint16_t select = 0;
        std::uint64_t value = 0;
        bool saturated = false;

        bool operator==(const Count&) const = default;
    };

    Time time;
    std::uint16_t tag = 0;
    std::uint32_t intervalTicks = 0;
    std::vector<Count> counts;
};

/// Gives each finished PortSamplesResult its meaning from the latest PortSamplesControl with the same tag, and leaves
/// out those that have none. The readings are one port's, in any order.
std::vector<HardwareSample> hardwareSamplesIn(std::span<const Reading> readings);

/// The nominal tick, by which samples are timed. On some chips PortXmitWait counts in shorter ones: see lostShare().
std::optional<double> secondsPerSamplerTick(const Topology& topology, PortIndex port);

} // namespace ibscope
