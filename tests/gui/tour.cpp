// SPDX-License-Identifier: GPL-3.0-or-later
#include "tour.h"

#include "gui/core/jobs/backgroundjob.h"
#include "gui/map/routepanel.h"
#include "inspection.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QPointer>
#include <QTabWidget>
#include <QTest>
#include <QThreadPool>
#include <QTimer>

namespace ibscope::test {
namespace {

enum TouredPage : int { Overview, Ports, Details, Compare, Congestion, Map };

QTabWidget& pagesOf(const MainWindow& window)
{
    return *window.findChild<QTabWidget*>(QStringLiteral("pages"));
}

void collectActions(const QWidget& menu, QList<QAction*>& actions)
{
    for (QAction* action : menu.actions()) {
        actions << action;
        if (QMenu* submenu = QMenu::menuInAction(action)) {
            emit submenu->aboutToShow();
            collectActions(*submenu, actions);
            emit submenu->aboutToHide();
        }
    }
}

/// The first linked port of a switch or of a host; noPort if there is none.
PortIndex linkedPortOf(const Topology& topology, bool ofSwitch)
{
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (topology.port(port).peer != noPort && topology.nodeOf(port).isSwitch() == ofSwitch)
            return port;
    }
    return noPort;
}

QString numbered(const QString& name, qsizetype number)
{
    return QStringLiteral("%1.%2").arg(name).arg(number + 1);
}

} // namespace

Tour::Tour(MainWindow& window, std::chrono::milliseconds pause, Visitor visitor)
    : m_window(window), m_pause(pause), m_visitor(std::move(visitor))
{
}

QList<QAction*> Tour::listedActions(const MainWindow& window)
{
    QList<QAction*> actions;
    collectActions(*window.menuBar(), actions);
    return actions;
}

void Tour::walk()
{
    for (int page = 0; page < pagesOf(m_window).count(); ++page)
        visitPage(page, numbered(QStringLiteral("page"), page));
    if (m_window.workspace().topology())
        visitSubjects();
    m_window.findChild<QDockWidget*>(QStringLiteral("eventDock"))->show();
    for (int page = 0; page < pagesOf(m_window).count(); ++page) {
        pagesOf(m_window).setCurrentIndex(page);
        stopAt(m_window, numbered(QStringLiteral("events"), page));
    }
}

void Tour::visitSubjects()
{
    Workspace& workspace = m_window.workspace();
    const TopologyPtr topology = workspace.topology();
    const PortIndex ofSwitch = linkedPortOf(*topology, true);
    const PortIndex ofHost = linkedPortOf(*topology, false);
    workspace.select(Selection::ofNode(ofSwitch == noPort ? 0 : topology->port(ofSwitch).node));
    for (const int page : {Details, Congestion, Map})
        visitPage(page, numbered(QStringLiteral("node"), page));
    if (ofSwitch == noPort || ofHost == noPort)
        return;

    workspace.select(Selection::ofNode(topology->port(ofHost).node));
    visitPage(Map, QStringLiteral("host"));
    workspace.select(Selection::ofPort(ofHost));
    for (const int page : {Details, Congestion})
        visitPage(page, numbered(QStringLiteral("port"), page));

    workspace.select({std::nullopt, {ofSwitch, ofHost}});
    emit workspace.compareRequested({ofSwitch, ofHost});
    visitPage(Compare, QStringLiteral("compare"));

    auto* route = m_window.findChild<RoutePanel*>();
    m_window.findChild<QAbstractButton*>(QStringLiteral("routeButton"))->click();
    route->setEnd(RoutePanel::From, Selection::ofPort(ofHost));
    route->setEnd(RoutePanel::To, Selection::ofNode(NodeIndex(topology->nodes().size() - 1)));
    visitPage(Map, QStringLiteral("route"));

    // The stops on the Events list show what it has read.
    m_window.findChild<QAbstractButton*>(QStringLiteral("auditRead"))->click();
}

void Tour::stopAt(QWidget& shown, const QString& name)
{
    // A refresh starts a job, whose result may start another.
    for (int round = 0; round < 3; ++round) {
        QTest::qWait(1);
        backgroundPool().waitForDone();
    }
    QTest::qWait(int(m_pause.count()));
    QCoreApplication::sendPostedEvents();
    m_visitor(shown, name);
}

void Tour::visitPage(int page, const QString& name)
{
    pagesOf(m_window).setCurrentIndex(page);
    visitTabs(*pagesOf(m_window).currentWidget(), name);
}

void Tour::visitTabs(QWidget& within, const QString& name)
{
    QTest::qWait(1);
    QTabWidget* tabs = shownIn<QTabWidget>(within).value(0);
    for (int tab = 0; tabs && tab < tabs->count(); ++tab) {
        if (!tabs->isTabVisible(tab) || !tabs->isTabEnabled(tab))
            continue;
        tabs->setCurrentIndex(tab);
        visitTabs(*tabs->currentWidget(), numbered(name, tab));
    }
    if (tabs)
        return;
    stopAt(m_window, name);
    const QList<QAction*> menus = m_window.menuBar()->actions();
    for (qsizetype menu = 0; menu < menus.size(); ++menu)
        visitMenu(*QMenu::menuInAction(menus[menu]), numbered(name + QStringLiteral("-menu"), menu));
}

void Tour::visitMenu(QMenu& menu, const QString& name)
{
    emit menu.aboutToShow();
    QStringList texts;
    for (const QAction* entry : menu.actions())
        texts << entry->text();
    if (const QString content = texts.join(u'\n'); !m_seen.contains(content)) {
        m_seen.insert(content);
        menu.adjustSize();
        m_visitor(menu, name);
    }
    // A dialog's event loop may rebuild the menu.
    const QList<QAction*> actions = menu.actions();
    const QList<QPointer<QAction>> entries(actions.begin(), actions.end());
    const bool isHelp = menu.menuAction() == m_window.menuBar()->actions().constLast();
    for (qsizetype place = 0; place < entries.size(); ++place) {
        QAction* entry = entries[place];
        if (!entry || !entry->isEnabled())
            continue;
        if (QMenu* submenu = QMenu::menuInAction(entry))
            visitMenu(*submenu, numbered(name, place));
        else if ((isHelp || entry->text().contains(u'…')) && !m_seen.contains(entry->text()))
            visitDialogOf(*entry, numbered(name, place).replace(QStringLiteral("menu"), QStringLiteral("dialog")));
    }
    emit menu.aboutToHide();
}

void Tour::visitDialogOf(QAction& action, const QString& name)
{
    m_seen.insert(action.text());
    const auto lookAndClose = [&] {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window == &m_window || !window->isVisible())
                continue;
            stopAt(*window, name);
            window->close();
            return;
        }
    };
    QTimer inModalLoop;
    inModalLoop.setSingleShot(true);
    inModalLoop.callOnTimeout(lookAndClose);
    inModalLoop.start(0);
    action.trigger();
    if (inModalLoop.isActive()) {
        inModalLoop.stop();
        lookAndClose();
    }
    m_window.activateWindow();
}

} // namespace ibscope::test
