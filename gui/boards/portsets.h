// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "fabric/topology.h"

namespace ibscope {

// These take time in proportion to the fabric. Each fails rather than give no port.

Result<std::vector<PortIndex>> uplinksOfSwitch(const Topology& topology, NodeIndex node);

/// The linked ports of every adapter in the same host as `node`.
Result<std::vector<PortIndex>> portsOfHost(const Topology& topology, NodeIndex node);

/// "leaf01:3", "leaf[01-04]:1-2", "leaf01 port 3", or nodes alone for all their linked ports.
Result<std::vector<PortIndex>> portsNamed(const Topology& topology, std::string_view text);

} // namespace ibscope
