// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"
#include "mad/transport.h"

namespace ibscope {

struct SimulationSettings {
    std::uint64_t seed = 1;
    /// The clock jumps over every wait instead of keeping pace with the real one.
    bool fast = false;
    /// The clock starts this far in the past and runs fast until it has caught up, which gives a window its history.
    Duration headStart{0};
    /// Where a fast clock starts, for runs that must repeat exactly. The present if absent.
    std::optional<Time> start;
    /// MADs are answered, but counters stand still, nothing scheduled happens and reads change nothing.
    bool frozen = false;
};

/// Whether `what` is a scenario's name or `fat-tree:HOSTS`, as opposed to a file.
bool isScenario(std::string_view what);

Result<std::unique_ptr<Transport>> simulateScenario(std::string_view what, const SimulationSettings& settings);

/// Brings a topology to life, with routes and traffic.
Result<std::unique_ptr<Transport>> simulateTopology(const Topology& topology, const SimulationSettings& settings);

} // namespace ibscope
