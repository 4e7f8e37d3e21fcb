// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QPointer>

class QProgressDialog;
class QWidget;

namespace ibscope {

/// Opens a source beside the one on show, with progress and Cancel, and replaces that only once there is a fabric to
/// show instead. It deletes itself, and gives up when another source is chosen meanwhile.
class SourceOpening : public QObject {
    Q_OBJECT

public:
    SourceOpening(Workspace& workspace, QWidget* window, SessionSettings settings);
    ~SourceOpening() override;

signals:
    void opened();
    /// The source on show stays.
    void failed(const ibscope::Error& error);
    void sshPrompted(const ibscope::PromptPtr& prompt);

private:
    void takeState(const LiveStatePtr& state);
    void takeOver();
    void end();

    Workspace& m_workspace;
    QString m_title;
    QPointer<QProgressDialog> m_dialog;
    /// Null once it has ended.
    QPointer<Session> m_session;
    /// The newest, once there is something to show.
    LiveStatePtr m_state;
    QStringList m_warnings;
};

} // namespace ibscope
