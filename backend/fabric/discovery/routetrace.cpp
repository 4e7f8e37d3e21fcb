// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/routetrace.h"

#include "fabric/nodenames.h"

#include <algorithm>

namespace ibscope::discovery {
namespace {

class RouteTrace : public std::enable_shared_from_this<RouteTrace> {
public:
    RouteTrace(Access& access, PortIndex to, std::function<void(Result<Route>)> done)
        : m_topology(access.fabric.topology()),
          m_prober(access.prober(Priority::Urgent)),
          m_destination(m_topology.endportOf(to)),
          m_lid(m_topology.port(m_destination).lid),
          m_done(std::move(done))
    {
    }

    void start(PortIndex from)
    {
        if (m_lid == 0)
            m_done(failure("{} has no LID, so no route leads to it. Start a subnet manager.", destinationName()));
        else if (m_topology.endportOf(from) == m_destination || m_topology.nodeOf(from).isSwitch())
            arriveAt(from);
        else
            leaveBy(from);
    }

private:
    void leaveBy(PortIndex exit)
    {
        const Port& port = m_topology.port(exit);
        if (std::ranges::find(m_route, exit) != m_route.end())
            return m_done(failure("The route to {} runs in a loop through {}.", destinationName(), nameOf(exit)));
        if (port.peer == noPort) {
            return m_done(port.linked() ? failure("The route to {} leaves by {}, whose peer does not answer.",
                                                  destinationName(), nameOf(exit))
                                        : failure("The route to {} leaves by {}, which is down.", destinationName(),
                                                  nameOf(exit)));
        }
        m_route.push_back(exit);
        arriveAt(port.peer);
    }

    void arriveAt(PortIndex entry)
    {
        if (m_topology.endportOf(entry) == m_destination)
            return m_done(m_route);
        if (!m_topology.nodeOf(entry).isSwitch())
            return m_done(failure("The route to {} ends at {} instead.", destinationName(), nameOf(entry)));
        const auto onBlock = [this, entry, self = shared_from_this()](const Observed<ForwardingBlock>& block) {
            const Node& node = m_topology.nodeOf(entry);
            if (!block.given())
                return m_done(failure("The forwarding table of {} could not be read.", describeNode(node)));
            const std::uint8_t number = block.value[m_lid % block.value.size()];
            if (number == 0 || number > node.portCount())
                return m_done(failure("{} has no route to {} (LID {}).", describeNode(node), destinationName(), m_lid));
            leaveBy(node.ports[number]);
        };
        m_prober->readForwarding(m_topology.endportOf(entry), m_lid / ForwardingBlock().size(), onBlock);
    }

    std::string nameOf(PortIndex port) const { return describePort(m_topology, port); }
    std::string destinationName() const { return describeNode(m_topology.nodeOf(m_destination)); }

    const Topology& m_topology;
    ProberPtr m_prober;
    PortIndex m_destination;
    Lid m_lid;
    std::function<void(Result<Route>)> m_done;
    Route m_route;
};

} // namespace

void followForwardingTables(Access& access, PortIndex from, PortIndex to, std::function<void(Result<Route>)> done)
{
    std::make_shared<RouteTrace>(access, to, std::move(done))->start(from);
}

} // namespace ibscope::discovery
