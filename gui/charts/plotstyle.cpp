// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/plotstyle.h"

#include "gui/core/style/theme.h"

#include <qcustomplot.h>

#include <numbers>

namespace ibscope {
namespace {

void styleAxis(QCPAxis& axis, const QPalette& palette)
{
    const QPen frame(inkOf(palette, 0.4), 0);
    axis.setBasePen(frame);
    axis.setTickPen(frame);
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setTickLabelPadding(3);
    axis.setTickLabelColor(inkOf(palette, 0.75));
    axis.setLabelColor(inkOf(palette, 0.85));
    const QFont font = axis.parentPlot()->font();
    axis.setLabelFont(font);
    axis.setTickLabelFont(theme::smallFont(font));
    axis.grid()->setPen(QPen(inkOf(palette, 0.1), 0));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void applyPlotPalette(QCustomPlot& plot)
{
    const QPalette palette = plot.palette();
    plot.setBackground(palette.base());
    for (const QCPAxisRect* rect : plot.axisRects()) {
        for (QCPAxis* axis : rect->axes())
            styleAxis(*axis, palette);
    }
    for (QCPLayoutElement* element : plot.plotLayout()->elements(true)) {
        if (const auto* scale = qobject_cast<QCPColorScale*>(element))
            styleAxis(*scale->axis(), palette);
        else if (auto* text = qobject_cast<QCPTextElement*>(element))
            text->setTextColor(palette.color(QPalette::Text));
    }
    if (plot.legend) {
        plot.legend->setBrush(palette.base());
        plot.legend->setBorderPen(QPen(inkOf(palette, 0.2), 0));
        plot.legend->setTextColor(palette.color(QPalette::Text));
    }
}

class PlotPaletteFollower : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* plot = qobject_cast<QCustomPlot*>(watched);
        if (plot && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)) {
            applyPlotPalette(*plot);
            plot->replot(QCustomPlot::rpQueuedReplot);
        }
        return false;
    }
};

QPolygonF regularPolygon(int corners, double turn, double radius, double innerRadius)
{
    QPolygonF polygon;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (turn + double(i) / corners);
        polygon << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? radius : innerRadius);
    }
    return polygon;
}

} // namespace

void stylePlot(QCustomPlot& plot)
{
    applyPlotPalette(plot);
    // Otherwise each plot paints the window at once, and what changes with it is painted twice.
    plot.setPlottingHint(QCP::phImmediateRefresh, false);
    plot.installEventFilter(new PlotPaletteFollower(&plot));
}

void drawSeriesMarker(QPainter& painter, const QPointF& centre, std::size_t style, const QColor& color,
                      const QPalette& palette)
{
    static const std::array<QPolygonF, 8> shapes{regularPolygon(12, 0, 3.4, 3.4),   regularPolygon(4, 0.125, 4.2, 4.2),
                                                 regularPolygon(3, 0, 4.6, 4.6),    regularPolygon(4, 0, 4.4, 4.4),
                                                 regularPolygon(3, 0.5, 4.6, 4.6),  regularPolygon(10, 0, 5, 2.2),
                                                 regularPolygon(3, 0.25, 4.6, 4.6), regularPolygon(8, 0.125, 5, 1.8)};
    const bool hollow = style / shapes.size() % 2 == 1;
    painter.setPen(QPen(hollow ? color : palette.color(QPalette::Base), hollow ? 1.3 : 0));
    painter.setBrush(hollow ? palette.base() : QBrush(color));
    painter.drawPolygon(shapes[style % shapes.size()].translated(centre));
}

void fillAsMissing(QPainter& painter, const QRectF& area, const QPalette& palette)
{
    painter.fillRect(area, palette.base());
    painter.fillRect(area, QBrush(inkOf(palette, 0.45), Qt::BDiagPattern));
}

QColor inkOf(const QPalette& palette, double share)
{
    return theme::blend(palette.color(QPalette::Base), palette.color(QPalette::Text), share);
}

} // namespace ibscope
