// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/congestionpage.h"

#include "gui/congestion/auditview.h"
#include "gui/congestion/deviceview.h"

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
        m_tabs->addTab(m_device, tr("Device"));
        m_tabs->addTab(m_audit, tr("Fabric Audit"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_tabs);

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
    void showDevice(const Selection& selection)
    {
        m_workspace.select(selection);
        m_tabs->setCurrentWidget(m_device);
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
