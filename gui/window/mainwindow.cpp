// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/mainwindow.h"

#include <QMenuBar>
#include <QTabWidget>

namespace ibscope {

MainWindow::MainWindow(const Launch& launch) : m_workspace(*new Workspace), m_pages(new QTabWidget)
{
    m_pages->setObjectName("pages");
    setCentralWidget(m_pages);
    for (Page* page : createRegisteredPages(m_workspace)) {
        m_pages->addTab(page, page->title());
        connect(page, &Page::raiseRequested, this, [this, page] { m_pages->setCurrentWidget(page); });
    }
    addRegisteredActions(m_workspace, {this, menuBar()->addMenu(tr("&Source")), menuBar()->addMenu(tr("&View")),
                                       menuBar()->addMenu(tr("F&abric"))});
    m_workspace.open(launch.settings);
}

MainWindow::~MainWindow()
{
    // Every part holds a reference to the workspace. As the last child it is destroyed after them all.
    m_workspace.setParent(this);
}

} // namespace ibscope
