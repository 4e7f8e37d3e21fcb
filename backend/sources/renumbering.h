// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/portnumbering.h"

namespace ibscope {

/// Makes a source's updates those of a source that gave `earlier` before: its topologies become later versions of
/// that, in which every port keeps its index.
class Renumbering {
public:
    explicit Renumbering(TopologyPtr earlier) : m_outer(std::move(earlier)) {}

    void apply(Update& update, PortNumbering::Unseen unseen = PortNumbering::Unseen::Absent);
    const PortNumbering& ports() const { return m_ports; }

private:
    void follow(TopologyPtr& topology, PortNumbering::Unseen unseen);

    PortNumbering m_ports;
    TopologyPtr m_inner;
    TopologyPtr m_outer;
    PortNumbering::Unseen m_unseen = PortNumbering::Unseen::Absent;
};

/// The source with a Renumbering of its updates and commands. A node that it does not find is absent.
std::unique_ptr<Source> continuingIndices(std::unique_ptr<Source> source, Renumbering renumbering);

} // namespace ibscope
