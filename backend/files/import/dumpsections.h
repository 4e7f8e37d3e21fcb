// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/import/fabricdraft.h"

#include <functional>
#include <map>

namespace ibscope {

/// One row of a section of ibdiagnet2.db_csv.
class DumpRow {
public:
    /// The place of a column; absent if the section has none of that name.
    using Column = std::optional<std::size_t>;

    std::size_t line() const { return m_line; }

    /// Empty where there is no such column.
    std::string_view text(Column column) const { return column ? m_cells[*column] : std::string_view(); }

    bool hasText(Column column) const { return failed(column) && text(column) != "ERR"; }

    /// Nothing where the dump has no value. A cell that is no number of at most `bits` bits also spoils the row.
    std::optional<std::uint64_t> number(Column column, unsigned bits = 64);

    /// Whether the cell says that the device did not answer, or cannot be read.
    bool failed(Column column) const;

private:
    friend class DumpSection;

    std::size_t m_line = 0;
    std::vector<std::string_view> m_cells;
    Column m_spoiled;
};

/// The rows between START_X and END_X. They are never quoted in a message, since some hold keys.
class DumpSection {
public:
    DumpSection() = default;
    DumpSection(std::string_view name, Lines lines, std::size_t firstLine);

    /// By name, ignoring case and outer blanks.
    DumpRow::Column column(std::string_view name) const;

    /// Fails unless the section has all these columns, or is absent or empty.
    Result<void> require(std::initializer_list<std::string_view> names, const LineWarnings& warnings) const;

    /// `read` says whether the row made sense. Rows that do not are reported.
    void forEachRow(LineWarnings& warnings, const std::function<bool(DumpRow&)>& read) const;

    bool empty() const { return m_rows.empty(); }

private:
    std::string_view m_name;
    char m_separator = ',';
    std::vector<std::string_view> m_header;
    Lines m_rows;
    std::size_t m_firstRowLine = 0;
};

using DumpSections = std::map<std::string_view, DumpSection>;

DumpSections findDumpSections(Lines lines, LineWarnings& warnings);

/// The sweeps and the readings of a dump whose topology is in `draft`. `run` goes from its first sample to its last.
Result<void> readDumpCounters(DumpSections& sections, TimeRange run, FabricDraft& draft);

/// Labels, firmware, temperatures, managers and the links' settings.
void readDumpHardware(DumpSections& sections, Time time, FabricDraft& draft);

/// Finds the port that a row is about.
class DumpPortColumns {
public:
    DumpPortColumns(const DumpSection& section, std::string_view guid, std::string_view number)
        : m_guid(section.column(guid)), m_number(section.column(number))
    {
    }

    std::optional<PortIndex> find(DumpRow& row, const Topology& topology) const;

private:
    DumpRow::Column m_guid;
    DumpRow::Column m_number;
};

} // namespace ibscope
