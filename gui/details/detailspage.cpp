// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/detailspage.h"

#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/style/theme.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/workspace/sourcecontent.h"
#include "gui/details/detailsheader.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

namespace ibscope {
namespace {

class DetailsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(DetailsPage)

public:
    DetailsPage(Workspace& workspace, const std::function<QList<DetailsPanel*>()>& createPanels)
        : m_workspace(workspace), m_header(new DetailsHeader(workspace)), m_refresher(this, [this] { refresh(); })
    {
        setObjectName("detailsPage");
        // Before the panels connect, so that they find the selection made.
        connect(&workspace, &Workspace::detailsRequested, this, [this](const Selection& selection) {
            m_workspace.select(selection);
            emit raiseRequested();
        });
        addPanels(createPanels());

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 0);
        layout->setSpacing(4);
        layout->addWidget(m_empty, 1);
        layout->addWidget(m_header);
        layout->addWidget(m_tabs, 1);
        showContent(false);
        m_refresher.on(&workspace, &Workspace::selectionChanged, &Workspace::frameChanged, &Workspace::findingsChanged);
        connect(&workspace, &Workspace::sourceChanged, this, [this] { showContent(false); });
    }

    QString title() const override { return tr("Details"); }

private:
    void addPanels(const QList<DetailsPanel*>& panels)
    {
        m_tabs->setObjectName("panels");
        m_tabs->setDocumentMode(true);
        m_tabs->tabBar()->setAccessibleName(tr("Views of the selection"));
        m_panels = panels;
        for (DetailsPanel* panel : m_panels) {
            m_tabs->addTab(panel, panel->title());
            connect(panel, &DetailsPanel::raiseRequested, this, [this, panel] {
                m_chosen = panel;
                m_refresher.request();
                emit raiseRequested();
            });
        }
        connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
            if (!m_arranging)
                m_chosen = m_panels.value(tab);
        });
    }

    void showContent(bool shown)
    {
        m_empty->setVisible(!shown);
        m_header->setVisible(shown);
        m_tabs->setVisible(shown);
    }

    void refresh()
    {
        const bool hasSubject = m_workspace.frame() && !m_workspace.selection().empty();
        if (hasSubject) {
            m_header->refresh();
            arrangeTabs();
        }
        showContent(hasSubject);
    }

    /// A tab that does not apply is greyed and keeps its place. The one that the user chose comes back when it applies
    /// again.
    void arrangeTabs()
    {
        const QString reason =
            sourceHasCounters(m_workspace)
                ? tr("This does not apply to what is selected.")
                : tr("This does not apply to what is selected, or needs counters, which this file lacks.");
        m_arranging = true;
        DetailsPanel* current = nullptr;
        for (int tab = 0; tab < m_panels.size(); ++tab) {
            const bool applies = m_panels[tab]->appliesTo(m_workspace.selection(), *m_workspace.topology());
            if (m_tabs->isTabEnabled(tab) != applies)
                m_tabs->setTabEnabled(tab, applies);
            m_tabs->setTabToolTip(tab, applies ? QString() : reason);
            if (applies && (!current || m_panels[tab] == m_chosen))
                current = m_panels[tab];
        }
        m_tabs->setCurrentWidget(current);
        m_arranging = false;
    }

    Workspace& m_workspace;
    DetailsHeader* m_header;
    QLabel* m_empty = makeHint(tr("Click a node or a port in the tree, or press Ctrl+K and type its name."));
    QTabWidget* m_tabs = new QTabWidget;
    QList<DetailsPanel*> m_panels;
    DetailsPanel* m_chosen = nullptr;
    bool m_arranging = false;
    ViewRefresher m_refresher;
};

} // namespace

Page* createDetailsPage(Workspace& workspace, const std::function<QList<DetailsPanel*>()>& createPanels)
{
    return new DetailsPage(workspace, createPanels);
}

} // namespace ibscope
