// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/timeplot.h"

#include "gui/charts/cursorlayer.h"
#include "gui/charts/plotlegend.h"
#include "gui/charts/plotstyle.h"
#include "gui/charts/tracelayer.h"
#include "gui/core/style/theme.h"

namespace ibscope {
namespace {

/// In coarse steps, so that the plot does not twitch as its labels change.
int marginFor(const QCPAxis& axis)
{
    constexpr int step = 16;
    if (!axis.visible() || !axis.ticks())
        return axis.visible() ? 4 * step : 24;
    const QFontMetrics metrics(axis.tickLabelFont());
    int width = 0;
    for (const QString& label : axis.tickVectorLabels())
        width = std::max(width, metrics.horizontalAdvance(label));
    return std::max((width + 14) / step + 1, 4) * step;
}

} // namespace

TimePlot::TimePlot(QWidget* parent) : QCustomPlot(parent), m_legend(new PlotLegend(*this))
{
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, m_legend);
    plotLayout()->setRowSpacing(0);
    axisRect()->setMinimumSize(50, 24);
    xAxis->setPadding(2);
    useTimeTicks(*xAxis);
    new TraceLayer(*this);
    new CursorLayer(*this);
    stylePlot(*this);
    setFocusPolicy(Qt::StrongFocus);
}

void TimePlot::setData(PlotData data)
{
    m_data = std::move(data);
    if (m_emphasis >= m_data.lines.size())
        m_emphasis.reset();
    m_lineBounds.clear();
    for (const PlotLine& line : m_data.lines)
        m_lineBounds.push_back(line.bounds());
    m_legend->linesChanged();
    rescaleValues();
}

void TimePlot::setRange(TimeRange range)
{
    xAxis->setRange(plotKey(range.from), plotKey(range.to));
    replot(rpQueuedReplot);
}

TimeRange TimePlot::range() const
{
    return {timeOfPlotKey(xAxis->range().lower), timeOfPlotKey(xAxis->range().upper)};
}

void TimePlot::setHeading(const QString& heading)
{
    m_heading = heading;
    m_legend->linesChanged();
    replot(rpQueuedReplot);
}

void TimePlot::setMessage(const QString& message)
{
    m_message = message;
    replot(rpQueuedReplot);
}

std::optional<ValueBounds> TimePlot::bounds() const
{
    return boundsOn(*yAxis);
}

std::optional<ValueBounds> TimePlot::boundsOn(const QCPAxis& axis) const
{
    std::optional<ValueBounds> all;
    for (std::size_t i = 0; i < m_data.lines.size(); ++i) {
        if (!m_data.lines[i].hidden && &axisOf(m_data.lines[i]) == &axis)
            all = unite(all, m_lineBounds[i]);
    }
    return all;
}

void TimePlot::setSharedBounds(std::optional<ValueBounds> bounds)
{
    if (std::exchange(m_sharedBounds, bounds) != bounds)
        rescaleValues();
}

void TimePlot::rescaleValues()
{
    for (QCPAxis* axis : {yAxis, yAxis2}) {
        std::optional<ValueScale> scale;
        for (const PlotLine& line : m_data.lines) {
            // Three or more kinds of value leave the right axis with bare numbers.
            if (&axisOf(line) == axis)
                scale = !scale || scale->sharesAxisWith(line.scale) ? line.scale : ValueScale();
        }
        const auto bounds = unite(boundsOn(*axis), axis == yAxis ? m_sharedBounds : std::nullopt);
        axis->setVisible(axis == yAxis || bounds);
        axis->setTicks(scale && bounds);
        ValueAxis& values = axis == yAxis ? m_leftValues : m_rightValues;
        values = ValueAxis(scale.value_or(ValueScale()), bounds);
        useValueAxis(*axis, values);
    }
    replot(rpQueuedReplot);
}

void TimePlot::setCursors(const PlotCursors& cursors)
{
    m_cursors = cursors;
    repaintOverlay();
}

void TimePlot::setPointer(std::optional<QPoint> pointer)
{
    m_pointer = pointer;
    const auto emphasis = pointer && m_data.lines.size() > 1 ? m_legend->lineAt(*pointer) : std::nullopt;
    if (std::exchange(m_emphasis, emphasis) != emphasis)
        replot(rpQueuedReplot);
    else
        repaintOverlay();
}

void TimePlot::setBand(std::optional<TimeRange> band)
{
    m_band = band;
    repaintOverlay();
}

void TimePlot::repaintOverlay()
{
    if (isVisible() && !mReplotQueued)
        layer(QStringLiteral("overlay"))->replot();
}

void TimePlot::setLineHidden(std::size_t line, bool hidden)
{
    m_data.lines[line].hidden = hidden;
    rescaleValues();
}

QColor TimePlot::colorOf(const PlotLine& line) const
{
    const QColor color = line.color.isValid() ? line.color : theme::seriesColor(line.style);
    const unsigned shade = line.shade % 3;
    return shade == 0 ? color
                      : theme::blend(color, palette().color(shade == 1 ? QPalette::Base : QPalette::Text), 0.45);
}

const QCPAxis& TimePlot::axisOf(const PlotLine& line) const
{
    return line.scale.sharesAxisWith(m_data.lines.front().scale) ? *yAxis : *yAxis2;
}

const ValueAxis& TimePlot::valuesOn(const QCPAxis& axis) const
{
    return &axis == yAxis ? m_leftValues : m_rightValues;
}

double TimePlot::yOf(const PlotLine& line, double value) const
{
    const QCPAxis& axis = axisOf(line);
    return axis.coordToPixel(valuesOn(axis).positionOf(value));
}

double TimePlot::xOf(Time time) const
{
    return xAxis->coordToPixel(plotKey(time));
}

Time TimePlot::timeAt(double x) const
{
    return timeOfPlotKey(xAxis->pixelToCoord(x));
}

Time TimePlot::sampleTimeAt(double x) const
{
    constexpr double reach = 6;
    const Time time = timeAt(x);
    for (const PlotLine& line : m_data.lines) {
        const TracePoint* point = line.hidden ? nullptr : line.pointNearest(time);
        if (point && std::abs(xOf(point->time) - x) <= reach)
            return point->time;
    }
    return time;
}

void TimePlot::updateLayout()
{
    m_legend->arrange(viewport().size());
    // The number of ticks follows the axis rectangle, which the first pass may have resized.
    const QRect before = axisRect()->rect();
    QCustomPlot::updateLayout();
    shareMargins();
    if (axisRect()->rect() != before || axisRect()->minimumMargins().left() != axisRect()->margins().left() ||
        axisRect()->minimumMargins().right() != axisRect()->margins().right())
        QCustomPlot::updateLayout();
}

void TimePlot::alignWith(QList<QPointer<TimePlot>> plots)
{
    m_aligned = std::move(plots);
    replot(rpQueuedReplot);
}

void TimePlot::setLeastMargins(QMargins margins)
{
    if (std::exchange(m_leastMargins, margins) != margins)
        replot(rpQueuedReplot);
}

void TimePlot::shareMargins()
{
    m_neededMargins = {marginFor(*yAxis), 4, marginFor(*yAxis2), 4};
    QMargins widest = m_neededMargins | m_leastMargins;
    m_aligned.removeAll(nullptr);
    for (const TimePlot* plot : std::as_const(m_aligned)) {
        if (plot->isVisible())
            widest = widest | plot->m_neededMargins;
    }
    axisRect()->setMinimumMargins(widest);
    for (TimePlot* plot : std::as_const(m_aligned)) {
        if (plot->isVisible() && plot->axisRect()->minimumMargins() != widest) {
            plot->axisRect()->setMinimumMargins(widest);
            plot->replot(rpQueuedReplot);
        }
    }
}

} // namespace ibscope
