// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/map/mapscene.h"
#include "gui/map/metriccolors.h"

namespace ibscope {

/// Paints the scene over the painter's background, in its font. Any thread may do so.
void paintMap(QPainter& painter, const MapScene& scene, const MetricColors& colors);

/// The names of the tiers and the legend, which stay put while the map moves under them.
void paintMapFrame(QPainter& painter, const MapScene& scene, QSize size, const MetricColors& colors);

} // namespace ibscope
