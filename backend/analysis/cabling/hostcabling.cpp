// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/hostcabling.h"

#include "base/ascii.h"
#include "base/disjointsets.h"

#include <map>

namespace ibscope {
namespace {

struct CabledAdapter {
    PortIndex port = noPort;
    NodeIndex leaf = 0;
    std::string_view device;
    std::string position;
    /// The one that its name puts it on.
    GroupIndex rail = noGroup;
    bool onItsRail = false;
};

struct CabledHost {
    GroupIndex index = noGroup;
    std::vector<CabledAdapter> adapters;
    /// Where most of its adapters are that are on their rails, or else its first.
    const CabledAdapter* home = nullptr;
};

class HostSurvey {
public:
    explicit HostSurvey(const Topology& topology) : m_topology(topology), m_structure(structureOf(topology))
    {
        for (GroupIndex rail = 0; rail < m_structure.rails.size(); ++rail) {
            m_railAt[m_structure.rails[rail].position] = rail;
            for (const NodeIndex leaf : m_structure.rails[rail].leaves)
                m_leafAt[{m_structure.nodes[leaf].pod, rail}] = leaf;
        }
    }

    HostCabling survey()
    {
        std::map<std::string, std::vector<CabledHost>> kinds;
        for (GroupIndex index = 0; index < m_structure.hosts.size(); ++index) {
            std::string stem = asciiLowered(m_structure.hosts[index].name);
            std::erase_if(stem, isAsciiDigit);
            if (CabledHost host = cablingOf(index); host.home != nullptr)
                kinds[stem].push_back(std::move(host));
        }
        constexpr std::size_t fewestAlike = 3;
        for (const auto& [stem, hosts] : kinds) {
            if (hosts.size() < fewestAlike)
                continue;
            const bool railed = followRails(hosts);
            if (railed)
                std::ranges::for_each(hosts, [this](const CabledHost& host) { findMisplaced(host); });
            findLacking(hosts, railed);
        }
        return {groupMisplaced(), std::move(m_lacking)};
    }

private:
    GroupIndex podOf(const CabledAdapter& adapter) const { return m_structure.nodes[adapter.leaf].pod; }
    PortIndex peerOf(PortIndex port) const { return m_topology.port(port).peer; }

    CabledHost cablingOf(GroupIndex index) const
    {
        CabledHost host{index};
        for (const NodeIndex node : m_structure.hosts[index].adapters) {
            const PortIndex port = cabledPortOf(m_topology, node);
            if (port == noPort)
                continue;
            const AdapterName name = parseAdapterName(m_topology.node(node).name);
            CabledAdapter adapter{port, m_topology.port(peerOf(port)).node, name.device, name.position()};
            if (const auto rail = m_railAt.find(adapter.position); rail != m_railAt.end())
                adapter.rail = rail->second;
            adapter.onItsRail = adapter.rail != noGroup && adapter.rail == m_structure.nodes[adapter.leaf].rail;
            host.adapters.push_back(std::move(adapter));
        }
        const auto home = std::ranges::max_element(host.adapters, {}, [&](const CabledAdapter& adapter) {
            return std::pair(adapter.onItsRail, backersOf(host, podOf(adapter)));
        });
        host.home = home == host.adapters.end() ? nullptr : &*home;
        return host;
    }

    std::ptrdiff_t backersOf(const CabledHost& host, GroupIndex pod) const
    {
        return std::ranges::count_if(host.adapters,
                                     [&](const CabledAdapter& each) { return each.onItsRail && podOf(each) == pod; });
    }

    static bool followRails(const std::vector<CabledHost>& hosts)
    {
        std::size_t all = 0;
        std::size_t onTheirRails = 0;
        for (const CabledHost& host : hosts) {
            all += host.adapters.size();
            onTheirRails +=
                static_cast<std::size_t>(std::ranges::count(host.adapters, true, &CabledAdapter::onItsRail));
        }
        return 3 * onTheirRails > 2 * all;
    }

    std::optional<NodeIndex> leafOf(const CabledHost& host, GroupIndex rail) const
    {
        const auto leaf = m_leafAt.find({podOf(*host.home), rail});
        return leaf == m_leafAt.end() ? std::nullopt : std::optional(leaf->second);
    }

    /// A host mostly takes the same port on each of its leaves.
    PortIndex usualPortOn(NodeIndex leaf, const CabledHost& host) const
    {
        const std::uint8_t number = m_topology.port(peerOf(host.home->port)).number;
        return m_topology.findPort({m_topology.node(leaf).guid, number}).value_or(noPort);
    }

    void findMisplaced(const CabledHost& host)
    {
        for (const CabledAdapter& adapter : host.adapters) {
            const auto leaf = leafOf(host, adapter.rail);
            // With as many adapters in one pod as in another, either may be the right one.
            const bool undecided =
                adapter.onItsRail && backersOf(host, podOf(adapter)) == backersOf(host, podOf(*host.home));
            if (!leaf || *leaf == adapter.leaf || undecided)
                continue;
            const PortIndex usual = usualPortOn(*leaf, host);
            m_misplaced.push_back({adapter.port, *leaf, usual});
        }
    }

    /// Gives each the port of the one that it is swapped with, and otherwise only a port that is free.
    std::vector<std::vector<MisplacedAdapter>> groupMisplaced()
    {
        std::multimap<std::pair<NodeIndex, NodeIndex>, std::size_t> byMove;
        std::map<PortIndex, std::size_t> byLeafPort;
        std::map<GroupIndex, std::size_t> byHost;
        DisjointSets groups(m_misplaced.size());
        for (std::size_t i = 0; i < m_misplaced.size(); ++i) {
            const PortIndex port = m_misplaced[i].port;
            byMove.emplace(std::pair(m_topology.port(peerOf(port)).node, m_misplaced[i].rightLeaf), i);
            byLeafPort[peerOf(port)] = i;
            groups.join(i, byHost.try_emplace(m_structure.nodes[m_topology.port(port).node].host, i).first->second);
        }
        for (std::size_t i = 0; i < m_misplaced.size(); ++i) {
            MisplacedAdapter& adapter = m_misplaced[i];
            const std::pair back(adapter.rightLeaf, m_topology.port(peerOf(adapter.port)).node);
            if (const auto holder = byLeafPort.find(adapter.rightPort); holder != byLeafPort.end()) {
                groups.join(i, holder->second);
            } else if (byMove.count(back) == 1) {
                groups.join(i, byMove.find(back)->second);
                adapter.rightPort = peerOf(m_misplaced[byMove.find(back)->second].port);
            } else if (adapter.rightPort != noPort && peerOf(adapter.rightPort) != noPort &&
                       !hostNameOf(m_topology.nodeOf(peerOf(adapter.rightPort))).empty()) {
                adapter.rightPort = noPort;
            }
        }
        std::map<std::size_t, std::vector<MisplacedAdapter>> byGroup;
        for (std::size_t i = 0; i < m_misplaced.size(); ++i)
            byGroup[groups.setOf(i)].push_back(m_misplaced[i]);
        std::vector<std::vector<MisplacedAdapter>> found;
        found.reserve(byGroup.size());
        for (auto& [group, adapters] : byGroup)
            found.push_back(std::move(adapters));
        return found;
    }

    void findLacking(const std::vector<CabledHost>& hosts, bool railed)
    {
        std::map<std::string_view, std::pair<std::size_t, const CabledAdapter*>> byPosition;
        // One leaf stands for its pod, since a host whose first cable is crossed has another home than the rest.
        std::map<GroupIndex, NodeIndex> leafOfPod;
        const auto homeOf = [&](const CabledHost& host) {
            const GroupIndex pod = podOf(*host.home);
            return pod == noGroup ? host.home->leaf : leafOfPod.try_emplace(pod, host.home->leaf).first->second;
        };
        std::map<NodeIndex, std::size_t> hostsOnLeaf;
        for (const CabledHost& host : hosts) {
            ++hostsOnLeaf[homeOf(host)];
            for (const CabledAdapter& adapter : host.adapters)
                ++byPosition.try_emplace(adapter.position, 0, &adapter).first->second.first;
        }
        std::erase_if(byPosition,
                      [&](const auto& each) { return each.first.empty() || 3 * each.second.first < 2 * hosts.size(); });
        for (const auto& [position, usual] : byPosition) {
            const GroupIndex rail = railed ? usual.second->rail : noGroup;
            std::map<NodeIndex, std::vector<const CabledHost*>> byLeaf;
            for (const CabledHost& host : hosts) {
                // One with as many adapters only numbers them otherwise.
                if (host.adapters.size() < byPosition.size() &&
                    std::ranges::count(host.adapters, position, &CabledAdapter::position) == 0)
                    byLeaf[homeOf(host)].push_back(&host);
            }
            for (const auto& [home, lacking] : byLeaf) {
                const bool absentLeaf = rail != noGroup && !leafOf(*lacking.front(), rail) && lacking.size() > 1 &&
                                        lacking.size() == hostsOnLeaf[home];
                addLacking(lacking, {.device = std::string(usual.second->device),
                                     .rail = rail,
                                     .besideAbsentLeaf = absentLeaf ? std::optional(home) : std::nullopt});
            }
        }
    }

    void addLacking(const std::vector<const CabledHost*>& hosts, LackingHosts what)
    {
        if (what.besideAbsentLeaf) {
            for (const CabledHost* host : hosts)
                what.hosts.push_back(host->index);
            m_lacking.push_back(std::move(what));
            return;
        }
        for (const CabledHost* host : hosts) {
            const auto leaf = leafOf(*host, what.rail);
            const PortIndex usual = leaf ? usualPortOn(*leaf, *host) : noPort;
            const PortIndex holder = usual == noPort ? noPort : peerOf(usual);
            // The adapter is there, and has yet to be given its host's name.
            if (holder != noPort && hasFactoryName(m_topology.nodeOf(holder)))
                continue;
            what.hosts = {host->index};
            what.vacant = usual != noPort && !m_topology.port(usual).linked() ? usual : noPort;
            m_lacking.push_back(what);
        }
    }

    const Topology& m_topology;
    const Structure& m_structure;
    std::map<std::string, GroupIndex> m_railAt;
    /// By pod and rail.
    std::map<std::pair<GroupIndex, GroupIndex>, NodeIndex> m_leafAt;
    std::vector<MisplacedAdapter> m_misplaced;
    std::vector<LackingHosts> m_lacking;
};

} // namespace

HostCabling surveyHostCabling(const Topology& topology)
{
    const std::vector<Host>& hosts = structureOf(topology).hosts;
    if (std::ranges::all_of(hosts, [](const Host& host) { return host.adapters.size() == 1; }))
        return {};
    return HostSurvey(topology).survey();
}

PortIndex cabledPortOf(const Topology& topology, NodeIndex adapter)
{
    for (const PortIndex port : topology.node(adapter).ports) {
        if (port != noPort && topology.port(port).peer != noPort &&
            topology.nodeOf(topology.port(port).peer).isSwitch())
            return port;
    }
    return noPort;
}

} // namespace ibscope
