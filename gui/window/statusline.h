// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QStatusBar>

class QLabel;

namespace ibscope {

/// How the last sweep went, and what the history holds.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace, QWidget* parent = nullptr);

private:
    void refresh();
    QString activityText() const;
    QString sweepText() const;
    QString historyText() const;

    Workspace& m_workspace;
    QLabel* m_activity;
    QLabel* m_history;
    QLabel* m_recording;
};

} // namespace ibscope
