// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/timechart.h"

namespace ibscope {

/// The traces added up at the times of the longest. Where one lacks a value, the point holds the sum of the others and
/// carries that one's state. Peaks of different ports need not coincide, so only the means are added.
Trace sumOfTraces(std::vector<Trace> traces);

/// One counter added up over ports. Its export holds each port's stored samples.
ChartSeries sumSeries(const std::vector<PortIndex>& ports, const Quantity& counter, const QString& label);

} // namespace ibscope
