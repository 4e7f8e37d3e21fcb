// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/servedcollector.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace ibscope {

struct FindingRow {
    /// Shares the list that it is part of.
    std::shared_ptr<const Finding> finding;
    bool acknowledged = false;
    /// Who acknowledged it through a collector, and why.
    std::optional<Acknowledgement> shared;
};

class FindingsModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { CaptionRole = Qt::UserRole, AcknowledgedRole, SeverityRole };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// Without a reset, so that the view keeps its place. Ages count up to `now`.
    void setRows(std::vector<FindingRow> rows, Time now, bool ofStretch = false);
    const std::vector<FindingRow>& rows() const { return m_rows; }

private:
    QString captionOf(const FindingRow& row) const;

    std::vector<FindingRow> m_rows;
    Time m_now;
    bool m_ofStretch = false;
};

/// The sentence, with its severity and age on a quieter line beneath.
class FindingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace ibscope
