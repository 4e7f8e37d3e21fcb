// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <algorithm>

namespace ibscope {

/// What an update takes up in a queue: about one for each port's sample, and no sweep so little that hundreds queue.
inline std::size_t queueWeightOf(const Update& update)
{
    constexpr std::size_t leastForSweep = 4096;
    if (const auto* sweep = std::get_if<SweepPtr>(&update))
        return std::max((*sweep)->ports.size(), leastForSweep);
    const auto* readings = std::get_if<Readings>(&update);
    return readings ? readings->size() + 1 : 1;
}

} // namespace ibscope
