// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/heatgrid.h"

#include "fabric/structure/structure.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace ibscope {

PortOrder orderPorts(const TopologyPtr& topology, const PortFilter& filter)
{
    const Tiers& tiers = tiersOf(*topology);
    std::vector<NodeIndex> nodes(topology->nodes().size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::ranges::sort(nodes, {}, [&](NodeIndex index) {
        const std::string& name = shortNameOf(*topology, index);
        return std::tuple(-tiers.tier[index], std::string_view(name), index);
    });

    PortOrder order{topology, {}, {}};
    for (const NodeIndex node : nodes) {
        for (const PortIndex port : topology->node(node).ports) {
            if (port == noPort || !topology->port(port).linked() || isInternalLink(*topology, port) ||
                (filter && (port >= filter->size() || !(*filter)[port])))
                continue;
            if (order.tierStarts.empty() || order.tierStarts.back().second != tiers.tier[node])
                order.tierStarts.emplace_back(order.ports.size(), tiers.tier[node]);
            order.ports.push_back(port);
        }
    }
    return order;
}

HeatGrid heatGridOf(const HeatSlices& heat, std::vector<PortIndex> ports, std::size_t maxRows)
{
    HeatGrid grid;
    grid.scale = heat.scale;
    if (heat.slices.empty() || ports.empty())
        return grid;
    grid.start = heat.slices.begin()->first;
    grid.step = heat.step;
    const auto columnOf = [&grid](Time start) { return static_cast<std::size_t>((start - grid.start) / grid.step); };
    grid.columns = columnOf(heat.slices.rbegin()->first) + 1;
    grid.rows = std::clamp<std::size_t>(maxRows, 1, ports.size());
    grid.ports = std::move(ports);
    grid.cells.resize(grid.rows * grid.columns);

    for (const auto& [start, slice] : heat.slices) {
        for (std::size_t row = 0; row < grid.rows && !slice.empty(); ++row) {
            HeatGrid::Cell hottest{unknownHeat, grid.ports[grid.firstOf(row)]};
            for (std::size_t i = grid.firstOf(row), end = grid.firstOf(row + 1); i < end; ++i) {
                const PortIndex port = grid.ports[i];
                // Adding one wraps the unknown around to below everything else.
                if (port < slice.size() && static_cast<Heat>(slice[port] + 1) > static_cast<Heat>(hottest.heat + 1))
                    hottest = {slice[port], port};
            }
            grid.cells[row * grid.columns + columnOf(start)] = hottest;
        }
    }
    return grid;
}

std::vector<PortIndex> hottestPorts(const HeatSlices& heat, std::size_t count)
{
    // Sums of squares, so that a short peak counts for more than a long stretch of low values.
    std::vector<std::uint32_t> sums;
    for (const auto& [start, slice] : heat.slices) {
        sums.resize(std::max(sums.size(), slice.size()));
        for (std::size_t port = 0; port < slice.size(); ++port)
            sums[port] += slice[port] == unknownHeat ? 0U : unsigned{slice[port]} * slice[port];
    }
    std::vector<PortIndex> ports;
    for (PortIndex port = 0; port < sums.size(); ++port) {
        if (sums[port] > 0)
            ports.push_back(port);
    }
    count = std::min(count, ports.size());
    std::ranges::partial_sort(ports, ports.begin() + static_cast<std::ptrdiff_t>(count), {},
                              [&sums](PortIndex port) { return std::pair(~sums[port], port); });
    ports.resize(count);
    return ports;
}

} // namespace ibscope
