// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace ibscope {

// Unlike <cctype>, these ignore the locale and take any byte.

constexpr bool isAsciiDigit(char character)
{
    return character >= '0' && character <= '9';
}

constexpr char asciiLower(char character)
{
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

constexpr bool isAsciiLetterOrDigit(char character)
{
    return isAsciiDigit(character) || (asciiLower(character) >= 'a' && asciiLower(character) <= 'z');
}

inline std::string asciiLowered(std::string_view text)
{
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), asciiLower);
    return lowered;
}

} // namespace ibscope
