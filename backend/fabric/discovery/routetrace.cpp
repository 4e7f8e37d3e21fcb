// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/routetrace.h"

#include "fabric/routewalk.h"
#include "fabric/structure/structure.h"

namespace ibscope::discovery {
namespace {

/// Walks as far as the exits that it knows lead, reads the next, and walks again.
class RouteTrace : public std::enable_shared_from_this<RouteTrace> {
public:
    RouteTrace(Access& access, PortIndex from, PortIndex to, std::function<void(Result<Route>)> done)
        : m_topology(access.fabric.topology()),
          m_prober(access.prober(Priority::Urgent)),
          m_from(from),
          m_to(to),
          m_lid(m_topology.port(m_topology.endportOf(to)).lid),
          m_done(std::move(done))
    {
    }

    void walk()
    {
        std::optional<NodeIndex> unread;
        auto route = walkRoute(m_topology, m_from, m_to, [&](NodeIndex node) -> Result<std::uint8_t> {
            if (const auto known = m_exits.find(node); known != m_exits.end())
                return known->second;
            unread = node;
            return failure("The forwarding table of {} could not be read.", shortNameOf(m_topology, node));
        });
        if (!unread)
            return m_done(std::move(route));
        const auto onBlock = [this, node = *unread, route,
                              self = shared_from_this()](const Observed<ForwardingBlock>& block) {
            if (!block.given())
                return m_done(route);
            m_exits[node] = block.value[m_lid % lidsInBlock];
            walk();
        };
        m_prober->readForwarding(m_topology.node(*unread).ports[0], m_lid / lidsInBlock, onBlock);
    }

private:
    const Topology& m_topology;
    ProberPtr m_prober;
    PortIndex m_from;
    PortIndex m_to;
    Lid m_lid;
    std::function<void(Result<Route>)> m_done;
    std::unordered_map<NodeIndex, std::uint8_t> m_exits;
};

} // namespace

void followForwardingTables(Access& access, PortIndex from, PortIndex to, std::function<void(Result<Route>)> done)
{
    std::make_shared<RouteTrace>(access, from, to, std::move(done))->walk();
}

} // namespace ibscope::discovery
