// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"

#include <charconv>

namespace ibscope {

/// Writes a table cell by cell: as CSV, separated by tabs, or as a JSON array with an object for each row. Nothing in
/// it depends on the locale, and nothing is written before the first row or finish(). It is given the names and numbers
/// of the exact form, and itself turns them into the displayed one.
class RowWriter {
public:
    RowWriter(ExportFormat format, const std::vector<std::string>& columns, TextSink sink);

    /// Outside text as a cell that stays text.
    std::string encode(std::string_view text) const;

    bool isDisplayed() const { return m_format >= ExportFormat::Displayed; }
    /// For a column whose unit differs from row to row: its numbers are now those of a column called `name`. Gives
    /// that name as it is to be written.
    std::string takeUnitOf(const std::string& name, std::size_t column);

    void encoded(std::string_view cell) { commit(std::copy(cell.begin(), cell.end(), beginCell(cell.size()))); }
    void text(std::string_view text) { encoded(encode(text)); }
    void none() { encoded(m_format == ExportFormat::Json ? "null" : ""); }
    void time(Time time);
    void real(std::optional<double> value);
    void number(std::uint64_t value)
    {
        if (isDisplayed() && m_factors[m_column] != 1)
            return real(static_cast<double>(value));
        constexpr std::size_t mostDigits = 20;
        char* start = beginCell(mostDigits);
        commit(std::to_chars(start, start + mostDigits, value).ptr);
    }

    void endRow();
    std::uint64_t rowCount() const { return m_rows; }

    /// After the sink has failed once, these give that failure.
    const Result<void>& status() const { return m_state; }
    Result<void> flush();
    Result<void> finish();

private:
    char* room(std::size_t size)
    {
        if (m_used + size > m_buffer.size())
            m_buffer.resize(2 * (m_used + size));
        return m_buffer.data() + m_used;
    }
    void commit(const char* end) { m_used = static_cast<std::size_t>(end - m_buffer.data()); }
    void put(std::string_view text) { commit(std::copy(text.begin(), text.end(), room(text.size()))); }
    char* beginCell(std::size_t size)
    {
        if (m_column == 0)
            beginRow();
        const std::string& lead = m_leads[m_column++];
        char* start = room(lead.size() + size);
        if (lead.size() == 1)
            *start = lead.front();
        else
            lead.copy(start, lead.size());
        return start + lead.size();
    }
    void beginRow();

    ExportFormat m_format;
    TextSink m_sink;
    std::string m_heading;
    /// What comes before each column's cell.
    std::vector<std::string> m_leads;
    std::string m_buffer;
    std::size_t m_used = 0;
    std::size_t m_column = 0;
    std::uint64_t m_rows = 0;
    Result<void> m_state;
    std::optional<std::chrono::sys_seconds> m_second;
    std::string m_timeCell;
    /// Of the displayed form, for each column.
    std::vector<double> m_factors;
    /// That of the row's local time, for the last column. Absent where the table has no such column.
    std::optional<std::string> m_zone;
};

/// perfquery's name, with the unit unless the values are raw.
std::string columnName(const Field& field, Measure measure);

/// Words go out as bytes.
std::optional<double> exportedRate(std::optional<double> perSecond, const Field& field);

} // namespace ibscope
