// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/portnumbering.h"

#include "base/overloaded.h"

#include <algorithm>

namespace ibscope {
namespace {

bool translateThrough(const std::vector<PortIndex>& table, PortIndex& port)
{
    port = port < table.size() ? table[port] : noPort;
    return port != noPort;
}

void makeAllAbsent(Topology& topology)
{
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index)
        topology.node(index).present = false;
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        Port& port = topology.port(index);
        port = {.node = port.node, .number = port.number, .guid = port.guid, .lid = port.lid};
    }
}

/// Discovery has yet to read the port, or to find what is at the far end.
bool awaitsDiscovery(const Port& port)
{
    return port.state == PortState::Unknown || (port.linked() && port.peer == noPort);
}

/// A kept link may end on a port that has since been seen on another.
void partOneSidedLinks(Topology& topology)
{
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        if (Port& port = topology.port(index); port.peer != noPort && topology.port(port.peer).peer != index)
            port.peer = noPort;
    }
}

} // namespace

void PortNumbering::merge(Topology& outer, const Topology& inner, Unseen unseen)
{
    const bool keeps = unseen == Unseen::Kept;
    if (!keeps)
        makeAllAbsent(outer);
    std::vector<NodeIndex> nodes;
    for (Node node : inner.nodes()) {
        Node& own = outer.node(nodes.emplace_back(outer.addNode(node.guid, node.type, 0)));
        if (keeps && node.description.empty() && !own.description.empty())
            continue;
        node.ports = std::move(own.ports);
        own = std::move(node);
    }
    m_outerOf.clear();
    for (const Port& port : inner.ports())
        m_outerOf.push_back(outer.addPort(nodes[port.node], port.number));
    m_innerOf.assign(outer.ports().size(), noPort);
    for (PortIndex index = 0; index < inner.ports().size(); ++index) {
        m_innerOf[m_outerOf[index]] = index;
        if (keeps && awaitsDiscovery(inner.port(index)))
            continue;
        Port& port = outer.port(m_outerOf[index]) = inner.port(index);
        port.node = nodes[port.node];
        toOuter(port.peer);
    }
    if (keeps)
        partOneSidedLinks(outer);
    outer.localPort = inner.localPort;
    toOuter(outer.localPort);
    outer.subnetManager = inner.subnetManager;
    outer.limits = inner.limits;
}

bool PortNumbering::toOuter(PortIndex& port) const
{
    return translateThrough(m_outerOf, port);
}

bool PortNumbering::toOuter(Readings& readings) const
{
    return std::ranges::all_of(readings, [this](Reading& reading) { return toOuter(reading.port); });
}

bool PortNumbering::toOuter(Response& response) const
{
    return toOuter(response.readings) &&
           std::ranges::all_of(response.ports, [this](PortIndex& port) { return toOuter(port); });
}

bool PortNumbering::toInner(PortIndex& port) const
{
    return translateThrough(m_innerOf, port);
}

bool PortNumbering::toInner(Request& request) const
{
    const auto item = [this](auto& each) { return this->toInner(each.port); };
    return std::visit(Overloaded{[&](ReadRequest& read) { return std::ranges::all_of(read.items, item); },
                                 [&](ResetRequest& reset) { return std::ranges::all_of(reset.items, item); },
                                 [&](HardwareSampleRequest& sample) { return toInner(sample.port); },
                                 [&](RouteRequest& route) { return toInner(route.from) && toInner(route.to); },
                                 [](ResolveRequest&) { return true; }, [](SurveyRequest&) { return true; }},
                      request.body);
}

WatchList PortNumbering::toInner(const std::vector<Watch>& watches) const
{
    WatchList list;
    for (Watch watch : watches) {
        if (toInner(watch.item.port))
            list.watches.push_back(watch);
    }
    return list;
}

} // namespace ibscope
