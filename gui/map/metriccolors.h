// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/metricscale.h"

#include <QColor>
#include <QPalette>

class QPainter;

namespace ibscope {

/// The colours of one metric in the palette of the moment. Made in the GUI thread, and then used in any. Levels are
/// those of MetricScale, and absent for no value.
class MetricColors {
public:
    MetricColors(const Metric& metric, const QPalette& palette);

    const QPalette& palette() const { return m_palette; }
    const QColor& accent() const { return m_accent; }
    QColor color(std::optional<double> level) const;
    /// What has no value is hatched, so that it cannot pass for zero.
    void fill(QPainter& painter, const QRectF& area, std::optional<double> level) const;
    /// One row, from the left of `area`. Returns where it ends.
    int drawLegend(QPainter& painter, const QRect& area, const MetricScale& scale) const;

private:
    using Ramp = std::array<QColor, 33>;

    QPalette m_palette;
    Ramp m_above;
    Ramp m_below;
    QColor m_zero;
    QColor m_missing;
    QColor m_accent;
};

} // namespace ibscope
