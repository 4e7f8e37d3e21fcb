// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/expected/expectedrecabling.h"

#include <algorithm>
#include <unordered_set>

namespace ibscope {
namespace {

const ExpectedEnd& endOpposite(const ExpectedLink& link, PortId port)
{
    return link.ends[link.ends[0].id == port ? 1 : 0];
}

class Recabling {
public:
    Recabling(std::map<CableId, ExpectedLink>& links, const Topology& topology) : m_links(links), m_topology(topology)
    {
        for (const auto& [id, link] : links) {
            m_knownNodes.insert({id.first.node, id.second.node});
            // Two runs may have learnt different cables at one port. The first of them is dealt with here.
            if (findCable(topology, id) == noPort && isFree(id))
                m_unconnected[id.first] = m_unconnected[id.second] = id;
        }
    }

    void add(std::span<const ExpectedLink> fresh)
    {
        replaceSwitches(fresh);
        std::vector<CableId> extra;
        for (const ExpectedLink& link : fresh) {
            if (!displace(link))
                extra.push_back(cableIdOf(link));
            m_links[cableIdOf(link)] = link;
        }
        dropMovedAtBothEnds(extra);
    }

private:
    bool isFree(const CableId& id) const
    {
        return !m_unconnected.contains(id.first) && !m_unconnected.contains(id.second);
    }

    std::optional<ExpectedLink> takeUnconnectedAt(PortId port)
    {
        const auto found = m_unconnected.find(port);
        if (found == m_unconnected.end())
            return std::nullopt;
        const CableId id = found->second;
        m_unconnected.erase(id.first);
        m_unconnected.erase(id.second);
        return std::move(m_links.extract(id).mapped());
    }

    void addUnconnected(const ExpectedLink& link)
    {
        const CableId id = cableIdOf(link);
        m_unconnected[id.first] = m_unconnected[id.second] = id;
        m_links[id] = link;
    }

    /// By the GUID of an absent switch, an end of the unknown one that has taken a cable of its.
    std::map<Guid, ExpectedEnd> findSuccessors(std::span<const ExpectedLink> fresh)
    {
        std::map<Guid, ExpectedEnd> successors;
        for (const ExpectedLink& link : fresh) {
            for (const ExpectedEnd& end : link.ends) {
                const auto old = m_unconnected.find(endOpposite(link, end.id).id);
                if (!end.isSwitch() || m_knownNodes.contains(end.id.node) || old == m_unconnected.end())
                    continue;
                const ExpectedEnd& former = endOpposite(m_links.at(old->second), old->first);
                const auto node = m_topology.findNode(former.id.node);
                if (former.isSwitch() && !(node && m_topology.node(*node).present) &&
                    successors.try_emplace(former.id.node, end).second)
                    m_knownNodes.insert(end.id.node);
            }
        }
        return successors;
    }

    /// A new switch is to have all the cables of the one that it replaces.
    void replaceSwitches(std::span<const ExpectedLink> fresh)
    {
        const std::map<Guid, ExpectedEnd> successors = findSuccessors(fresh);
        std::vector<PortId> inherited;
        for (const auto& entry : m_unconnected) {
            if (successors.contains(entry.first.node))
                inherited.push_back(entry.first);
        }
        for (const PortId port : inherited) {
            auto old = takeUnconnectedAt(port);
            if (!old || old->accepted)
                continue;
            for (ExpectedEnd& end : old->ends) {
                if (const auto successor = successors.find(end.id.node); successor != successors.end()) {
                    end.id.node = successor->second.id.node;
                    end.description = successor->second.description;
                }
            }
            addUnconnected(linkBetween(old->ends[0], old->ends[1]));
        }
    }

    /// Drops what was at the link's ports. If that is two cables, one is still expected between their other ends.
    bool displace(const ExpectedLink& link)
    {
        const auto first = takeUnconnectedAt(link.ends[0].id);
        const auto second = takeUnconnectedAt(link.ends[1].id);
        if (first && second && !first->accepted && !second->accepted) {
            const ExpectedLink rest =
                linkBetween(endOpposite(*first, link.ends[0].id), endOpposite(*second, link.ends[1].id));
            if (rest.ends[0].isSwitch())
                addUnconnected(rest);
        }
        return (first && !first->accepted) || (second && !second->accepted);
    }

    /// A further cable between two nodes makes up for one that they have lost.
    void dropMovedAtBothEnds(const std::vector<CableId>& extra)
    {
        std::multimap<std::pair<Guid, Guid>, PortId> lost;
        for (const auto& [port, id] : m_unconnected) {
            if (port == id.first && !m_links.at(id).accepted)
                lost.emplace(std::pair(id.first.node, id.second.node), port);
        }
        for (const CableId& id : extra) {
            if (const auto moved = lost.extract({id.first.node, id.second.node}))
                takeUnconnectedAt(moved.mapped());
        }
    }

    std::map<CableId, ExpectedLink>& m_links;
    const Topology& m_topology;
    std::unordered_set<Guid> m_knownNodes;
    /// The expected cables that the topology lacks, by either end.
    std::map<PortId, CableId> m_unconnected;
};

} // namespace

PortIndex findCable(const Topology& topology, const CableId& cable)
{
    const auto port = topology.findPort(cable.first);
    const PortIndex peer = port && topology.nodeOf(*port).present ? topology.port(*port).peer : noPort;
    return port && peer != noPort && topology.idOf(peer) == cable.second ? *port : noPort;
}

void addNewCables(std::map<CableId, ExpectedLink>& links, std::span<const ExpectedLink> fresh, const Topology& topology)
{
    Recabling(links, topology).add(fresh);
}

} // namespace ibscope
