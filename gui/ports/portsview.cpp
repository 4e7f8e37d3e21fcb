// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/ports/portsview.h"

#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/metricdialog.h"
#include "gui/core/widgets/selectionlink.h"
#include "gui/export/exports.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>

#include <algorithm>

namespace ibscope {
namespace {

/// Qt's selection slows down with every separate run of rows.
constexpr qsizetype mostSelectedRuns = 500;

/// In digits.
int roomForPortColumn(PortColumn column)
{
    constexpr std::array roomForProperty{16, 10, 9, 7, 22, 6, 20, 24};
    const Metric* metric = column.metric();
    if (!metric)
        return roomForProperty[std::size_t(column.property())];
    return metric->kind == MetricKind::Derived ? 8 : metric->unit == Unit::Events ? 11 : 16;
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
    const PortsLayout saved = PortsLayout::load();
    m_widthsAreOurs = saved.columns.front().width == 0;
    setColumnLayout(saved);
    connect(header, &QHeaderView::sectionResized, this, &PortsView::saveColumns);
    connect(header, &QHeaderView::sectionMoved, this, &PortsView::saveColumns);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] {
        saveColumns();
        emit columnsChanged();
    });
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](QPoint position) {
        QMenu* menu = m_link->makeMenu();
        fillColumnMenu(*menu);
        menu->popup(header->mapToGlobal(position));
    });

    m_model->setFindings(workspace.findings());
    connect(&workspace, &Workspace::findingsChanged, this, [this] {
        m_model->setFindings(m_workspace.findings());
        viewport()->update();
    });
    const auto showDetails = [this](PortIndex port) { emit m_workspace.detailsRequested(Selection::ofPort(port), {}); };
    connect(this, &CellView::linkClicked, this, showDetails);
    connect(this, &CellView::rowActivated, this, [this, showDetails](int row) { showDetails(m_model->portAt(row)); });
    connect(this, &CellView::copyRequested, this, &PortsView::copyRows);
    addAction(theme::icon(theme::Icon::Copy), tr("&Copy Rows"), this, &PortsView::copyRows);
    addAction(theme::icon(theme::Icon::Export), tr("&Export Table…"), this, &PortsView::exportRows);
    connect(this, &QWidget::customContextMenuRequested, this, &PortsView::showMenu);
}

void PortsView::showPorts(PortListingPtr order, FramePtr frame, Measure values)
{
    const bool first = !m_model->order();
    if (order == m_model->order())
        m_model->show(std::move(order), std::move(frame), values);
    else
        m_link->across([&] { m_model->show(std::move(order), std::move(frame), values); });
    if (first && m_model->order()) {
        const QScopedValueRollback arranging(m_arranging, true);
        widenColumn(*this, *horizontalHeader(), m_model->sectionOf(PortProperty::Node), 32);
        if (m_widthsAreOurs)
            narrowNamesForErrors();
        m_link->reveal();
    }
    viewport()->update();
}

/// On a small screen the names give way, so that the errors are in sight without scrolling.
void PortsView::narrowNamesForErrors()
{
    QHeaderView* header = horizontalHeader();
    const int errors = m_model->sectionOf(Figure::ErrorTotal);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    // The scroll bar has yet to appear.
    const int room = maximumViewportSize().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    for (const PortProperty names : {PortProperty::Peer, PortProperty::Node}) {
        const int section = m_model->sectionOf(names);
        const int lacking = errors < 0 ? 0 : header->sectionPosition(errors) + header->sectionSize(errors) - room;
        if (section >= 0 && lacking > 0)
            header->resizeSection(section, std::max(header->sectionSize(section) - lacking, 17 * digit));
    }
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
                    m_model->index(int(end - wanted.begin()) - 1, m_model->columnCount() - 1));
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

PortColumn PortsView::sortColumn() const
{
    const int section = horizontalHeader()->sortIndicatorSection();
    return section >= 0 && section < m_model->columnCount() ? m_model->columns()[section] : PortColumn();
}

PortsLayout PortsView::columnLayout() const
{
    const QHeaderView* header = horizontalHeader();
    PortsLayout layout{.sortColumn = sortColumn(), .descending = header->sortIndicatorOrder() == Qt::DescendingOrder};
    for (int place = 0; place < header->count(); ++place) {
        const int section = header->logicalIndex(place);
        layout.columns.push_back({m_model->columns()[section], header->sectionSize(section)});
    }
    return layout;
}

void PortsView::setColumnLayout(const PortsLayout& layout)
{
    const QScopedValueRollback arranging(m_arranging, true);
    QHeaderView* header = horizontalHeader();
    for (int section = 0; section < header->count(); ++section)
        header->moveSection(header->visualIndex(section), section);
    std::vector<PortColumn> columns;
    std::ranges::transform(layout.columns, std::back_inserter(columns), &PortsLayout::Column::column);
    std::vector<const Metric*> metrics;
    std::ranges::transform(readingsAmong(columns, Measure::Raw), std::back_inserter(metrics), &Measurement::metric);
    m_workspace.setShownMetrics(this, std::move(metrics));
    m_link->across([&] {
        clearSelection();
        m_model->setColumns(columns);
    });
    for (int section = 0; section < header->count(); ++section) {
        const auto& [column, width] = layout.columns[section];
        const int room = roomForPortColumn(column) * fontMetrics().horizontalAdvance(u'0') + 6;
        header->resizeSection(section, width > 0 ? width : std::max(header->sectionSizeHint(section), room));
    }
    const bool sorted = layout.has(layout.sortColumn);
    header->setSortIndicator(m_model->sectionOf(sorted ? layout.sortColumn : PortColumn()),
                             sorted && layout.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    viewport()->update();
    emit columnsChanged();
}

void PortsView::setColumnShown(PortColumn column, bool shown)
{
    PortsLayout layout = columnLayout();
    if (shown)
        layout.add(column);
    else
        layout.remove(column);
    setColumnLayout(layout);
    saveColumns();
    if (shown && m_model->rowCount() > 0) {
        updateGeometries();
        scrollTo(m_model->index(std::max(rowAt(0), 0), m_model->sectionOf(column)));
    }
}

void PortsView::saveColumns()
{
    if (m_arranging)
        return;
    m_widthsAreOurs = false;
    columnLayout().save();
}

void PortsView::fillColumnMenu(QMenu& menu)
{
    menu.setToolTipsVisible(true);
    menu.addAction(tr("&Add Any Metric…"), this, [this] {
        MetricDialog::ask(this, {}, [this](const Measurement& chosen) { setColumnShown(*chosen.metric, true); });
    });
    menu.addAction(tr("&Default Columns"), this, [this] {
        setColumnLayout(PortsLayout::standard());
        saveColumns();
    });
    // The rest of the catalog is too much for a menu.
    std::vector<PortColumn> offered = sweptPortColumns();
    std::ranges::copy_if(m_model->columns(), std::back_inserter(offered),
                         [](PortColumn column) { return column.metric() && !column.metric()->isSwept(); });
    for (const PortColumn column : offered) {
        if (column == PortProperty::Node || column == PortProperty::Number)
            continue;
        if (column == PortProperty::State || column == Counter::XmitData || column == Counter::SymbolErrors)
            menu.addSeparator();
        QAction* action =
            menu.addAction(column.title(), this, [this, column](bool shown) { setColumnShown(column, shown); });
        action->setToolTip(column.toolTip());
        action->setCheckable(true);
        action->setChecked(m_model->sectionOf(column) >= 0);
    }
}

void PortsView::showMenu(QPoint position)
{
    QMenu* menu = m_link->makeMenu();
    m_workspace.fillMenu(*menu, readSelection());
    menu->addSeparator();
    if (const QModelIndex cell = indexAt(position); cell.isValid()) {
        emit cellMenuOpening(menu, conditionsForCell(m_model->frame(), m_model->portAt(cell.row()),
                                                     m_model->columns()[cell.column()], m_model->values()));
    }
    menu->addActions(actions());
    menu->popup(viewport()->mapToGlobal(position));
}

LazyTable PortsView::tabulate(std::vector<PortIndex> ports) const
{
    std::vector<PortColumn> columns;
    for (const PortsLayout::Column& shown : columnLayout().columns)
        columns.push_back(shown.column);
    if (columns == defaultPortColumns())
        columns = defaultExportedPortColumns();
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
