// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "base/varint.h"

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace ibscope {

/// Reads bytes that nobody vouches for. After the first fault it gives zeros, so callers check once, at the end.
class NumberReader {
public:
    /// A thousand years: sums of a few such times cannot overflow.
    static constexpr Duration longestDuration = std::chrono::years(1000);

    explicit NumberReader(std::string_view bytes) : m_bytes(bytes) {}

    std::uint64_t number(std::uint64_t most = std::numeric_limits<std::uint64_t>::max())
    {
        const auto [value, size] = leadingNumber(m_bytes);
        m_bytes.remove_prefix(size);
        return require(size > 0 && value <= most) ? value : 0;
    }

    Duration signedDuration()
    {
        return Duration(static_cast<Duration::rep>(unfoldSign(number(2 * longestDuration.count()))));
    }

    /// The number of elements that follow. Each takes a byte at least.
    std::size_t count(std::size_t most)
    {
        const std::size_t elements = number(most);
        return require(elements <= m_bytes.size()) ? elements : 0;
    }

    std::string_view take(std::size_t size)
    {
        const std::string_view taken = m_bytes.substr(0, size);
        m_bytes.remove_prefix(taken.size());
        return taken;
    }

    bool require(bool condition)
    {
        if (!condition) {
            m_faulty = true;
            m_bytes = {};
        }
        return condition;
    }

    bool faulty() const { return m_faulty; }
    bool readExactly() const { return !m_faulty && m_bytes.empty(); }

private:
    std::string_view m_bytes;
    bool m_faulty = false;
};

} // namespace ibscope
