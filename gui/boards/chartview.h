// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/chartmodel.h"
#include "gui/charts/chartdata.h"

class QGridLayout;
class QLabel;

namespace ibscope {

class Pacer;

/// One chart of a board: a single plot, or a grid of small ones.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// `menuActions` go into the context menu of each plot, and stay the caller's.
    ChartView(Workspace& workspace, ChartModel& model, QList<QAction*> menuActions);

    void setMarked(bool marked);
    const QList<TimeChart*>& plots() const { return m_plots; }
    ChartQuery query() const;

    /// For a picture of the board, in a column of that width.
    int heightInPicture() const;
    void paintInPicture(QPainter& painter, QSize size) const;

signals:
    void pressed();
    void portsDropped(const std::vector<ibscope::PortIndex>& ports);
    void plotsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void rebuild();
    void setPlotCount(qsizetype count);
    void shareScale();
    void askForReadings();
    int columnCount() const;
    int rowCount() const { return (int(m_plots.size()) + columnCount() - 1) / columnCount(); }

    Workspace& m_workspace;
    ChartModel& m_model;
    QList<QAction*> m_menuActions;
    QLabel* m_heading;
    QGridLayout* m_grid;
    QList<TimeChart*> m_plots;
    Pacer* m_matchPacer;
    bool m_marked = false;
};

} // namespace ibscope
