// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/acceptactions.h"

#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/localaction.h"
#include "gui/overview/notedialog.h"

#include <QAction>
#include <QMessageBox>

#include <algorithm>

namespace ibscope {

AcceptActions::AcceptActions(Workspace& workspace, QWidget& list)
    : QObject(&list),
      m_workspace(workspace),
      m_list(list),
      m_forFinding(addLocalAction(list, tr("Acce&pt…"), {},
                                  [this] {
                                      ask(toQString(m_finding->summary),
                                          tr("Is this how the fabric should be? It is then no longer a finding, "
                                             "unless it gets worse."),
                                          {m_finding->id});
                                  })),
      m_forFabric(addLocalAction(list, tr("Accept the &Whole Fabric…"), {}, [this] {
          ask(tr("Is the whole fabric as it should be?"),
              tr("Whatever is missing, down, slow or set differently is then no longer a finding, even outside the "
                 "host list. Errors, flaps, congestion and nodes that do not answer stay."),
              {});
      }))
{
    m_forFinding->setIcon(theme::icon(theme::Icon::Add));
    m_forFinding->setIconText(tr("Accept"));
    m_forFinding->setToolTip(tr("Take this as how the fabric should be"));
}

void AcceptActions::setFinding(std::shared_ptr<const Finding> finding)
{
    m_finding = std::move(finding);
    const bool present = m_workspace.state()->live && !m_workspace.state()->findingsPending && !m_workspace.cursor() &&
                         m_workspace.verdict() && m_workspace.verdict()->fabricInSight();
    const auto acceptable = [](const Finding& candidate) { return canBeAccepted(candidate.kind); };
    m_forFinding->setEnabled(present && m_finding && checkAcceptable(m_finding->id).has_value());
    m_forFabric->setEnabled(present && std::ranges::any_of(*m_workspace.findings(), acceptable));
}

void AcceptActions::ask(const QString& question, const QString& explanation, std::vector<std::string> ids)
{
    if (const auto& attached = m_workspace.state()->attached; attached && !attached->peer.mayAccept) {
        emit m_workspace.noticeRaised(
            tr("Only the collector's operators may accept a change. You can acknowledge it instead."));
        return;
    }
    if (m_workspace.state()->attached) {
        return askForNote(
            m_workspace, &m_list, tr("Accept"), question + QStringLiteral("\n\n") + explanation,
            [this, ids = std::move(ids)](std::string note) { m_workspace.session()->accept(ids, std::move(note)); });
    }
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("Accept"), question, QMessageBox::Yes | QMessageBox::No, &m_list);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(explanation);
    box->setDefaultButton(QMessageBox::No);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_workspace, &Workspace::sourceChanged, box, &QDialog::reject);
    connect(box, &QDialog::finished, this, [this, ids = std::move(ids)](int answer) {
        if (answer == QMessageBox::Yes)
            m_workspace.session()->accept(ids);
    });
    box->open();
}

} // namespace ibscope
