// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/tables/inplacetablemodel.h"
#include "gui/tables/smalltable.h"

namespace ibscope {

/// Cells without a value come last in either order.
bool sortsBefore(const Cell& first, const Cell& second, Qt::SortOrder order);
/// What a model gives for a cell and for a column's header.
QVariant cellData(const TableCell& cell, const TableColumn& column, int role);
QVariant columnData(const TableColumn& column, int role);

/// The rows behind a SmallTable. They change in place, so that views keep their scroll position.
class SmallTableModel : public InPlaceTableModel {
public:
    using InPlaceTableModel::InPlaceTableModel;

    const std::vector<TableColumn>& columns() const { return m_columns; }
    const std::vector<TableRow>& rows() const { return m_rows; }
    void setColumns(std::vector<TableColumn> columns);
    void setRows(std::vector<TableRow> rows);
    /// Holds from the next setRows(). A negative column leaves rows as they come.
    void setOrder(int column, Qt::SortOrder order);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void sortRows(std::vector<TableRow>& rows) const;

    std::vector<TableColumn> m_columns;
    std::vector<TableRow> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace ibscope
