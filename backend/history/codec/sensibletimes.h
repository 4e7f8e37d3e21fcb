// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/numbers.h"
#include "history/codec/bytes.h"

#include <algorithm>

namespace ibscope::store {

/// Some 70,000 years either way, within which differences of times cannot overflow. A file is held to them.
constexpr TimeRange sensibleTimes{timeOf(0 - allOnes(61)), timeOf(allOnes(61))};

constexpr Time nearestSensible(Time time)
{
    return std::clamp(time, sensibleTimes.from, sensibleTimes.to);
}

} // namespace ibscope::store
