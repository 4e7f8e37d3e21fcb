// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/overview/activityfeed.h"

#include <qcustomplot.h>

namespace ibscope {

class HeatCells;
class TimePlot;

/// Draws a heat grid, and tells which cell the mouse or the arrow keys are on.
class HeatPlot : public QCustomPlot {
    Q_OBJECT

public:
    struct Position {
        std::size_t row = 0;
        std::size_t column = 0;
    };

    explicit HeatPlot(QWidget* parent = nullptr);

    void setView(std::shared_ptr<const ActivityView> view, const QString& emptyText);
    const ActivityView& view() const { return *m_view; }
    void setTimeCursor(std::optional<Time> time);

    /// Puts every instant straight beneath the same instant of `above`, which has the same width and outlives it.
    void alignWith(TimePlot& above);

    /// How many rows can each have a name beside them.
    std::size_t roomForLabels() const;
    QPoint centreOf(Position position) const;
    /// Absent unless the mouse or the keys are on a cell that has a port.
    std::optional<Position> current() const { return m_current; }

signals:
    void activated();
    /// `around` is a share of the height, from the top.
    void zoomRequested(double factor, double around);
    /// By a share of the height.
    void scrollRequested(double share);
    void resized();

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillCells();
    void labelAxes();
    std::optional<Position> positionAt(QPoint point) const;
    void setCurrent(std::optional<Position> position);
    void explainCurrent();

    std::shared_ptr<const ActivityView> m_view;
    const TimePlot* m_above = nullptr;
    HeatCells* m_map;
    QCPColorScale* m_scale;
    QCPItemText* m_message;
    QCPItemStraightLine* m_cursor;
    QCPItemRect* m_outline;
    std::optional<Position> m_current;
    QPoint m_pressedAt;
    int m_draggedTo = 0;
};

} // namespace ibscope
