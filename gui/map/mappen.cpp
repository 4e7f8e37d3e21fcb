// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mappen.h"

#include "gui/charts/plotstyle.h"
#include "gui/core/style/theme.h"

namespace ibscope {

MapColors::MapColors(const Metric& shown, const QPalette& palette)
    : metric(shown, palette),
      severities{theme::mutedText(), theme::severityColor(Severity::Warning), theme::severityColor(Severity::Error)}
{
    // The hues that could pass for a warning come last.
    for (const std::size_t series : {0U, 2U, 3U, 6U, 5U, 7U, 1U, 4U})
        classes.push_back(theme::seriesColor(series));
}

MapPen::MapPen(QPainter& painter, const MapScene& scene, const MapColors& colors)
    : m_painter(painter),
      m_scene(scene),
      m_colors(colors),
      m_plan(*scene.plan),
      m_layout(*m_plan.layout),
      m_values(*scene.values)
{
}

QColor MapPen::ink(double share) const
{
    return inkOf(m_colors.metric.palette(), share);
}

QColor MapPen::colorOf(std::optional<double> level) const
{
    if (m_values.mode == LinkMode::Metric || !level)
        return m_colors.metric.color(level);
    return *level == 0 ? ink(0.17) : m_colors.classes[std::size_t(*level - 1) % m_colors.classes.size()];
}

QColor MapPen::colorOf(const Finding* finding) const
{
    return colorOf(finding ? finding->severity : Severity::Info);
}

double MapPen::widthOf(const QString& text) const
{
    return m_painter.fontMetrics().horizontalAdvance(text);
}

void MapPen::paintTile(const QRectF& area, const CableSum& sum)
{
    const auto level = sum.worst.shownLevel();
    const bool plain = level == 0.0 && sum.finding;
    const QColor fill = sum.live == 0 || plain ? theme::blend(paper(), colorOf(sum.finding), 0.2)
                        : level                ? colorOf(level)
                                               : paper();
    if (level || sum.live == 0)
        m_painter.fillRect(area, fill);
    else
        m_colors.metric.fill(m_painter, area, std::nullopt);
    if (sum.finding || sum.dead > 0) {
        m_painter.setBrush(Qt::NoBrush);
        // On a small tile the frame would be lost beside a strong colour.
        m_painter.setPen(QPen(paper(), 1));
        if (!plain && sum.live > 0 && area.height() > 9 && area.width() < 2 * m_plan.type.row)
            m_painter.drawRect(area.adjusted(2, 2, -3, -3));
        m_painter.setPen(QPen(colorOf(sum.finding), 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        m_painter.drawRect(area.height() > 9 ? area.adjusted(1, 1, -1, -1) : area);
        m_painter.setPen(QPen(colorOf(sum.finding), 1));
        if (sum.live == 0 && area.width() < 2 * m_plan.type.row)
            m_painter.drawLines(
                {QLineF(area.topLeft(), area.bottomRight()), QLineF(area.bottomLeft(), area.topRight())});
    }
    m_painter.setPen(theme::textOn(fill));
}

void MapPen::paintOutline(const QRectF& area, MapMark mark)
{
    if (mark < MapMark::Near)
        return;
    m_painter.save();
    m_painter.setPen(QPen(ink(1), 2, mark == MapMark::Near ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(area.adjusted(-1, -1, 1, 1));
    m_painter.restore();
}

void MapPen::paintSign(QPointF centre, Severity severity)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.translate(centre);
    m_painter.setPen(QPen(paper(), 1));
    m_painter.setBrush(colorOf(severity));
    if (severity == Severity::Warning)
        m_painter.drawPolygon(QPolygonF({{0, -8}, {8.5, 6.5}, {-8.5, 6.5}}));
    else
        m_painter.drawEllipse(QPointF(), 7, 7);
    m_painter.setPen(QPen(theme::textOn(colorOf(severity)), 1.7, Qt::SolidLine, Qt::RoundCap));
    if (severity == Severity::Error)
        m_painter.drawLines({QLineF(-2.5, -2.5, 2.5, 2.5), QLineF(-2.5, 2.5, 2.5, -2.5)});
    else if (severity == Severity::Warning)
        m_painter.drawLines({QLineF(0, -2.5, 0, 1), QLineF(0, 3.8, 0, 4)});
    else
        m_painter.drawLine(QLineF(-3, 0, 3, 0));
    m_painter.restore();
}

double MapPen::paintBadge(QPointF right, const CableSum& faults)
{
    constexpr double signWidth = 17;
    if (!faults.finding)
        return 0;
    const QString count = faults.dead > 0 ? QStringLiteral("−%1").arg(faults.dead) : QString();
    const double countWidth = count.isEmpty() ? 0 : widthOf(count) + 5;
    if (!count.isEmpty()) {
        const QRectF area(right.x() - countWidth, right.y() - 6, countWidth, 12);
        m_painter.fillRect(area, colorOf(faults.finding));
        m_painter.setPen(theme::textOn(colorOf(faults.finding)));
        m_painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, count);
    }
    paintSign(right - QPointF(countWidth + signWidth / 2, 0), faults.finding->severity);
    return countWidth + signWidth;
}

void MapPen::paintName(const QRectF& area, const QString& name, Qt::Alignment alignment)
{
    constexpr double leastScale = 0.82;
    const double line = m_plan.type.row - 1;
    if (area.height() < line * 0.7 || area.width() < 2 * m_plan.type.digit || name.isEmpty())
        return;
    const double room = area.width() - 2;
    QStringList lines{name};
    if (const qsizetype second = lineBreakIn(name);
        widthOf(name) > room && area.height() >= 1.75 * line && second < name.size())
        lines = {name.first(second).trimmed(), name.sliced(second)};
    const double scale = std::clamp(room / std::max(widthOf(lines.first()), widthOf(lines.last())), leastScale, 1.0);
    const QFont font = m_painter.font();
    if (scale < 1) {
        QFont smaller = font;
        smaller.setPointSizeF(font.pointSizeF() * scale);
        m_painter.setFont(smaller);
    }
    QRectF row(area.left() + 1, area.center().y() - line * double(lines.size()) / 2, room, line);
    for (const QString& each : lines) {
        const QString fitted = m_painter.fontMetrics().elidedText(each, Qt::ElideMiddle, int(room) + 3);
        if (fitted == each || fitted.size() > 4)
            m_painter.drawText(row, int(alignment) | Qt::AlignVCenter | Qt::TextDontClip, fitted);
        row.translate(0, line);
    }
    m_painter.setFont(font);
}

} // namespace ibscope
