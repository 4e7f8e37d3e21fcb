// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/expected/expectedstate.h"

#include <set>

namespace ibscope {

/// What a person takes as it should be.
struct AcceptRequest {
    /// Every cable that is down or slower.
    bool wholeFabric = false;
    /// The first ends of cables, or port 0 of a missing switch.
    std::vector<PortId> cables;
    std::vector<Acceptance> findings;
    /// Where the events go: a port for each finding.
    std::vector<PortId> shownAt;
};

/// Whether it has fewer lanes or carries less, as far as both are known.
bool isSlowerThan(LinkRate rate, LinkRate best);

/// Learns a fabric's cables and their best rates, and says which of them are not as they should be. Only evidence
/// counts: a cable is down when a switch says so of its port, and is forgotten when another has taken its place.
class ExpectedFabric {
public:
    explicit ExpectedFabric(ExpectedState state = {}) : m_state(std::move(state)) {}

    /// Takes the versions of one source's topology, in time that is in proportion to the fabric.
    void observe(const TopologyPtr& topology, Time now);

    /// Takes what another run has learnt or accepted.
    void adopt(ExpectedState state, Time now);

    /// Only while the fabric is in sight.
    void accept(const AcceptRequest& request, Time now);

    /// As UnmetLinks::links.
    const std::vector<ExpectedLink>& unmet() const { return m_unmet; }
    const ExpectedState& state() const { return m_state; }
    /// Grows whenever this run changes the state.
    std::uint64_t revision() const { return m_revision; }

private:
    void learn(const Topology* before);
    void refresh(ExpectedLink& link, const ExpectedLink& seen);
    void releaseAcceptances(const ExpectedLink& link);
    void judge(const Topology* before, Time now);
    void judgeUnconnected(ExpectedLink& link, const Topology* before, Time now);
    void acceptLink(const ExpectedLink& unmet);

    template <typename Value>
    void change(Value& field, const Value& value)
    {
        m_revision += field != value ? 1 : 0;
        field = value;
    }

    ExpectedState m_state;
    std::uint64_t m_revision = 0;
    std::vector<ExpectedLink> m_unmet;
    TopologyPtr m_topology;
    /// By PortIndex: whether this run has seen a cable there.
    std::vector<bool> m_wasConnected;
    /// Cables and rates that only another run has seen so far. This one's topology may be the older.
    std::set<CableId> m_unconfirmed;
};

} // namespace ibscope
