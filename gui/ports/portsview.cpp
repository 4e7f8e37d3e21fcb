// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/ports/portsview.h"

#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/selectionlink.h"
#include "gui/export/exports.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace ibscope {
namespace {

constexpr auto portColumnsKey = "ports/columns";
/// Qt's selection slows down with every separate run of rows.
constexpr qsizetype mostSelectedRuns = 500;

bool isDefaultPortColumn(int column)
{
    constexpr std::array counters{Counter::XmitData,   Counter::RcvData,   Counter::XmitWait,    Counter::SymbolErrors,
                                  Counter::LinkDowned, Counter::RcvErrors, Counter::XmitDiscards};
    if (column < FirstCounterColumn)
        return column != LidColumn && column != GuidColumn;
    return std::ranges::count(counters, counterOf(column)) > 0;
}

/// In digits.
int roomForPortColumn(int column)
{
    constexpr std::array<int, FirstCounterColumn> room{20, 4, 10, 8, 22, 6, 20, 8, 8, 7, 8};
    return column < FirstCounterColumn ? room[column] : isError(counterOf(column)) ? 11 : 16;
}

} // namespace

PortsView::PortsView(Workspace& workspace, QWidget* parent)
    : CellView(parent), m_workspace(workspace), m_model(new PortTableModel(this))
{
    setObjectName("portsTable");
    setAccessibleName(tr("Ports"));
    setModel(m_model);
    setDragEnabled(true);
    setTextElideMode(Qt::ElideMiddle);
    m_link = new SelectionLink(
        *this, workspace, [this] { return readSelection(); },
        [this](const Selection& selection, bool reveal) { writeSelection(selection, reveal); });

    QHeaderView* header = horizontalHeader();
    // With the table's selection, painting the header would look at every row.
    header->setSelectionModel(new QItemSelectionModel(m_model, header));
    header->setSectionsMovable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    setSortingEnabled(true);
    if (!header->restoreState(QSettings().value(portColumnsKey).toByteArray()))
        resetColumns();
    connect(header, &QHeaderView::sectionResized, this, &PortsView::saveColumns);
    connect(header, &QHeaderView::sectionMoved, this, &PortsView::saveColumns);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &PortsView::saveColumns);
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](QPoint position) {
        QMenu* menu = m_link->makeMenu();
        fillColumnMenu(*menu);
        menu->popup(header->mapToGlobal(position));
    });

    const auto showDetails = [this](PortIndex port) { emit m_workspace.detailsRequested(Selection::ofPort(port), {}); };
    connect(this, &CellView::linkClicked, this, showDetails);
    connect(this, &CellView::rowActivated, this, [this, showDetails](int row) { showDetails(m_model->portAt(row)); });
    connect(this, &CellView::copyRequested, this, &PortsView::copyRows);
    addAction(theme::icon(theme::Icon::Copy), tr("&Copy Rows"), this, &PortsView::copyRows);
    addAction(theme::icon(theme::Icon::Export), tr("&Export Table…"), this, &PortsView::exportRows);
    connect(this, &QWidget::customContextMenuRequested, this, &PortsView::showMenu);
}

void PortsView::showPorts(PortListingPtr order, FramePtr frame, PortValues values)
{
    const bool first = !m_model->order();
    if (order == m_model->order())
        m_model->show(std::move(order), std::move(frame), values);
    else
        m_link->across([&] { m_model->show(std::move(order), std::move(frame), values); });
    if (first && m_model->order()) {
        widenColumn(*this, *horizontalHeader(), NodeColumn, 32);
        m_link->reveal();
    }
    viewport()->update();
}

bool PortsView::needsStillRows() const
{
    return m_link->held() || std::ssize(m_workspace.selection().ports) > mostSelectedRuns;
}

Selection PortsView::readSelection() const
{
    Selection selection;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(), last = range.bottom(); row <= last; ++row)
            selection.ports.push_back(m_model->portAt(row));
    }
    return selection;
}

void PortsView::writeSelection(const Selection& selection, bool reveal)
{
    if (!isVisible() || (!reveal && readSelection() == selection))
        return;
    std::vector<bool> wanted(m_model->rowCount() + 1);
    for (const PortIndex port : selection.ports) {
        if (const int row = m_model->rowOf(port); row >= 0)
            wanted[row] = true;
    }
    QItemSelection runs;
    for (auto start = std::ranges::find(wanted, true); start != wanted.end() && runs.size() < mostSelectedRuns;) {
        const auto end = std::find(start, wanted.end(), false);
        runs.select(m_model->index(int(start - wanted.begin()), 0),
                    m_model->index(int(end - wanted.begin()) - 1, portColumnCount - 1));
        start = std::find(end, wanted.end(), true);
    }
    selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);

    const std::vector<PortIndex> ports = selection.node ? portsOf(selection, *m_workspace.topology()) : selection.ports;
    const int row = ports.empty() ? -1 : m_model->rowOf(ports.front());
    if (row < 0)
        return;
    const QModelIndex first = m_model->index(row, std::max(0, columnAt(0)));
    selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    if (reveal)
        scrollTo(first, selection.node ? PositionAtTop : EnsureVisible);
}

void PortsView::startDrag(Qt::DropActions)
{
    m_link->drag();
}

void PortsView::showEvent(QShowEvent* event)
{
    CellView::showEvent(event);
    m_link->reveal();
}

void PortsView::resetColumns()
{
    QHeaderView* header = horizontalHeader();
    for (int column = 0; column < portColumnCount; ++column) {
        header->moveSection(header->visualIndex(column), column);
        header->showSection(column);
        header->resizeSection(column, std::max(header->sectionSizeHint(column),
                                               roomForPortColumn(column) * fontMetrics().horizontalAdvance(u'0') + 6));
        header->setSectionHidden(column, !isDefaultPortColumn(column));
    }
    header->setSortIndicator(NodeColumn, Qt::AscendingOrder);
}

void PortsView::saveColumns() const
{
    QSettings().setValue(portColumnsKey, horizontalHeader()->saveState());
}

void PortsView::fillColumnMenu(QMenu& menu)
{
    menu.setToolTipsVisible(true);
    for (int column = StateColumn; column < portColumnCount; ++column) {
        if (column == FirstCounterColumn || column == columnOf(Counter::SymbolErrors))
            menu.addSeparator();
        QAction* action = menu.addAction(portColumnTitle(column), this, [this, column](bool shown) {
            setColumnHidden(column, !shown);
            saveColumns();
        });
        action->setToolTip(portColumnToolTip(column));
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(column));
    }
    menu.addSeparator();
    menu.addAction(tr("&Default Columns"), this, [this] {
        resetColumns();
        saveColumns();
    });
}

void PortsView::showMenu(QPoint position)
{
    QMenu* menu = m_link->makeMenu();
    m_workspace.fillMenu(*menu, readSelection());
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(viewport()->mapToGlobal(position));
}

LazyTable PortsView::tabulate(std::vector<PortIndex> ports) const
{
    std::vector<int> columns;
    for (int place = 0; place < portColumnCount; ++place) {
        if (const int column = horizontalHeader()->logicalIndex(place); !isColumnHidden(column))
            columns.push_back(column);
    }
    return tabulatePorts(m_model->frame(), std::move(ports), columns, m_model->values());
}

void PortsView::copyRows()
{
    if (m_model->rowCount() == 0)
        return;
    const Selection selection = readSelection();
    copyInBackground(this, [table = tabulate(selection.empty() ? m_model->order()->ports : selection.ports)](
                               const TextSink& sink, const Progress& progress) {
        return exportTable(table, ExportFormat::Csv, sink, progress);
    });
}

void PortsView::exportRows()
{
    if (m_model->rowCount() > 0)
        exportTableAs(m_workspace, this, QStringLiteral("ports"), tabulate(m_model->order()->ports));
}

void PortsView::exportHistory()
{
    if (m_model->rowCount() > 0)
        exportCountersAs(m_workspace, this, m_model->order()->ports);
}

} // namespace ibscope
