// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/writes/writeactions.h"

#include "gui/core/style/theme.h"
#include "gui/writes/resetdialog.h"
#include "gui/writes/resetrun.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolButton>

namespace ibscope {
namespace {

/// The switch for writes, and the writes that it allows.
class WriteActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(WriteActions)

public:
    WriteActions(Workspace& workspace, const Menus& menus)
        : QObject(menus.window), m_workspace(workspace), m_window(menus.window)
    {
        menus.fabric->addSeparator();
        m_allow =
            menus.fabric->addAction(tr("Allow &Writes"), this, [this](bool allowed) { setWrites(allowed, false); });
        m_allow->setCheckable(true);
        m_allow->setStatusTip(
            tr("Allows counter resets and hardware samples. Nothing is written until you ask for one."));
        m_reset =
            menus.fabric->addAction(tr("&Reset Counters…"), this, [this] { askToReset(m_workspace.selection()); });
        m_clearBeforeFull = menus.fabric->addAction(tr("Clear 32-Bit Counters &Before They Fill"), this,
                                                    [this](bool wanted) { askToClearBeforeFull(wanted); });
        m_clearBeforeFull->setCheckable(true);

        m_badge->setObjectName(QStringLiteral("writesBadge"));
        m_badge->setIcon(theme::icon(theme::Icon::Warning));
        m_badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_badge->setAutoRaise(true);
        m_badge->setToolTip(tr("Click to make the window read-only again"));
        static_cast<QMainWindow*>(m_window)->statusBar()->addPermanentWidget(m_badge);
        connect(m_badge, &QToolButton::clicked, this, [this] { setWrites(false, false); });

        for (const auto signal : {&Workspace::scheduleChanged, &Workspace::stateChanged, &Workspace::selectionChanged})
            connect(&workspace, signal, this, [this] { showState(); });
        connect(&workspace, &Workspace::resetRequested, this,
                [this](const std::vector<PortIndex>& ports, const std::vector<Quantity>& counters) {
                    askToReset(ports, counters);
                });
        connect(&workspace, &Workspace::menuOpening, this, [this](QMenu* menu, const Selection& selection) {
            if (m_workspace.state()->live && !selection.empty())
                menu->addAction(tr("&Reset Counters…"), this, [this, selection] { askToReset(selection); });
        });
        showState();
    }

private:
    void showState()
    {
        const Schedule& schedule = m_workspace.schedule();
        const bool live = m_workspace.state()->live;
        const auto& attached = m_workspace.state()->attached;
        m_allow->setEnabled(live && (!attached || attached->peer.mayWrite));
        m_allow->setChecked(schedule.allowWrites);
        m_reset->setEnabled(live && !m_workspace.selection().empty());
        m_clearBeforeFull->setEnabled(live && schedule.allowWrites && !attached);
        m_clearBeforeFull->setChecked(schedule.clearBeforeFull);
        m_badge->setText(schedule.clearBeforeFull ? tr("Clearing 32-bit counters") : tr("Writes allowed"));
        m_badge->setVisible(schedule.allowWrites);
    }

    void setWrites(bool allowed, bool clearBeforeFull)
    {
        Schedule schedule = m_workspace.schedule();
        schedule.allowWrites = allowed;
        schedule.clearBeforeFull = clearBeforeFull;
        m_workspace.setSchedule(schedule);
    }

    void askToClearBeforeFull(bool wanted)
    {
        if (!wanted)
            return setWrites(true, false);
        showState();
        auto* box = new QMessageBox(QMessageBox::Question, tr("Clear Before Full"),
                                    tr("On devices that have only 32-bit counters, clear PortXmitData, PortRcvData, "
                                       "PortXmitPkts and PortRcvPkts whenever they are half full?"),
                                    QMessageBox::Yes | QMessageBox::No, m_window);
        box->setInformativeText(tr("The totals in this window carry on. Other tools that read these counters will see "
                                   "them fall. Error counters are left alone."));
        box->setDefaultButton(QMessageBox::No);
        box->setAttribute(Qt::WA_DeleteOnClose);
        connect(box, &QDialog::finished, this, [this](int answer) {
            if (answer == QMessageBox::Yes && m_workspace.schedule().allowWrites)
                setWrites(true, true);
        });
        box->open();
    }

    void askToReset(const Selection& selection)
    {
        if (m_workspace.topology())
            askToReset(portsOf(selection, *m_workspace.topology()), {});
    }

    void askToReset(const std::vector<PortIndex>& ports, const std::vector<Quantity>& counters)
    {
        if (!m_workspace.state()->live || ports.empty()) {
            emit m_workspace.noticeRaised(tr("Counters can be reset only on the linked ports of a live fabric."));
            return;
        }
        auto* dialog = new ResetDialog(m_workspace, ports, counters, m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog, ports] {
            runReset(m_workspace, m_window, ports, dialog->counters(), dialog->readsFirst());
        });
        dialog->open();
    }

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_allow = nullptr;
    QAction* m_reset = nullptr;
    QAction* m_clearBeforeFull = nullptr;
    QToolButton* m_badge = new QToolButton;
};

} // namespace

void addWriteActions(Workspace& workspace, const Menus& menus)
{
    new WriteActions(workspace, menus);
}

} // namespace ibscope
