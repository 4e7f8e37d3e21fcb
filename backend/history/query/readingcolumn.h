// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/store.h"

namespace ibscope::store {

/// See History::column(). `topology` is the one in force at `time`.
MetricColumn makeColumn(const Store& store, const Topology& topology, const Measurement& measurement, Time time,
                        Time baseline);

} // namespace ibscope::store
