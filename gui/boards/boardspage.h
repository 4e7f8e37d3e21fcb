// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/boardmodel.h"
#include "gui/core/parts.h"

namespace ibscope {

class BoardActions;
class BoardBar;

/// A board of charts above, and the statistics and differences of its current chart's ports below.
class BoardsPage : public Page {
    Q_OBJECT

public:
    explicit BoardsPage(Workspace& workspace);

    QString title() const override { return tr("Boards"); }
    const BoardModel& model() const { return *m_model; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using PortFinder = Result<std::vector<PortIndex>> (*)(const Topology&, NodeIndex);

    void extendMenu(QMenu* menu, const Selection& selection);
    void compare(const std::vector<PortIndex>& ports, bool mayJoin);
    void compareFound(PortFinder find, NodeIndex node);
    void compareAroundLastMarker(const std::vector<PortIndex>& ports);
    void addChartsOf(const std::vector<SeriesKey>& series, Measure measure);
    void askToAddChartOf(const std::vector<PortIndex>& ports);

    Workspace& m_workspace;
    BoardModel* m_model;
    BoardActions* m_actions;
    BoardBar* m_bar;
    BackgroundJob m_job;
};

} // namespace ibscope
