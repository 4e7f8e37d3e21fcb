// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/query/slices.h"

namespace ibscope::store {

Trace makeTrace(const Store& store, const TopologyCache& topologies, SliceQuery query, std::size_t points);

Statistics makeStatistics(const Store& store, const TopologyCache& topologies, const SliceQuery& query);

} // namespace ibscope::store
