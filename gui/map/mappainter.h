// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/map/mappen.h"

namespace ibscope {

/// Paints the scene over the painter's background, in its font. Any thread may do so.
void paintMap(QPainter& painter, const MapScene& scene, const MapColors& colors);

/// What stays put while the map moves under it: the legend, the overview and the headings of a matrix. `camera` may be
/// newer than the scene's.
void paintMapOverlay(QPainter& painter, const MapScene& scene, const MapCamera& camera, const MapColors& colors);

} // namespace ibscope
