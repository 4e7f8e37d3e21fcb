// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedfabric.h"

namespace ibscope::detection {

/// Which cables are not as they should be. A source that remembers its fabric says so; of any other, such as an old
/// recording, it is learnt here from the topologies.
class Expectation {
public:
    void take(const TopologyPtr& topology, Time now);
    void take(const UnmetLinks& unmet);

    /// As UnmetLinks::links.
    const std::vector<ExpectedLink>& links() const;

    /// The one of them with an end at this port; null if there is none.
    const ExpectedLink* at(PortIndex port) const;

    /// Null unless a finding with this id has been accepted.
    const Acceptance* acceptanceOf(const std::string& finding) const;
    bool hasAcceptances() const { return !m_acceptances.empty(); }

    /// Absent unless the source remembers its fabric, and so takes what a person accepts.
    std::optional<Recall> recall() const { return m_recall; }

private:
    void index();

    TopologyPtr m_topology;
    /// Absent until a second topology gives something to compare, and again once the source has sent UnmetLinks.
    std::optional<ExpectedFabric> m_learnt;
    std::optional<Recall> m_recall;
    std::vector<ExpectedLink> m_told;
    std::map<std::string, Acceptance> m_acceptances;
    /// Positions in links().
    std::unordered_map<PortIndex, std::size_t> m_byPort;
};

} // namespace ibscope::detection
