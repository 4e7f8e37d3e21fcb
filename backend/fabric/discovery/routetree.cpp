// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/routetree.h"

#include "mad/wire.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace ibscope::discovery {

bool RouteTree::reachesPort(PortIndex port) const
{
    const PortIndex peer = m_topology.port(port).peer;
    return canLeaveBy(port) || (peer != noPort && canLeaveBy(peer));
}

bool RouteTree::canLeaveBy(PortIndex port) const
{
    return m_topology.nodeOf(port).isSwitch() ? reaches(m_topology.port(port).node) : port == m_topology.localPort;
}

PortIndex RouteTree::lastHopTo(PortIndex port) const
{
    const Port& target = m_topology.port(port);
    if (m_topology.nodeOf(port).isSwitch())
        return reaches(target.node) ? m_places[target.node].lastHop : noPort;
    return port == m_topology.localPort ? noPort : target.peer;
}

std::optional<DirectedRoute> RouteTree::routeTo(PortIndex port)
{
    if (!reachesPort(port))
        return std::nullopt;
    refresh();
    const PortIndex lastHop = lastHopTo(port);
    return lastHop == noPort ? DirectedRoute() : routeThrough(lastHop);
}

std::optional<DirectedRoute> RouteTree::routeThrough(PortIndex exit)
{
    if (!canLeaveBy(exit))
        return std::nullopt;
    refresh();
    DirectedRoute route = hopsThrough(exit);
    if (route.size() >= maxRouteHops && !m_shortest) {
        rebuild();
        route = hopsThrough(exit);
    }
    return route.size() <= maxRouteHops ? std::optional(std::move(route)) : std::nullopt;
}

DirectedRoute RouteTree::hopsThrough(PortIndex exit) const
{
    DirectedRoute route;
    for (PortIndex hop = exit; hop != noPort; hop = lastHopTo(hop))
        route.push_back(m_topology.port(hop).number);
    std::ranges::reverse(route);
    return route;
}

void RouteTree::refresh()
{
    if (m_outdated)
        rebuild();
}

void RouteTree::extend(PortIndex exit)
{
    m_places.resize(m_topology.nodes().size());
    m_shortest = false;
    if (Place& place = m_places[m_topology.port(m_topology.port(exit).peer).node]; !place.reached)
        place = {exit, true};
}

std::vector<NodeIndex> RouteTree::rebuild()
{
    const std::vector<Place> before = std::exchange(m_places, std::vector<Place>(m_topology.nodes().size()));
    std::deque<PortIndex> trusted;
    std::deque<PortIndex> lastResort;
    const auto offer = [&](PortIndex exit) {
        const Port& port = m_topology.port(exit);
        if (port.peer != noPort && !m_places[m_topology.port(port.peer).node].reached)
            (m_silentNodes.contains(port.node) || m_suspectExits.contains(exit) ? lastResort : trusted).push_back(exit);
    };
    const auto enter = [&](NodeIndex node, PortIndex lastHop) {
        m_places[node] = {lastHop, true};
        if (m_topology.node(node).isSwitch())
            std::ranges::for_each(m_topology.node(node).ports, offer);
    };

    enter(m_topology.port(m_topology.localPort).node, noPort);
    offer(m_topology.localPort);
    while (!trusted.empty() || !lastResort.empty()) {
        auto& exits = trusted.empty() ? lastResort : trusted;
        const PortIndex exit = exits.front();
        exits.pop_front();
        if (const NodeIndex node = m_topology.port(m_topology.port(exit).peer).node; !m_places[node].reached)
            enter(node, exit);
    }
    m_outdated = false;
    m_shortest = true;

    std::vector<NodeIndex> lost;
    for (NodeIndex node = 0; node < before.size(); ++node) {
        if (before[node].reached && !m_places[node].reached)
            lost.push_back(node);
    }
    return lost;
}

void RouteTree::distrust(NodeIndex node)
{
    if (!reaches(node) || m_places[node].lastHop == noPort)
        return;
    m_outdated |= m_silentNodes.insert(node).second;
    m_outdated |= m_suspectExits.insert(m_places[node].lastHop).second;
}

} // namespace ibscope::discovery
