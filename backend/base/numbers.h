// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ibscope {

using Guid = std::uint64_t;
using Lid = std::uint16_t;

constexpr bool isUnicastLid(std::uint64_t lid)
{
    return lid >= 1 && lid <= 0xbfff;
}

/// 0x and 16 lower-case digits.
std::string formatGuid(Guid guid);

/// The whole text as a number in `base`, or as hexadecimal after 0x.
std::optional<std::uint64_t> parseUnsigned(std::string_view text, int base = 10);

constexpr std::uint64_t allOnes(unsigned bits)
{
    return bits >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << bits) - 1;
}

template <typename Unsigned>
constexpr Unsigned readBigEndian(std::span<const std::uint8_t> bytes, std::size_t offset)
{
    std::uint64_t value = 0;
    const std::uint8_t* first = bytes.subspan(offset, sizeof(Unsigned)).data();
    // Unrolled, it compiles to one load and a swap.
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sizeof(Unsigned); ++i)
        value = value << 8 | first[i];
    return static_cast<Unsigned>(value);
}

template <typename Unsigned>
constexpr void writeBigEndian(std::span<std::uint8_t> bytes, std::size_t offset, Unsigned value)
{
    for (std::size_t i = 0; i < sizeof(Unsigned); ++i)
        bytes[offset + i] = static_cast<std::uint8_t>(std::uint64_t{value} >> (8 * (sizeof(Unsigned) - 1 - i)));
}

} // namespace ibscope
