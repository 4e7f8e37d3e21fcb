// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/timeplot.h"

namespace ibscope {

/// Paints a TimePlot's lines, the marks for gaps, resets and saturation, and its events.
class TraceLayer : public QCPLayerable {
public:
    explicit TraceLayer(TimePlot& plot);

private:
    QRect clipRect() const override;
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override;

    QColor shownColor(std::size_t line) const;
    std::vector<std::size_t> drawingOrder() const;
    void drawBars(QPainter& painter) const;
    void drawLines(QPainter& painter, bool vectorized) const;
    void drawMarkers(QPainter& painter, std::size_t line) const;
    void drawStates(QPainter& painter) const;
    void drawEvents(QPainter& painter) const;

    const TimePlot& m_plot;
};

/// The flag on top of an event's line.
void drawEventFlag(QPainter& painter, const QPointF& top, const QPalette& palette);

} // namespace ibscope
