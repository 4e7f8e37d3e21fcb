// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/cableactions.h"

#include "gui/cables/linkfindings.h"
#include "gui/core/text/format.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace ibscope {

CableActions::CableActions(Workspace& workspace, QWidget* widget)
    : QObject(widget), m_workspace(workspace), m_widget(widget)
{
    connect(&workspace, &Workspace::sourceChanged, &m_job, &BackgroundJob::cancel);
}

void CableActions::addTo(QMenu& menu, PortIndex port)
{
    menu.addAction(tr("Copy &Ticket Line"), this, [this, port] { copyTicketLine(port); });
    for (const auto& [text, which] : {std::pair(tr("Copy &mlxlink Command"), &PortCommands::mlxlink),
                                      {tr("Copy ibportstate Command to &Disable"), &PortCommands::disable},
                                      {tr("Copy ibportstate Command to &Enable"), &PortCommands::enable}})
        menu.addAction(text, this, [this, port, which = which] { copyCommand(port, which); });
}

void CableActions::copyTicketLine(PortIndex port)
{
    if (const Finding* finding = linkFindingAt(*m_workspace.findings(), port))
        return copy(finding->ticketLine);
    if (!m_workspace.frame() || !m_workspace.history())
        return;
    m_job.run(
        [history = m_workspace.history(), frame = m_workspace.frame(), port]() -> Result<std::string> {
            const auto hardware = hardwareOf(*history, *frame, {&port, 1});
            if (!hardware)
                return failureOf(hardware);
            if (!hardware->topology() || port >= hardware->topology()->ports().size())
                return tl::unexpected(Error{tr("This was not in the fabric at the time of the cursor.").toStdString()});
            return cableTicketLine(*hardware, port);
        },
        [this](const Result<std::string>& line) {
            if (line)
                copy(*line);
            else
                emit m_workspace.noticeRaised(toQString(line.error().message));
        });
}

/// A command acts on the fabric as it is now, wherever the cursor is.
void CableActions::copyCommand(PortIndex port, std::string PortCommands::* which)
{
    m_job.run([topology = m_workspace.topology(), port] { return portCommands(*topology, port); },
              [this, which](const PortCommands& commands) {
                  if ((commands.*which).empty())
                      emit m_workspace.noticeRaised(
                          tr("Nothing was copied: no such command is certain to reach this port and no other."));
                  else if (which == &PortCommands::disable && !commands.warning.empty())
                      warnThenCopy(commands.warning, commands.disable);
                  else
                      copy(commands.*which);
              });
}

void CableActions::warnThenCopy(const Phrase& warning, const std::string& command)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Disable a Port"),
                                shownText(warning) + QStringLiteral("\n\n") + toQString(command), QMessageBox::Cancel,
                                m_widget->window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(tr("Copy &Anyway"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, command] { copy(command); });
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void CableActions::copy(const std::string& text)
{
    QGuiApplication::clipboard()->setText(toQString(text));
}

} // namespace ibscope
