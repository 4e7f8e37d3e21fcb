// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/boards/board.h"

namespace ibscope {

std::set<std::string> recordingsOf(const Board& board)
{
    std::set<std::string> recordings;
    for (const BoardChart& chart : board.charts) {
        for (const BoardPort& port : chart.ports)
            recordings.insert(port.recording);
    }
    recordings.erase("");
    return recordings;
}

Result<void> checkOrigins(const Board& board)
{
    if (recordingsOf(board).size() > mostBoardRecordings)
        return failure("A board can compare with at most {} recordings.", mostBoardRecordings);
    for (const BoardChart& chart : board.charts) {
        std::set<std::pair<std::string_view, Duration>> origins;
        for (const BoardPort& port : chart.ports)
            origins.emplace(port.recording, port.shift);
        if (origins.size() > mostChartOrigins)
            return failure("A chart can lay at most {} times over each other.", mostChartOrigins);
    }
    return {};
}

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
