// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace ibscope {

/// The raw BERs of the links of one speed and part number, in quarters of a power of ten.
class LikeLinks {
public:
    /// A `count` of -1 takes one out again.
    void add(double ber, int count);
    /// What nine in ten stay below; absent if they are too few to tell.
    std::optional<double> usualBer() const;

private:
    static constexpr std::size_t steps = 64;

    std::array<int, steps> m_counts{};
};

} // namespace ibscope
