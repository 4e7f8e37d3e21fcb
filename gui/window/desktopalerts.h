// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/alerttracker.h"
#include "gui/core/workspace/workspace.h"

#include <QWidget>

#include <set>

namespace ibscope {

/// While `window` is not in front, shows a live fabric's alerts as desktop notifications, and counts them in its title.
class DesktopAlerts : public QObject {
    Q_OBJECT

public:
    DesktopAlerts(QWidget& window, Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void judge();
    void notify(const std::vector<AlertChange>& changes);
    void markTitle();
    void forgetUnseen();

    QWidget& m_window;
    Workspace& m_workspace;
    AlertTracker m_tracker;
    VerdictPtr m_judged;
    /// What has been raised or has worsened since the window was last in front.
    std::set<std::string> m_unseen;
    /// Without the mark, and as last set here.
    QString m_title;
    QString m_markedTitle;
};

} // namespace ibscope
