// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/dumpsections.h"

#include "base/ascii.h"
#include "files/import/linescanner.h"

#include <algorithm>
#include <array>

namespace ibscope {
namespace {

constexpr std::string_view sectionStart = "START_";
constexpr std::string_view sectionEnd = "END_";

/// ibdiagnet writes commas; a spreadsheet saves the separator of its locale.
constexpr std::string_view separators = ",;\t";

/// A spreadsheet pads every line to the longest with empty cells, and may put each cell in quotes.
std::string_view withoutPadding(std::string_view line)
{
    constexpr std::string_view padding = ",;\t\" ";
    line = trimmed(line);
    line = line.substr(0, line.find_last_not_of(padding) + 1);
    return line.substr(line.starts_with('"') ? 1 : 0);
}

/// ibdiagnet does not escape the quotes in a description, so only one before a separator or the end closes a cell.
void splitDumpCells(std::string_view line, char separator, std::vector<std::string_view>& cells)
{
    const std::array closing{'"', separator};
    // A tab at either end may border an empty cell.
    line = separator == '\t' ? line.substr(0, line.find('\r')) : trimmed(line);
    cells.clear();
    while (true) {
        const bool quoted = line.starts_with('"');
        std::size_t end = quoted ? line.find(closing.data(), 1, closing.size()) : line.find(separator);
        if (quoted && end == std::string_view::npos && line.size() > 1 && line.ends_with('"'))
            end = line.size() - 1;
        cells.push_back(quoted ? line.substr(1, end - 1) : trimmed(line.substr(0, end)));
        if (end == std::string_view::npos || (quoted && end + 1 == line.size()))
            return;
        line.remove_prefix(end + (quoted ? 2 : 1));
    }
}

bool isBlankOrComment(std::string_view line)
{
    return withoutPadding(line).empty() || trimmed(line).starts_with('#');
}

/// A node may be called START_1, but then its line has other cells too.
bool isMarker(std::string_view line, std::string_view prefix)
{
    line = withoutPadding(line);
    return line.starts_with(prefix) && line.find_first_of(separators) == std::string_view::npos;
}

/// Every row about a node or a port has a GUID among its cells.
bool isStrayRow(std::string_view line)
{
    return line.find("0x") != std::string_view::npos && line.find_first_of(separators) != std::string_view::npos;
}

bool meansNoValue(std::string_view cell)
{
    // The last is -2 written as 64 bits, which ibdiagnet also uses for what a device lacks.
    return cell.empty() || cell == "N/A" || cell == "NA" || cell == "-1" || cell == "0xfffffffffffffffe";
}

} // namespace

std::optional<std::uint64_t> DumpRow::number(Column column, unsigned bits)
{
    const std::string_view cell = text(column);
    const auto value = parseUnsigned(cell);
    if (meansNoValue(cell) || cell == "ERR")
        return std::nullopt;
    if (value && *value <= allOnes(bits))
        return value;
    m_spoiled = m_spoiled ? m_spoiled : column;
    return std::nullopt;
}

bool DumpRow::failed(Column column) const
{
    return !meansNoValue(text(column));
}

DumpSection::DumpSection(std::string_view name, Lines lines, std::size_t firstLine) : m_name(name)
{
    const auto header =
        std::ranges::find_if(lines, [](std::string_view line) { return !withoutPadding(line).empty(); });
    if (header == lines.end())
        return;
    if (const std::size_t first = trimmed(*header).find_first_of(separators); first != std::string_view::npos)
        m_separator = trimmed(*header)[first];
    splitDumpCells(*header, m_separator, m_header);
    while (!m_header.empty() && m_header.back().empty())
        m_header.pop_back();
    m_rows = {header + 1, lines.end()};
    m_firstRowLine = firstLine + (lines.size() - m_rows.size());
}

DumpRow::Column DumpSection::column(std::string_view name) const
{
    const auto found = std::ranges::find(m_header, asciiLowered(name),
                                         [](std::string_view cell) { return asciiLowered(trimmed(cell)); });
    return found == m_header.end() ? std::nullopt : DumpRow::Column(found - m_header.begin());
}

Result<void> DumpSection::require(std::initializer_list<std::string_view> names, const LineWarnings& warnings) const
{
    for (const std::string_view name : names) {
        if (!empty() && !column(name)) {
            return failure("{}, line {}: the section {} has no column {}. Use the file as ibdiagnet wrote it.",
                           warnings.fileName(), m_firstRowLine - 1, m_name, name);
        }
    }
    return {};
}

void DumpSection::forEachRow(LineWarnings& warnings, const std::function<bool(DumpRow&)>& read) const
{
    DumpRow row;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (isBlankOrComment(m_rows[index]))
            continue;
        row.m_line = m_firstRowLine + index;
        row.m_spoiled.reset();
        splitDumpCells(m_rows[index], m_separator, row.m_cells);
        while (row.m_cells.size() > m_header.size() && row.m_cells.back().empty())
            row.m_cells.pop_back();
        if (row.m_cells.size() != m_header.size()) {
            warnings.addUnread(row.m_line, translatable("left out, as it has {} values for the {} columns of {}"),
                               row.m_cells.size(), m_header.size(), m_name);
            continue;
        }
        const bool used = read(row);
        if (row.m_spoiled) {
            warnings.addUnread(row.m_line, translatable("{} is not a whole number within its range"),
                               printable(m_header[*row.m_spoiled]));
        } else if (!used) {
            warnings.addUnread(row.m_line, translatable("left out, as it names no node or port of the fabric"));
        }
    }
}

bool isDiagnosticDumpLine(std::string_view line)
{
    return withoutPadding(line) == "START_NODES";
}

DumpSections findDumpSections(Lines lines, LineWarnings& warnings)
{
    DumpSections sections;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view text = withoutPadding(lines[index]);
        if (!isMarker(text, sectionStart)) {
            // Rows whose START line is damaged are followed by their END line, which a prompt is not.
            if (isMarker(text, sectionEnd))
                warnings.addUnread(index + 1, translatable("the section that ends here has no start, and is left out"));
            else if (!isBlankOrComment(text) && isStrayRow(text))
                warnings.addUnread(index + 1, translatable("left out, as it is in no section"));
            else if (!isBlankOrComment(text))
                warnings.add(index + 1, translatable("left out, as it is in no section"));
            continue;
        }
        const std::string_view name = text.substr(sectionStart.size());
        const Lines after = lines.subspan(index + 1);
        const Lines body(after.begin(), std::ranges::find_if(after, [](std::string_view line) {
                             return isMarker(line, sectionEnd) || isMarker(line, sectionStart);
                         }));
        const bool ended = body.size() < after.size() && isMarker(after[body.size()], sectionEnd);
        if (!ended)
            warnings.addUnread(index + 1, translatable("the section {} has no end, so the file is incomplete"),
                               printable(name));
        // The last row of a file that was cut short may have lost digits.
        const bool cut = body.size() == after.size() && !body.empty();
        if (!sections.try_emplace(name, name, body.first(body.size() - (cut ? 1 : 0)), index + 2).second)
            warnings.addUnread(index + 1, translatable("a second section {} is left out"), printable(name));
        index += body.size() + (ended ? 1 : 0);
    }
    // A file that is cut between two sections shows it only by lacking the last one, which its first line announces.
    if (lines.front().find("INDEX_TABLE") != std::string_view::npos && !sections.contains("INDEX_TABLE") &&
        !sections.contains("PM_DELTA") && warnings.unreadLines() == 0)
        warnings.addUnread(lines.size(), translatable("the file ends before its INDEX_TABLE, so it is incomplete"));
    return sections;
}

std::optional<PortIndex> DumpPortColumns::find(DumpRow& row, const Topology& topology) const
{
    const auto guid = row.number(m_guid);
    const auto number = row.number(m_number, 8);
    return guid && number ? topology.findPort({*guid, static_cast<std::uint8_t>(*number)}) : std::nullopt;
}

} // namespace ibscope
