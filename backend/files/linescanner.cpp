// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/linescanner.h"

#include <algorithm>

namespace ibscope {
namespace {

constexpr bool isLineBlank(char character)
{
    return character == ' ' || character == '\t';
}

constexpr bool isLetterOrDigit(char character)
{
    return (character >= '0' && character <= '9') || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

} // namespace

std::string_view LineScanner::rest()
{
    while (!m_rest.empty() && isLineBlank(m_rest.front()))
        m_rest.remove_prefix(1);
    return m_rest;
}

bool LineScanner::take(std::string_view literal)
{
    if (!rest().starts_with(literal))
        return false;
    m_rest.remove_prefix(literal.size());
    return true;
}

std::string_view LineScanner::takeWord()
{
    const std::string_view text = rest();
    const std::string_view word(text.begin(), std::ranges::find_if(text, isLineBlank));
    m_rest.remove_prefix(word.size());
    return word;
}

std::optional<std::uint64_t> LineScanner::takeNumber(std::uint64_t most, int base)
{
    const std::string_view text = rest();
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isLetterOrDigit));
    const auto number = parseUnsigned(digits, base);
    if (!number || *number > most)
        return std::nullopt;
    m_rest.remove_prefix(digits.size());
    return number;
}

std::optional<std::string_view> LineScanner::takeEnclosed(char open, char close)
{
    return rest().starts_with(open) ? takeUpTo(m_rest.find(close, 1)) : std::nullopt;
}

std::optional<std::string_view> LineScanner::takeQuotedToLast(char quote)
{
    return rest().starts_with(quote) ? takeUpTo(m_rest.rfind(quote)) : std::nullopt;
}

std::optional<std::string_view> LineScanner::takeUpTo(std::size_t close)
{
    if (close == 0 || close == std::string_view::npos)
        return std::nullopt;
    const std::string_view inner = m_rest.substr(1, close - 1);
    m_rest.remove_prefix(close + 1);
    return inner;
}

std::optional<Guid> parseGuid(std::string_view text)
{
    if (text.starts_with("0x") || text.starts_with("0X"))
        return parseUnsigned(text);
    std::string digits(text);
    std::erase(digits, ':');
    return digits.size() == 2 * sizeof(Guid) ? parseUnsigned(digits, 16) : std::nullopt;
}

std::string asciiLowered(std::string_view text)
{
    std::string lowered(text);
    for (char& character : lowered)
        character = character >= 'A' && character <= 'Z' ? static_cast<char>(character | 0x20) : character;
    return lowered;
}

} // namespace ibscope
