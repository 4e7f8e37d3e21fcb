// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/timechart.h"
#include "gui/tables/smalltable.h"
#include "history/derived/hardwaresamples.h"

#include <set>

// A port's hardware samples, as a table and as series.
namespace ibscope {

struct HardwareSamplesInRange {
    /// The newest, newest first.
    std::vector<HardwareSample> samples;
    /// All that any sample counted.
    std::set<std::uint16_t> selects;
};

/// Waits for the history.
HardwareSamplesInRange newestHardwareSamples(const History& history, PortIndex port, TimeRange range,
                                             const std::stop_token& stop);

/// One for each select. They can be charted as rates only with `secondsPerTick`.
std::vector<ChartSeries> hardwareSampleSeries(PortIndex port, const std::set<std::uint16_t>& selects,
                                              std::optional<double> secondsPerTick);

TableContent hardwareSampleContent(std::span<const HardwareSample> samples, const Topology& topology, PortIndex port);

} // namespace ibscope
