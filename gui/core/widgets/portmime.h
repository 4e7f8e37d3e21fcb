// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <QString>

class QMimeData;

namespace ibscope {

/// Ports being dragged.
QMimeData* mimeDataFor(const std::vector<PortIndex>& ports);

/// Empty if something else is being dragged.
std::vector<PortIndex> portsIn(const QMimeData& data);

QString portMimeType();

} // namespace ibscope
