// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/mainwindow.h"

#include "gui/core/text/format.h"
#include "gui/export/recordings.h"
#include "gui/window/about.h"
#include "gui/window/fabrictree.h"
#include "gui/window/language.h"
#include "gui/window/manual.h"
#include "gui/window/messagebar.h"
#include "gui/window/navigation.h"
#include "gui/window/pagemenu.h"
#include "gui/window/preferences.h"
#include "gui/window/source/fileactions.h"
#include "gui/window/source/sourcebadge.h"
#include "gui/window/source/sourcecontroller.h"
#include "gui/window/statusline.h"
#include "gui/window/time/eventlist.h"
#include "gui/window/time/timecontrols.h"
#include "gui/window/time/timestrip.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDragEnterEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>

namespace ibscope {
namespace {

QString droppedFile(const QMimeData& data)
{
    return data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
}

void addSchemeActions(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const std::array<std::pair<theme::Scheme, QString>, 3> schemes{
        {{theme::Scheme::System, MainWindow::tr("Like the &Desktop")},
         {theme::Scheme::Light, MainWindow::tr("&Light")},
         {theme::Scheme::Dark, MainWindow::tr("Dar&k")}}};
    for (const auto& [scheme, text] : schemes) {
        QAction* action = menu.addAction(text, [chosen = scheme] {
            Preferences preferences = Preferences::load();
            preferences.scheme = chosen;
            preferences.save();
            theme::apply(chosen);
        });
        action->setCheckable(true);
        action->setChecked(scheme == Preferences::load().scheme);
        group->addAction(action);
    }
}

/// `fill` runs each time the menu opens.
void addChangingMenu(QMenuBar& bar, const char* objectName, const QString& title, const QString& whenEmpty,
                     std::function<void(QMenu&)> fill)
{
    QMenu* menu = bar.addMenu(title);
    menu->setObjectName(objectName);
    QObject::connect(menu, &QMenu::aboutToShow, [menu, whenEmpty, fill = std::move(fill)] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
        if (menu->isEmpty())
            menu->addAction(whenEmpty)->setEnabled(false);
    });
    // While a view's submenu is in the menu bar, its keys work in the whole window. So submenus go when the menu
    // closes.
    const auto dropSubmenus = [menu] {
        for (QAction* entry : menu->isVisible() ? QList<QAction*>() : menu->actions()) {
            if (QMenu::menuInAction(entry))
                menu->removeAction(entry);
        }
    };
    QObject::connect(menu, &QMenu::aboutToHide, menu, dropSubmenus, Qt::QueuedConnection);
}

} // namespace

MainWindow::MainWindow(const WindowOptions& options) : m_workspace(*new Workspace)
{
    theme::apply(Preferences::load().scheme);
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    m_problemBar = new MessageBar("problemBar");
    m_warningBar = new MessageBar("warningBar");
    m_stoppedBar = new MessageBar("stoppedBar");
    m_scopeBar = new MessageBar("scopeBar");
    m_noticeBar = new MessageBar("noticeBar");
    m_sources = new SourceController(m_workspace, options, *m_problemBar, this);
    m_events = new EventFeed(m_workspace, this);
    addPages();
    addDocks();
    setStatusBar(new StatusLine(m_workspace));
    addMenusAndToolBar();
    restoreLayout();

    connect(&m_workspace, &Workspace::noticeRaised, m_noticeBar, &MessageBar::showBriefly);
    connect(&m_workspace, &Workspace::sourceChanged, this, [this] {
        m_noticeBar->hide();
        m_warningBar->hide();
    });
    connect(m_sources, &SourceController::warned, this, &MainWindow::showWarnings);
    m_sources->start();
    m_tree->setFocus();
}

MainWindow::~MainWindow()
{
    // Every part holds a reference to the workspace. As the last child it is destroyed after them all.
    m_workspace.setParent(this);
    m_workspace.blockSignals(true);
}

void MainWindow::addPages()
{
    m_tabs = new QTabWidget;
    m_tabs->setObjectName("pages");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(tr("Pages"));
    m_pages = createPages(m_workspace, *this);
    for (Page* page : std::as_const(m_pages.all)) {
        m_tabs->addTab(page, page->title());
        connect(page, &Page::raiseRequested, this, [this, page] { m_tabs->setCurrentWidget(page); });
    }
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (MessageBar* bar : {m_problemBar, m_warningBar, m_stoppedBar, m_scopeBar})
        layout->addWidget(bar);
    layout->addWidget(m_tabs, 1);
    m_noticeBar->floatOver(*this);
}

void MainWindow::addDocks()
{
    const auto addDock = [this](const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title);
        dock->setObjectName(name);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        dock->setWidget(content);
        addDockWidget(area, dock);
        return dock;
    };
    m_tree = new FabricTree(m_workspace);
    m_treeDock = addDock("treeDock", tr("Fabric Tree"), m_tree, Qt::LeftDockWidgetArea);
    m_treeDock->setTitleBarWidget(m_tree->makeGroupingBar());
    m_eventDock = addDock("eventDock", tr("Events"), new EventList(m_workspace, *m_events), Qt::BottomDockWidgetArea);
    m_eventDock->setTitleBarWidget(makeEventFilterBar(*m_events));
    m_eventDock->hide();
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);

    // The pages after Details follow the selection themselves.
    connect(m_tree, &FabricTree::subjectClicked, this, [this] {
        const int details = m_tabs->indexOf(m_pages.details);
        m_tabs->setCurrentIndex(std::max(m_tabs->currentIndex(), details));
    });
}

void MainWindow::addMenusAndToolBar()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QMenu* source = menuBar()->addMenu(tr("&Source"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QMenu* time = menuBar()->addMenu(tr("&Time"));
    QMenu* fabric = menuBar()->addMenu(tr("F&abric"));
    addChangingMenu(*menuBar(), "selectionMenu", tr("Se&lection"), tr("Select a Node or a Port First"),
                    [this](QMenu& menu) { m_workspace.fillMenu(menu, m_workspace.selection()); });
    addChangingMenu(*menuBar(), "pageMenu", tr("&Page"), tr("Nothing to Do Here Yet"),
                    [this](QMenu& menu) { fillPageMenu(menu, *m_tabs->currentWidget()); });
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({16, 16});
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar->layout()->setSpacing(4);
    toolBar->toggleViewAction()->setVisible(false);

    auto* badge = new SourceBadge(m_workspace);
    badge->setMenu(source);
    toolBar->addWidget(badge);
    auto* timeControls = new TimeControls(m_workspace, *m_stoppedBar, this);
    timeControls->addTo(*time, *toolBar);
    addTimeStrip(timeControls->cursorActions());

    m_sources->addFileActions(*file);
    file->addSeparator();
    auto* files = new FileActions(m_workspace, this);
    files->addTo(*file, *fabric);
    connect(files, &FileActions::failed, this,
            [this](const QString& text) { m_warningBar->showMessage(Severity::Error, text); });
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &MainWindow::quit);
    toolBar->addAction(files->recordAction());
    toolBar->addSeparator();

    auto* navigation = new Navigation(m_workspace, *m_scopeBar, this);
    navigation->addTo(*view);
    toolBar->addWidget(navigation->searchField());
    connect(navigation->searchField(), &QLineEdit::textChanged, m_tree, &FabricTree::setSearchText);
    connect(navigation, &Navigation::resultsWanted, m_tree, qOverload<>(&QWidget::setFocus));
    addViewActions(*view);

    m_sources->addSourceActions(*source);
    fabric->addSeparator();
    addPartActions(m_workspace, m_pages, *m_sources, {this, source, view, fabric});
    source->addSeparator();
    m_sources->addSettingsActions(*source);
    help->addAction(tr("&Manual"), QKeySequence(tr("Shift+F1")), this, [this] { showManual(this); });
    help->addAction(tr("&Keyboard Shortcuts"), QKeySequence::HelpContents, this, [this] { showKeys(this); });
    help->addAction(tr("&About ibscope"), this, [this] { showAbout(this); });
}

void MainWindow::addViewActions(QMenu& menu)
{
    menu.addSeparator();
    for (int page = 0; page < m_tabs->count(); ++page) {
        menu.addAction(m_tabs->tabText(page), QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + page)), this, [this, page] {
            m_tabs->setCurrentIndex(page);
            m_tabs->currentWidget()->setFocus(Qt::ShortcutFocusReason);
        });
    }
    menu.addSeparator();
    m_treeDock->toggleViewAction()->setShortcut(Qt::Key_F9);
    m_eventDock->toggleViewAction()->setShortcut(Qt::Key_F8);
    menu.addActions({m_treeDock->toggleViewAction(), m_eventDock->toggleViewAction()});
    menu.addActions(m_tree->actions());
    QMenu* events = menu.addMenu(tr("&Event List"));
    events->addActions(m_eventDock->widget()->actions());
    events->setEnabled(false);
    connect(m_eventDock, &QDockWidget::visibilityChanged, events, &QMenu::setEnabled);
    menu.addSeparator();
    addSchemeActions(*menu.addMenu(tr("&Colours")));
    addLanguageActions(*menu.addMenu(tr("Lan&guage")), m_workspace);
    menu.addSeparator();
}

void MainWindow::addTimeStrip(const QList<QAction*>& cursorActions)
{
    auto* bar = new QToolBar(tr("Time Strip"));
    bar->setObjectName("timeBar");
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(new TimeStrip(m_workspace, *m_events));
    bar->addActions(cursorActions);
    bar->addAction(m_eventDock->toggleViewAction());
    addToolBar(Qt::BottomToolBarArea, bar);
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        constexpr QSize wanted(1440, 900);
        // The size of the window manager's frame is not known yet.
        const QSize room = screen()->availableSize() - QSize(40, 60);
        resize(wanted.boundedTo(room));
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }
    if (!restoreState(settings.value("window/state").toByteArray())) {
        resizeDocks({m_treeDock}, {fontMetrics().horizontalAdvance(u'0') * 52}, Qt::Horizontal);
        resizeDocks({m_eventDock}, {170}, Qt::Vertical);
    }
    m_tree->header()->restoreState(settings.value("window/treeColumns").toByteArray());
    m_tabs->setCurrentIndex(settings.value("window/page").toInt());
}

void MainWindow::quit()
{
    offerToSaveHistory(m_workspace, this, [this] { close(); });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // Only the window's close button is answered with a question: a logout must not wait for one.
    if (event->spontaneous() && !qGuiApp->isSavingSession()) {
        event->ignore();
        return QTimer::singleShot(0, this, &MainWindow::quit);
    }
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState());
    settings.setValue("window/treeColumns", m_tree->header()->saveState());
    // Details would open empty, as nothing is selected at the start.
    const bool onDetails = m_tabs->currentWidget() == m_pages.details;
    settings.setValue("window/page", onDetails ? 0 : m_tabs->currentIndex());
    QMainWindow::closeEvent(event);
}

void MainWindow::showWarnings(const QStringList& warnings)
{
    if (warnings.size() == 1)
        return m_warningBar->showMessage(Severity::Warning, warnings.first());
    delete m_allWarnings;
    m_allWarnings = new QAction(tr("Show All"), this);
    connect(m_allWarnings, &QAction::triggered, this, [this, warnings] {
        auto* box = new QMessageBox(QMessageBox::Warning, {},
                                    tr("%1 parts of the input could not be read.").arg(countText(warnings.size())),
                                    QMessageBox::Close, this);
        box->setDetailedText(warnings.join(u'\n'));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    m_warningBar->showMessage(Severity::Warning,
                              tr("%1 (and %2 more)").arg(warnings.value(0), countText(warnings.size() - 1)),
                              {m_allWarnings});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_sources->openFile(toPath(droppedFile(*event->mimeData())));
}

} // namespace ibscope
