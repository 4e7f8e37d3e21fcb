// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

namespace ibscope {

/// The same source as if it had given `earlier` before: its topologies are later versions of that, in which every port
/// keeps its index. A node that it does not find is absent.
std::unique_ptr<Source> continuingIndices(std::unique_ptr<Source> source, TopologyPtr earlier);

} // namespace ibscope
