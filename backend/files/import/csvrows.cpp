// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/csvrows.h"

#include "base/text.h"
#include "files/import/linescanner.h"

namespace ibscope {
namespace {

/// Past these nothing is kept, so that a row takes little memory whatever it holds.
constexpr std::size_t mostCsvColumns = 256;
constexpr std::size_t longestCsvCell = 256;

std::string tidiedCell(std::string_view cell)
{
    std::string words;
    for (LineScanner scanner(cell); !scanner.rest().empty();)
        words.append(words.empty() ? "" : " ").append(scanner.takeWord());
    // Both keep a spreadsheet from making a date of 1/2: the formula ="1/2", and a leading apostrophe.
    if (words.size() > 2 && words.starts_with("=\"") && words.ends_with('"'))
        words = words.substr(2, words.size() - 3);
    return printable(std::string_view(words).substr(words.starts_with('\'') ? 1 : 0));
}

} // namespace

bool CsvRows::next(std::vector<std::string>& cells)
{
    cells.clear();
    if (m_rest.empty())
        return false;
    m_line = m_linesTaken + 1;
    std::string cell;
    bool begun = false;
    const auto append = [&cell](char character) {
        if (cell.size() < longestCsvCell)
            cell += character;
    };
    const auto endCell = [&] {
        if (cells.size() < mostCsvColumns)
            cells.push_back(tidiedCell(cell));
        cell.clear();
        begun = false;
    };
    while (!m_rest.empty()) {
        const char character = m_rest.front();
        const bool isPair = m_rest.starts_with("\r\n") || (m_quoted && m_rest.starts_with("\"\""));
        m_rest.remove_prefix(isPair ? 2 : 1);
        if (character == '\n' || character == '\r') {
            ++m_linesTaken;
            if (!m_quoted)
                break;
            append(' ');
        } else if (character == '"' && !isPair && (m_quoted || !begun)) {
            m_quoted = !m_quoted;
            begun = true;
        } else if (character == m_separator && !m_quoted) {
            endCell();
        } else {
            append(character);
            begun |= character != ' ';
        }
    }
    endCell();
    return true;
}

} // namespace ibscope
