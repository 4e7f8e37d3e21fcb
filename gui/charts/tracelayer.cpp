// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/tracelayer.h"

#include "gui/charts/columnraster.h"
#include "gui/charts/plotlegend.h"
#include "gui/charts/plotstyle.h"
#include "gui/core/style/theme.h"

namespace ibscope {
namespace {

/// From a trace's terms to pixels, without QCPAxis's branches.
class PixelMapping {
public:
    PixelMapping(const TimePlot& plot, const PlotLine& line, QPointF origin = {}, double ratio = 1)
        : m_from(plot.range().from), m_values(plot.valuesOn(plot.axisOf(line))), m_lowest(m_values.lower())
    {
        const QRect area = plot.axisRect()->rect();
        m_corner = (QPointF(area.left(), area.bottom()) - origin) * ratio;
        m_perSecond = area.width() * ratio / plot.xAxis->range().size();
        m_perValue = area.height() * ratio / (m_values.upper() - m_lowest);
    }

    double x(Time time) const { return m_corner.x() + toSeconds(time - m_from) * m_perSecond; }
    double y(double value) const { return m_corner.y() - (m_values.positionOf(value) - m_lowest) * m_perValue; }

private:
    Time m_from;
    ValueAxis m_values;
    double m_lowest;
    QPointF m_corner;
    double m_perSecond = 0;
    double m_perValue = 0;
};

/// Calls `stroke` for each straight piece of the line, from left to right. A gap breaks it.
template <typename Stroke>
void walkLine(const PlotLine& line, const PixelMapping& mapping, Stroke stroke)
{
    std::optional<QPointF> last;
    for (const TracePoint& point : line.bars ? std::span<const TracePoint>() : line.trace) {
        if (std::isnan(point.mean)) {
            last.reset();
            continue;
        }
        const double x = mapping.x(point.time);
        const QPointF mean(x, mapping.y(point.mean));
        if (last && line.isSteps()) {
            stroke(*last, QPointF(x, last->y()));
            stroke(QPointF(x, last->y()), mean);
        } else if (last) {
            stroke(*last, mean);
        }
        if (!last || point.minimum != point.maximum)
            stroke(QPointF(x, mapping.y(point.minimum)), QPointF(x, mapping.y(point.maximum)));
        last = mean;
    }
}

/// Each reaches back to the point before it, and up to its peak. Zeros make a strip along the axis, which a gap breaks.
std::vector<QRectF> barsOf(const PlotLine& line, const PixelMapping& mapping)
{
    constexpr double leastWidth = 2;
    constexpr double zeroHeight = 1;
    const Trace& trace = line.trace;
    const double base = mapping.y(0);
    std::vector<QRectF> bars;
    for (std::size_t i = 0; i < trace.size(); ++i) {
        if (std::isnan(trace[i].mean))
            continue;
        const double right = mapping.x(trace[i].time);
        const double left = std::min(mapping.x(i > 0 && !trace[i - 1].unwatched ? trace[i - 1].time : trace[i].since()),
                                     right - leastWidth);
        if (trace[i].maximum > 0) {
            const double top = std::min(mapping.y(trace[i].maximum), base - 3 * zeroHeight);
            bars.emplace_back(QPointF(right - left > 2 * leastWidth ? left + 1 : left, top), QPointF(right, base));
        } else if (i > 0 && trace[i - 1].maximum == 0 && !std::isnan(trace[i - 1].mean)) {
            bars.back().setRight(right);
        } else {
            bars.emplace_back(QPointF(left, base - zeroHeight), QPointF(right, base));
        }
    }
    return bars;
}

/// For each column of the plot, how many lines have `mark` there.
std::vector<std::size_t> columnsWithMark(const TimePlot& plot, Mark mark)
{
    const QRect area = plot.axisRect()->rect();
    std::vector<std::size_t> counts(std::size_t(area.width()));
    for (const PlotLine& line : plot.data().lines) {
        if (line.hidden)
            continue;
        const PixelMapping mapping(plot, line, area.topLeft());
        const Trace& trace = line.trace;
        int next = 0;
        for (std::size_t i = 0; i < trace.size(); ++i) {
            if (markOf(trace[i]) != mark)
                continue;
            const bool stretches = mark == Mark::LowerBound || (mark != Mark::Reset && std::isnan(trace[i].mean));
            const double left = mapping.x(trace[stretches && i > 0 ? i - 1 : i].time);
            const double right = mapping.x(trace[stretches && i + 1 < trace.size() ? i + 1 : i].time);
            const int last = int(std::clamp(right, -1.0, area.width() - 1.0));
            for (next = std::max(next, int(std::clamp<double>(left, 0, area.width()))); next <= last; ++next)
                ++counts[std::size_t(next)];
        }
    }
    return counts;
}

} // namespace

TraceLayer::TraceLayer(TimePlot& plot) : QCPLayerable(&plot, QStringLiteral("main")), m_plot(plot) {}

QRect TraceLayer::clipRect() const
{
    return m_plot.axisRect()->rect();
}

void TraceLayer::draw(QCPPainter* painter)
{
    if (clipRect().isEmpty())
        return;
    drawStates(*painter);
    drawBars(*painter);
    drawLines(*painter, painter->modes().testFlag(QCPPainter::pmVectorized));
    painter->setRenderHint(QPainter::Antialiasing);
    for (const std::size_t line : drawingOrder())
        drawMarkers(*painter, line);
    drawEvents(*painter);
    static_cast<QPainter*>(painter)->setPen(inkOf(m_plot.palette(), 0.65));
    painter->setFont(m_plot.font());
    painter->drawText(clipRect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_plot.message());
}

QColor TraceLayer::shownColor(std::size_t line) const
{
    const bool faded = m_plot.emphasis() && *m_plot.emphasis() != line;
    return faded ? inkOf(m_plot.palette(), 0.15) : m_plot.colorOf(m_plot.data().lines[line]);
}

std::vector<std::size_t> TraceLayer::drawingOrder() const
{
    std::vector<std::size_t> order;
    for (std::size_t line = m_plot.data().lines.size(); line-- > 0;) {
        if (!m_plot.data().lines[line].hidden)
            order.push_back(line);
    }
    if (m_plot.emphasis() && std::erase(order, *m_plot.emphasis()) > 0)
        order.push_back(*m_plot.emphasis());
    return order;
}

void TraceLayer::drawBars(QPainter& painter) const
{
    std::vector<std::pair<QRectF, std::size_t>> bars;
    for (const std::size_t index : drawingOrder()) {
        const PlotLine& line = m_plot.data().lines[index];
        for (const QRectF& bar : line.bars ? barsOf(line, PixelMapping(m_plot, line)) : std::vector<QRectF>())
            bars.emplace_back(bar, index);
    }
    // The taller go behind, so that they hide none.
    std::ranges::stable_sort(
        bars, {}, [this](const auto& bar) { return std::pair(m_plot.emphasis() == bar.second, bar.first.top()); });
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [bar, line] : bars)
        painter.fillRect(bar, shownColor(line));
}

void TraceLayer::drawLines(QPainter& painter, bool vectorized) const
{
    const QRect area = clipRect();
    const double ratio = painter.deviceTransform().m11();
    const auto& lines = m_plot.data().lines;
    const auto dense = [&area](const PlotLine& line) {
        return !line.bars && std::ssize(line.trace) > area.width() * 2 / 3;
    };
    if (!vectorized && std::ranges::any_of(lines, dense)) {
        ColumnRaster raster(area.size() * ratio);
        for (const std::size_t line : drawingOrder()) {
            raster.setColor(shownColor(line));
            walkLine(lines[line], PixelMapping(m_plot, lines[line], area.topLeft(), ratio),
                     [&raster](QPointF from, QPointF to) { raster.drawLine(from, to); });
        }
        // In device pixels: an image with a pixel ratio goes through QPainter's scaler even where it fits exactly.
        painter.save();
        painter.translate(area.topLeft());
        painter.scale(1 / ratio, 1 / ratio);
        raster.paint(painter);
        painter.restore();
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const std::size_t line : drawingOrder()) {
        QList<QLineF> strokes;
        walkLine(lines[line], PixelMapping(m_plot, lines[line]),
                 [&strokes](QPointF from, QPointF to) { strokes.append({from, to}); });
        // Wider pens are some fifty times slower; a second hairline gives the weight instead.
        painter.setPen(QPen(shownColor(line), vectorized ? 1 : 0));
        painter.drawLines(strokes);
        if (!vectorized) {
            const QPointF offset(0.3, 0.45);
            painter.translate(offset);
            painter.drawLines(strokes);
            painter.translate(-offset);
        }
    }
}

void TraceLayer::drawMarkers(QPainter& painter, std::size_t index) const
{
    const auto& lines = m_plot.data().lines;
    const PlotLine& line = lines[index];
    const PixelMapping mapping(m_plot, line);
    const auto mark = [&](const TracePoint& point) {
        if (!std::isnan(point.mean)) {
            drawSeriesMarker(painter, {mapping.x(point.time), mapping.y(point.mean)}, line.style, shownColor(index),
                             m_plot.palette());
        }
    };
    if (line.bars) {
        const auto tallest = std::ranges::max_element(
            line.trace, {}, [](const TracePoint& point) { return std::isnan(point.mean) ? 0 : point.maximum; });
        if (lines.size() > 1 && tallest != line.trace.end() && tallest->maximum > 0)
            mark({.time = tallest->time, .mean = tallest->maximum});
        return;
    }
    // With so few points, one between two gaps would otherwise be a speck.
    if (std::ssize(line.trace) < clipRect().width() / 24) {
        std::ranges::for_each(line.trace, mark);
        return;
    }
    if (lines.size() == 1)
        return;
    // Markers are tied to times, not to the plot's edge, so that they slide with the line.
    const TimeRange range = m_plot.range();
    const Duration spacing = (range.to - range.from) / std::max(clipRect().width() / (lines.size() > 6 ? 300 : 160), 1);
    if (spacing <= Duration::zero())
        return;
    const Duration stagger = spacing * std::int64_t(index) / std::ssize(lines);
    for (Time time = range.from - range.from.time_since_epoch() % spacing + stagger; time < range.to; time += spacing) {
        if (const TracePoint* point = line.pointNearest(time))
            mark(*point);
    }
}

void TraceLayer::drawStates(QPainter& painter) const
{
    const QRect area = clipRect();
    const auto shown = std::size_t(std::ranges::count(m_plot.data().lines, false, &PlotLine::hidden));
    for (const Mark mark : m_plot.key().marks()) {
        const std::vector<std::size_t> counts = columnsWithMark(m_plot, mark);
        for (auto run = counts.begin(); run != counts.end();) {
            const auto end = std::find_if(run, counts.end(), [&run](std::size_t count) { return count != *run; });
            QRectF marked(area.left() + double(run - counts.begin()), area.top(), double(end - run), area.height());
            // The full height is for what holds for every line, and leaves no line to read.
            if ((*run < shown && mark != Mark::Reset) || mark == Mark::LowerBound)
                marked.setTop(marked.bottom() - 8);
            if (*run > 0)
                drawMark(painter, marked, mark, m_plot.palette());
            run = end;
        }
    }
}

void TraceLayer::drawEvents(QPainter& painter) const
{
    const QRect area = clipRect();
    const QPalette palette = m_plot.palette();
    painter.setFont(m_plot.xAxis->tickLabelFont());
    double labelsEnd = area.left();
    for (const PlotEvent& event : m_plot.data().events) {
        const double x = std::floor(m_plot.xOf(event.time)) + 0.5;
        if (x < area.left() || x > area.right() + 1)
            continue;
        painter.setPen(QPen(inkOf(palette, 0.5), 0, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        drawEventFlag(painter, {x, double(area.top())}, palette);
        if (event.kind != EventKind::Marker || x < labelsEnd)
            continue;
        const QString label = painter.fontMetrics().elidedText(event.text, Qt::ElideRight, 160);
        painter.setPen(inkOf(palette, 0.85));
        const int width = painter.fontMetrics().horizontalAdvance(label);
        const double left = x + 9 + width <= area.right() ? x + 9 : x - 4 - width;
        if (left >= labelsEnd) {
            // A line along the top would strike the words out.
            painter.fillRect(QRectF(left - 1, area.top(), width + 2, painter.fontMetrics().height()), palette.base());
            painter.drawText(QPointF(left, area.top() + painter.fontMetrics().ascent()), label);
        }
        labelsEnd = left + width;
    }
}

void drawEventFlag(QPainter& painter, const QPointF& top, const QPalette& palette)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(inkOf(palette, 0.7));
    painter.drawPolygon(QPolygonF({top, top + QPointF(7, 4), top + QPointF(0, 8)}));
}

} // namespace ibscope
