// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/ticket.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// Copies a cable's line for a ticket, and the commands for its port. It runs none of them.
class CableActions : public QObject {
    Q_OBJECT

public:
    /// Questions are asked over `widget`'s window.
    CableActions(Workspace& workspace, QWidget* widget);

    void addTo(QMenu& menu, PortIndex port);

private:
    void copyTicketLine(PortIndex port);
    void copyCommand(PortIndex port, std::string PortCommands::* which);
    void warnThenCopy(const Phrase& warning, const std::string& command);
    void copy(const std::string& text);

    Workspace& m_workspace;
    QWidget* m_widget;
    BackgroundJob m_job;
};

} // namespace ibscope
