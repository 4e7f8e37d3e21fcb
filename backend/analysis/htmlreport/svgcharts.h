// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/htmlreport/html.h"
#include "history/history.h"

namespace ibscope {

/// A chart for each unit among the series, all on one time axis. Series with fewer than two values are left out.
Result<Html> drawSvgCharts(const History& history, const Topology& topology, std::span<const SeriesKey> series,
                           TimeRange range);

} // namespace ibscope
