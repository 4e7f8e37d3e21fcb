// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/tables/smalltable.h"

#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/portmime.h"
#include "gui/export/exports.h"
#include "gui/tables/smalltablemodel.h"

#include <QDrag>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSet>

namespace ibscope {

Cell valueOf(const TableCell& cell, Wording wording)
{
    if (cell.value)
        return *cell.value;
    return cell.text.empty() || cell.text == missingPhrase() ? Cell() : Cell(wordsOf(cell.text, wording));
}

TableCell portCell(const Topology& topology, PortIndex port)
{
    return {.text = portPhrase(topology, port), .port = port};
}

TableCell numberCell(const QString& text, std::optional<double> value)
{
    return {
        .text = verbatim(text), .value = value ? Cell(*value) : Cell(), .color = value ? QColor() : theme::mutedText()};
}

TableCell exactCell(const QString& text, std::optional<std::uint64_t> value)
{
    return {
        .text = verbatim(text), .value = value ? Cell(*value) : Cell(), .color = value ? QColor() : theme::mutedText()};
}

TableCell shareCell(std::optional<double> share, theme::Scale scale)
{
    TableCell cell = numberCell(shareText(share), share);
    cell.bar = share;
    cell.scale = scale;
    return cell;
}

SmallTable::SmallTable(Workspace& workspace, const QString& name, QWidget* parent)
    : CellView(parent), m_workspace(workspace), m_model(new SmallTableModel(this))
{
    setAccessibleName(name);
    setModel(m_model);
    setDragEnabled(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setResizeContentsPrecision(50);

    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        m_model->setOrder(isSortingEnabled() ? column : -1, order);
        setRows(rows());
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_restoring)
            emit currentRowChanged();
    });
    connect(this, &CellView::linkClicked, this,
            [this](PortIndex port) { emit m_workspace.detailsRequested(Selection::ofPort(port), {}); });
    connect(this, &CellView::rowActivated, this, [this](int row) {
        if (const Selection subject = rows()[row].subject; !subject.empty())
            emit m_workspace.detailsRequested(subject, {});
    });
    connect(this, &CellView::copyRequested, this, [this] { copyTable(toTable(selectionModel()->hasSelection())); });
    addAction(theme::icon(theme::Icon::Copy), tr("&Copy Rows"), this, &CellView::copyRequested);
    addAction(theme::icon(theme::Icon::Export), tr("&Export Table…"), this,
              [this] { exportTableAs(m_workspace, this, accessibleName(), [table = toTable()] { return table; }); });
    connect(this, &QWidget::customContextMenuRequested, this, &SmallTable::showMenu);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        if (std::ranges::any_of(rows(), [](const TableRow& row) { return !row.subject.empty(); }))
            m_model->setRows({});
    });
}

void SmallTable::setColumns(std::vector<TableColumn> columns)
{
    if (columns == m_model->columns())
        return;
    m_widths.assign(columns.size(), 0);
    m_model->setColumns(std::move(columns));
    fitColumns();
}

void SmallTable::setRows(std::vector<TableRow> rows)
{
    keepingSelection([&] { m_model->setRows(std::move(rows)); });
    fitColumns();
}

void SmallTable::setContent(TableContent content)
{
    setColumns(std::move(content.columns));
    setRows(std::move(content.rows));
}

void SmallTable::setStretchColumn(int column)
{
    m_stretchColumn = column;
    std::ranges::fill(m_widths, 0);
    fitColumns();
}

const std::vector<TableRow>& SmallTable::rows() const
{
    return m_model->rows();
}

const TableRow* SmallTable::currentRow() const
{
    const QItemSelection selected = selectionModel()->selection();
    if (selected.isEmpty())
        return nullptr;
    return &rows()[selected.contains(currentIndex()) ? currentIndex().row() : selected.first().top()];
}

Table SmallTable::toTable(bool selectedOnly) const
{
    Table table;
    for (const TableColumn& column : m_model->columns())
        table.columns.push_back(withUnit(wordsOf(column.title, Wording::English), column.unit));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (!selectedOnly || selectionModel()->isRowSelected(row))
            std::ranges::transform(rows()[row].cells, std::back_inserter(table.rows.emplace_back()),
                                   [](const TableCell& cell) { return valueOf(cell, Wording::English); });
    }
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const auto hasShare = [column](const TableRow& row) {
            return column < row.cells.size() && row.cells[column].bar &&
                   row.cells[column].value == Cell(*row.cells[column].bar) && *row.cells[column].bar > 0;
        };
        if (m_model->columns()[column].unit.empty() && std::ranges::any_of(rows(), hasShare))
            table.shares.push_back(column);
    }
    return table;
}

void SmallTable::keepingSelection(const std::function<void()>& change)
{
    QSet<QString> keys;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        keys.insert(rows()[index.row()].key);
    keys.remove({});
    const QString currentKey = currentRow() ? currentRow()->key : QString();
    const bool hadSelection = selectionModel()->hasSelection();
    {
        const QScopedValueRollback restoring(m_restoring, true);
        const bool scrolls = hasAutoScroll();
        setAutoScroll(false);
        change();
        QItemSelection selected;
        for (int row = 0; row < m_model->rowCount() && !keys.isEmpty(); ++row) {
            if (keys.contains(rows()[row].key))
                selected.select(m_model->index(row, 0), m_model->index(row, m_model->columnCount() - 1));
            if (rows()[row].key == currentKey && row != currentIndex().row())
                selectionModel()->setCurrentIndex(m_model->index(row, 0), QItemSelectionModel::NoUpdate);
        }
        if (!keys.isEmpty())
            selectionModel()->select(selected, QItemSelectionModel::ClearAndSelect);
        setAutoScroll(scrolls);
    }
    if (hadSelection && (!currentRow() || currentRow()->key != currentKey))
        emit currentRowChanged();
}

void SmallTable::fitColumns()
{
    // Columns only ever widen, or live values would keep them twitching.
    constexpr int widest = 420;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int wanted =
            std::min(widest, std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)));
        if (wanted > m_widths[column])
            setColumnWidth(column, m_widths[column] = wanted);
    }
    stretchColumn();
}

void SmallTable::stretchColumn()
{
    const int narrowest = m_stretchColumn ? 110 : 220;
    const int column = m_stretchColumn.value_or(m_model->columnCount() - 1);
    if (column < 0 || column >= m_model->columnCount())
        return;
    const int spare = viewport()->width() - horizontalHeader()->length() + columnWidth(column);
    // Numbers would stray to the far edge, away from their rows.
    if (m_stretchColumn || !m_model->columns()[column].numeric)
        setColumnWidth(column, std::max(spare, std::min(narrowest, m_widths[column])));
}

void SmallTable::resizeEvent(QResizeEvent* event)
{
    CellView::resizeEvent(event);
    stretchColumn();
}

Selection SmallTable::selectedSubject() const
{
    const QModelIndexList selected = selectionModel()->selectedRows();
    if (selected.size() == 1)
        return rows()[selected.first().row()].subject;
    Selection subject;
    for (const QModelIndex& index : selected)
        std::ranges::copy(rows()[index.row()].subject.ports, std::back_inserter(subject.ports));
    return subject;
}

void SmallTable::startDrag(Qt::DropActions)
{
    if (!m_workspace.topology())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(mimeDataFor(portsOf(selectedSubject(), *m_workspace.topology())));
    drag->exec(Qt::CopyAction);
}

void SmallTable::showMenu(QPoint position)
{
    QMenu* menu = makePopupMenu(this);
    emit menuOpening(menu, currentRow() ? static_cast<int>(currentRow() - rows().data()) : -1);
    menu->addSeparator();
    m_workspace.fillMenu(*menu, selectedSubject());
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(viewport()->mapToGlobal(position));
}

} // namespace ibscope
