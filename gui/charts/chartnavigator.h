// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/chartlink.h"
#include "gui/core/workspace/workspace.h"

#include <QPoint>

class QMouseEvent;

namespace ibscope {

class TimePlot;

/// Turns the mouse and the keys on a plot into changes of the workspace's range and cursors.
class ChartNavigator : public QObject {
    Q_OBJECT

public:
    /// The actions go to `owner`, which holds the plot.
    ChartNavigator(Workspace& workspace, TimePlot& plot, QWidget& owner);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void addActions(QWidget& owner);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void showAlone(std::size_t line);

    void zoom(double factor, std::optional<Time> anchor);
    void pan(double share);
    void moveCursor(double share);
    void show(TimeRange range);
    Time withinHistory(Time time) const;

    struct Drag {
        QPoint start;
        TimeRange range;
        bool moved = false;
    };

    Workspace& m_workspace;
    ChartLink& m_link;
    TimePlot& m_plot;
    std::optional<Drag> m_drag;
};

} // namespace ibscope
