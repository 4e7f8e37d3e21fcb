// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/metriccolors.h"

#include "gui/charts/plotstyle.h"
#include "gui/core/style/metrichue.h"
#include "gui/core/text/metrictext.h"
#include "gui/map/metricbox.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace ibscope {
namespace {

/// Lays out a legend's words and swatches from left to right.
class LegendRow {
    Q_DECLARE_TR_FUNCTIONS(LegendRow)

public:
    LegendRow(QPainter& painter, const QRect& area, const MetricColors& colors)
        : m_painter(painter), m_area(area), m_colors(colors), m_x(area.left())
    {
    }

    int draw(const MetricScale& scale)
    {
        write(MetricBox::titleOf(scale.measurement), 12);
        if (!scale.needsFit())
            drawCounter(scale);
        else if (scale.usual.number && scale.kind == MetricScale::Kind::Setting)
            drawSetting(scale);
        else if (scale.usual.number)
            drawGauge(scale);
        swatch(std::nullopt);
        m_painter.setPen(QPen(m_colors.color(std::nullopt), 1, Qt::DashLine));
        const QRect dashes = take(22);
        m_painter.drawLine(dashes.left(), dashes.center().y(), dashes.right() - 4, dashes.center().y());
        write(tr("no value"), 16);
        return m_x;
    }

private:
    void drawCounter(const MetricScale& scale)
    {
        const bool open = scale.kind == MetricScale::Kind::Logarithmic;
        swatch(0.0);
        write(QStringLiteral("0"), 12);
        write(open ? metricText(scale.measurement, scale.low) : QStringLiteral(">0"), 4);
        ramp(0, 1);
        write(metricText(scale.measurement, scale.high) + (open ? QStringLiteral("+") : QString()), 12);
    }

    void drawSetting(const MetricScale& scale)
    {
        swatch(0.0);
        write(tr("usual: %1")
                  .arg(m_painter.fontMetrics().elidedText(metricText(scale.measurement, scale.usual), Qt::ElideRight,
                                                          m_area.width() / 4)),
              12);
        swatch(1.0);
        write(tr("differs"), 12);
    }

    void drawGauge(const MetricScale& scale)
    {
        write(metricText(scale.measurement, scale.low), 4);
        if (scale.kind == MetricScale::Kind::AroundMedian) {
            ramp(-1, 0);
            swatch(0.0);
            write(tr("median %1").arg(metricText(scale.measurement, scale.usual)), 4);
        }
        ramp(0, 1);
        write(metricText(scale.measurement, scale.high), 12);
    }

    void write(const QString& text, int gap)
    {
        m_painter.setPen(inkOf(m_colors.palette(), 0.8));
        m_painter.drawText(QRect(m_x, m_area.top(), m_area.width(), m_area.height()), Qt::AlignVCenter, text);
        m_x += m_painter.fontMetrics().horizontalAdvance(text) + gap;
    }

    QRect take(int width) { return {std::exchange(m_x, m_x + width), m_area.center().y() - 4, width, 10}; }
    void swatch(std::optional<double> level) { m_colors.fill(m_painter, take(18).adjusted(0, 0, -4, 0), level); }

    void ramp(double from, double to)
    {
        constexpr int steps = 32;
        for (int step = 0; step < steps; ++step)
            m_colors.fill(m_painter, take(3), std::lerp(from, to, (step + 0.5) / steps));
        m_x += 4;
    }

    QPainter& m_painter;
    QRect m_area;
    const MetricColors& m_colors;
    int m_x;
};

} // namespace

MetricColors::MetricColors(const Metric& metric, const QPalette& palette)
    : m_palette(palette),
      m_zero(inkOf(palette, 0.17)),
      m_missing(inkOf(palette, 0.45)),
      m_accent(palette.color(QPalette::Text))
{
    // The scale's own start is too faint for a line, and a single error must stand out. Its end is a dull brown or a
    // pale yellow, which suits the top of a ramp better than a lone colour.
    const double start = theme::hueOf(metric) == theme::Scale::Errors ? 0.45 : 0.12;
    const double end = metric.kind == MetricKind::Setting ? 0.6 : 1;
    for (std::size_t step = 0; step < m_above.size(); ++step) {
        const double share = std::lerp(start, end, double(step) / double(m_above.size() - 1));
        m_above[step] = theme::scaleColor(theme::hueOf(metric), share);
        m_below[step] = theme::scaleColor(theme::hueOf(metric, true), share);
    }
}

QColor MetricColors::color(std::optional<double> level) const
{
    if (!level || *level == 0)
        return level ? m_zero : m_missing;
    return (*level < 0 ? m_below : m_above)[std::size_t(std::lround(std::abs(*level) * double(m_above.size() - 1)))];
}

void MetricColors::fill(QPainter& painter, const QRectF& area, std::optional<double> level) const
{
    if (level)
        painter.fillRect(area, color(level));
    else
        fillAsMissing(painter, area, m_palette);
}

int MetricColors::drawLegend(QPainter& painter, const QRect& area, const MetricScale& scale) const
{
    return LegendRow(painter, area, *this).draw(scale);
}

} // namespace ibscope
