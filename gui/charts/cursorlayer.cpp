// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/cursorlayer.h"

#include "gui/charts/plotlegend.h"
#include "gui/charts/plotstyle.h"
#include "gui/core/text/format.h"

namespace ibscope {
namespace {

QString momentText(const TimePlot& plot, Time time)
{
    const bool fine = plot.range().to - plot.range().from < std::chrono::minutes(1);
    return dateTimeText(time) + (fine ? toDateTime(time).toString(u".zzz") : QString());
}

/// Marks are a pixel wide, so the pointer need only come near one.
std::optional<Mark> markNear(const TimePlot& plot, const PlotLine& line, int x, Time pointed)
{
    const Time to = plot.timeAt(x + 3);
    for (auto point = std::ranges::lower_bound(line.trace, plot.timeAt(x - 3), {}, &TracePoint::time);
         point != line.trace.end() && point->time <= to; ++point) {
        if (const auto mark = markOf(*point))
            return mark;
    }
    const TracePoint* point = line.pointAt(pointed);
    return point ? markOf(*point) : std::nullopt;
}

QString nearestValue(const TimePlot& plot, QPoint pointer)
{
    QString text;
    double nearest = HUGE_VAL;
    const Time time = plot.sampleTimeAt(pointer.x());
    for (const PlotLine& line : plot.data().lines) {
        const TracePoint* point = line.pointAt(time);
        if (line.hidden || !point || std::isnan(point->mean))
            continue;
        const double distance = std::abs(plot.yOf(line, point->mean) - pointer.y());
        if (distance >= nearest)
            continue;
        nearest = distance;
        const QString mean = atLeastText(line.scale.format(point->mean), isLowerBound(*point));
        text = point->minimum == point->maximum
                   ? TimePlot::tr("%1: %2").arg(line.label, mean)
                   : TimePlot::tr("%1: mean %2, from %3 to %4")
                         .arg(line.label, mean, line.scale.format(point->minimum), line.scale.format(point->maximum));
    }
    return text;
}

} // namespace

QStringList readoutAt(const TimePlot& plot, QPoint pointer)
{
    if (const auto line = plot.key().lineAt(pointer))
        return {plot.data().lines[*line].label, TimePlot::tr("Click to hide or show, double-click to show alone")};
    if (!plot.axisRect()->rect().contains(pointer) || plot.data().lines.empty())
        return {};
    const Time pointed = plot.sampleTimeAt(pointer.x());
    QStringList rows{momentText(plot, pointed), nearestValue(plot, pointer)};
    for (const PlotEvent& event : plot.data().events) {
        if (std::abs(plot.xOf(event.time) - pointer.x()) <= 5)
            rows << event.text;
    }
    for (const PlotLine& line : plot.data().lines) {
        if (const auto mark = line.hidden ? std::nullopt : markNear(plot, line, pointer.x(), pointed))
            rows << TimePlot::tr("%1: %2").arg(line.label, markText(*mark)) << markExplanation(*mark);
    }
    rows.removeAll(QString());
    rows.removeDuplicates();
    return rows;
}

CursorLayer::CursorLayer(TimePlot& plot) : QCPLayerable(&plot, QStringLiteral("overlay")), m_plot(plot) {}

void CursorLayer::draw(QCPPainter* plotPainter)
{
    QPainter& painter = *plotPainter;
    const PlotCursors& cursors = m_plot.cursors();
    const QColor accent = m_plot.palette().color(QPalette::Text);
    painter.setFont(m_plot.font());
    if (cursors.measuring())
        drawStretch(painter, *cursors.first, *cursors.second);
    if (const auto band = m_plot.band())
        drawStretch(painter, band->from, band->to);
    if (cursors.first)
        drawCursor(painter, *cursors.first, QPen(accent, 1));
    if (cursors.second)
        drawCursor(painter, *cursors.second, QPen(accent, 1, Qt::DashDotLine));
    if (plotPainter->modes().testFlag(QCPPainter::pmNoCaching))
        return;
    if (cursors.hover)
        drawCursor(painter, *cursors.hover, QPen(inkOf(m_plot.palette(), 0.5), 0));
    if (m_plot.pointer())
        drawReadout(painter, *m_plot.pointer());
    if (m_plot.hasFocus()) {
        painter.setPen(m_plot.palette().color(QPalette::Highlight));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(m_plot.viewport().adjusted(0, 0, -1, -1));
    }
}

void CursorLayer::drawCursor(QPainter& painter, Time time, const QPen& pen) const
{
    if (!m_plot.range().contains(time))
        return;
    const QRect area = m_plot.axisRect()->rect();
    const int x = int(m_plot.xOf(time));
    painter.setPen(pen);
    painter.drawLine(x, area.top(), x, area.bottom());
}

void CursorLayer::drawStretch(QPainter& painter, Time one, Time other) const
{
    const QRectF area = m_plot.axisRect()->rect();
    const QRectF stretch =
        area & QRectF(QPointF(m_plot.xOf(one), area.top()), QPointF(m_plot.xOf(other), area.bottom())).normalized();
    if (stretch.isEmpty())
        return;
    QColor tint = m_plot.palette().color(QPalette::Highlight);
    tint.setAlphaF(0.15F);
    painter.fillRect(stretch, tint);
    const QString text = QStringLiteral(" Δ %1 ").arg(durationText(std::chrono::abs(other - one)));
    QRectF label(QPointF(), painter.fontMetrics().size(0, text));
    label.moveCenter(stretch.center());
    label.moveBottom(area.bottom() - 2);
    painter.fillRect(label, m_plot.palette().base());
    painter.setPen(m_plot.palette().color(QPalette::Text));
    painter.drawText(label, Qt::AlignCenter, text);
}

void CursorLayer::drawReadout(QPainter& painter, QPoint pointer) const
{
    const QRect room = m_plot.viewport().adjusted(2, 2, -2, -2);
    const QFontMetrics metrics = painter.fontMetrics();
    QStringList rows = readoutAt(m_plot, pointer).mid(0, std::clamp(room.height() / metrics.lineSpacing() - 1, 1, 8));
    if (rows.isEmpty())
        return;
    for (QString& row : rows)
        row = metrics.elidedText(row, Qt::ElideMiddle, room.width() - 14);
    const QString text = rows.join(u'\n');
    QRect box(pointer + QPoint(14, 14), metrics.size(0, text) + QSize(12, 8));
    if (box.right() > room.right())
        box.moveLeft(std::max(pointer.x() - 14 - box.width(), room.left()));
    box.moveBottom(std::min(box.bottom(), room.bottom()));
    painter.setPen(inkOf(m_plot.palette(), 0.35));
    painter.setBrush(inkOf(m_plot.palette(), 0.04));
    painter.drawRect(box);
    painter.setPen(m_plot.palette().color(QPalette::Text));
    painter.drawText(box.adjusted(6, 4, 0, 0), 0, text);
}

} // namespace ibscope
