// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/ports/portspage.h"

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/filterfield.h"
#include "gui/ports/portsview.h"
#include "history/metricframe.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace ibscope {
namespace {

class PortsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(PortsPage)

public:
    explicit PortsPage(Workspace& workspace)
        : m_workspace(workspace), m_view(new PortsView(workspace)), m_refresher(this, [this] { refresh(); })
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 4);
        layout->addLayout(makeControls());
        layout->addWidget(m_view);
        setFocusProxy(m_view);

        const auto reorder = [this] {
            m_queryChanged = true;
            m_refresher.request();
        };
        m_text->collectFor(workspace);
        connect(m_text, &FilterField::filterChanged, this, reorder);
        connect(m_view, &PortsView::cellMenuOpening, m_text, &FilterField::addConditionsTo);
        connect(m_filter, &QComboBox::currentIndexChanged, this, reorder);
        connect(m_values, &QComboBox::currentIndexChanged, this, reorder);
        connect(m_keepSorted, &QCheckBox::toggled, this, reorder);
        connect(m_view, &PortsView::columnsChanged, this, reorder);
        connect(&workspace, &Workspace::scopeChanged, this, reorder);
        connect(&workspace, &Workspace::sourceChanged, this, [this] {
            m_job.cancel();
            m_view->showPorts(nullptr, nullptr, Measure::Rate);
        });
        m_refresher.on(&workspace, &Workspace::frameChanged, &Workspace::findingsChanged);
        connect(&workspace, &Workspace::frameChanged, this, [this] { releaseOldFrameIfHidden(); });
    }

    QString title() const override { return tr("Ports"); }

private:
    QLayout* makeControls()
    {
        m_text = new FilterField(tr("Filter: leaf07, gpu[001-064] or wait > 10%"));
        m_text->setObjectName("portsFilter");
        m_filter = makeChoice("portsKind", tr("Ports to list"),
                              {tr("Linked ports"), tr("All ports"), tr("With findings"), tr("With new errors"),
                               tr("Waiting to send"), tr("Between switches"), tr("Of hosts"), tr("Not active"),
                               tr("Not answering")});
        m_values = makeChoice("portsValues", tr("What the counter columns show"),
                              {tr("Rates"), tr("Totals since baseline"), tr("Raw values")});
        m_keepSorted->setChecked(true);
        m_keepSorted->setToolTip(
            tr("Sort and filter again after every sweep. Switch off to keep rows where they are."));
        m_count->setObjectName("portsCount");

        auto* controls = new QHBoxLayout;
        for (QWidget* widget : std::initializer_list<QWidget*>{m_filter, m_values, m_keepSorted, m_count})
            controls->addWidget(widget);
        controls->addStretch();
        controls->addWidget(
            makeMenuButton(theme::Icon::Columns, tr("Columns"), [this](QMenu& menu) { m_view->fillColumnMenu(menu); }));
        controls->addWidget(makeMenuButton(theme::Icon::Export, tr("Export"), [this](QMenu& menu) {
            menu.addAction(tr("The &Table as Shown…"), m_view, &PortsView::exportRows);
            menu.addAction(tr("All &Counters of These Ports…"), m_view, &PortsView::exportHistory);
        }));
        // An expression needs the whole width.
        auto* rows = new QVBoxLayout;
        rows->addWidget(m_text);
        rows->addLayout(controls);
        return rows;
    }

    PortQuery query() const
    {
        return {.filter = m_text->filter(),
                .kind = PortKind(m_filter->currentIndex()),
                .scope = m_workspace.scope(),
                .sortColumn = m_view->sortColumn(),
                .descending = m_view->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder,
                .values = std::array{Measure::Rate, Measure::Total, Measure::Raw}[m_values->currentIndex()],
                .history = m_workspace.history(),
                .findings =
                    PortKind(m_filter->currentIndex()) == PortKind::WithFindings ? m_workspace.findings() : nullptr};
    }

    bool canKeepRows(const Frame& frame, const PortQuery& asked) const
    {
        const PortListingPtr& shown = m_view->ports().order();
        if (!shown || shown->names->topology != frame.topology())
            return false;
        const bool filtersByValue = asked.kind == PortKind::WithErrors || asked.kind == PortKind::Waiting ||
                                    asked.kind == PortKind::Silent || asked.findings ||
                                    !asked.filter.measurements().empty() || !asked.filter.attributes().empty();
        const bool sortsByValue = asked.sortColumn.metric() || asked.sortColumn == PortProperty::ErrorCounters;
        return (!sortsByValue && !filtersByValue) || !m_keepSorted->isChecked() || m_view->needsStillRows();
    }

    /// A frame of a large fabric takes tens of megabytes.
    void releaseOldFrameIfHidden()
    {
        const PortTableModel& table = m_view->ports();
        const FramePtr& frame = m_workspace.frame();
        if (!isVisible() && frame && table.order() && table.order()->names->topology == frame->topology())
            m_view->showPorts(table.order(), frame, table.values());
    }

    void refresh()
    {
        const FramePtr frame = m_workspace.frame();
        if (!frame) {
            m_view->setEmptyText(tr("The ports are listed here once the fabric has been read."));
            m_count->clear();
            return;
        }
        const PortQuery asked = query();
        const PortListingPtr shown = m_view->ports().order();
        std::vector<Measurement> readings = readingsAmong(m_view->ports().columns(), asked.values);
        std::ranges::copy_if(asked.filter.measurements(), std::back_inserter(readings), [&](const Measurement& each) {
            return !each.metric->isSwept() && std::ranges::count(readings, each) == 0;
        });
        const FramePtr& held = m_view->ports().frame();
        const auto isHeld = [&](const Measurement& wanted) {
            return held && m_readingsOf.lock() == frame && held->column(wanted);
        };
        // Null while the history has yet to be asked.
        const FramePtr whole = readings.empty() ? frame : std::ranges::all_of(readings, isHeld) ? held : nullptr;
        const bool keepsRows = !m_queryChanged && !m_job.busy() && canKeepRows(*frame, asked);
        if (keepsRows && whole)
            return m_view->showPorts(shown, whole, asked.values);
        m_job.run(
            [frame, whole, readings, asked, shown, keepsRows,
             history = m_workspace.history()](const std::stop_token& stop) {
                const FramePtr read = whole     ? whole
                                      : history ? withColumns(frame, columnsFor(*history, *frame, readings, stop))
                                                : frame;
                return std::pair(read, keepsRows ? shown
                                                 : std::make_shared<const PortListing>(
                                                       orderPorts(read, asked, shown ? shown->names : nullptr, stop)));
            },
            [this, frame, asked](const std::pair<FramePtr, PortListingPtr>& result) {
                m_readingsOf = frame;
                show(result.second, result.first, asked);
            });
    }

    void show(const PortListingPtr& order, const FramePtr& frame, const PortQuery& asked)
    {
        if (!m_queryChanged && canKeepRows(*frame, asked))
            return m_view->showPorts(m_view->ports().order(), frame, asked.values);
        m_queryChanged = m_queryChanged && (m_job.busy() || asked != query());
        m_view->setEmptyText(order->problem.empty() ? m_text->emptyText(order->unknown) : toQString(order->problem));
        m_view->showPorts(order, frame, asked.values);
        m_count->setText(m_text->countText(
            tr("%1 port(s)", nullptr, int(order->ports.size())).arg(countText(order->ports.size())), order->unknown));
    }

    Workspace& m_workspace;
    PortsView* m_view;
    FilterField* m_text = nullptr;
    QComboBox* m_filter = nullptr;
    QComboBox* m_values = nullptr;
    QCheckBox* m_keepSorted = new QCheckBox(tr("Keep sorted"));
    QLabel* m_count = theme::mutedLabel();
    bool m_queryChanged = true;
    /// The workspace's frame for which the readings on show were fetched.
    std::weak_ptr<const Frame> m_readingsOf;
    BackgroundJob m_job;
    ViewRefresher m_refresher;
};

} // namespace

Page* createPortsPage(Workspace& workspace)
{
    return new PortsPage(workspace);
}

} // namespace ibscope
