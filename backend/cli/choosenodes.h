// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/nodesearch.h"

namespace ibscope {

/// For --nodes. Fails if the list names no node; names that match nothing are reported on stderr.
Result<std::vector<NodeIndex>> chooseNodes(const Topology& topology, std::string_view list);

} // namespace ibscope
