// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/connect/connector.h"

#include "gui/connect/connectdialog.h"
#include "gui/connect/promptdialog.h"
#include "gui/core/jobs/progresstask.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/sourceopening.h"
#include "gui/export/recordings.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace ibscope {

namespace {

/// Any thread may call it.
PromptHandler promptsIn(QWidget* window, const std::string& host)
{
    return [window = QPointer(window), host = toQString(host)](const PromptPtr& prompt) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
            if (window)
                (new PromptDialog(window, host, prompt))->open();
        });
    };
}

} // namespace

Connector::Connector(Workspace& workspace, const Menus& menus)
    : QObject(menus.window),
      m_workspace(workspace),
      m_window(menus.window),
      m_action(menus.source->addAction(tr("&Connect to Host…"), QKeySequence(tr("Ctrl+Shift+O")), this,
                                       &Connector::askForHost)),
      m_copyAction(menus.source->addAction(tr("Copy ibscope-cli to the Host"), this, &Connector::copyCommandLine))
{
    m_copyAction->setObjectName(QStringLiteral("copyCommandLineAction"));
    m_action->setObjectName(QStringLiteral("connectAction"));
    connect(&workspace, &Workspace::sourceChanged, this, &Connector::followSession);
    followSession();
}

void Connector::askForHost()
{
    auto* dialog = new ConnectDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (const auto& file = m_workspace.state()->recordingTo; !file.empty())
        dialog->showProblem(tr("Connecting ends the recording to %1.").arg(pathText(file.filename())));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        SessionSettings settings = m_workspace.session() ? m_workspace.session()->settings() : SessionSettings{};
        settings.source = dialog->appliedTo(settings.source);
        // The permission to write and the period were chosen for another fabric.
        const Schedule& before = m_workspace.schedule();
        settings.schedule = {.collections = before.collections,
                             .followsRoutes = before.followsRoutes,
                             .followsJobs = before.followsJobs};
        offerToSaveHistory(m_workspace, m_window, [this, settings] { connectTo(settings); });
    });
    dialog->open();
}

void Connector::connectTo(const SessionSettings& settings)
{
    const auto* opening = new SourceOpening(m_workspace, m_window, settings);
    connect(opening, &SourceOpening::sshPrompted, this, promptsIn(m_window, settings.source.sshHost));
    connect(opening, &SourceOpening::failed, this, [this, settings](const Error& error) {
        if (error.kind == ErrorKind::NoAgent)
            offerCopy(settings);
        else
            showFailure(m_window, toQString(error.message));
    });
}

void Connector::followSession()
{
    const Session* session = m_workspace.session();
    m_copyAction->setVisible(session && !session->settings().source.sshHost.empty());
    if (!session)
        return;
    connect(session, &Session::sshPrompted, this, promptsIn(m_window, session->settings().source.sshHost));
    connect(session, &Session::sourceFailed, this, [this, session](const Error& error) {
        if (error.kind == ErrorKind::NoAgent)
            offerCopy(session->settings());
    });
}

void Connector::offerCopy(const SessionSettings& settings)
{
    const QString text = tr("%1 has no ibscope-agent of this version. Copy one there?\n\nIt goes to ~/%2 and runs as "
                            "you, never under sudo, so your account needs access to the adapter.")
                             .arg(toQString(settings.source.sshHost), toQString(agentCopyPath()));
    auto* offer = new QMessageBox(QMessageBox::Question, tr("No Agent"), text, QMessageBox::Cancel, m_window);
    offer->setTextFormat(Qt::PlainText);
    offer->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* copy = offer->addButton(tr("C&opy and Connect"), QMessageBox::AcceptRole);
    offer->setDefaultButton(copy);
    connect(copy, &QPushButton::clicked, this, [this, settings] { copyAndReconnect(settings); });
    offer->open();
}

void Connector::copyAndReconnect(const SessionSettings& settings)
{
    copyTo(settings.source.sshHost, StaticProgram::Agent, [this, settings, before = QPointer(m_workspace.session())] {
        if (before && before == m_workspace.session())
            connectTo(settings);
    });
}

void Connector::copyCommandLine()
{
    const std::string host = m_workspace.session()->settings().source.sshHost;
    copyTo(host, StaticProgram::CommandLine, [this, host] {
        const QString text =
            tr("The command line is now at ~/%1 on %2. It runs as you, never under sudo or from a unit.")
                .arg(toQString(copyPath(StaticProgram::CommandLine)), toQString(host));
        auto* box = new QMessageBox(QMessageBox::Information, tr("Copied"), text, QMessageBox::Ok, m_window);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

void Connector::copyTo(const std::string& host, StaticProgram program, std::function<void()> copied)
{
    runWithProgress(
        m_window, tr("Copying to %1…").arg(toQString(host)),
        [program, address = AgentAddress{host, {}, promptsIn(m_window, host)}](const Progress& progress) {
            return copyProgram(program, address, progress);
        },
        std::move(copied));
}

} // namespace ibscope
