// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/valueaxis.h"

class QColor;
class QCPAxis;
class QCustomPlot;
class QPainter;
class QPalette;
class QPointF;

namespace ibscope {

/// Gives a plot's background, axes, colour scales and legend the look of every other chart, in its palette's colours,
/// now and whenever the palette changes. Call it once the plot has all its axes.
void stylePlot(QCustomPlot& plot);

/// Time on an axis is in seconds since 1970.
constexpr double plotKey(Time time)
{
    return toSeconds(time.time_since_epoch());
}

constexpr Time timeOfPlotKey(double key)
{
    return Time(fromSeconds(key));
}

/// Ticks on round clock times, as many as the axis has room for, with the date where it changes.
void useTimeTicks(QCPAxis& axis);

/// Ticks on round amounts, each with its unit.
/// Sets its range and its ticks.
void useValueAxis(QCPAxis& axis, const ValueAxis& values);

/// The shape that tells series number `style` from the others where colour does not.
void drawSeriesMarker(QPainter& painter, const QPointF& centre, std::size_t style, const QColor& color,
                      const QPalette& palette);

/// A colour `share` of the way from the background to the text.
QColor inkOf(const QPalette& palette, double share);

/// Hatching stands for no value in every view, as any plain colour could pass for a value.
void fillAsMissing(QPainter& painter, const QRectF& area, const QPalette& palette);

} // namespace ibscope
