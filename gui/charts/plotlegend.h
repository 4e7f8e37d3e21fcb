// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/marks.h"
#include "gui/charts/timeplot.h"

#include <set>

namespace ibscope {

/// The heading, a key to the marks in view, and an entry for each line. Entries carry the line's value at the mouse,
/// the cursor or the end, or its change between two cursors, so no box need cover the lines.
class PlotLegend : public QCPLayoutElement {
public:
    explicit PlotLegend(TimePlot& plot);

    void linesChanged();
    /// Lays the entries out in columns, in no more than part of the plot's height.
    void arrange(QSize plotSize);

    std::optional<std::size_t> lineAt(QPoint position) const;
    /// Empty for a line that has no room.
    QRect entryRect(std::size_t line) const;
    QString valueText(std::size_t line) const;
    /// Those that some line has.
    const std::set<Mark>& marks() const { return m_marks; }

private:
    QRect clipRect() const override { return m_plot.viewport(); }
    void draw(QCPPainter* painter) override;
    void drawKey(QPainter& painter) const;
    void drawEntry(QPainter& painter, std::size_t line) const;
    QString labelOf(const PlotLine& line) const;
    bool hasTopRow() const;

    const TimePlot& m_plot;
    std::set<Mark> m_marks;
    std::vector<bool> m_unsupported;
    std::vector<QString> m_labels;
    QSize m_arrangedFor;
    QSize m_cell;
    int m_valueWidth = 0;
    int m_columns = 1;
    int m_rows = 0;
    /// Entries share the heading's row if they fit there.
    int m_indent = 0;
};

} // namespace ibscope
