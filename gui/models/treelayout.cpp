// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/treelayout.h"

#include "fabric/structure/structure.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/enclosures.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace ibscope {
namespace {

/// The node that this one is shown under: itself, unless it is an aggregation node on a switch.
NodeIndex treeHomeOf(const Topology& topology, NodeIndex index)
{
    return topology.node(index).isAggregationNode() ? tiersOf(topology).home[index] : index;
}

/// Numbers the sections in the order in which they are listed.
class TreeSections {
    Q_DECLARE_TR_FUNCTIONS(TreeSections)

public:
    TreeSections(const Topology& topology, TreeGrouping grouping)
        : m_topology(topology), m_structure(structureOf(topology)), m_grouping(grouping)
    {
    }

    GroupIndex sectionOf(NodeIndex index) const
    {
        const Node& node = m_topology.node(index);
        if (m_grouping != TreeGrouping::HostAndChassis && !node.present)
            return Gone;
        if (m_grouping == TreeGrouping::Pod || m_grouping == TreeGrouping::Rail) {
            const NodePlace& place = m_structure.nodes[index];
            const GroupIndex group = m_grouping == TreeGrouping::Pod ? place.pod : place.rail;
            return group == noGroup ? Rest : group;
        }
        if (node.isSwitch())
            return m_grouping == TreeGrouping::Tier ? m_structure.tiers.highest - m_structure.tiers.tier[index] : 0;
        if (node.type == NodeType::Router)
            return Routers;
        return enclosureNameOf(m_topology, index).empty() ? OtherAdapters : Hosts;
    }

    QString titleOf(GroupIndex section) const
    {
        if (section >= Hosts) {
            return std::array{tr("Hosts"), tr("Other adapters"), tr("Routers"),
                              m_grouping == TreeGrouping::Pod ? tr("In no pod") : tr("On no rail"),
                              tr("Gone")}[section - Hosts];
        }
        const std::uint8_t highest = m_structure.tiers.highest;
        return m_grouping == TreeGrouping::Tier   ? tierTitle(static_cast<std::uint8_t>(highest - section), highest)
               : m_grouping == TreeGrouping::Pod  ? tr("Pod %1").arg(section + 1)
               : m_grouping == TreeGrouping::Rail ? tr("Rail %1").arg(toQString(m_structure.rails[section].name))
                                                  : tr("Switches");
    }

    QString captionOf(GroupIndex section, std::span<const NodeIndex> nodes) const
    {
        if (m_grouping != TreeGrouping::Pod || section >= Hosts)
            return {};
        std::set<GroupIndex> hosts;
        for (const NodeIndex node : nodes)
            hosts.insert(m_structure.nodes[node].host);
        hosts.erase(noGroup);
        if (hosts.empty())
            return {};
        const QString first = toQString(m_structure.hosts[*hosts.begin()].name);
        return hosts.size() == 1 ? first
                                 : first + QStringLiteral(" … ") + toQString(m_structure.hosts[*hosts.rbegin()].name);
    }

private:
    static constexpr GroupIndex Hosts = noGroup - 5;
    static constexpr GroupIndex OtherAdapters = Hosts + 1;
    static constexpr GroupIndex Routers = Hosts + 2;
    static constexpr GroupIndex Rest = Hosts + 3;
    static constexpr GroupIndex Gone = Hosts + 4;

    const Topology& m_topology;
    const Structure& m_structure;
    TreeGrouping m_grouping;
};

/// Gives the row its place, as the last of `parent`.
TreeLayout::Place appendTreeRow(TreeLayout& layout, std::uint32_t parent, TreeLayout::Row row)
{
    std::vector<TreeLayout::Row>& rows = layout.groups[parent].rows;
    rows.push_back(row);
    return {parent, std::uint32_t(rows.size() - 1)};
}

/// Several nodes of one host or chassis get a row above them.
void fillTreeSection(TreeLayout& layout, const Topology& topology, std::uint32_t section)
{
    const std::vector<NodeIndex> nodes = layout.groups[section].nodes;
    using Name = std::pair<bool, std::string>;
    const auto nameOf = [&](NodeIndex node) {
        return Name(topology.node(node).isSwitch(), enclosureNameOf(topology, node));
    };
    std::map<Name, std::vector<NodeIndex>> enclosures;
    for (const NodeIndex node : nodes) {
        if (Name name = nameOf(node); !name.second.empty())
            enclosures[std::move(name)].push_back(node);
    }
    for (const NodeIndex node : nodes) {
        const auto enclosure = enclosures.find(nameOf(node));
        if (enclosure == enclosures.end() || enclosure->second.size() == 1) {
            layout.nodePlaces[node] = appendTreeRow(layout, section, {false, node});
        } else if (const auto& [name, members] = *enclosure; node == members.front()) {
            const auto group = std::uint32_t(layout.groups.size());
            const QString title = toQString(name.second);
            const TreeLayout::Place place = appendTreeRow(layout, section, {true, group});
            layout.groups.push_back(
                {title, layout.groups[section].key + (name.first ? u'\n' : u'\t') + title, place, {}, members, {}});
            for (const NodeIndex member : members)
                layout.nodePlaces[member] = appendTreeRow(layout, group, {false, member});
        }
    }
}

void placeTreeNodes(TreeLayout& layout, const NameOrder& order, TreeGrouping grouping, const std::vector<bool>& listed)
{
    const TreeSections sections(*order.topology, grouping);
    std::map<GroupIndex, std::vector<NodeIndex>> members;
    for (const NodeType type : {NodeType::Switch, NodeType::Adapter, NodeType::Router}) {
        for (const NodeIndex node : order.nodes) {
            if (listed[node] && order.topology->node(node).type == type)
                members[sections.sectionOf(node)].push_back(node);
        }
    }
    for (auto& [section, nodes] : members) {
        const QString title = sections.titleOf(section);
        const QString caption = sections.captionOf(section, nodes);
        layout.groups.push_back({title, title, {.row = layout.sectionCount++}, {}, std::move(nodes), caption});
    }
    for (std::uint32_t section = 0; section < layout.sectionCount; ++section)
        fillTreeSection(layout, *order.topology, section);
    for (std::uint32_t group = 0; group < layout.groups.size(); ++group)
        layout.groupByKey.insert(layout.groups[group].key, group);
}

void placeTreePorts(TreeLayout& layout, const Topology& topology, NodeIndex node,
                    const std::function<bool(PortIndex)>& wanted)
{
    const auto place = [&](PortIndex port) {
        if (layout.portPlaces[port].parent != TreeLayout::absent)
            return;
        layout.portPlaces[port] = {node, std::uint32_t(layout.children.size()) - layout.firstChild[node]};
        layout.children.push_back(port);
    };
    for (const PortIndex port : std::span(topology.node(node).ports).subspan(1)) {
        if (port == noPort || !wanted(port))
            continue;
        place(port);
        const PortIndex peer = topology.port(port).peer;
        if (peer != noPort && topology.port(peer).node != node &&
            treeHomeOf(topology, topology.port(peer).node) == node)
            place(peer);
    }
}

} // namespace

TreeLayout layOutTree(const NameOrder& order, TreeGrouping grouping, const Scope* scope, const SearchMatches* matches)
{
    const Topology& topology = *order.topology;
    std::vector<bool> listed(topology.nodes().size());
    for (const NodeIndex node : matches ? matches->nodes : order.nodes) {
        if (!scope || scope->hasNode(node))
            listed[treeHomeOf(topology, node)] = true;
    }

    TreeLayout layout;
    layout.nodePlaces.resize(topology.nodes().size());
    layout.portPlaces.resize(topology.ports().size());
    placeTreeNodes(layout, order, grouping, listed);
    const std::function wanted = [&](PortIndex port) {
        return (!scope || scope->hasPort(port)) && (!matches || matches->covers(port));
    };
    for (NodeIndex node = 0; node < listed.size(); ++node) {
        layout.firstChild.push_back(static_cast<std::uint32_t>(layout.children.size()));
        if (listed[node])
            placeTreePorts(layout, topology, node, wanted);
    }
    layout.firstChild.push_back(static_cast<std::uint32_t>(layout.children.size()));
    return layout;
}

} // namespace ibscope
