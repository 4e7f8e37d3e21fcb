// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/map/mapscene.h"
#include "gui/map/metriccolors.h"

#include <QPainter>

namespace ibscope {

/// The colours of the palette of the moment. Made in the GUI thread, and then used in any.
struct MapColors {
    MapColors(const Metric& shown, const QPalette& palette);

    MetricColors metric;
    /// By Severity.
    std::array<QColor, 3> severities;
    /// For the classes of links after the first, which is grey.
    std::vector<QColor> classes;
};

/// The shapes that the map, the matrix and their legend have in common.
class MapPen {
public:
    MapPen(QPainter& painter, const MapScene& scene, const MapColors& colors);

protected:
    QColor ink(double share) const;
    QColor paper() const { return ink(0); }
    /// Levels are those of WorstPort.
    QColor colorOf(std::optional<double> level) const;
    /// `finding` may be null.
    QColor colorOf(const Finding* finding) const;
    QColor colorOf(Severity severity) const { return m_colors.severities[std::size_t(severity)]; }

    /// The colour of some cables, framed if one is at fault and crossed out if all are dead. Sets the pen to a colour
    /// that is legible on it.
    void paintTile(const QRectF& area, const CableSum& sum);
    void paintOutline(const QRectF& area, MapMark mark);
    /// Each severity has the shape that it has in lists.
    void paintSign(QPointF centre, Severity severity);
    /// The sign of the worst finding and the number of dead cables, left of `right`. Returns its width.
    double paintBadge(QPointF right, const CableSum& faults);
    /// On one line or two, in a smaller font if need be, and cut only as a last resort.
    void paintName(const QRectF& area, const QString& name, Qt::Alignment alignment = Qt::AlignCenter);
    double widthOf(const QString& text) const;

    QPainter& m_painter;
    const MapScene& m_scene;
    const MapColors& m_colors;
    const MapPlan& m_plan;
    const MapLayout& m_layout;
    const MapValues& m_values;
};

} // namespace ibscope
