// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QAbstractTableModel>

namespace ibscope {

/// A table whose content is replaced as a whole, without the reset that would cost a view its scroll position.
class InPlaceTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : m_rowCount; }

protected:
    /// Rows come and go at the end. `replace` runs while there are no more than both contents have.
    template <typename Replace>
    void replaceRows(int count, const Replace& replace)
    {
        if (count < m_rowCount) {
            beginRemoveRows({}, count, m_rowCount - 1);
            m_rowCount = count;
            endRemoveRows();
        }
        replace();
        if (count > m_rowCount) {
            beginInsertRows({}, m_rowCount, count - 1);
            m_rowCount = count;
            endInsertRows();
        }
    }

private:
    int m_rowCount = 0;
};

} // namespace ibscope
