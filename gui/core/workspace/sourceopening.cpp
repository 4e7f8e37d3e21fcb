// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/sourceopening.h"

#include "gui/core/jobs/progresstask.h"
#include "gui/core/text/format.h"

#include <QApplication>
#include <QProgressDialog>
#include <QTimer>

namespace ibscope {

SourceOpening::SourceOpening(Workspace& workspace, QWidget* window, SessionSettings settings)
    : QObject(window),
      m_workspace(workspace),
      m_title(tr("Opening %1…").arg(toQString(describeSource(settings.source)))),
      m_dialog(makeProgressDialog(window, m_title)),
      m_session(new Session(std::move(settings), this))
{
    emit workspace.openingStarted();
    connect(&workspace, &Workspace::openingStarted, this, &SourceOpening::end);
    // Modal, so that no recording or reset can be started on the source that is being replaced.
    m_dialog->setWindowModality(Qt::WindowModal);
    connect(m_dialog, &QProgressDialog::canceled, this, &SourceOpening::end);
    connect(&workspace, &Workspace::sourceChanged, this, &SourceOpening::end);
    connect(m_session, &Session::stateChanged, this, &SourceOpening::takeState);
    connect(m_session, &Session::sshPrompted, this, &SourceOpening::sshPrompted);
    connect(m_session, &Session::warned, this, [this](const QStringList& warnings) { m_warnings << warnings; });
    connect(m_session, &Session::sourceFailed, this, [this](const Error& error) {
        end();
        emit failed(error);
    });
}

SourceOpening::~SourceOpening()
{
    delete m_dialog;
}

void SourceOpening::takeState(const LiveStatePtr& state)
{
    const SourceStatus& status = state->status;
    const bool isEmptyFile = status.phase == SourceStatus::Phase::Finished && status.problem.empty();
    if (!state->frame && !isEmptyFile) {
        QStringList lines{m_title};
        if (status.phase == SourceStatus::Phase::Discovering)
            lines << tr("Discovering the fabric. Nodes so far: %1").arg(countText(status.nodesFound));
        if (!status.problem.empty())
            lines << toQString(status.problem);
        m_dialog->setLabelText(lines.join(u'\n'));
        return;
    }
    if (!std::exchange(m_state, state))
        takeOver();
}

void SourceOpening::takeOver()
{
    if (!m_session)
        return;
    // An open menu or dialog acts on the nodes and ports of the source on show.
    const QWidget* modal = QApplication::activeModalWidget();
    if (QApplication::activePopupWidget() || (modal && modal != m_dialog))
        return QTimer::singleShot(std::chrono::milliseconds(100), this, &SourceOpening::takeOver);
    Session* session = m_session;
    end();
    session->setParent(nullptr);
    m_workspace.adopt(std::unique_ptr<Session>(session));
    // The window was not yet listening to these.
    emit session->stateChanged(m_state);
    if (!m_warnings.isEmpty())
        emit session->warned(m_warnings);
    emit opened();
}

void SourceOpening::end()
{
    if (!m_session)
        return;
    std::exchange(m_session, nullptr)->disconnect(this);
    m_dialog->reset();
    deleteLater();
}

} // namespace ibscope
