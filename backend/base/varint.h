// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>
#include <cstdint>

namespace ibscope {

/// Small magnitudes of either sign become small numbers. Differences wrap, so any two values have one.
constexpr std::uint64_t zigzag(std::uint64_t difference)
{
    return difference << 1 ^ (0 - (difference >> 63));
}

constexpr std::uint64_t unzigzag(std::uint64_t code)
{
    return code >> 1 ^ (0 - (code & 1));
}

/// Seven bits a byte, least significant first; the top bit says that more follow.
template <typename Bytes>
void appendNumber(Bytes& bytes, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        bytes.push_back(static_cast<typename Bytes::value_type>(number | 0x80));
    bytes.push_back(static_cast<typename Bytes::value_type>(number));
}

struct LeadingNumber {
    std::uint64_t value = 0;
    /// The bytes it takes; 0 if they end too soon or hold more than 64 bits.
    std::size_t size = 0;
};

template <typename Bytes>
LeadingNumber leadingNumber(const Bytes& bytes)
{
    constexpr std::size_t longest = 10;
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size() && i < longest; ++i) {
        const auto byte = static_cast<std::uint8_t>(bytes[i]);
        value |= std::uint64_t{byte & 0x7fU} << (7 * i);
        if (byte < 0x80)
            return i + 1 < longest || byte <= 1 ? LeadingNumber{value, i + 1} : LeadingNumber{};
    }
    return {};
}

} // namespace ibscope
