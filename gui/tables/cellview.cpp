// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/tables/cellview.h"

#include "gui/core/text/format.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace ibscope {
namespace {

constexpr int cellMargin = 6;
constexpr int cellIconSize = 16;

void paintCellBar(QPainter& painter, const QRect& cell, const QModelIndex& index, bool selected)
{
    const QVariant share = index.data(BarShareRole);
    if (!share.isValid() || share.toDouble() <= 0)
        return;
    QColor color = selected ? Qt::white : theme::scaleColor(theme::Scale(index.data(BarScaleRole).toInt()), 0.5);
    color.setAlpha(selected ? 70 : 120);
    QRect bar = cell.adjusted(2, 3, -2, -3);
    bar.setWidth(std::max(1, qRound(bar.width() * std::min(share.toDouble(), 1.0))));
    painter.fillRect(bar, color);
}

QColor cellTextColor(const QPalette& palette, const QModelIndex& index, bool selected)
{
    if (selected)
        return palette.color(QPalette::HighlightedText);
    if (const QVariant color = index.data(Qt::ForegroundRole); color.isValid())
        return color.value<QColor>();
    return palette.color(index.data(LinkedPortRole).isValid() ? QPalette::Link : QPalette::Text);
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected)
        painter->fillRect(option.rect, option.palette.highlight());
    else if (const QVariant background = index.data(Qt::BackgroundRole); background.isValid())
        painter->fillRect(option.rect, background.value<QColor>());
    paintCellBar(*painter, option.rect, index, selected);

    QRect area = option.rect.adjusted(cellMargin, 0, -cellMargin, 0);
    if (const QVariant icon = index.data(Qt::DecorationRole); icon.isValid()) {
        const QRect place(area.left() - 2, area.center().y() - cellIconSize / 2 + 1, cellIconSize, cellIconSize);
        icon.value<QIcon>().paint(painter, place, Qt::AlignCenter, selected ? QIcon::Selected : QIcon::Normal);
        area.setLeft(place.right() + 5);
    }
    const QVariant font = index.data(Qt::FontRole);
    const QVariant alignment = index.data(Qt::TextAlignmentRole);
    painter->setFont(font.isValid() ? font.value<QFont>().resolve(option.font) : option.font);
    painter->setPen(cellTextColor(option.palette, index, selected));
    const QString text = index.data().toString();
    painter->drawText(area, (alignment.isValid() ? alignment.toInt() : Qt::AlignVCenter) | Qt::TextSingleLine,
                      painter->fontMetrics().elidedText(text, option.textElideMode, area.width()));
    if (option.state.testFlag(QStyle::State_HasFocus) && !selected) {
        painter->setPen(QPen(theme::mutedText(), 1, Qt::DotLine));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QVariant font = index.data(Qt::FontRole);
    const QFontMetrics metrics =
        font.isValid() ? QFontMetrics(font.value<QFont>().resolve(option.font)) : option.fontMetrics;
    const int icon = index.data(Qt::DecorationRole).isValid() ? cellIconSize + 3 : 0;
    return {metrics.horizontalAdvance(index.data().toString()) + icon + 2 * cellMargin + 2,
            rowHeight(option.fontMetrics)};
}

int CellDelegate::rowHeight(const QFontMetrics& metrics)
{
    return std::max(metrics.height(), cellIconSize) + 6;
}

PortIndex CellDelegate::linkAt(const QAbstractItemView& view, QPoint position)
{
    const QModelIndex index = view.indexAt(position);
    const QVariant port = index.data(LinkedPortRole);
    const bool onText =
        port.isValid() && position.x() <= view.visualRect(index).left() + view.sizeHintForIndex(index).width();
    return onText ? port.toUInt() : noPort;
}

void CellDelegate::pointAtLink(QAbstractItemView& view, QPoint position)
{
    view.viewport()->setCursor(linkAt(view, position) != noPort ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

PortIndex CellDelegate::clickedLink(const QAbstractItemView& view, const QMouseEvent& release)
{
    return release.button() == Qt::LeftButton && !release.modifiers() ? linkAt(view, release.pos()) : noPort;
}

void paintEmptyText(QWidget& viewport, const QString& text)
{
    constexpr int margin = 16;
    QPainter painter(&viewport);
    painter.setPen(theme::mutedText());
    painter.drawText(viewport.rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

CellView::CellView(QWidget* parent) : QTableView(parent)
{
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(CellDelegate::rowHeight(fontMetrics()));
    horizontalHeader()->setHighlightSections(false);
    connect(this, &CellView::doubleClicked, this, [this](const QModelIndex& index) { emit rowActivated(index.row()); });
}

void CellView::setEmptyText(const QString& text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

void CellView::paintEvent(QPaintEvent* event)
{
    if (model() && model()->rowCount() > 0)
        QTableView::paintEvent(event);
    else
        paintEmptyText(*viewport(), m_emptyText);
}

void CellView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        emit copyRequested();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit rowActivated(currentIndex().row());
    else
        QTableView::keyPressEvent(event);
}

void CellView::mouseMoveEvent(QMouseEvent* event)
{
    CellDelegate::pointAtLink(*this, event->pos());
    QTableView::mouseMoveEvent(event);
}

void CellView::mouseReleaseEvent(QMouseEvent* event)
{
    const PortIndex port = state() == NoState ? CellDelegate::clickedLink(*this, *event) : noPort;
    QTableView::mouseReleaseEvent(event);
    if (port != noPort)
        emit linkClicked(port);
}

} // namespace ibscope
