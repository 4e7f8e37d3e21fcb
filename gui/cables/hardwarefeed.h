// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/workspace/workspace.h"
#include "history/cables/hardware.h"

#include <QElapsedTimer>

namespace ibscope {

using HardwarePtr = std::shared_ptr<const Hardware>;

/// Gives a widget, while it shows, the hardware at the workspace's cursor with the counts since the baseline, or over
/// the stretch if one is set.
class HardwareFeed : public QObject {
    Q_OBJECT

public:
    HardwareFeed(Workspace& workspace, QWidget* widget);

    /// Fetches only these ports and their nodes; with none, the whole fabric.
    void narrowTo(std::vector<PortIndex> ports);

    /// Null until it has been fetched, and after a failure. It has a topology.
    const HardwarePtr& hardware() const { return m_hardware; }
    /// What to say while it is null.
    QString absence() const;

signals:
    void changed();

private:
    void followFrame();
    void fetch();
    void fetchAfterRest();
    void forget();

    Workspace& m_workspace;
    ViewRefresher m_refresher;
    BackgroundJob m_job;
    QTimer m_rest;
    QElapsedTimer m_sinceStart;
    qint64 m_cost = 0;
    std::vector<PortIndex> m_ports;
    HardwarePtr m_hardware;
    QString m_problem;
    /// Of the frame that was last asked for.
    Time m_baseline;
    bool m_atCursor = false;
};

} // namespace ibscope
