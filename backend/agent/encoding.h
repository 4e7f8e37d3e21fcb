// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace ibscope {

/// Small magnitudes of either sign become small numbers. Differences wrap, so any two values have one.
constexpr std::uint64_t foldSign(std::uint64_t difference)
{
    return difference << 1 ^ (0 - (difference >> 63));
}

constexpr std::uint64_t unfoldSign(std::uint64_t folded)
{
    return folded >> 1 ^ (0 - (folded & 1));
}

/// Seven bits a byte, least significant first; the top bit says that more follow.
inline void appendNumber(std::string& bytes, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
}

/// Reads bytes that nobody vouches for. After the first fault it gives zeros, so callers check once, at the end.
class NumberReader {
public:
    /// A thousand years: sums of a few such times cannot overflow.
    static constexpr Duration longestDuration = std::chrono::years(1000);

    explicit NumberReader(std::string_view bytes) : m_bytes(bytes) {}

    std::uint64_t number(std::uint64_t most = std::numeric_limits<std::uint64_t>::max())
    {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64 && !m_bytes.empty(); shift += 7) {
            const auto byte = static_cast<std::uint8_t>(m_bytes.front());
            m_bytes.remove_prefix(1);
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80)
                return require(value <= most && (shift < 63 || byte <= 1)) ? value : 0;
        }
        require(false);
        return 0;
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
