// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Model that knows LIDs and forwarding tables.
#include "fabric/portfacts.h"
#include "simulator/model/model.h"

#include <algorithm>
#include <utility>

namespace ibscope::sim {

void Model::setLid(PortIndex endport, Lid lid, std::uint8_t lmc)
{
    Port& port = topology.port(endport);
    if (port.lid == lid && port.lmc == lmc)
        return;
    port.lid = lid;
    port.lmc = lmc;
    std::erase(m_lidChanges, endport);
    m_lidChanges.push_back(endport);
    routesChanged();
}

void Model::routesChanged()
{
    ++m_routesVersion;
    m_routesStale = true;
    traffic.invalidate();
}

Lid Model::highestLid()
{
    refreshRoutes();
    return static_cast<Lid>(m_owners.size() - 1);
}

PortIndex Model::ownerOf(Lid lid)
{
    refreshRoutes();
    return lid < m_owners.size() ? m_owners[lid] : noPort;
}

std::uint8_t Model::exitPort(NodeIndex switchNode, Lid lid)
{
    if (const std::vector<std::uint8_t>& table = nodes[switchNode].forwardingTable; !table.empty())
        return lid < table.size() ? table[lid] : noExit;
    refreshRoutes();
    return m_routes.exitPort(switchNode, lid);
}

void Model::setForwarding(NodeIndex switchNode, std::size_t firstLid, std::span<const std::uint8_t> exits)
{
    std::vector<std::uint8_t>& table = nodes[switchNode].forwardingTable;
    if (table.empty()) {
        std::vector<std::uint8_t> computed(highestLid() + 1U);
        for (std::size_t lid = 0; lid < computed.size(); ++lid)
            computed[lid] = exitPort(switchNode, static_cast<Lid>(lid));
        table = std::move(computed);
    }
    table.resize(std::max(table.size(), firstLid + exits.size()), noExit);
    std::ranges::copy(exits, table.begin() + static_cast<std::ptrdiff_t>(firstLid));
    ++m_routesVersion;
    // A manager writes thousands of blocks in a row; the flows follow once.
    if (!std::exchange(m_reroutingFlows, true)) {
        after(std::chrono::seconds(1), [this] {
            m_reroutingFlows = false;
            traffic.invalidate();
        });
    }
}

PortIndex Model::follow(PortIndex from, Lid lid, std::vector<PortIndex>* exits)
{
    constexpr unsigned loopLimit = 256;
    const auto owns = [&](PortIndex endport) { return ownsLid(topology.port(endport), lid); };
    if (owns(from))
        return from;
    PortIndex at = from;
    for (unsigned hop = 0; hop < loopLimit; ++hop) {
        const Node& node = topology.nodeOf(at);
        if (node.isSwitch()) {
            const std::uint8_t number = exitPort(topology.port(at).node, lid);
            if (number == 0)
                return owns(node.ports[0]) ? at : noPort;
            if (number >= node.ports.size())
                return noPort;
            at = node.ports[number];
        } else if (hop > 0) {
            return owns(at) ? at : noPort;
        }
        const Port& exit = topology.port(at);
        if (exit.peer == noPort || exit.state != PortState::Active)
            return noPort;
        if (exits != nullptr)
            exits->push_back(at);
        at = exit.peer;
    }
    return noPort;
}

std::vector<PortIndex> Model::path(PortIndex from, PortIndex to)
{
    std::vector<PortIndex> exits;
    const PortIndex entry = follow(from, topology.port(to).lid, &exits);
    if (entry == noPort || topology.endportOf(entry) != to)
        exits.clear();
    return exits;
}

void Model::refreshRoutes()
{
    if (!std::exchange(m_routesStale, false))
        return;
    listOwners();
    if (m_manager == Manager::BuiltIn)
        m_routes.rebuild(topology, m_owners);
}

void Model::listOwners()
{
    m_owners.assign(1, noPort);
    const auto claim = [&](PortIndex endport) {
        const Port& port = topology.port(endport);
        if (!isUnicastLid(port.lid))
            return;
        const std::size_t end = port.lid + lidCountOf(port);
        m_owners.resize(std::max(m_owners.size(), end), noPort);
        for (std::size_t lid = port.lid; lid < end; ++lid)
            m_owners[lid] = m_owners[lid] == noPort ? endport : m_owners[lid];
    };
    std::vector<bool> changed(ports.size());
    for (const PortIndex endport : m_lidChanges)
        changed[endport] = true;
    for (PortIndex endport = 0; endport < ports.size(); ++endport) {
        if (!changed[endport])
            claim(endport);
    }
    std::ranges::for_each(m_lidChanges, claim);
}

void Model::assignMissingLids()
{
    listOwners();
    std::size_t lid = 1;
    for (PortIndex index = 0; index < ports.size(); ++index) {
        Port& port = topology.port(index);
        if (port.lid != 0 || topology.endportOf(index) != index || port.state == PortState::Down)
            continue;
        while (lid < m_owners.size() && m_owners[lid] != noPort)
            ++lid;
        port.lid = isUnicastLid(lid) ? static_cast<Lid>(lid++) : Lid{0};
        port.lmc = 0;
    }
    routesChanged();
}

} // namespace ibscope::sim
