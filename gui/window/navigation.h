// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

class QAction;
class QLineEdit;
class QWidget;

namespace ibscope {

class MessageBar;

/// The ways to a node or a port by name: the search box, the host list, and back and forth among earlier selections.
class Navigation : public QObject {
    Q_OBJECT

public:
    Navigation(Workspace& workspace, MessageBar& scopeBar, QWidget* window);

    QLineEdit* searchField() const { return m_search; }
    void addTo(QMenu& menu);

signals:
    /// The user has pressed Down in the search box.
    void resultsWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goToMatch();
    void askForHostList();
    void showScope();
    void noteSelection();
    void travel(int steps);

    Workspace& m_workspace;
    MessageBar& m_scopeBar;
    QWidget* m_window;
    QLineEdit* m_search;
    QAction* m_widen = nullptr;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QList<Selection> m_trail;
    qsizetype m_place = -1;
    BackgroundJob m_job;
};

} // namespace ibscope
