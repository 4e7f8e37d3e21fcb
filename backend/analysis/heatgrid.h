// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/activity.h"

namespace ibscope {

/// Ports in the order of a heat map of all: from the top tier down to the hosts, node by node.
struct PortOrder {
    TopologyPtr topology;
    std::vector<PortIndex> ports;
    /// Where each tier starts in `ports`, and which it is.
    std::vector<std::pair<std::size_t, std::uint8_t>> tierStarts;
};

PortOrder orderPorts(const TopologyPtr& topology, const PortFilter& filter);

/// Heat cut down to what a screen can show. A row of several ports shows the hottest in each slice.
struct HeatGrid {
    struct Cell {
        Heat heat = unknownHeat;
        /// noPort where the history has nothing.
        PortIndex port = noPort;

        /// The port was polled, and gave no value.
        bool isUnknown() const { return heat == unknownHeat && port != noPort; }
    };

    HeatScale scale{MetricScale::of(Measurement::of(metricOf(Figure::XmitLoad)))};
    Time start;
    Duration step{0};
    std::size_t columns = 0;
    std::size_t rows = 0;
    /// The ports on show, spread evenly over the rows.
    std::vector<PortIndex> ports;
    std::vector<Cell> cells;

    const Cell& at(std::size_t row, std::size_t column) const { return cells[row * columns + column]; }
    /// Position in `ports` of the row's first.
    std::size_t firstOf(std::size_t row) const { return row * ports.size() / rows; }
};

HeatGrid heatGridOf(const HeatSlices& heat, std::vector<PortIndex> ports, std::size_t maxRows);

/// The ports with the most heat over all slices, hottest first; none that has had none.
std::vector<PortIndex> hottestPorts(const HeatSlices& heat, std::size_t count);

} // namespace ibscope
