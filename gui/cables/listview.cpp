// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/listview.h"

#include "gui/core/widgets/selectionlink.h"
#include "gui/export/exports.h"
#include "gui/tables/smalltablemodel.h"

#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace ibscope {

class ListModel : public InPlaceTableModel {
public:
    ListModel(std::vector<TableColumn> shown, QObject* parent) : InPlaceTableModel(parent), columns(std::move(shown)) {}

    void setRows(std::shared_ptr<const ListRows> next)
    {
        replaceRows(next ? int(next->items.size()) : 0, [&] {
            rows = std::move(next);
            m_lastIndex = {};
        });
    }

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        // A view asks for several roles of one cell in a row.
        if (std::exchange(m_lastIndex, index) != index)
            m_lastCell = tableCellOf(rows->listing->cell(rows->items[index.row()], index.column()));
        return cellData(m_lastCell, columns[index.column()], role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && section < columnCount() ? columnData(columns[section], role)
                                                                        : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractTableModel::flags(index) | Qt::ItemIsDragEnabled;
    }

    const std::vector<TableColumn> columns;
    std::shared_ptr<const ListRows> rows;

private:
    mutable QModelIndex m_lastIndex;
    mutable TableCell m_lastCell;
};

ListView::ListView(Workspace& workspace, const QString& name, std::vector<TableColumn> columns)
    : m_workspace(workspace), m_model(new ListModel(std::move(columns), this)), m_widths(m_model->columns.size())
{
    setAccessibleName(name);
    setModel(m_model);
    setDragEnabled(true);
    m_link = new SelectionLink(
        *this, workspace, [this] { return readSelection(); },
        [this](const Selection& selection, bool reveal) { writeSelection(selection, reveal); });

    QHeaderView* header = horizontalHeader();
    // With the table's selection, painting the header would look at every row.
    header->setSelectionModel(new QItemSelectionModel(m_model, header));
    header->setSectionsMovable(true);
    header->setResizeContentsPrecision(0);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    connect(this, &CellView::linkClicked, this,
            [this](PortIndex port) { emit subjectActivated(Selection::ofPort(port)); });
    connect(this, &CellView::rowActivated, this,
            [this](int row) { emit subjectActivated(m_model->rows->listing->subject(m_model->rows->items[row])); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ListView::widenColumns, Qt::QueuedConnection);
    connect(this, &CellView::copyRequested, this, &ListView::copyRows);
    addAction(theme::icon(theme::Icon::Copy), tr("&Copy Rows"), this, &ListView::copyRows);
    addAction(theme::icon(theme::Icon::Export), tr("&Export Table…"), this, &ListView::exportRows);
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        QMenu* menu = m_link->makeMenu();
        m_workspace.fillMenu(*menu, readSelection());
        menu->addSeparator();
        if (const QModelIndex cell = indexAt(position); cell.isValid())
            emit cellMenuOpening(menu, m_model->rows->items[cell.row()], cell.column());
        menu->addActions(actions());
        menu->popup(viewport()->mapToGlobal(position));
    });
}

void ListView::showRows(std::shared_ptr<const ListRows> rows)
{
    const bool first = !m_model->rows;
    m_link->across([&] { m_model->setRows(std::move(rows)); });
    widenColumns();
    if (first)
        m_link->reveal();
    viewport()->update();
}

/// To fit the rows in view, since there may be too many to measure all.
void ListView::widenColumns()
{
    const int widest = 40 * fontMetrics().horizontalAdvance(u'0');
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int wanted =
            std::max(std::min(sizeHintForColumn(column), widest), horizontalHeader()->sectionSizeHint(column));
        if (wanted > m_widths[column])
            setColumnWidth(column, m_widths[column] = wanted);
    }
}

bool ListView::needsStillRows() const
{
    return m_link->held();
}

std::vector<std::uint32_t> ListView::selectedItems() const
{
    std::vector<std::uint32_t> items;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(), last = range.bottom(); row <= last; ++row)
            items.push_back(m_model->rows->items[row]);
    }
    return items;
}

Selection ListView::readSelection() const
{
    const std::vector<std::uint32_t> items = selectedItems();
    if (items.size() == 1)
        return m_model->rows->listing->subject(items.front());
    Selection all;
    for (const std::uint32_t item : items) {
        const Listing& listing = *m_model->rows->listing;
        std::ranges::copy(portsOf(listing.subject(item), *listing.topology()), std::back_inserter(all.ports));
    }
    return all;
}

void ListView::writeSelection(const Selection& selection, bool reveal)
{
    // Qt's selection slows down with every separate run of rows.
    constexpr qsizetype mostRuns = 500;
    if (!isVisible() || !m_model->rows || (!reveal && readSelection() == selection))
        return;
    std::vector<int> rows;
    for (const PortIndex port :
         selection.node ? m_workspace.topology()->node(*selection.node).ports : selection.ports) {
        if (port < m_model->rows->rowOfPort.size() && m_model->rows->rowOfPort[port] >= 0)
            rows.push_back(m_model->rows->rowOfPort[port]);
    }
    const int current = rows.empty() ? -1 : selection.node ? std::ranges::min(rows) : rows.front();
    std::ranges::sort(rows);
    QItemSelection runs;
    for (auto start = rows.begin(); start != rows.end() && runs.size() < mostRuns;) {
        auto last = std::adjacent_find(start, rows.end(), [](int row, int next) { return next > row + 1; });
        last = last == rows.end() ? last - 1 : last;
        runs.select(m_model->index(*start, 0), m_model->index(*last, m_model->columnCount() - 1));
        start = last + 1;
    }
    selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
    if (current < 0)
        return;
    const QModelIndex index = m_model->index(current, std::max(0, columnAt(0)));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    if (reveal)
        scrollTo(index);
}

void ListView::showEvent(QShowEvent* event)
{
    CellView::showEvent(event);
    m_link->reveal();
}

void ListView::startDrag(Qt::DropActions)
{
    m_link->drag();
}

LazyTable ListView::tabulate(std::vector<std::uint32_t> items) const
{
    LazyTable table{.rowCount = items.size()};
    for (const TableColumn& column : m_model->columns)
        table.columns.push_back(withUnit(wordsOf(column.title, Wording::English), column.unit));
    table.row = [listing = m_model->rows->listing, items = std::move(items),
                 count = m_model->columnCount()](std::size_t row) {
        std::vector<Cell> cells;
        cells.reserve(std::size_t(count));
        for (int column = 0; column < count; ++column)
            cells.push_back(valueOf(listing->cell(items[row], column), Wording::English));
        return cells;
    };
    return table;
}

void ListView::copyRows()
{
    if (m_model->rowCount() == 0)
        return;
    const std::vector<std::uint32_t> selected = selectedItems();
    copyInBackground(this, [table = tabulate(selected.empty() ? m_model->rows->items : selected)](
                               const TextSink& sink, const Progress& progress) {
        return exportTable(table, ExportFormat::Csv, sink, progress);
    });
}

void ListView::exportRows()
{
    if (m_model->rowCount() > 0)
        exportTableAs(m_workspace, this, accessibleName(), tabulate(m_model->rows->items));
}

} // namespace ibscope
