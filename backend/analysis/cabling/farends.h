// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope {

/// Where the uplink that is missing at a switch's port would lead, going by how like switches are cabled. noPort if
/// they do not agree on a port that is down.
PortIndex likelyFarEnd(const Topology& topology, PortIndex vacant);

} // namespace ibscope
