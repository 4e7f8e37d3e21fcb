// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/heatgrid.h"
#include "analysis/readingheat.h"

namespace ibscope {

struct HeatQuery {
    Measurement metric = Measurement::of(metricOf(Figure::XmitLoad));
    /// The hottest ports, one to a row, as opposed to all of them.
    bool hottest = true;
    std::size_t rows = 1;
    /// Of all ports, the part on show: where it starts and how much it is, as shares.
    double top = 0;
    double height = 1;
};

struct ActivityQuery {
    HeatQuery heat;
    TimeRange range;
    PortFilter filter;
    /// The answer names only its ports.
    TopologyPtr topology;
};

/// A heat map and the throughput, cut down to what a screen can show.
struct ActivityMap {
    HeatGrid grid;
    /// Each row of the grid is one port, with room for its name.
    bool labelsEveryRow = false;
    /// Otherwise, the tiers by the rows where they begin.
    std::map<std::size_t, std::uint8_t> tiers;
    std::uint8_t highestTier = 0;
    std::size_t totalPorts = 0;
    Trace throughput;
    /// What its points are means over.
    Duration step{0};
    /// The share of the range that has been worked out.
    double done = 1;
};

/// Works out activity maps a little at a time, and keeps what it has. One thread at a time uses it.
class ActivityMapper {
public:
    /// Returns after about a quarter of a second. If the map is not done, ask again.
    Result<ActivityMap> mapActivity(const HistoryPtr& history, const ActivityQuery& query, const std::stop_token& stop);
    /// Keeps the slices, and gives back the memory of the sweeps.
    void rest();

private:
    /// Lets go of what was worked out for another history, scope or unusual metric.
    void prepare(const HistoryPtr& history, const PortFilter& filter, const Measurement& metric);
    void fillWithAll(ActivityMap& map, const HeatSlices& heat, const ActivityQuery& query);

    std::optional<ActivityTimeline> m_timeline;
    std::optional<ReadingHeat> m_readings;
    PortOrder m_order;
};

} // namespace ibscope
