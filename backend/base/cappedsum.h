// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <cstdint>

namespace ibscope {

/// Sticks at the largest value, as a counter does.
constexpr std::uint64_t cappedSum(std::uint64_t first, std::uint64_t second)
{
    return first + std::min(second, ~first);
}

} // namespace ibscope
