// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/congestionpage.h"

#include "gui/congestion/auditview.h"
#include "gui/congestion/deviceview.h"
#include "gui/congestion/rootsview.h"

#include <QCoreApplication>
#include <QMenu>
#include <QTabWidget>
#include <QVBoxLayout>

namespace ibscope {
namespace {

class CongestionPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(CongestionPage)

public:
    explicit CongestionPage(Workspace& workspace)
        : m_workspace(workspace),
          m_device(new CongestionDeviceView(workspace)),
          m_audit(new CongestionAuditView(workspace))
    {
        m_tabs->setAccessibleName(tr("Congestion views"));
        m_tabs->setDocumentMode(true);
        auto* roots = new CongestionRootsView(workspace);
        m_tabs->addTab(roots, tr("Roots and Victims"));
        for (const QString& part : {tr("Settings"), tr("Port Settings"), tr("Delay Table"), tr("Log")}) {
            auto* holder = new QWidget;
            (new QVBoxLayout(holder))->setContentsMargins({});
            m_tabs->addTab(holder, part);
        }
        tabOf(Part::Settings)->layout()->addWidget(m_device);
        m_tabs->addTab(m_audit, tr("Fabric Audit"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_tabs);
        m_tabs->setTabToolTip(firstPart + Part::Delays, tr("Only an adapter has a delay table."));
        nameParts();

        connect(m_tabs, &QTabWidget::currentChanged, this, &CongestionPage::showPart);
        connect(roots, &CongestionRootsView::settingsRequested, this, &CongestionPage::showDevice);
        connect(&workspace, &Workspace::selectionChanged, this, &CongestionPage::nameParts);
        connect(&workspace, &Workspace::menuOpening, this, [this](QMenu* menu, const Selection& selection) {
            if (!selection.empty())
                menu->addAction(tr("Show &Congestion Control"), this, [this, selection] { showDevice(selection); });
        });
    }

    QString title() const override { return tr("Congestion"); }

    void addMenuActions(const Menus& menus) override
    {
        QAction* action = menus.fabric->addAction(tr("Audit Congestion &Control"), this, &CongestionPage::audit);
        connect(&m_workspace, &Workspace::stateChanged, action,
                [this, action] { action->setEnabled(m_workspace.topology() != nullptr); });
    }

private:
    using Part = CongestionDeviceView::Part;
    static constexpr int firstPart = 1;

    QWidget* tabOf(Part part) const { return m_tabs->widget(firstPart + part); }

    /// The parts of a device share one view, with its heading and charts, so that they need no tabs within a tab.
    void showPart(int tab)
    {
        if (tab < firstPart || tab > firstPart + Part::Log)
            return;
        m_tabs->widget(tab)->layout()->addWidget(m_device);
        m_device->show();
        m_device->showPart(Part(tab - firstPart));
    }

    void nameParts()
    {
        const TopologyPtr topology = m_workspace.topology();
        const auto node = topology ? nodeOf(m_workspace.selection(), *topology) : std::nullopt;
        const bool isAdapter = node && !topology->node(*node).isSwitch();
        m_tabs->setTabText(firstPart + Part::Records, isAdapter ? tr("Service Levels") : tr("Port Settings"));
        if (!isAdapter && m_tabs->currentWidget() == tabOf(Part::Delays))
            m_tabs->setCurrentWidget(tabOf(Part::Settings));
        m_tabs->setTabEnabled(firstPart + Part::Delays, isAdapter);
    }

    void showDevice(const Selection& selection)
    {
        m_workspace.select(selection);
        m_tabs->setCurrentWidget(tabOf(Part::Settings));
        emit raiseRequested();
    }

    void audit()
    {
        m_tabs->setCurrentWidget(m_audit);
        emit raiseRequested();
        m_audit->readFabric();
    }

    Workspace& m_workspace;
    CongestionDeviceView* m_device;
    CongestionAuditView* m_audit;
    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace

Page* createCongestionPage(Workspace& workspace)
{
    return new CongestionPage(workspace);
}

} // namespace ibscope
