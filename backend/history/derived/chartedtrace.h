// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

/// As History::trace(), but the share of a wait whose tick is not known is a lower bound, as it is in a Frame. That
/// goes by the link's rate at the end of the range.
Result<Trace> chartedTrace(const History& history, const SeriesKey& key, Measure measure, TimeRange range,
                           std::size_t points, const std::stop_token& stop = {});

} // namespace ibscope
