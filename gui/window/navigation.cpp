// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/navigation.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/models/nameorder.h"
#include "gui/window/messagebar.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

#include <algorithm>

namespace ibscope {

Navigation::Navigation(Workspace& workspace, MessageBar& scopeBar, QWidget* window)
    : QObject(window),
      m_workspace(workspace),
      m_scopeBar(scopeBar),
      m_window(window),
      m_search(makeSearchField("search", tr("Name, GUID, LID, serial or host list (Ctrl+K)"), theme::Icon::Search))
{
    m_search->setToolTip(plainToolTip(
        tr("Enter goes to the best match, or to all adapters of a host; \"leaf07:33\" and \"leaf07 1/17/1\" name a "
           "port. A host list such as "
           "gpu[001-064] narrows every page to those hosts, and \"job 4711\" to a Slurm job's hosts and time.")));
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::returnPressed, this, &Navigation::goToMatch);
    connect(&workspace, &Workspace::scopeChanged, this, &Navigation::showScope);
    connect(&workspace, &Workspace::cursorChanged, this, &Navigation::showScope);
    connect(&workspace, &Workspace::selectionChanged, this, &Navigation::noteSelection);
    connect(&scopeBar, &MessageBar::dismissed, this, [this] { m_workspace.narrowTo({}); });
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_job.cancel();
        m_trail.clear();
        m_place = -1;
        m_search->clear();
    });
}

void Navigation::addTo(QMenu& menu)
{
    menu.addAction(theme::icon(theme::Icon::Search), tr("&Search"), QKeySequence(tr("Ctrl+K")), this, [this] {
        m_search->setFocus(Qt::ShortcutFocusReason);
        m_search->selectAll();
    });
    menu.addAction(theme::icon(theme::Icon::Filter), tr("Narrow to &Hosts…"), QKeySequence(tr("Ctrl+H")), this,
                   &Navigation::askForHostList);
    m_widen = menu.addAction(tr("Show the &Whole Fabric"), QKeySequence(tr("Ctrl+Shift+H")), this,
                             [this] { m_workspace.narrowTo({}); });
    m_back = menu.addAction(tr("Pre&vious Selection"), QKeySequence(tr("Alt+Up")), this, [this] { travel(-1); });
    m_forward = menu.addAction(tr("Ne&xt Selection"), QKeySequence(tr("Alt+Down")), this, [this] { travel(1); });
}

bool Navigation::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        m_search->clear();
    else if (key == Qt::Key_Down)
        emit resultsWanted();
    return key == Qt::Key_Escape || key == Qt::Key_Down;
}

void Navigation::goToMatch()
{
    const QString text = m_search->text().trimmed();
    const TopologyPtr topology = m_workspace.topology();
    if (text.isEmpty() || !topology)
        return;
    static const QRegularExpression job(QStringLiteral(R"(^job\s+(\d[\d_+]*)$)"),
                                        QRegularExpression::CaseInsensitiveOption);
    if (const auto match = job.match(text); match.hasMatch()) {
        m_search->clear();
        emit m_workspace.jobRequested(match.captured(1));
        return;
    }
    m_job.run([topology, text,
               serials = serialsAtCursor(m_workspace)] { return findMatches(*topology, text.toStdString(), serials); },
              [this, topology, text](const Result<SearchMatches>& matches) {
                  if (!matches) {
                      emit m_workspace.noticeRaised(toQString(matches.error().message));
                  } else if (matches->nodes.empty()) {
                      emit m_workspace.noticeRaised(tr("Nothing in this fabric matches \"%1\".").arg(text));
                  } else if (matches->nodes.size() > 1 && matches->ports.empty() &&
                             (text.contains(u'[') || text.contains(u','))) {
                      m_search->clear();
                      m_workspace.narrowTo(text);
                  } else {
                      emit m_workspace.detailsRequested(selectionOfMatches(*topology, *matches), {});
                  }
              });
}

void Navigation::askForHostList()
{
    FormDialog dialog(m_window, tr("Narrow to Hosts"),
                      tr("Every page then shows only these hosts and the links between them. Paste a Slurm host list, "
                         "or names, GUIDs or LIDs with commas."));
    QLineEdit* field = makeSearchField("hostList", QStringLiteral("gpu[001-064,070]"), theme::Icon::Filter);
    field->setAccessibleName(tr("Hosts"));
    field->setText(m_workspace.scope() ? m_workspace.scope()->text : QString());
    field->selectAll();
    dialog.addRow(tr("&Hosts:"), field);
    if (dialog.exec() == QDialog::Accepted)
        m_workspace.narrowTo(field->text());
}

void Navigation::showScope()
{
    constexpr int widestList = 360;
    const ScopePtr& scope = m_workspace.scope();
    m_widen->setEnabled(scope != nullptr);
    if (!scope)
        return m_scopeBar.hide();
    const QString list = m_scopeBar.fontMetrics().elidedText(scope->text, Qt::ElideRight, widestList);
    const QString job = m_workspace.shownJob();
    m_scopeBar.showMessage(Severity::Info,
                           job.isEmpty() ? tr("Narrowed to %1 and the links between them.").arg(list)
                                         : tr("Job %1: narrowed to %2 and the links between them.").arg(job, list),
                           {m_widen});
}

void Navigation::noteSelection()
{
    constexpr qsizetype longestTrail = 100;
    const Selection& selection = m_workspace.selection();
    if (!selection.empty() && m_trail.value(m_place) != selection) {
        m_trail.resize(m_place + 1);
        m_trail.append(selection);
        if (m_trail.size() > longestTrail)
            m_trail.removeFirst();
        m_place = m_trail.size() - 1;
    }
    m_back->setEnabled(m_place > 0);
    m_forward->setEnabled(m_place + 1 < m_trail.size());
}

void Navigation::travel(int steps)
{
    m_place += steps;
    m_workspace.select(m_trail[m_place]);
}

} // namespace ibscope
