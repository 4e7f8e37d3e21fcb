// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/timeplot.h"

namespace ibscope {

/// Paints a TimePlot's cursors and readout, on the buffered overlay so that moving them redraws no line.
class CursorLayer : public QCPLayerable {
public:
    explicit CursorLayer(TimePlot& plot);

private:
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override;

    void drawCursor(QPainter& painter, Time time, const QPen& pen) const;
    void drawStretch(QPainter& painter, Time one, Time other) const;
    void drawReadout(QPainter& painter, QPoint pointer) const;

    const TimePlot& m_plot;
};

/// What there is to say of the place under the pointer: the time, the nearest line, marks and events.
QStringList readoutAt(const TimePlot& plot, QPoint pointer);

} // namespace ibscope
