// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/filter.h"

#include <set>

namespace ibscope {

constexpr std::size_t mostBoardCharts = 12;
/// That a chart lists. A filter may match any number.
constexpr std::size_t mostListedPorts = 2000;
/// Times and recordings that one chart's ports may be of. A sum has a line for each.
constexpr std::size_t mostChartOrigins = 64;
constexpr std::size_t mostBoardRecordings = 12;
/// In bytes.
constexpr std::size_t longestBoardName = 200;
constexpr Duration longestSmoothing = std::chrono::hours(24);

/// By GUID and number, so that it means the same port in another run.
struct BoardPort {
    PortId id;
    /// The file to read it from; empty for the window's own source.
    std::string recording;
    /// Added to its times. A recording's is chosen when it is opened, and not kept here.
    Duration shift{0};

    bool operator==(const BoardPort&) const = default;
};

enum class Arrangement : std::uint8_t { SmallCharts, Overlay, Sum, Mean, Maximum, ByLane };

/// One metric of some ports.
struct BoardChart {
    Measurement measurement = Measurement::of(metricOf(Counter::XmitData));
    std::vector<BoardPort> ports;
    /// If there is one, it chooses the ports, and none are listed.
    Filter filter;
    Arrangement arrangement = Arrangement::SmallCharts;
    /// Of small charts.
    bool sharedScale = true;
    Duration smoothing{0};
    /// The "after" of a chart that lays what came before over it.
    std::optional<TimeRange> after;

    bool empty() const { return ports.empty() && filter.empty(); }
    bool drawsEachPort() const { return arrangement <= Arrangement::Overlay; }
    bool operator==(const BoardChart&) const = default;
};

struct Board {
    /// Empty for the one that comparisons of the moment go to.
    std::string name;
    /// At least one.
    std::vector<BoardChart> charts{1};

    bool operator==(const Board&) const = default;
};

std::set<std::string> recordingsOf(const Board& board);
/// Fails past mostChartOrigins or mostBoardRecordings.
Result<void> checkOrigins(const Board& board);

/// A sum of shares or of temperatures means nothing, nor does a mean of settings.
bool canArrange(const Measurement& measurement, Arrangement arrangement);
/// Rates, shares and gauges can be. Counts only rise, and settings are steps.
bool canSmooth(const Measurement& measurement);

/// The counters of which the metric is the sum over lanes or service levels; none for any other.
std::vector<const Metric*> laneMetricsOf(const Metric& metric);

} // namespace ibscope
