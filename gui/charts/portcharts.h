// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/combinedtrace.h"
#include "gui/charts/timechart.h"
#include "gui/core/workspace/workspace.h"

namespace ibscope {

/// "leaf07:33 sent": short enough for a legend of many.
QString briefSeriesLabel(const Topology& topology, const SeriesKey& key);

/// One series for each port and quantity. For a single port they are labelled by the quantity alone.
std::vector<ChartSeries> seriesFor(const Topology& topology, const std::vector<PortIndex>& ports,
                                   const std::vector<Quantity>& quantities);

/// One line for a metric of any number of ports.
ChartSeries combinedSeries(std::vector<PortIndex> ports, const Metric& metric, Combination combination,
                           const QString& label);

/// One counter added up over a few ports. Its export also holds each port's stored samples.
ChartSeries sumSeries(const std::vector<PortIndex>& ports, const Quantity& counter, const QString& label);

/// The error counters of these ports that are full or have grown since the baseline and then, if wanted, those that had
/// before.
std::vector<SeriesKey> errorsSeenOn(const Frame& frame, const std::vector<PortIndex>& ports, bool withOlder);

/// The selected ports, or those of the selected node that are up or have carried traffic since the baseline.
std::vector<PortIndex> portsWorthCharting(const Selection& selection, const Frame& newest);

} // namespace ibscope
