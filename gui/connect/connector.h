// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/copyagent.h"
#include "gui/core/parts.h"

namespace ibscope {

/// The window's side of ssh: the Connect dialog, the prompts, and copying our programs to the host.
class Connector : public QObject {
    Q_OBJECT

public:
    Connector(Workspace& workspace, const Menus& menus);

    QAction* connectAction() const { return m_action; }
    /// The source on show stays until the host shows a fabric.
    void connectTo(const SessionSettings& settings);

private:
    void askForHost();
    void followSession();
    void offerCopy(const SessionSettings& settings);
    void copyAndReconnect(const SessionSettings& settings);
    void copyCommandLine();
    void copyTo(const std::string& host, StaticProgram program, std::function<void()> copied);

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_action;
    QAction* m_copyAction;
};

} // namespace ibscope
