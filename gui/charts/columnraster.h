// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QImage>

class QPainter;

namespace ibscope {

/// Draws lines that run from left to right, one device pixel wide, as one span in each column. Noisy traces are
/// nearly all vertical strokes, which QPainter draws a pixel at a time; here a column is a row of memory, and a
/// stroke one fill.
class ColumnRaster {
public:
    explicit ColumnRaster(QSize pixels);

    void setColor(const QColor& color);
    /// In pixels; anything outside is clipped. Neither x may be NaN, and `from` is not to the right of `to`.
    void drawLine(QPointF from, QPointF to);

    /// At the painter's origin, a pixel to a unit, leaving alone where nothing was drawn.
    void paint(QPainter& painter);

private:
    void cover(int column, double oneEnd, double otherEnd);
    void fillSpan();

    /// Turned on its side, with colours by index.
    QImage m_columns;
    uchar* m_bits;
    qsizetype m_stride;
    QSize m_size;
    QList<QRgb> m_colors{0};
    uchar m_color = 0;
    /// The span that is still growing; -1 for none.
    int m_column = -1;
    double m_above = 0;
    double m_below = 0;
};

} // namespace ibscope
