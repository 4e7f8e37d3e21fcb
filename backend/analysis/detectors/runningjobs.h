// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/slurmjobs.h"
#include "fabric/topology.h"

#include <unordered_map>

namespace ibscope::detection {

/// Which of Slurm's jobs run on which adapters.
class RunningJobs {
public:
    void take(const SlurmJobs& change);
    void topologyChanged() { m_byNode.reset(); }

    /// The ids of the jobs on the nodes of these ports, in their order and each once. None while Slurm cannot be asked.
    std::vector<std::string> on(const Topology& topology, std::span<const PortIndex> ports);

private:
    SlurmJobs m_inForce;
    /// Positions in its list. Worked out when first needed.
    std::optional<std::unordered_map<NodeIndex, std::vector<std::size_t>>> m_byNode;
};

} // namespace ibscope::detection
