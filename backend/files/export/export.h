// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/layouts.h"
#include "history/recording/recording.h"

namespace ibscope {

/// Takes text piece by piece.
using TextSink = std::function<Result<void>(std::string_view)>;

/// Runs `write` into a temporary file and puts that in place of `path` only if all went well.
Result<void> writeFileAtomically(const std::filesystem::path& path,
                                 const std::function<Result<void>(const TextSink&)>& write);

/// Text is for people where counters are listed, and otherwise separated by tabs, as the clipboard wants it.
/// The last two are CSV in the window's units and local time, with a decimal point or a decimal comma.
enum class ExportFormat : std::uint8_t { Text, Csv, Json, Displayed, DisplayedWithComma };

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
    /// In this order; empty means every port that is linked, or is down and has counted something.
    std::vector<PortIndex> ports;
    TimeRange range;
    bool rates = false;
    ExportFormat format = ExportFormat::Csv;
    /// The readings of this attribute instead of the sweeps.
    std::optional<AttributeId> group;
    /// Leave out those of `ports` that an empty `ports` would leave out.
    bool linkedOnly = false;
    /// Stop after this many sweeps, or readings of each port.
    std::optional<std::uint64_t> limit;
    /// Leave out the first sweep, as `rates` does.
    bool skipsFirstSweep = false;
    /// Narrows the ports of each sweep, or of the thinned time that ends at `thinnedAt`.
    std::function<Result<std::vector<PortIndex>>(const TopologyPtr&, std::span<const PortIndex>,
                                                 std::optional<Time> thinnedAt)>
        choose;
};

/// Writes the rows of updates as they come, from a live source and from a history alike.
class CounterWriter {
public:
    static std::unique_ptr<CounterWriter> create(const CounterExport& what, TextSink sink);
    virtual ~CounterWriter() = default;

    /// The sink has all the update's rows when this returns.
    virtual Result<void> add(const Update& update) = 0;
    /// Takes thinned time from replayWithProgress(). The notes of its rows say what they hold.
    virtual Result<void> addPeaks(const store::Segment&) { return {}; }
    virtual Result<void> finish() = 0;

    virtual std::uint64_t rowCount() const = 0;
    /// Printed or not.
    virtual std::uint64_t sweepsSeen() const = 0;

    /// Whether the limit is reached; for a group, by all of CounterExport::ports.
    virtual bool complete() const = 0;
};

/// A row for each port and sweep, as `ibscope-cli counters` prints them.
Result<void> exportCounters(const History& history, const CounterExport& what, const TextSink& sink,
                            const Progress& progress);

/// Nothing, a number, or text that a spreadsheet must leave as text.
using Cell = std::variant<std::monostate, std::uint64_t, double, std::string>;

struct Table {
    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> rows;
    /// The columns that hold shares from 0 to 1, although their names do not say so.
    std::vector<std::size_t> shares;
};

Result<void> exportTable(const Table& table, ExportFormat format, const TextSink& sink);

} // namespace ibscope
