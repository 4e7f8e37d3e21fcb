// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ibscope {

/// Reads RFC 4180 rows, whose quoted cells may hold separators and line ends.
class CsvRows {
public:
    CsvRows(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    /// False at the end. The cells are printable, and have single plain spaces between their words only.
    bool next(std::vector<std::string>& cells);

    /// Where the latest row began, from 1.
    std::size_t line() const { return m_line; }
    /// A quote was left open, and has swallowed the rest of the text.
    bool endedInQuotes() const { return m_quoted; }

private:
    std::string_view m_rest;
    char m_separator;
    std::size_t m_line = 0;
    std::size_t m_linesTaken = 0;
    bool m_quoted = false;
};

} // namespace ibscope
