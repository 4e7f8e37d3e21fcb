// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <QString>

namespace ibscope {

class Workspace;

/// The group of the user's settings for what belongs to this fabric, such as "fabrics/4f1c09aa". It outlasts a change
/// of adapter, manager or most nodes. It is empty while the topology shows only the local node, which fits any fabric.
QString settingsKeyOf(const Topology& topology);

/// The same for the fabric on show. It is also empty while only a part of that has been discovered.
QString settingsKeyOf(const Workspace& workspace);

} // namespace ibscope
