// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/naturalorder.h"

#include "base/ascii.h"

#include <algorithm>

namespace ibscope {
namespace {

unsigned char foldedByte(char character)
{
    return static_cast<unsigned char>(asciiLower(character));
}

/// Removes the leading digits, and gives them without their leading zeros.
std::string_view takeDigitRun(std::string_view& text)
{
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isAsciiDigit));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

/// Removes the leading blank, and the next word too if it is six hexadecimal digits. Gives that word.
std::string_view takeBlankAndHexWord(std::string_view& text)
{
    constexpr std::size_t digits = 6;
    text.remove_prefix(1);
    const std::string_view word = text.substr(0, text.find_first_not_of("0123456789abcdef"));
    if (word.size() != digits || (text.size() > digits && text[digits] != ' '))
        return {};
    text.remove_prefix(digits);
    return word;
}

} // namespace

bool naturallyLess(std::string_view first, std::string_view second)
{
    while (!first.empty() && !second.empty()) {
        if (first.front() == ' ' && second.front() == ' ') {
            const std::string_view left = takeBlankAndHexWord(first);
            const std::string_view right = takeBlankAndHexWord(second);
            if (left != right)
                return left < right;
        } else if (isAsciiDigit(first.front()) && isAsciiDigit(second.front())) {
            const std::string_view left = takeDigitRun(first);
            const std::string_view right = takeDigitRun(second);
            if (left != right)
                return left.size() != right.size() ? left.size() < right.size() : left < right;
        } else if (foldedByte(first.front()) != foldedByte(second.front())) {
            return foldedByte(first.front()) < foldedByte(second.front());
        } else {
            first.remove_prefix(1);
            second.remove_prefix(1);
        }
    }
    return first.size() < second.size();
}

} // namespace ibscope
