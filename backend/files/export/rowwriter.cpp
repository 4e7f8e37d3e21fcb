// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/rowwriter.h"

#include "files/export/displayed.h"

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

std::string quotedWith(std::string_view text, char escape)
{
    std::string cell = "\"";
    for (const char character : text) {
        if (character == '"' || character == escape)
            cell += escape;
        cell += character;
    }
    return cell + '"';
}

} // namespace

RowWriter::RowWriter(ExportFormat format, const std::vector<std::string>& columns, TextSink sink)
    : m_format(format), m_sink(std::move(sink))
{
    const char* separator = format == ExportFormat::Text ? "\t" : ",";
    std::vector<std::string> headings = columns;
    if (isDisplayed() && std::ranges::count(columns, "time") > 0) {
        headings.emplace_back("time_zone");
        m_zone.emplace();
    }
    m_factors.resize(headings.size(), 1);
    for (const std::string& heading : headings) {
        const std::string column = takeUnitOf(heading, m_leads.size());
        std::string lead = m_leads.empty() ? "" : separator;
        if (format == ExportFormat::Json)
            lead += encode(column) + ':';
        else
            m_heading += lead + encode(column);
        m_leads.push_back(std::move(lead));
    }
    m_heading += format == ExportFormat::Json ? "[" : "\n";
}

std::string RowWriter::takeUnitOf(const std::string& name, std::size_t column)
{
    if (!isDisplayed())
        return name;
    DisplayedColumn displayed = displayedColumn(name);
    m_factors[column] = displayed.factor;
    return std::move(displayed.heading);
}

std::string RowWriter::encode(std::string_view text) const
{
    std::string cell = printable(text);
    if (m_format == ExportFormat::Json)
        return quotedWith(cell, '\\');
    // A spreadsheet would run these as formulas.
    if (trimmed(cell).find_first_of("=+-@") == 0)
        cell.insert(0, 1, '\'');
    const bool needsQuotes = cell.find_first_of(m_format == ExportFormat::Text ? "\"" : "\",;") != std::string::npos;
    return needsQuotes ? quotedWith(cell, '"') : cell;
}

void RowWriter::time(Time time)
{
    if (isDisplayed()) {
        const DisplayedTime local = displayedTime(time);
        if (m_zone)
            m_zone = local.zone;
        return encoded(local.text);
    }
    const auto second = std::chrono::floor<std::chrono::seconds>(time);
    if (second != std::exchange(m_second, second))
        m_timeCell = m_format == ExportFormat::Json ? '"' + formatTime(time) + '"' : formatTime(time);
    // Within one second only the six digits before the Z differ.
    char* digit = m_timeCell.data() + m_timeCell.rfind('Z');
    for (auto rest = (time - second).count(); *--digit != '.'; rest /= 10)
        *digit = static_cast<char>('0' + rest % 10);
    encoded(m_timeCell);
}

void RowWriter::real(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return none();
    if (*value == 0)
        return encoded("0");
    if (isDisplayed()) {
        std::string digits = displayedNumber(*value * m_factors[m_column]);
        if (const std::size_t point = digits.find('.');
            point != std::string::npos && m_format == ExportFormat::DisplayedWithComma)
            digits = '"' + digits.replace(point, 1, ",") + '"';
        return encoded(digits);
    }
    // The fewest digits that read back as the same number, with no exponent.
    constexpr std::size_t longest = 400;
    char* start = beginCell(longest);
    commit(std::to_chars(start, start + longest, *value, std::chars_format::fixed).ptr);
}

void RowWriter::beginRow()
{
    if (m_rows == 0)
        put(m_heading);
    if (m_format == ExportFormat::Json)
        put(m_rows == 0 ? "\n{" : ",\n{");
}

void RowWriter::endRow()
{
    constexpr std::size_t pieceBytes = 1 << 18;
    // A zone without a name is called "+04", which a spreadsheet takes for the number that it is.
    if (m_zone)
        encoded(std::exchange(*m_zone, {}));
    put(m_format == ExportFormat::Json ? "}" : "\n");
    m_column = 0;
    ++m_rows;
    if (m_used >= pieceBytes)
        flush();
}

Result<void> RowWriter::flush()
{
    if (m_state && m_used > 0)
        m_state = m_sink({m_buffer.data(), m_used});
    m_used = 0;
    return m_state;
}

Result<void> RowWriter::finish()
{
    if (m_rows == 0)
        put(m_heading);
    if (m_format == ExportFormat::Json)
        put("\n]\n");
    return flush();
}

std::string columnName(const Field& field, Measure measure)
{
    if (measure != Measure::Rate)
        return measure == Measure::Raw ? field.name : field.name + "_share_of_link";
    return field.name + std::string(describeUnit(field.unit).rateSuffix);
}

std::optional<double> exportedRate(std::optional<double> perSecond, const Field& field)
{
    return perSecond ? *perSecond * describeUnit(field.unit).exportFactor : perSecond;
}

} // namespace ibscope
