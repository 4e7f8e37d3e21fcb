// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/window/partlist.h"
#include "gui/window/windowoptions.h"

#include <QMainWindow>

class QTabWidget;

namespace ibscope {

class EventFeed;
class FabricTree;
class MessageBar;
class SourceController;

/// Lays out the pages, docks and menus, and saves their arrangement.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const WindowOptions& options);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void addDocks();
    void addMenusAndToolBar();
    void addViewActions(QMenu& menu);
    void addTimeStrip(const QList<QAction*>& cursorActions);
    void restoreLayout();
    void quit();
    void showWarnings(const QStringList& warnings);

    Workspace& m_workspace;
    Pages m_pages;
    QTabWidget* m_tabs;
    MessageBar* m_problemBar;
    MessageBar* m_noticeBar;
    MessageBar* m_warningBar;
    MessageBar* m_stoppedBar;
    MessageBar* m_scopeBar;
    SourceController* m_sources;
    EventFeed* m_events;
    FabricTree* m_tree;
    QDockWidget* m_treeDock = nullptr;
    QDockWidget* m_eventDock = nullptr;
    QAction* m_allWarnings = nullptr;
};

} // namespace ibscope
