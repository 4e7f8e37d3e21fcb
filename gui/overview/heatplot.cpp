// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/heatplot.h"

#include "gui/charts/plotstyle.h"
#include "gui/charts/timeplot.h"
#include "gui/core/style/metrichue.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "history/rates.h"

#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

/// Cells hold levels: from 0 to 1, or around a median from -1.
QCPRange heatRange(const MetricScale& scale)
{
    return {scale.kind == MetricScale::Kind::AroundMedian ? -1.0 : 0.0, 1};
}

QCPColorGradient heatGradient(const MetricScale& scale, const QPalette& palette)
{
    const Metric& metric = *scale.measurement.metric;
    const QCPRange range = heatRange(scale);
    QCPColorGradient gradient;
    gradient.setLevelCount(topHeat + 1);
    const auto addStop = [&](double level, const QColor& color) {
        gradient.setColorStopAt((level - range.lower) / range.size(), color);
    };
    const QColor usual = inkOf(palette, 0.03);
    addStop(0, usual);
    if (scale.kind == MetricScale::Kind::Setting) {
        addStop(0.499, usual);
        for (const double level : {0.5, 1.0})
            addStop(level, theme::scaleColor(theme::hueOf(metric), 0.6));
    } else {
        for (const double level : {range.size() / topHeat, 0.5, 1.0}) {
            addStop(level, theme::scaleColor(theme::hueOf(metric), level));
            if (range.lower < 0)
                addStop(-level, theme::scaleColor(theme::hueOf(metric, true), level));
        }
    }
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

/// No more digits than a heat holds.
QString roughText(const MetricScale& scale, double number)
{
    if (scale.measurement.measure == Measure::Share)
        return HeatPlot::tr("%1%").arg(QLocale().toString(number * 100, 'f', 0));
    const bool logarithmic = scale.kind == MetricScale::Kind::Logarithmic;
    return metricText(scale.measurement, logarithmic && scale.measurement.metric->unit != Unit::Words
                                             ? QString::number(number, 'g', 2).toDouble()
                                             : number);
}

QSharedPointer<QCPAxisTickerText> heatTicks(const MetricScale& scale)
{
    auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    if (scale.kind == MetricScale::Kind::Setting) {
        ticks->addTick(0.25, HeatPlot::tr("usual"));
        ticks->addTick(0.75, HeatPlot::tr("differs"));
        return ticks;
    }
    // The ends of a counter's logarithmic scale are a multiple of three decades apart.
    const QCPRange range = heatRange(scale);
    const int steps = scale.kind == MetricScale::Kind::Logarithmic && !scale.needsFit() ? 3 : 2;
    for (int step = 0; step <= steps; ++step) {
        const double level = range.lower + range.size() * step / steps;
        ticks->addTick(level, roughText(scale, scale.numberAt(level)));
    }
    return ticks;
}

QString describeHeat(const HeatScale& heatScale, const HeatGrid::Cell& cell, const Topology& topology)
{
    if (cell.heat == unknownHeat)
        return HeatPlot::tr("No value");
    const MetricScale& scale = heatScale.scale;
    const Metric* metric = scale.measurement.metric;
    const QString title = measurementTitle(scale.measurement);
    const MetricValue value = heatScale.valueOf(cell.heat);
    if (scale.kind == MetricScale::Kind::Setting) {
        const QString usual = metricText(scale.measurement, scale.usual);
        return cell.heat == 0 ? HeatPlot::tr("%1: %2, as usual").arg(title, usual)
               : value.number
                   ? HeatPlot::tr("%1: %2, where most have %3").arg(title, metricText(scale.measurement, value), usual)
                   : HeatPlot::tr("%1 differs from the usual %2").arg(title, usual);
    }
    const QString text = roughText(scale, value.number.value_or(0));
    if (metric == &metricOf(Figure::WaitShare)) {
        return (lostShare(0, topology, cell.port) ? HeatPlot::tr("Waiting about %1 of the time")
                                                  : HeatPlot::tr("Waiting at least %1 of the time"))
            .arg(text);
    }
    // Values beyond the fixed ends of a scale take the heat of the end.
    const bool open = scale.kind == MetricScale::Kind::Logarithmic && !scale.needsFit();
    return (open && cell.heat == topHeat ? HeatPlot::tr("%1: %2 or more")
            : open && cell.heat == 1     ? HeatPlot::tr("%1: %2 or less")
                                         : HeatPlot::tr("%1: about %2"))
        .arg(title, text);
}

} // namespace

/// A colour map with hatching where there is no value.
class HeatCells : public QCPColorMap {
public:
    using QCPColorMap::QCPColorMap;

    /// In the axes' coordinates.
    std::vector<QRectF> unknown;

protected:
    void draw(QCPPainter* painter) override
    {
        if (!painter->modes().testFlag(QCPPainter::pmVectorized))
            return drawCells(*painter);
        // For SVG and PDF, QCPColorMap embeds nine times the screen's pixels, and packing those stalls the window.
        const QRect area = clipRect();
        QImage cells(area.size(), QImage::Format_ARGB32_Premultiplied);
        cells.fill(Qt::transparent);
        QCPPainter raster(&cells);
        raster.translate(-area.topLeft());
        drawCells(raster);
        raster.end();
        painter->drawImage(area.topLeft(), cells);
    }

private:
    void drawCells(QCPPainter& painter)
    {
        QCPColorMap::draw(&painter);
        const QPalette palette = parentPlot()->palette();
        for (const QRectF& run : unknown)
            fillAsMissing(painter, {coordsToPixels(run.left(), run.top()), coordsToPixels(run.right(), run.bottom())},
                          palette);
    }
};

HeatPlot::HeatPlot(QWidget* parent)
    : QCustomPlot(parent),
      m_view(std::make_shared<const ActivityView>()),
      m_map(new HeatCells(xAxis, yAxis)),
      m_scale(new QCPColorScale(this)),
      m_message(new QCPItemText(this)),
      m_cursor(new QCPItemStraightLine(this)),
      m_outline(new QCPItemRect(this))
{
    setAccessibleName(tr("Heat map"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(220, 100);
    plotLayout()->addElement(0, 1, m_scale);
    plotLayout()->setColumnSpacing(0);
    auto* margins = new QCPMarginGroup(this);
    axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    axisRect()->setMinimumMargins({6, 8, 6, 4});
    m_scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    m_scale->setMinimumMargins({0, 8, 4, 4});
    m_scale->setBarWidth(8);
    m_scale->setRangeDrag(false);
    m_scale->setRangeZoom(false);
    m_map->setColorScale(m_scale);
    m_map->setInterpolate(false);

    useTimeTicks(*xAxis);
    yAxis->setRangeReversed(true);
    xAxis->grid()->setVisible(false);
    yAxis->grid()->setVisible(false);
    m_message->position->setType(QCPItemPosition::ptAxisRectRatio);
    m_message->position->setCoords(0.5, 0.5);
    m_message->setClipToAxisRect(false);
    m_cursor->setVisible(false);
    m_outline->setVisible(false);
    m_outline->setLayer(QStringLiteral("overlay"));
    stylePlot(*this);
}

void HeatPlot::setView(std::shared_ptr<const ActivityView> view, const QString& emptyText)
{
    m_view = std::move(view);
    const HeatGrid& grid = m_view->grid;
    const bool empty = grid.cells.empty();
    m_message->setText(empty ? emptyText : QString());
    m_message->setColor(theme::mutedText());
    m_message->setFont(font());
    m_map->setVisible(!empty);
    xAxis->setVisible(!empty);
    yAxis->setVisible(!empty);
    m_scale->setVisible(!empty);
    if (!empty) {
        fillCells();
        labelAxes();
    }
    setCurrent(m_current);
    replot(rpQueuedReplot);
}

void HeatPlot::fillCells()
{
    const HeatGrid& grid = m_view->grid;
    // A colour map finds the size of a cell from two of them, so a lone row or column gets an invisible neighbour.
    const int columns = std::max(2, static_cast<int>(grid.columns));
    const int rows = std::max(2, static_cast<int>(grid.rows));
    const double firstKey = plotKey(grid.start + grid.step / 2);
    QCPColorMapData& data = *m_map->data();
    data.setSize(columns, rows);
    data.setRange({firstKey, firstKey + toSeconds(grid.step) * (columns - 1)}, {0.5, rows - 0.5});
    data.fillAlpha(0);
    m_map->unknown.clear();
    for (std::size_t row = 0; row < grid.rows; ++row) {
        for (std::size_t column = 0; column < grid.columns; ++column) {
            const HeatGrid::Cell& cell = grid.at(row, column);
            data.setCell(static_cast<int>(column), static_cast<int>(row),
                         cell.heat == unknownHeat ? qQNaN() : grid.scale.levelOf(cell.heat));
            data.setAlpha(static_cast<int>(column), static_cast<int>(row), cell.port == noPort ? 0 : 255);
            if (!cell.isUnknown())
                continue;
            const double left = plotKey(grid.start + grid.step * column);
            if (column == 0 || !grid.at(row, column - 1).isUnknown())
                m_map->unknown.emplace_back(left, static_cast<double>(row), 0, 1);
            m_map->unknown.back().setRight(left + toSeconds(grid.step));
        }
    }
    // The gradient rounds down, and the least heat must not take the colour of none.
    const QCPRange range = heatRange(grid.scale.scale);
    m_map->setDataRange({range.lower - 1e-4, range.upper});
    m_map->setGradient(heatGradient(grid.scale.scale, palette()));
}

void HeatPlot::labelAxes()
{
    const HeatGrid& grid = m_view->grid;
    const std::size_t room = roomForLabels();
    // A few rows keep a sensible height, and leave the rest of the plot empty.
    const std::size_t rows = m_view->labelsEveryRow ? std::max(grid.rows, room / 2) : grid.rows;
    // An empty chart may not have been given the range yet.
    const TimeRange range = m_above && !m_above->data().lines.empty() ? m_above->range() : m_view->range;
    xAxis->setRange(plotKey(range.from), plotKey(range.to));
    yAxis->setRange(0, static_cast<double>(rows));

    const QFontMetrics metrics(yAxis->tickLabelFont());
    auto names = QSharedPointer<QCPAxisTickerText>::create();
    double free = 0;
    for (const auto& [row, label] : m_view->labels) {
        const double at = std::max(free, static_cast<double>(row) + (m_view->labelsEveryRow ? 0.5 : 0));
        names->addTick(at, metrics.elidedText(label, Qt::ElideLeft, width() * 2 / 5));
        free = m_view->labelsEveryRow ? 0 : at + static_cast<double>(rows) / static_cast<double>(room);
    }
    yAxis->setTicker(names);

    m_scale->axis()->setTicker(heatTicks(grid.scale.scale));
}

void HeatPlot::alignWith(TimePlot& above)
{
    m_above = &above;
    connect(this, &QCustomPlot::afterLayout, &above, [this, &above] {
        const QRect cells = axisRect()->rect();
        if (!m_view->grid.cells.empty() && viewport() == rect())
            above.setLeastMargins({cells.left(), 0, width() - cells.left() - cells.width(), 0});
    });
    connect(&above, &QCustomPlot::afterLayout, this, [this, &above] {
        QMargins least = axisRect()->minimumMargins();
        const QCPRange range = above.data().lines.empty() ? xAxis->range() : above.xAxis->range();
        if (least.left() == above.neededMargins().left() && xAxis->range() == range)
            return;
        least.setLeft(above.neededMargins().left());
        axisRect()->setMinimumMargins(least);
        xAxis->setRange(range);
        replot(rpQueuedReplot);
    });
}

void HeatPlot::setTimeCursor(std::optional<Time> time)
{
    m_cursor->setVisible(time.has_value());
    m_cursor->setPen(QPen(palette().color(QPalette::Text), 0));
    m_cursor->point1->setCoords(plotKey(time.value_or(Time{})), 0);
    m_cursor->point2->setCoords(plotKey(time.value_or(Time{})), 1);
    replot(rpQueuedReplot);
}

std::size_t HeatPlot::roomForLabels() const
{
    const int line = QFontMetrics(yAxis->tickLabelFont()).height();
    return static_cast<std::size_t>(std::max(2, (height() - 3 * line) / line));
}

QPoint HeatPlot::centreOf(Position position) const
{
    const HeatGrid& grid = m_view->grid;
    const double key = plotKey(grid.start) + toSeconds(grid.step) * (static_cast<double>(position.column) + 0.5);
    return QPointF(xAxis->coordToPixel(key), yAxis->coordToPixel(static_cast<double>(position.row) + 0.5)).toPoint();
}

std::optional<HeatPlot::Position> HeatPlot::positionAt(QPoint point) const
{
    const HeatGrid& grid = m_view->grid;
    if (grid.cells.empty() || point.x() > axisRect()->right())
        return std::nullopt;
    const double row = yAxis->pixelToCoord(point.y());
    double column = (xAxis->pixelToCoord(point.x()) - plotKey(grid.start)) / toSeconds(grid.step);
    // A port's name stands for its newest cell.
    if (point.x() < axisRect()->left() && m_view->labelsEveryRow)
        column = static_cast<double>(grid.columns - 1);
    if (row < 0 || column < 0)
        return std::nullopt;
    return Position{static_cast<std::size_t>(row), static_cast<std::size_t>(column)};
}

void HeatPlot::setCurrent(std::optional<Position> position)
{
    const HeatGrid& grid = m_view->grid;
    m_current = position && position->row < grid.rows && position->column < grid.columns ? position : std::nullopt;
    m_outline->setVisible(m_current.has_value());
    if (m_current) {
        const Time from = grid.start + grid.step * m_current->column;
        m_outline->setPen(QPen(palette().color(QPalette::Text), 0));
        m_outline->topLeft->setCoords(plotKey(from), static_cast<double>(m_current->row));
        m_outline->bottomRight->setCoords(plotKey(from + grid.step), static_cast<double>(m_current->row + 1));
    }
}

void HeatPlot::explainCurrent()
{
    m_outline->layer()->replot();
    const HeatGrid& grid = m_view->grid;
    if (!m_current || grid.at(m_current->row, m_current->column).port == noPort) {
        unsetCursor();
        return QToolTip::hideText();
    }
    const HeatGrid::Cell& cell = grid.at(m_current->row, m_current->column);
    const Time from = grid.start + grid.step * m_current->column;
    QStringList lines{portText(*m_view->topology, cell.port), describeHeat(grid.scale, cell, *m_view->topology),
                      grid.scale.scale.needsFit()
                          ? tr("As last read by %1").arg(timeText(from + grid.step))
                          : tr("Mean over %1 from %2").arg(durationText(grid.step), timeText(from))};
    if (const std::size_t ports = grid.firstOf(m_current->row + 1) - grid.firstOf(m_current->row); ports > 1)
        lines << tr("The hottest of %1 ports in this row. Scroll to zoom in.").arg(countText(ports));
    setCursor(Qt::PointingHandCursor);
    setAccessibleDescription(lines.join(u'\n'));
    QToolTip::showText(mapToGlobal(centreOf(*m_current)), plainToolTip(lines.join(u'\n')), this);
}

void HeatPlot::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    m_draggedTo = event->pos().y();
    setCurrent(positionAt(event->pos()));
}

void HeatPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit scrollRequested(static_cast<double>(m_draggedTo - event->pos().y()) / axisRect()->height());
        m_draggedTo = event->pos().y();
        return;
    }
    setCurrent(positionAt(event->pos()));
    explainCurrent();
}

void HeatPlot::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && (event->pos() - m_pressedAt).manhattanLength() < 4 && m_current)
        emit activated();
}

void HeatPlot::wheelEvent(QWheelEvent* event)
{
    const double around = (event->position().y() - axisRect()->top()) / axisRect()->height();
    emit zoomRequested(std::pow(2, event->angleDelta().y() / 120.0), std::clamp(around, 0.0, 1.0));
}

void HeatPlot::keyPressEvent(QKeyEvent* event)
{
    const HeatGrid& grid = m_view->grid;
    const int down = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    const int right = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        emit scrollRequested(event->key() == Qt::Key_PageUp ? -1 : 1);
        return;
    }
    if ((down == 0 && right == 0) || grid.cells.empty() || event->modifiers().testFlag(Qt::AltModifier))
        return QCustomPlot::keyPressEvent(event);
    const auto moved = [](std::size_t from, int by, std::size_t count) {
        return static_cast<std::size_t>(std::clamp(static_cast<int>(from) + by, 0, static_cast<int>(count) - 1));
    };
    setCurrent(m_current
                   ? Position{moved(m_current->row, down, grid.rows), moved(m_current->column, right, grid.columns)}
                   : Position{0, grid.columns - 1});
    explainCurrent();
}

void HeatPlot::leaveEvent(QEvent*)
{
    if (hasFocus())
        return;
    setCurrent(std::nullopt);
    m_outline->layer()->replot();
}

void HeatPlot::resizeEvent(QResizeEvent* event)
{
    QCustomPlot::resizeEvent(event);
    emit resized();
}

} // namespace ibscope
