// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

class QAction;
class QComboBox;
class QToolBar;
class QWidget;

namespace ibscope {

class MessageBar;

/// Polling and pause, the time range and cursor, the baseline and markers: in the menus and on the toolbar.
class TimeControls : public QObject {
    Q_OBJECT

public:
    /// `stoppedBar` shows while the fabric is not polled.
    TimeControls(Workspace& workspace, MessageBar& stoppedBar, QWidget* window);

    void addTo(QMenu& menu, QToolBar& toolBar);
    /// Step back, step forward and live.
    QList<QAction*> cursorActions() const { return {m_back, m_forward, m_live}; }

private:
    void addPolling(QMenu& menu, QToolBar& toolBar);
    void addCursor(QMenu& menu, QToolBar& toolBar);
    void addNotes(QMenu& menu, QToolBar& toolBar);
    bool isPolling() const;
    void showState();
    void showSchedule();
    void showRange();
    void goToTime();
    void addMarker();

    Workspace& m_workspace;
    MessageBar& m_stoppedBar;
    QWidget* m_window;
    QComboBox* m_period = nullptr;
    QComboBox* m_range = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_polling = nullptr;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_live = nullptr;
    QList<QAction*> m_needingLive;
    QList<QAction*> m_needingSweeps;
};

} // namespace ibscope
