// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/boards/board.h"

namespace ibscope {

bool canArrange(const Measurement& measurement, Arrangement arrangement)
{
    const MetricKind kind = measurement.metric->kind;
    switch (arrangement) {
    case Arrangement::Sum:
        return kind != MetricKind::Gauge && kind != MetricKind::Setting && measurement.measure != Measure::Share;
    case Arrangement::Mean:
        return kind != MetricKind::Setting;
    case Arrangement::ByLane:
        return !laneMetricsOf(*measurement.metric).empty();
    default:
        return true;
    }
}

bool canSmooth(const Measurement& measurement)
{
    return measurement.measure == Measure::Rate || measurement.measure == Measure::Share ||
           (measurement.measure == Measure::Raw && measurement.metric->kind == MetricKind::Gauge);
}

std::vector<const Metric*> laneMetricsOf(const Metric& metric)
{
    std::vector<const Metric*> lanes;
    const auto* row = std::get_if<FieldRef>(&metric.quantity);
    for (unsigned lane = 0; row && !row->per && row->count > 1 && lane < row->count; ++lane)
        lanes.push_back(metricOf(FieldRef{row->attribute, static_cast<std::uint16_t>(row->field + lane)}));
    return lanes;
}

} // namespace ibscope
