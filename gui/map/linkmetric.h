// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/frame.h"

#include <QColor>
#include <QPalette>

class QPainter;

namespace ibscope {

/// What colours a link.
enum class LinkMetric : std::uint8_t { Load, Wait, WaitTicks, ErrorRate, ErrorTotal };

inline constexpr std::array allLinkMetrics{LinkMetric::Load, LinkMetric::Wait, LinkMetric::WaitTicks,
                                           LinkMetric::ErrorRate, LinkMetric::ErrorTotal};

QString metricTitle(LinkMetric metric);

/// The worst of some ports.
struct WorstPort {
    /// Absent if none has a value.
    std::optional<double> value;
    /// Where there is no value, the first that was asked.
    PortIndex port = noPort;
    /// Some have no value, so the true worst may be higher.
    bool partial = false;

    void include(const WorstPort& other);
    /// Zero vouches for all of them, so it takes a value from each.
    std::optional<double> shown() const { return partial && value == 0.0 ? std::nullopt : value; }
};

/// Over both ends of the port's cable.
WorstPort worstOfLink(const Frame& frame, PortIndex port, LinkMetric metric);

QString metricText(LinkMetric metric, const WorstPort& worst);

/// Plain text for a tooltip: the cable's two ends, its rate, and load, wait and errors at each.
QString describeLink(const Frame& frame, PortIndex port);

/// The colours of one metric in the palette of the moment. Made in the GUI thread, and then used in any.
class MetricColors {
public:
    MetricColors(LinkMetric metric, const QPalette& palette);

    LinkMetric metric() const { return m_metric; }
    const QPalette& palette() const { return m_palette; }
    const QColor& accent() const { return m_accent; }
    /// From 0 to 1. Errors and ticks go by their logarithm.
    double level(double value) const;
    QColor color(std::optional<double> value) const;
    /// What has no value is hatched, so that it cannot pass for zero.
    void fill(QPainter& painter, const QRectF& area, std::optional<double> value) const;
    /// One row, from the left of `area`. Returns where it ends.
    int drawLegend(QPainter& painter, const QRect& area) const;

private:
    LinkMetric m_metric;
    QPalette m_palette;
    std::array<QColor, 33> m_ramp;
    QColor m_zero;
    QColor m_missing;
    QColor m_accent;
};

} // namespace ibscope
