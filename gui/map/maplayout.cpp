// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/maplayout.h"

#include "base/naturalorder.h"
#include "gui/core/text/format.h"
#include "gui/map/graph.h"

#include <bit>
#include <cmath>
#include <map>
#include <set>

namespace ibscope {
namespace {

class LayoutBuilder {
public:
    explicit LayoutBuilder(MapLayout& layout)
        : m_layout(layout), m_topology(*layout.topology), m_structure(structureOf(m_topology))
    {
    }

    void build()
    {
        addBoxes();
        addLiveCables();
        addDeadCables();
        std::set<std::pair<std::uint8_t, std::uint8_t>> joined;
        for (const MapBundle& bundle : m_layout.bundles)
            joined.emplace(m_layout.boxes[bundle.from].tier, m_layout.boxes[bundle.to].tier);
        m_layout.joinedTiers.assign(joined.begin(), joined.end());
        m_layout.isTree = looksLikeTree();
        if (m_layout.isTree)
            addBands();
        else
            m_layout.meshPlaces = placeMesh(adjacency());
    }

private:
    struct Member {
        NodePlace place;
        MapBox box;

        /// A chip belongs with its chassis, even if it is in a pod too.
        auto groupKey() const { return std::pair(place.chassis, place.chassis == noGroup ? place.pod : noGroup); }
    };

    bool isInScope(PortIndex port) const { return !m_layout.scope || m_layout.scope->hasPort(port); }
    BoxIndex boxAt(PortIndex port) const { return m_layout.boxOfNode[m_topology.port(port).node]; }

    void addBoxes()
    {
        for (NodeIndex node = 0; node < m_topology.nodes().size(); ++node) {
            if (!m_topology.node(node).present || m_structure.tiers.home[node] != node ||
                (m_layout.scope && !m_layout.scope->hasNode(node)))
                continue;
            const auto tier = std::max<std::uint8_t>(m_structure.tiers.tier[node], 1);
            m_members.push_back({m_structure.nodes[node], {node, nodeText(m_topology, node), {}, tier}});
            ++(m_topology.node(node).isSwitch() ? m_layout.switchCount : m_layout.hostCount);
        }
        for (const AbsentSwitch& absent : m_layout.gaps.switches) {
            m_members.push_back({{absent.label.toStdString(), noGroup, absent.chassis, absent.pod, absent.rail},
                                 {absent.node, absent.label, {}, absent.tier, noGroup, &absent}});
        }
        const auto rank = [](const Member& member) {
            return std::tuple(member.groupKey(), -int(member.box.tier), member.place.rail);
        };
        std::ranges::stable_sort(m_members, [&rank](const Member& one, const Member& other) {
            return rank(one) != rank(other) ? rank(one) < rank(other)
                                            : naturallyLess(one.place.shortName, other.place.shortName);
        });
        m_layout.boxOfNode.assign(m_topology.nodes().size(), noBox);
        for (Member& member : m_members) {
            if (member.box.node)
                m_layout.boxOfNode[*member.box.node] = BoxIndex(m_layout.boxes.size());
            member.box.label = member.box.name;
            m_layout.highestTier = std::max(m_layout.highestTier, member.box.tier);
            m_layout.boxes.push_back(member.box);
        }
    }

    bool comesFirst(BoxIndex one, BoxIndex other) const
    {
        return std::pair(m_layout.boxes[one].tier, one) < std::pair(m_layout.boxes[other].tier, other);
    }

    void addLiveCables()
    {
        for (BoxIndex index = 0; index < m_layout.boxes.size(); ++index) {
            MapBox& box = m_layout.boxes[index];
            if (box.absent)
                continue;
            std::map<BoxIndex, std::vector<PortIndex>> byPeer;
            for (const PortIndex port : m_topology.node(*box.node).ports) {
                if (port == noPort || !isInScope(port))
                    continue;
                const PortIndex peer = m_topology.port(port).peer;
                if (peer == noPort) {
                    if (m_topology.port(port).linked())
                        box.hostPorts.push_back(port);
                    continue;
                }
                const NodeIndex other = m_topology.port(peer).node;
                BoxIndex& otherBox = m_layout.boxOfNode[other];
                if (m_structure.tiers.home[other] == other) {
                    if (otherBox != noBox && (comesFirst(index, otherBox) || (otherBox == index && port < peer)))
                        byPeer[otherBox].push_back(port);
                    continue;
                }
                const bool isHost = !isInternalLink(m_topology, port);
                if (isHost)
                    box.hostPorts.push_back(port);
                if (otherBox == noBox) {
                    otherBox = index;
                    m_layout.hostCount += isHost ? 1 : 0;
                }
            }
            for (auto& [other, ports] : byPeer)
                m_layout.bundles.push_back({index, other, std::move(ports)});
        }
    }

    void addDeadCables()
    {
        std::map<std::pair<BoxIndex, BoxIndex>, MapBundle> bundles;
        const auto add = [&](PortIndex port, PortIndex farEnd, BoxIndex far) {
            BoxIndex near = boxAt(port);
            if (comesFirst(far, near)) {
                std::swap(near, far);
                if (farEnd != noPort)
                    std::swap(port, farEnd);
            }
            MapBundle& bundle = bundles.try_emplace({near, far}, MapBundle{near, far, {}, true}).first->second;
            bundle.ports.push_back(port);
            bundle.farEnds.push_back(farEnd);
        };
        for (const auto& [port, farEnd] : m_layout.gaps.cables) {
            const BoxIndex far = farEnd == noPort ? noBox : boxAt(farEnd);
            if (boxAt(port) != noBox && far != noBox) {
                add(port, farEnd, far);
            } else if (const PortIndex shown = far == noBox ? port : farEnd; boxAt(shown) != noBox) {
                std::vector<PortIndex>& ports = m_layout.boxes[boxAt(shown)].hostPorts;
                const auto numberOf = [this](PortIndex each) { return m_topology.port(each).number; };
                ports.insert(std::ranges::upper_bound(ports, numberOf(shown), {}, numberOf), shown);
            }
        }
        for (BoxIndex index = 0; index < m_layout.boxes.size(); ++index) {
            const AbsentSwitch* absent = m_layout.boxes[index].absent;
            for (std::size_t each = 0; absent && each < absent->vacantPorts.size(); ++each) {
                if (boxAt(absent->vacantPorts[each]) != noBox)
                    add(absent->vacantPorts[each], noPort, index);
            }
        }
        for (auto& [ends, bundle] : bundles)
            m_layout.bundles.push_back(std::move(bundle));
    }

    /// With the dead cables, so that a torus keeps its shape when it loses some.
    Adjacency adjacency() const
    {
        Adjacency graph(m_layout.boxes.size());
        for (const MapBundle& bundle : m_layout.bundles) {
            if (bundle.from != bundle.to) {
                graph[bundle.from].push_back(bundle.to);
                graph[bundle.to].push_back(bundle.from);
            }
        }
        for (auto& neighbours : graph) {
            std::ranges::sort(neighbours);
            neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
        }
        return graph;
    }

    bool looksLikeTree() const
    {
        constexpr std::uint8_t mostTiers = 5;
        const auto betweenLeaves = std::size_t(std::ranges::count_if(m_layout.bundles, [this](const MapBundle& bundle) {
            return !bundle.dead && bundle.from != bundle.to && m_layout.boxes[bundle.to].tier == 1;
        }));
        return m_layout.highestTier <= mostTiers &&
               (betweenLeaves <= 2 || betweenLeaves * 4 <= m_layout.bundles.size());
    }

    void addBands()
    {
        std::map<std::uint8_t, MapBand, std::greater<>> bands;
        for (BoxIndex first = 0, end = 0; first < m_members.size(); first = end) {
            const auto [chassis, pod] = m_members[first].groupKey();
            std::vector<BoxIndex> members;
            for (; end < m_members.size() && m_members[end].groupKey() == std::pair(chassis, pod); ++end)
                members.push_back(end);
            const std::uint8_t lowest = m_layout.boxes[members.back()].tier;
            if (chassis != noGroup) {
                // Above the leaves, even where it has hosts of its own.
                const auto tier = std::max(lowest, std::min<std::uint8_t>(m_layout.boxes[first].tier, 2));
                bands[tier].groups.push_back(addChassis(m_structure.chassis[chassis], members));
            } else if (pod != noGroup) {
                bands[lowest].groups.push_back(addGroup(toQString(m_structure.pods[pod].name), members));
            } else {
                for (const BoxIndex box : members)
                    bands[m_layout.boxes[box].tier].boxes.push_back(box);
            }
        }
        for (auto& [tier, band] : bands) {
            band.title = tiersIn(band);
            groupRuns(band, tier);
            m_layout.bands.push_back(std::move(band));
        }
    }

    QString tiersIn(const MapBand& band) const
    {
        std::set<std::uint8_t, std::greater<>> tiers;
        for (const BoxIndex box : band.boxes)
            tiers.insert(m_layout.boxes[box].tier);
        for (const GroupIndex group : band.groups) {
            for (const std::vector<BoxIndex>& row : m_layout.groups[group].rows)
                tiers.insert(m_layout.boxes[row.front()].tier);
        }
        QStringList titles;
        for (const std::uint8_t tier : tiers)
            titles << tierTitle(tier, m_layout.highestTier);
        return titles.join(QStringLiteral(" / "));
    }

    GroupIndex addChassis(const Chassis& chassis, std::span<const BoxIndex> chips)
    {
        const QString name = toQString(chassis.name);
        for (const BoxIndex chip : chips) {
            if (QString& label = m_layout.boxes[chip].label; label.startsWith(name + u' '))
                label.remove(0, name.size() + 1);
        }
        const GroupIndex group = addGroup(name, chips);
        m_layout.groups[group].caption = toQString(chassis.model);
        m_layout.groups[group].isChassis = true;
        return group;
    }

    /// More switches than this in one tier could not all show their names.
    void groupRuns(MapBand& band, std::uint8_t tier)
    {
        const std::size_t count = band.boxes.size();
        if (count <= (tier == 1 ? 96 : 48))
            return;
        const std::size_t length = std::bit_ceil(std::size_t(std::sqrt(double(count))));
        for (std::size_t first = 0; first < count; first += length) {
            const auto run = std::span(band.boxes).subspan(first, std::min(length, count - first));
            band.groups.push_back(
                addGroup(rangeText(m_layout.boxes[run.front()].name, m_layout.boxes[run.back()].name), run));
        }
        band.boxes.clear();
    }

    /// "gpu001…016" where only the last number differs.
    static QString rangeText(const QString& first, const QString& last)
    {
        if (first == last)
            return first;
        const auto stemOf = [](QStringView name) {
            while (!name.isEmpty() && name.back().isDigit())
                name.chop(1);
            return name;
        };
        const QStringView stem = stemOf(last);
        if (stem == stemOf(first) && stem.size() < std::min(first.size(), last.size()))
            return first + u'…' + last.sliced(stem.size());
        return first + QStringLiteral(" … ") + last;
    }

    GroupIndex addGroup(const QString& name, std::span<const BoxIndex> members)
    {
        MapGroup group{name};
        std::set<GroupIndex> hosts;
        for (const BoxIndex index : members) {
            MapBox& box = m_layout.boxes[index];
            box.group = GroupIndex(m_layout.groups.size());
            if (group.rows.empty() || m_layout.boxes[group.rows.back().front()].tier != box.tier)
                group.rows.emplace_back();
            group.rows.back().push_back(index);
            for (const PortIndex port : box.hostPorts) {
                if (const PortIndex peer = m_topology.port(port).peer; peer != noPort)
                    hosts.insert(m_structure.nodes[m_topology.port(peer).node].host);
            }
        }
        hosts.erase(noGroup);
        if (!hosts.empty()) {
            const QString first = toQString(m_structure.hosts[*hosts.begin()].name);
            group.caption = rangeText(first, toQString(m_structure.hosts[*hosts.rbegin()].name));
            const auto isUnnamed = [this](BoxIndex box) {
                const std::optional<NodeIndex> node = m_layout.boxes[box].node;
                return m_members[box].place.chassis == noGroup && (!node || hasFactoryName(m_topology.node(*node)));
            };
            if (std::ranges::all_of(members, isUnnamed))
                group.firstHost = first;
        }
        m_layout.groups.push_back(std::move(group));
        return GroupIndex(m_layout.groups.size() - 1);
    }

    MapLayout& m_layout;
    const Topology& m_topology;
    const Structure& m_structure;
    /// By box.
    std::vector<Member> m_members;
};

} // namespace

BoxIndex MapLayout::boxOfPort(PortIndex port) const
{
    if (port >= topology->ports().size())
        return noBox;
    if (!gaps.switches.empty() && !topology->port(port).linked()) {
        const auto missing = std::ranges::find_if(boxes, [port](const MapBox& box) {
            return box.absent && std::ranges::count(box.absent->vacantPorts, port) > 0;
        });
        if (missing != boxes.end())
            return BoxIndex(missing - boxes.begin());
    }
    const PortIndex peer = topology->port(port).peer;
    const bool underPeer = peer != noPort && !topology->nodeOf(port).isSwitch() && topology->nodeOf(peer).isSwitch();
    return boxOfNode[topology->port(underPeer ? peer : port).node];
}

MapLayoutPtr layOutMap(const TopologyPtr& topology, const ScopePtr& scope, FabricGaps gaps)
{
    auto layout = std::make_shared<MapLayout>(MapLayout{topology, scope, std::move(gaps)});
    LayoutBuilder(*layout).build();
    return layout;
}

} // namespace ibscope
