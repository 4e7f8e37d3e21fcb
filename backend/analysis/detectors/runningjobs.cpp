// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/runningjobs.h"

#include "files/search/nodesearch.h"

#include <utility>

namespace ibscope::detection {

void RunningJobs::take(const SlurmJobs& change)
{
    carryForward(m_inForce, change);
    m_byNode.reset();
}

std::vector<std::string> RunningJobs::on(const Topology& topology, std::span<const PortIndex> ports)
{
    if (m_inForce.list.empty() || !m_inForce.problem.empty())
        return {};
    if (!m_byNode) {
        m_byNode.emplace();
        const std::vector<NodeSelection> hosts = selectHostsOfJobs(topology, m_inForce.list);
        for (std::size_t job = 0; job < hosts.size(); ++job) {
            for (const NodeIndex node : hosts[job].nodes)
                (*m_byNode)[node].push_back(job);
        }
    }
    std::vector<std::string> ids;
    std::vector<bool> named(m_inForce.list.size());
    for (const PortIndex port : ports) {
        const auto found = m_byNode->find(topology.port(port).node);
        if (found == m_byNode->end())
            continue;
        for (const std::size_t job : found->second) {
            if (!named[job])
                ids.push_back(m_inForce.list[job].id);
            named[job] = true;
        }
    }
    return ids;
}

} // namespace ibscope::detection
