// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/series.h"

#include <QObject>

#include <filesystem>
#include <optional>

namespace ibscope {

class Workspace;

/// Where the two cursors and the mouse are.
struct PlotCursors {
    std::optional<Time> first;
    std::optional<Time> second;
    std::optional<Time> hover;

    bool measuring() const { return first && second; }
};

/// What the charts of one workspace share beyond its range and cursor: the mouse's time and the second cursor.
class ChartLink : public QObject {
    Q_OBJECT

public:
    explicit ChartLink(Workspace& workspace);

    PlotCursors cursors() const;
    void setHover(std::optional<Time> time);
    /// With no first cursor, this puts that there too.
    void setSecondCursor(std::optional<Time> time);

signals:
    void cursorsChanged();
    /// For a chart of each metric among these, on the board.
    void boardChartRequested(const std::vector<ibscope::SeriesKey>& series, ibscope::Measure measure);
    void boardFileRequested(const std::filesystem::path& path);

private:
    Workspace& m_workspace;
    std::optional<Time> m_hover;
    std::optional<Time> m_second;
};

} // namespace ibscope
