// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/linescanner.h"

#include "base/ascii.h"

#include <algorithm>

namespace ibscope {
namespace {

/// Of the blank that `text` starts with, or 0. Lines pasted from a web page have no-break spaces.
constexpr std::size_t leadingBlankLength(std::string_view text)
{
    return text.starts_with(' ') || text.starts_with('\t') ? 1 : text.starts_with("\xc2\xa0") ? 2 : 0;
}

} // namespace

std::string_view LineScanner::rest()
{
    while (const std::size_t blank = leadingBlankLength(m_rest))
        m_rest.remove_prefix(blank);
    return m_rest;
}

bool LineScanner::take(std::string_view literal)
{
    // Most tries fail at the first letter, which is quicker to compare than to call memcmp for.
    if (std::ranges::mismatch(literal, rest()).in1 != literal.end())
        return false;
    m_rest.remove_prefix(literal.size());
    return true;
}

std::string_view LineScanner::takeWord()
{
    const std::string_view text = rest();
    while (!m_rest.empty() && leadingBlankLength(m_rest) == 0)
        m_rest.remove_prefix(1);
    return text.substr(0, text.size() - m_rest.size());
}

std::optional<std::uint64_t> LineScanner::takeNumber(std::uint64_t most, int base)
{
    const std::string_view text = rest();
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isAsciiLetterOrDigit));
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

} // namespace ibscope
