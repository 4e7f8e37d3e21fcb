// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/findingsmodel.h"

#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"

#include <QPainter>
#include <QStyle>
#include <QWidget>

#include <algorithm>

namespace ibscope {
namespace {

constexpr int findingIndent = 37;
constexpr int findingPadding = 5;

} // namespace

int FindingsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const FindingRow& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return row.fold ? row.fold->title : toQString(row.finding->summary);
    case Qt::ToolTipRole:
        return plainToolTip(row.fold ? row.fold->caption : toQString(row.finding->summary));
    case OpenRole:
        return row.fold ? QVariant(row.fold->open) : QVariant();
    case Qt::AccessibleDescriptionRole:
    case CaptionRole:
        return row.fold ? row.fold->caption : captionOf(row);
    case AcknowledgedRole:
        return row.acknowledged;
    case SeverityRole:
        return static_cast<int>(row.finding->severity);
    default:
        return {};
    }
}

QString FindingsModel::captionOf(const FindingRow& row) const
{
    const Finding& finding = *row.finding;
    const auto when = [this](Time time) { return timeTextSeenFrom(time, m_now); };
    QStringList parts{severityText(finding.severity)};
    if (row.shared)
        parts << tr("acknowledged by %1").arg(toQString(row.shared->user));
    else if (row.acknowledged)
        parts << tr("acknowledged");
    if (finding.since != Time{})
        parts << tr("since %1").arg(when(finding.since));
    if (finding.since != Time{} && m_ofStretch && finding.lastSeen < m_now)
        parts << tr("last seen %1").arg(when(finding.lastSeen));
    else if (finding.since != Time{} && m_now - finding.lastSeen >= std::chrono::minutes(1))
        parts << tr("quiet for %1").arg(toQString(describeSpan(m_now - finding.lastSeen)));
    if (!finding.victims.empty())
        parts << tr("%1 victim(s)", nullptr, int(finding.victims.size())).arg(countText(finding.victims.size()));
    return parts.join(QStringLiteral("  ·  "));
}

void FindingsModel::setRows(std::vector<FindingRow> rows, Time now, bool ofStretch)
{
    const int before = rowCount();
    const int after = static_cast<int>(rows.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_rows = std::move(rows);
    m_now = now;
    m_ofStretch = ofStretch;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (after > 0)
        emit dataChanged(index(0), index(after - 1));
}

void FindingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto severity = static_cast<Severity>(index.data(FindingsModel::SeverityRole).toInt());
    const bool acknowledged = index.data(FindingsModel::AcknowledgedRole).toBool();
    const QColor base = option.palette.color(QPalette::Base);
    const QRect& rect = option.rect;
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->fillRect(rect, theme::blend(base, theme::accentColor(), focused ? 0.2 : 0.11));
        painter->fillRect(QRect(rect.topLeft(), QSize(3, rect.height())), theme::accentColor());
    }
    painter->setPen(theme::gridColor());
    painter->drawLine(rect.bottomLeft(), rect.bottomRight());

    const int line = option.fontMetrics.height();
    painter->setOpacity(acknowledged ? 0.45 : 1);
    theme::severityIcon(severity).paint(painter, QRect(rect.left() + 10, rect.center().y() - 9, 18, 18));
    painter->setOpacity(1);
    const QVariant open = index.data(FindingsModel::OpenRole);
    if (open.isValid()) {
        QStyleOption arrow;
        arrow.initFrom(option.widget);
        arrow.rect = QRect(rect.right() - 22, rect.top() + findingPadding, 16, line);
        option.widget->style()->drawPrimitive(
            open.toBool() ? QStyle::PE_IndicatorArrowUp : QStyle::PE_IndicatorArrowDown, &arrow, painter);
    }

    const QRect sentence = rect.adjusted(findingIndent, findingPadding, -findingPadding, -findingPadding - line);
    painter->setPen(open.isValid() ? theme::accentColor()
                    : acknowledged ? theme::mutedText()
                                   : option.palette.color(QPalette::Text));
    painter->drawText(sentence, Qt::TextWordWrap, index.data().toString());
    painter->setFont(theme::smallFont(option.font));
    painter->setPen(theme::mutedText());
    painter->drawText(QRect(sentence.left(), sentence.bottom() + 1, sentence.width(), line), Qt::AlignVCenter,
                      painter->fontMetrics().elidedText(index.data(FindingsModel::CaptionRole).toString(),
                                                        Qt::ElideRight, sentence.width()));
    painter->restore();
}

QSize FindingDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int line = option.fontMetrics.height();
    // As if the scroll bar were there, so that its coming does not rewrap the list.
    const int width = option.widget->width() - option.widget->style()->pixelMetric(QStyle::PM_ScrollBarExtent) -
                      findingIndent - findingPadding -
                      2 * option.widget->style()->pixelMetric(QStyle::PM_DefaultFrameWidth);
    const int sentence =
        option.fontMetrics.boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, index.data().toString()).height();
    return {width, std::min(sentence, 6 * line) + line + 2 * findingPadding};
}

} // namespace ibscope
