// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/boardmodel.h"
#include "gui/charts/chartexport.h"

#include <QScrollArea>

class QGridLayout;

namespace ibscope {

class ChartView;

/// The charts of a board, with their time axes in line.
class BoardView : public QScrollArea {
    Q_OBJECT

public:
    /// `chartActions` go into the context menu of each chart, and stay the caller's.
    BoardView(Workspace& workspace, BoardModel& model, QList<QAction*> chartActions);

    /// Of all charts together.
    void exportData(DataDestination destination);
    Picture picture() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void alignPlots();
    int columnCount() const;

    Workspace& m_workspace;
    BoardModel& m_model;
    QList<QAction*> m_chartActions;
    QGridLayout* m_grid;
    QList<ChartView*> m_views;
};

/// What the board's files and pictures are named after.
QString boardSubject(const BoardModel& model);

} // namespace ibscope
