// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/plotlegend.h"

#include "gui/charts/plotstyle.h"
#include "gui/core/text/format.h"

namespace ibscope {
namespace {

constexpr int legendMargin = 6;
constexpr int legendSwatchWidth = 24;
constexpr int legendGap = 12;

QFont headingFontOf(const QWidget& widget)
{
    QFont font = widget.font();
    font.setBold(true);
    return font;
}

/// The room to keep for a value, so that the entries stand still while values change.
QString longValueOf(const ValueScale& scale)
{
    if (scale.measurement.measure == Measure::Share || scale.isLogarithmic())
        return QStringLiteral("≈ 0.0e-000");
    const bool hasManyDigits =
        scale.isCount() || (scale.measurement.measure == Measure::Raw && !scale.isOf(MetricKind::Gauge));
    return hasManyDigits ? QStringLiteral("000,000,000,000") : QStringLiteral("≈ 000.00 Gb/s");
}

QString pointText(const PlotLine& line, const TracePoint* point)
{
    if (!point)
        return missingText();
    if (std::isnan(point->mean)) {
        const auto mark = markOf(*point);
        return mark ? markText(*mark) : point->state == SampleState::Valid ? missingText() : stateText(point->state);
    }
    const QString prefix = isLowerBound(*point)               ? QStringLiteral("≥ ")
                           : point->minimum != point->maximum ? QStringLiteral("≈ ")
                                                              : QString();
    return prefix + line.scale.format(point->mean);
}

QString differenceText(const PlotLine& line, Time first, Time second)
{
    const TracePoint* earlier = line.pointAt(std::min(first, second));
    const TracePoint* later = line.pointAt(std::max(first, second));
    if (!earlier || !later || std::isnan(earlier->mean) || std::isnan(later->mean) || earlier->lowerBound ||
        later->lowerBound)
        return QStringLiteral("Δ –");
    // Across a reset or into saturation, two raw values say nothing of the growth between them.
    for (const TracePoint* point = earlier + 1; line.scale.isCount() && point <= later; ++point) {
        if (point->state == SampleState::Reset || point->state == SampleState::Saturated)
            return stateText(point->state);
    }
    const bool exact = earlier->minimum == earlier->maximum && later->minimum == later->maximum;
    return (exact ? QStringLiteral("Δ ") : QStringLiteral("Δ ≈ ")) +
           line.scale.formatChange(earlier->mean, later->mean);
}

} // namespace

PlotLegend::PlotLegend(TimePlot& plot) : QCPLayoutElement(&plot), m_plot(plot)
{
    setLayer(QStringLiteral("overlay"));
}

void PlotLegend::linesChanged()
{
    m_marks.clear();
    m_unsupported.clear();
    for (const PlotLine& line : m_plot.data().lines) {
        m_unsupported.push_back(line.isUnsupported());
        for (const TracePoint& point : line.trace) {
            if (const auto mark = markOf(point))
                m_marks.insert(*mark);
        }
    }
    m_arrangedFor = {};
}

QString PlotLegend::labelOf(const PlotLine& line) const
{
    return &m_plot.axisOf(line) == m_plot.yAxis ? line.label : TimePlot::tr("%1 (right axis)").arg(line.label);
}

bool PlotLegend::hasTopRow() const
{
    return m_indent == 0 && !m_plot.heading().isEmpty();
}

void PlotLegend::arrange(QSize plotSize)
{
    if (std::exchange(m_arrangedFor, plotSize) == plotSize)
        return;
    const auto& lines = m_plot.data().lines;
    const QFontMetrics metrics(m_plot.font());
    m_valueWidth = 0;
    int labelWidth = 0;
    for (const PlotLine& line : lines) {
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(labelOf(line)) + 2);
        m_valueWidth = std::max(m_valueWidth, metrics.horizontalAdvance(longValueOf(line.scale)));
    }
    const int trimmings = legendSwatchWidth + m_valueWidth + legendGap + 6;
    const int width = std::max(plotSize.width() - 2 * legendMargin, 1);
    const int count = int(lines.size());
    const int rowHeight = metrics.height() + 2;
    const int headingWidth = QFontMetrics(headingFontOf(m_plot)).horizontalAdvance(m_plot.heading()) + 2 * legendGap;
    const bool besideHeading = !m_plot.heading().isEmpty() && headingWidth + count * (labelWidth + trimmings) <= width;
    m_indent = besideHeading ? headingWidth : 0;

    const int mostRows = std::max(plotSize.height() * 2 / 5 / rowHeight - int(hasTopRow()), 1);
    const int roomyColumns = std::max(width / (labelWidth + trimmings), 1);
    const int mostColumns = std::max(width / (std::min(labelWidth, metrics.averageCharWidth() * 13) + trimmings), 1);
    m_columns = std::clamp((count + mostRows - 1) / mostRows, roomyColumns, mostColumns);
    m_rows = std::min((count + m_columns - 1) / m_columns, mostRows);
    m_cell = {std::min(labelWidth + trimmings, width / m_columns), rowHeight};
    m_labels.clear();
    for (const PlotLine& line : lines)
        m_labels.push_back(metrics.elidedText(labelOf(line), Qt::ElideMiddle, m_cell.width() - trimmings));

    const int height = std::max(m_rows + int(hasTopRow()), int(besideHeading)) * rowHeight + 3;
    setMinimumSize(0, height);
    setMaximumSize(QWIDGETSIZE_MAX, height);
}

QRect PlotLegend::entryRect(std::size_t line) const
{
    const int index = int(line);
    const int cells = m_rows * m_columns;
    // The last cell counts what has no room.
    if (line >= m_labels.size() || index >= cells - int(std::ssize(m_labels) > cells && cells > 1))
        return {};
    return {QPoint(legendMargin + m_indent + index % m_columns * m_cell.width(),
                   3 + (index / m_columns + int(hasTopRow())) * m_cell.height()),
            m_cell};
}

std::optional<std::size_t> PlotLegend::lineAt(QPoint position) const
{
    for (std::size_t line = 0; line < m_plot.data().lines.size(); ++line) {
        if (entryRect(line).contains(position))
            return line;
    }
    return std::nullopt;
}

QString PlotLegend::valueText(std::size_t index) const
{
    const PlotLine& line = m_plot.data().lines[index];
    const PlotCursors& cursors = m_plot.cursors();
    if (m_unsupported[index])
        return stateText(SampleState::Unsupported);
    if (cursors.measuring())
        return differenceText(line, *cursors.first, *cursors.second);
    if (const auto time = cursors.hover ? cursors.hover : cursors.first)
        return pointText(line, m_plot.range().contains(*time) ? line.pointAt(*time) : nullptr);
    return pointText(line, line.pointAt(std::min(m_plot.range().to, m_plot.data().until)));
}

void PlotLegend::draw(QCPPainter* plotPainter)
{
    QPainter& painter = *plotPainter;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_plot.font());
    std::size_t drawn = 0;
    for (; !entryRect(drawn).isEmpty(); ++drawn)
        drawEntry(painter, drawn);
    painter.setPen(inkOf(m_plot.palette(), 0.65));
    if (drawn < m_labels.size() && drawn > 0 && m_columns * m_rows > 1) {
        const QRect cell(rect().right() - legendMargin - m_cell.width(), entryRect(drawn - 1).top(), m_cell.width(),
                         m_cell.height());
        painter.drawText(m_columns > 1 ? cell : cell.translated(0, m_cell.height()), Qt::AlignCenter,
                         TimePlot::tr("and %n more", nullptr, int(m_labels.size() - drawn)));
    }
    painter.setPen(m_plot.palette().color(QPalette::Text));
    painter.setFont(headingFontOf(m_plot));
    const QRect row(legendMargin, 3, rect().width() - 2 * legendMargin, m_cell.height());
    painter.drawText(row, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_plot.heading(), Qt::ElideMiddle, row.width()));
    drawKey(painter);
}

void PlotLegend::drawEntry(QPainter& painter, std::size_t index) const
{
    const PlotLine& line = m_plot.data().lines[index];
    const QPalette palette = m_plot.palette();
    const QRect cell = entryRect(index);
    const QColor color = line.hidden ? inkOf(palette, 0.25) : m_plot.colorOf(line);
    const QPointF centre(cell.left() + 9, cell.center().y() + 1);
    painter.fillRect(QRectF(centre - QPointF(9, 1), QSizeF(18, 2)), color);
    drawSeriesMarker(painter, centre, line.style, color, palette);
    const QRect text = cell.adjusted(legendSwatchWidth, 0, -2, 0);
    painter.setPen(inkOf(palette, line.hidden ? 0.4 : 0.75));
    QRect used;
    painter.drawText(text, Qt::AlignVCenter, m_labels[index], &used);
    painter.setPen(inkOf(palette, line.hidden ? 0.4 : 1));
    const QRect rest = text.adjusted(used.width() + 6, 0, 0, 0);
    const QString value = line.hidden ? TimePlot::tr("hidden") : valueText(index);
    painter.drawText(rest, Qt::AlignVCenter, painter.fontMetrics().elidedText(value, Qt::ElideRight, rest.width()));
}

void PlotLegend::drawKey(QPainter& painter) const
{
    const QPalette palette = m_plot.palette();
    const QRect area = m_plot.axisRect()->rect();
    painter.setFont(m_plot.xAxis->tickLabelFont());
    const int height = painter.fontMetrics().height();
    // A peak behind the key must still show.
    QColor veil = palette.color(QPalette::Base);
    veil.setAlphaF(0.55F);
    int right = area.right();
    for (const Mark mark : m_marks) {
        const QString caption = markText(mark);
        const int width = painter.fontMetrics().horizontalAdvance(caption) + 26;
        const QRect cell(right - width, area.top(), width, height);
        painter.fillRect(cell, veil);
        drawMark(painter, QRectF(cell.left() + 4, cell.top() + 2, 14, height - 4), mark, palette);
        painter.setPen(inkOf(palette, 0.75));
        painter.drawText(cell.adjusted(22, 0, 0, 0), Qt::AlignVCenter, caption);
        right -= width;
    }
}

} // namespace ibscope
