// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/servedcollector.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace ibscope {

/// A row that stands for several findings, and opens to show them.
struct FindingFold {
    /// In the place of a finding's id.
    std::string id;
    QString title;
    QString caption;
    /// Of the findings in it.
    QStringList summaries;
    bool open = false;
};

struct FindingRow {
    std::shared_ptr<const Finding> finding;
    bool acknowledged = false;
    /// Who acknowledged it through a collector, and why.
    std::optional<Acknowledgement> shared;
    /// With it, `finding` is only the first of the fold.
    std::optional<FindingFold> fold;

    const std::string& id() const { return fold ? fold->id : finding->id; }
};

class FindingsModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { CaptionRole = Qt::UserRole, AcknowledgedRole, SeverityRole, OpenRole };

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
