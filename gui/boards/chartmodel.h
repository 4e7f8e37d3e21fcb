// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/boards/board.h"
#include "gui/boards/otherrecordings.h"
#include "gui/charts/timechart.h"

namespace ibscope {

/// That are drawn one by one and listed in the tables: enough for every uplink of the largest switches.
constexpr std::size_t mostComparedPorts = 64;

/// A port of a chart as found in its source.
struct CompareEntry {
    BoardPort listed;
    Phrase name;
    /// The name, and which time or recording it is of.
    Phrase label;
    /// The other end of its cable; empty if it has none.
    Phrase peer;
    /// Null for the workspace's own.
    HistoryPtr history;
    /// noPort while there is a problem.
    PortIndex port = noPort;
    /// Where its values of the compared metric are filed.
    SeriesKey series;
    Duration shift{0};
    Phrase problem;

    bool isOwn() const { return port != noPort && !history; }
    bool operator==(const CompareEntry&) const = default;
};

/// Finds the ports of one chart of a board, and says what to draw of them.
class ChartModel : public QObject {
    Q_OBJECT

public:
    ChartModel(Workspace& workspace, const OtherRecordings& recordings);

    const BoardChart& chart() const { return m_chart; }
    void setChart(const BoardChart& chart);

    /// The first mostComparedPorts. Under a filter, a port keeps its place for as long as it matches.
    const std::vector<CompareEntry>& entries() const { return m_entries; }
    std::size_t portCount() const;
    /// As a list that would draw the same. It starts with those of entries().
    std::vector<BoardPort> portsOnShow() const;
    std::vector<ChartSeries> series() const;
    /// The metric, the filter, and what is left out.
    QString heading() const;
    /// Why there is nothing to draw; empty where the chart itself can say.
    QString emptyText() const;

    /// Its filter has yet to be asked.
    bool isWaiting() const { return !m_chart.filter.empty() && !m_matches; }
    /// Asks the filter about the means over the workspace's range, unless that has hardly moved. matched() follows.
    void match();

signals:
    void changed();
    void matched();

private:
    void resolve();
    void takeMatches(Result<FilterMatches> matches);
    bool isMatchCurrent() const;
    CompareEntry entryFor(const BoardPort& port) const;
    QString legendLabel(const CompareEntry& entry) const;
    /// Adds which time or recording the port is of.
    Phrase withOrigin(const Phrase& label, const BoardPort& port) const;
    void addCombined(std::vector<ChartSeries>& all, const std::vector<PortIndex>& ports, const CompareEntry& like,
                     bool lacksSome) const;

    Workspace& m_workspace;
    const OtherRecordings& m_recordings;
    BoardChart m_chart;
    std::vector<CompareEntry> m_entries;
    /// Absent until the filter has been asked.
    std::optional<Result<FilterMatches>> m_matches;
    std::vector<PortIndex> m_shownMatches;
    /// What it was last asked about; absent if it must be asked again.
    std::optional<TimeRange> m_matchedRange;
    BackgroundJob m_job;
};

} // namespace ibscope
