// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/style/theme.h"

#include <QStyledItemDelegate>
#include <QTableView>

namespace ibscope {

/// Roles that CellDelegate and CellView understand, beside Qt's own.
enum CellRole {
    BarShareRole = Qt::UserRole, ///< double from 0 to 1: a bar behind the text
    BarScaleRole,                ///< theme::Scale as int; Load if absent
    LinkedPortRole,              ///< PortIndex: the cell names this port, and a click leads to it
};

/// Draws plain text, an icon, a bar and a link, at a fraction of the cost of the style's own item drawing.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    static int rowHeight(const QFontMetrics& metrics);
    /// The port whose name is drawn at `position` of the view's viewport; noPort if none is.
    static PortIndex linkAt(const QAbstractItemView& view, QPoint position);
    static void pointAtLink(QAbstractItemView& view, QPoint position);
    /// As linkAt(), for a plain left click only.
    static PortIndex clickedLink(const QAbstractItemView& view, const QMouseEvent& release);
};

/// Says in the middle of an empty view why it is empty.
void paintEmptyText(QWidget& viewport, const QString& text);

/// The look and the keys that all tables share.
class CellView : public QTableView {
    Q_OBJECT

public:
    explicit CellView(QWidget* parent = nullptr);

    /// Shown while there are no rows. Say what to do next.
    void setEmptyText(const QString& text);
    const QString& emptyText() const { return m_emptyText; }

signals:
    void linkClicked(ibscope::PortIndex port);
    /// Enter or a double click, whatever the desktop's habit.
    void rowActivated(int row);
    void copyRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QString m_emptyText;
};

} // namespace ibscope
