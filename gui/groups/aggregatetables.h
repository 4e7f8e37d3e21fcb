// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/tables/smalltable.h"
#include "history/derived/latestreading.h"

#include <QCoreApplication>

namespace ibscope {

/// Some counters of some ports, from a frame or from readings, as a sum or port by port.
class AggregateTables {
    Q_DECLARE_TR_FUNCTIONS(AggregateTables)

public:
    static constexpr std::size_t mostPortRows = 1000;

    AggregateTables(FramePtr frame, std::vector<PortIndex> ports);
    /// One of `readings` for each port. Ports in another layout than the first that answered count as unsupported.
    AggregateTables(TopologyPtr topology, std::vector<PortIndex> ports, AttributeId group,
                    std::vector<LatestReading> readings);

    const std::vector<Quantity>& counters() const { return m_counters; }

    /// `deviceSums` are answers to AllPortSelect, shown beside our own.
    TableContent summed(const Readings& deviceSums) const;
    TableContent portByPort(bool rates) const;

private:
    std::pair<Sample, std::optional<double>> valueAt(std::size_t row, const Quantity& counter) const;
    TableRow sumRow(const Quantity& counter) const;

    FramePtr m_frame;
    TopologyPtr m_topology;
    std::vector<PortIndex> m_ports;
    std::vector<LatestReading> m_readings;
    std::vector<Quantity> m_counters;
};

} // namespace ibscope
