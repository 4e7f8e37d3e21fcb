// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

#include <span>

namespace ibscope {

/// One counter added up over several ports.
struct CounterSum {
    /// Wide enough for 64-bit counters of any number of ports.
    __extension__ using Wide = unsigned __int128;

    Wide value = 0;
    /// Ports that gave a value, and of those the ones that are stuck at all ones.
    std::uint32_t parts = 0;
    std::uint32_t saturated = 0;
    std::uint32_t silent = 0;
    std::uint32_t unsupported = 0;
    /// Unreliable, or lost from a recording.
    std::uint32_t unusable = 0;

    void add(const Sample& sample);
    bool isLowerBound() const { return saturated + silent + unsupported + unusable > 0; }

    /// As a field of this width would hold it.
    std::uint64_t cappedAt(unsigned bits) const;
};

/// What AllPortSelect would answer for the ports of these valid readings of one attribute.
Reading cappedSum(std::span<const Reading> readings);

} // namespace ibscope
