// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording.h"

namespace ibscope {

/// Takes text piece by piece.
using TextSink = std::function<Result<void>(std::string_view)>;

/// Runs `write` into a temporary file and puts that in place of `path` only if all went well.
Result<void> writeFileAtomically(const std::filesystem::path& path,
                                 const std::function<Result<void>(const TextSink&)>& write);

enum class ExportFormat : std::uint8_t { Text, Csv, Json };

struct SeriesExport {
    enum class Layout : std::uint8_t { RowPerSample, ColumnPerSeries };

    std::vector<SeriesKey> series;
    TimeRange range;
    Measure measure = Measure::Raw;
    Layout layout = Layout::ColumnPerSeries;
    ExportFormat format = ExportFormat::Csv;
};

/// The stored samples behind a chart.
Result<void> exportSeries(const History& history, const SeriesExport& what, const TextSink& sink,
                          const Progress& progress);

struct CounterExport {
    /// In this order; empty means every linked port.
    std::vector<PortIndex> ports;
    TimeRange range;
    bool rates = false;
    ExportFormat format = ExportFormat::Csv;
};

/// A row for each port and sweep, as `ibscope-cli counters` prints them.
Result<void> exportCounters(const History& history, const CounterExport& what, const TextSink& sink,
                            const Progress& progress);

/// Nothing, a number, or text that a spreadsheet must leave as text.
using Cell = std::variant<std::monostate, std::uint64_t, double, std::string>;

struct Table {
    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> rows;
};

Result<void> exportTable(const Table& table, ExportFormat format, const TextSink& sink);

} // namespace ibscope
