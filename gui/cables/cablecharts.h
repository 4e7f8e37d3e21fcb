// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/timechart.h"
#include "history/cables/cableend.h"

#include <QStringList>

namespace ibscope {

enum class CableChart : std::uint8_t {
    RxPower,
    TxPower,
    Bias,
    Temperature,
    Voltage,
    Ber,
    LaneErrors,
    Retransmissions,
    Histogram
};

/// By CableChart.
QStringList cableChartTitles();

/// A level's lanes come with the module's warning limits. Empty for the histogram, which is not drawn over time.
std::vector<ChartSeries> cableChartSeries(CableChart chart, const CableEnd& end);
Measure cableChartMeasure(CableChart chart);

} // namespace ibscope
