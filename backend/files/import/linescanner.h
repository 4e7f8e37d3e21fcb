// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/numbers.h"

namespace ibscope {

/// Takes a line apart from the left. Blanks before each piece are skipped, and what fails takes nothing else.
class LineScanner {
public:
    explicit LineScanner(std::string_view line) : m_rest(line) {}

    bool take(std::string_view literal);

    /// Up to the next blank.
    std::string_view takeWord();

    /// Letters and digits that make a number of at most `most`: in `base`, or hexadecimal after 0x.
    std::optional<std::uint64_t> takeNumber(std::uint64_t most, int base = 10);

    /// What stands between `open` and the next `close`.
    std::optional<std::string_view> takeEnclosed(char open, char close);

    /// What stands between `quote` and the last `quote` of the line: the diagnostics do not escape any.
    std::optional<std::string_view> takeQuotedToLast(char quote);

    std::string_view rest();

private:
    std::optional<std::string_view> takeUpTo(std::size_t close);

    std::string_view m_rest;
};

/// Hexadecimal after 0x, or all 16 digits, which may be grouped by colons.
std::optional<Guid> parseGuid(std::string_view text);

} // namespace ibscope
