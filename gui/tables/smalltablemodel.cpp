// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/tables/smalltablemodel.h"

#include "base/naturalorder.h"
#include "gui/core/text/format.h"

#include <QFont>

#include <algorithm>

namespace ibscope {
namespace {

bool cellIsLess(const Cell& first, const Cell& second)
{
    const auto* firstText = std::get_if<std::string>(&first);
    const auto* secondText = std::get_if<std::string>(&second);
    return firstText && secondText ? naturallyLess(*firstText, *secondText) : first < second;
}

template <typename Value>
QVariant variantIf(bool present, const Value& value)
{
    return present ? QVariant::fromValue(value) : QVariant();
}

int columnAlignment(const TableColumn& column)
{
    return (column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

} // namespace

bool sortsBefore(const Cell& first, const Cell& second, Qt::SortOrder order)
{
    if (first.index() == 0 || second.index() == 0)
        return first.index() > second.index();
    return order == Qt::AscendingOrder ? cellIsLess(first, second) : cellIsLess(second, first);
}

QVariant cellData(const TableCell& cell, const TableColumn& column, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return shownText(cell.text);
    case Qt::ToolTipRole:
        return cell.toolTip.isEmpty() ? plainToolTip(shownText(cell.text)) : cell.toolTip;
    case Qt::DecorationRole:
        return variantIf(!cell.icon.isNull(), cell.icon);
    case Qt::ForegroundRole:
        return variantIf(cell.color.isValid(), cell.color);
    case Qt::BackgroundRole:
        return variantIf(cell.background.isValid(), cell.background);
    case Qt::TextAlignmentRole:
        return columnAlignment(column);
    case Qt::FontRole: {
        QFont bold;
        bold.setBold(true);
        return variantIf(cell.bold, bold);
    }
    case BarShareRole:
        return variantIf(cell.bar.has_value(), cell.bar.value_or(0));
    case BarScaleRole:
        return static_cast<int>(cell.scale);
    case LinkedPortRole:
        return variantIf(cell.port != noPort, cell.port);
    default:
        return {};
    }
}

QVariant columnData(const TableColumn& column, int role)
{
    if (role == Qt::TextAlignmentRole)
        return columnAlignment(column);
    return role == Qt::DisplayRole ? shownText(column.title) : variantIf(role == Qt::ToolTipRole, column.toolTip);
}

void SmallTableModel::setColumns(std::vector<TableColumn> columns)
{
    setRows({});
    beginResetModel();
    m_columns = std::move(columns);
    endResetModel();
}

void SmallTableModel::setRows(std::vector<TableRow> rows)
{
    for (TableRow& row : rows)
        row.cells.resize(m_columns.size());
    sortRows(rows);
    const int kept = std::min(rowCount(), static_cast<int>(rows.size()));
    replaceRows(static_cast<int>(rows.size()), [&] { m_rows = std::move(rows); });
    if (kept > 0 && !m_columns.empty())
        emit dataChanged(index(0, 0), index(kept - 1, columnCount() - 1));
}

void SmallTableModel::setOrder(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
}

void SmallTableModel::sortRows(std::vector<TableRow>& rows) const
{
    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    std::ranges::stable_sort(rows, [this](const TableRow& firstRow, const TableRow& secondRow) {
        return sortsBefore(valueOf(firstRow.cells[m_sortColumn], Wording::Translated),
                           valueOf(secondRow.cells[m_sortColumn], Wording::Translated), m_sortOrder);
    });
}

int SmallTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant SmallTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    return cellData(m_rows[index.row()].cells[index.column()], m_columns[index.column()], role);
}

QVariant SmallTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    return columnData(m_columns[section], role);
}

Qt::ItemFlags SmallTableModel::flags(const QModelIndex& index) const
{
    const bool draggable = index.isValid() && !m_rows[index.row()].subject.empty();
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsDragEnabled, draggable);
}

} // namespace ibscope
