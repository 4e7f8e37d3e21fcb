// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/cablespage.h"

#include "gui/cables/cableactions.h"
#include "gui/cables/cablelisting.h"
#include "gui/cables/hardwarefilter.h"
#include "gui/cables/inventorylisting.h"
#include "gui/cables/listview.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/filterfield.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace ibscope {
namespace {

/// One listing of the hardware, under its filter.
class ListingTab : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ListingTab)

public:
    using MakeListing = ListingPtr (*)(HardwarePtr, const LinkFindings&);

    ListingTab(Workspace& workspace, const HardwareFeed& feed, ListView* view, MakeListing makeListing,
               const QString& filterPurpose)
        : m_workspace(workspace),
          m_feed(feed),
          m_view(view),
          m_makeListing(makeListing),
          m_text(new FilterField(filterPurpose)),
          m_refresher(this, [this] { refresh(); })
    {
        QToolButton* exportButton = makeButton(theme::Icon::Export, tr("Export…"));
        auto* controls = new QHBoxLayout;
        controls->addWidget(m_text, 1);
        controls->addWidget(m_troubled);
        controls->addWidget(m_count);
        controls->addWidget(exportButton);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 4);
        layout->addLayout(controls);
        layout->addWidget(view);
        setFocusProxy(view);

        connect(exportButton, &QToolButton::clicked, view, &ListView::exportRows);
        connect(view, &ListView::cellMenuOpening, this, &ListingTab::offerConditions);
        m_text->collectFor(workspace);
        m_refresher.on(m_text, &FilterField::filterChanged);
        m_refresher.on(m_troubled, &QCheckBox::toggled);
        m_refresher.on(view->horizontalHeader(), &QHeaderView::sortIndicatorChanged);
        m_refresher.on(&workspace, &Workspace::scopeChanged);
        connect(&workspace, &Workspace::findingsChanged, this, &ListingTab::followFindings);
        connect(&feed, &HardwareFeed::changed, this, [this] {
            if (!m_feed.hardware())
                clear();
            else if (!m_view->needsStillRows())
                m_refresher.request();
        });
    }

private:
    /// The cell of a cable shows the worse of its ends, or both.
    void offerConditions(QMenu* menu, std::size_t item, int column)
    {
        const PortIndex named = m_listing->cell(item, column).port;
        std::vector<std::string> conditions;
        for (const PortIndex port : named == noPort ? m_listing->ports(item) : std::vector{named}) {
            for (std::string& condition : conditionsOnHardware(m_listing->filterName(column), m_listed, port)) {
                if (std::ranges::count(conditions, condition) == 0)
                    conditions.push_back(std::move(condition));
            }
        }
        m_text->addConditionsTo(menu, conditions);
    }

    void followFindings()
    {
        if (isVisible() && !m_view->needsStillRows() && LinkFindings(*m_workspace.findings()) != m_findings)
            m_refresher.request();
    }

    void clear()
    {
        m_job.cancel();
        m_listed = nullptr;
        m_listing = nullptr;
        m_count->clear();
        m_view->setEmptyText(m_feed.absence());
        m_view->showRows(nullptr);
    }

    void refresh()
    {
        const HardwarePtr hardware = m_feed.hardware();
        if (!hardware)
            return clear();
        const QHeaderView* header = m_view->horizontalHeader();
        const ListQuery query{m_text->filter(), m_troubled->isChecked(), m_workspace.scope(),
                              header->sortIndicatorSection(), header->sortIndicatorOrder() == Qt::DescendingOrder};
        const LinkFindings findings(*m_workspace.findings());
        const bool same = hardware == m_listed && findings == m_findings;
        m_job.run(
            [hardware, findings, query, make = m_makeListing, known = same ? m_listing : nullptr,
             frame = m_workspace.frame(), history = m_workspace.history()](const std::stop_token& stop) {
                const FilterInput input =
                    filterInputOf(hardware, frame ? filterInputOf(query.filter, frame, history, stop) : FilterInput());
                return std::make_shared<const ListRows>(
                    arrangeListing(known ? known : make(hardware, findings), query, input));
            },
            [this, hardware, findings](const std::shared_ptr<const ListRows>& rows) {
                m_findings = findings;
                m_listed = hardware;
                m_listing = rows->listing;
                m_count->setText(m_text->countText(
                    tr("%1 of %2").arg(countText(rows->items.size()), countText(m_listing->size())), rows->unknown));
                m_view->setEmptyText(m_listing->size() == 0  ? tr("There is nothing to list.")
                                     : rows->problem.empty() ? m_text->emptyText(rows->unknown)
                                                             : toQString(rows->problem));
                m_view->showRows(rows);
            });
    }

    Workspace& m_workspace;
    const HardwareFeed& m_feed;
    ListView* m_view;
    MakeListing m_makeListing;
    FilterField* m_text;
    QCheckBox* m_troubled = new QCheckBox(tr("Only with warnings"));
    QLabel* m_count = theme::mutedLabel();
    /// What m_listing was made from.
    HardwarePtr m_listed;
    LinkFindings m_findings;
    ListingPtr m_listing;
    BackgroundJob m_job;
    ViewRefresher m_refresher;
};

class CablesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(CablesPage)

public:
    CablesPage(Workspace& workspace, DetailsPanel& cableTab)
    {
        const auto* feed = new HardwareFeed(workspace, this);
        auto* cables = new ListView(workspace, tr("Cables"), cableListColumns());
        auto* inventory = new ListView(workspace, tr("Inventory"), inventoryListColumns());
        cables->setObjectName("cablesTable");
        inventory->setObjectName("inventoryTable");
        auto* tabs = new QTabWidget;
        tabs->setAccessibleName(tr("Cables and inventory"));
        tabs->setDocumentMode(true);
        const auto listNodes = [](HardwarePtr hardware, const LinkFindings&) {
            return makeInventoryListing(std::move(hardware));
        };
        tabs->addTab(new ListingTab(workspace, *feed, cables, makeCableListing,
                                    tr("Filter: a name, label, serial or part number, or raw_ber > 1e-6")),
                     tr("Cables"));
        tabs->addTab(new ListingTab(workspace, *feed, inventory, listNodes,
                                    tr("Filter: a name, model, PSID or serial, or firmware < 31.2012")),
                     tr("Inventory"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(tabs);

        const auto showCable = [&workspace, &cableTab](const Selection& port) {
            workspace.select(port);
            emit cableTab.raiseRequested();
        };
        connect(cables, &ListView::subjectActivated, this, showCable);
        connect(inventory, &ListView::subjectActivated, this,
                [&workspace](const Selection& node) { emit workspace.detailsRequested(node, {}); });
        auto* actions = new CableActions(workspace, this);
        connect(&workspace, &Workspace::menuOpening, this,
                [&workspace, &cableTab, showCable, actions](QMenu* menu, const Selection& selection) {
                    if (selection.ports.size() != 1 || !cableTab.appliesTo(selection, *workspace.topology()))
                        return;
                    QMenu* submenu = menu->addMenu(tr("Ca&ble"));
                    submenu->addAction(tr("&Show the Cable"), actions,
                                       [showCable, selection] { showCable(selection); });
                    actions->addTo(*submenu, selection.ports.front());
                });
    }

    QString title() const override { return tr("Cables"); }
};

} // namespace

Page* createCablesPage(Workspace& workspace, DetailsPanel& cableTab)
{
    return new CablesPage(workspace, cableTab);
}

} // namespace ibscope
