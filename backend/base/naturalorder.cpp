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

} // namespace

bool naturallyLess(std::string_view first, std::string_view second)
{
    while (!first.empty() && !second.empty()) {
        if (isAsciiDigit(first.front()) && isAsciiDigit(second.front())) {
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
