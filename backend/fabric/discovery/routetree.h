// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

#include <unordered_set>

namespace ibscope::discovery {

using DirectedRoute = std::vector<std::uint8_t>;

/// Which nodes the known links lead to from the local port, and by which directed route.
class RouteTree {
public:
    explicit RouteTree(const Topology& topology) : m_topology(topology) {}

    bool reaches(NodeIndex node) const { return node < m_places.size() && m_places[node].reached; }

    /// Whether an SMP can be routed to this port: an adapter answers only for the port that it is entered by.
    bool reachesPort(PortIndex port) const;

    /// Whether an SMP can leave by this port.
    bool canLeaveBy(PortIndex port) const;

    /// The port that the route to this one leaves by last; noPort for the local one.
    PortIndex lastHopTo(PortIndex port) const;

    std::optional<DirectedRoute> routeTo(PortIndex port);
    std::optional<DirectedRoute> routeThrough(PortIndex exit);

    /// Takes in a link that has just been made.
    void extend(PortIndex exit);
    void forget(NodeIndex node) { m_places[node] = {}; }

    /// Starts afresh from the links, and gives the nodes that are no longer reached.
    std::vector<NodeIndex> rebuild();

    /// The switch did not answer. Routes avoid it, and the last hop to it, where they can.
    void distrust(NodeIndex node);
    void trust(NodeIndex node) { m_silentNodes.erase(node); }
    void trustLink(PortIndex exit) { m_suspectExits.erase(exit); }

private:
    struct Place {
        PortIndex lastHop = noPort;
        bool reached = false;
    };

    DirectedRoute hopsThrough(PortIndex exit) const;
    void refresh();

    const Topology& m_topology;
    std::vector<Place> m_places;
    std::unordered_set<NodeIndex> m_silentNodes;
    std::unordered_set<PortIndex> m_suspectExits;
    bool m_outdated = false;
    /// Routes are taken in the order that links were found, which need not give the shortest.
    bool m_shortest = true;
};

} // namespace ibscope::discovery
