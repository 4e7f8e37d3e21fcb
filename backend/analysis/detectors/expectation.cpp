// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/expectation.h"

#include <utility>

namespace ibscope::detection {

void Expectation::take(const TopologyPtr& topology, Time now)
{
    const TopologyPtr before = std::exchange(m_topology, topology);
    if (before && !m_recall) {
        if (!m_learnt)
            m_learnt.emplace().observe(before, now);
        m_learnt->observe(topology, now);
    }
    index();
}

void Expectation::take(const UnmetLinks& unmet)
{
    m_learnt.reset();
    m_recall = unmet.recall;
    m_told = unmet.links;
    m_acceptances.clear();
    for (const Acceptance& acceptance : unmet.acceptances)
        m_acceptances.emplace(acceptance.finding, acceptance);
    index();
}

const std::vector<ExpectedLink>& Expectation::links() const
{
    return m_learnt ? m_learnt->unmet() : m_told;
}

const ExpectedLink* Expectation::at(PortIndex port) const
{
    const auto found = m_byPort.find(port);
    return found == m_byPort.end() ? nullptr : &links()[found->second];
}

const Acceptance* Expectation::acceptanceOf(const std::string& finding) const
{
    const auto found = m_acceptances.find(finding);
    return found == m_acceptances.end() ? nullptr : &found->second;
}

void Expectation::index()
{
    m_byPort.clear();
    for (std::size_t position = 0; m_topology && position < links().size(); ++position) {
        for (const ExpectedEnd& end : links()[position].ends) {
            if (const auto port = m_topology->findPort(end.id))
                m_byPort[*port] = position;
        }
    }
}

} // namespace ibscope::detection
