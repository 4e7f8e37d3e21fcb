// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/columnraster.h"

#include <QColor>
#include <QPainter>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>

namespace ibscope {

ColumnRaster::ColumnRaster(QSize pixels)
    : m_columns(pixels.transposed(), QImage::Format_Indexed8),
      m_bits(m_columns.bits()),
      m_stride(m_columns.bytesPerLine()),
      m_size(pixels)
{
    m_columns.fill(0U);
}

void ColumnRaster::setColor(const QColor& color)
{
    fillSpan();
    const QRgb value = qPremultiply(color.rgba());
    if (!m_colors.contains(value) && m_colors.size() < 256)
        m_colors.append(value);
    m_color = static_cast<uchar>(m_colors.indexOf(value));
}

void ColumnRaster::drawLine(QPointF from, QPointF to)
{
    if (to.x() < 0 || from.x() >= m_size.width())
        return;
    const int first = int(std::max(from.x(), 0.0));
    const int last = int(std::min(to.x(), m_size.width() - 1.0));
    if (from.x() >= first && to.x() < first + 1) {
        cover(first, from.y(), to.y());
        return;
    }
    const double slope = (to.y() - from.y()) / (to.x() - from.x());
    const auto yAt = [&](double x) { return from.y() + slope * (std::clamp(x, from.x(), to.x()) - from.x()); };
    for (int column = first; column <= last; ++column)
        cover(column, yAt(column), yAt(column + 1));
}

void ColumnRaster::cover(int column, double oneEnd, double otherEnd)
{
    if (column != m_column) {
        fillSpan();
        m_column = column;
        m_above = m_below = oneEnd;
    }
    m_above = std::min(m_above, std::min(oneEnd, otherEnd));
    m_below = std::max(m_below, std::max(oneEnd, otherEnd));
}

void ColumnRaster::fillSpan()
{
    const int column = std::exchange(m_column, -1);
    if (column < 0 || m_below < 0 || m_above >= m_size.height())
        return;
    const int top = int(std::max(m_above, 0.0));
    const int bottom = int(std::min(m_below, m_size.height() - 1.0));
    // A quarter turn clockwise takes the last row to the first column.
    std::memset(m_bits + (m_size.width() - 1 - column) * m_stride + top, m_color, std::size_t(bottom - top) + 1);
}

/// A few rows at a time, which stay in the cache. QPainter would premultiply each pixel of an indexed image anew.
void ColumnRaster::paint(QPainter& painter)
{
    constexpr int rowsAtOnce = 16;
    fillSpan();
    const QImage turned = m_columns.transformed(QTransform().rotate(90));
    QImage strip(m_size.width(), rowsAtOnce, QImage::Format_ARGB32_Premultiplied);
    for (int top = 0; top < m_size.height(); top += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, m_size.height() - top);
        for (int row = 0; row < rows; ++row) {
            std::ranges::transform(std::span(turned.scanLine(top + row), std::size_t(m_size.width())),
                                   reinterpret_cast<QRgb*>(strip.scanLine(row)),
                                   [colors = m_colors.constData()](uchar index) { return colors[index]; });
        }
        painter.drawImage(0, top, strip, 0, 0, m_size.width(), rows);
    }
}

} // namespace ibscope
