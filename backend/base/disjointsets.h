// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace ibscope {

/// The numbers below a count, in sets that can be joined.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    /// The same member for all of one set.
    std::uint32_t setOf(std::size_t member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return static_cast<std::uint32_t>(member);
    }

    void join(std::size_t first, std::size_t second) { m_parents[setOf(first)] = setOf(second); }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace ibscope
