// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/maplayout.h"

#include "base/naturalorder.h"
#include "fabric/nodenames.h"
#include "fabric/structure/structure.h"
#include "files/search/nodesearch.h"
#include "gui/core/text/format.h"
#include "gui/map/graph.h"

#include <QHash>
#include <QPolygonF>
#include <QRectF>

#include <map>

namespace ibscope {
namespace {

QString shortSwitchName(std::string_view name)
{
    const std::string managed = parseSwitchName(name).name;
    return toQString(trimmed(managed.empty() ? name : managed));
}

void addBoxes(MapLayout& layout, const Tiers& tiers)
{
    const Topology& topology = *layout.topology;
    std::vector<NodeIndex> nodes;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        if (topology.node(index).present && tiers.home[index] == index &&
            (!layout.scope || layout.scope->hasNode(index)))
            nodes.push_back(index);
    }
    std::ranges::sort(nodes, [&topology](NodeIndex first, NodeIndex second) {
        const Node& one = topology.node(first);
        const Node& other = topology.node(second);
        return one.name != other.name ? naturallyLess(one.name, other.name) : one.guid < other.guid;
    });
    layout.boxOfNode.assign(topology.nodes().size(), MapLayout::noBox);
    QHash<QString, int> uses;
    for (const NodeIndex node : nodes) {
        layout.boxOfNode[node] = std::uint32_t(layout.boxes.size());
        layout.boxes.push_back(
            {node, shortSwitchName(topology.node(node).name), std::max<std::uint8_t>(tiers.tier[node], 1)});
        layout.highestTier = std::max(layout.highestTier, layout.boxes.back().tier);
        ++(topology.node(node).isSwitch() ? layout.switchCount : layout.hostCount);
        ++uses[layout.boxes.back().label];
    }
    for (MapBox& box : layout.boxes) {
        if (uses[box.label] > 1)
            box.label = labelWithGuid(box.label, topology.node(box.node).guid);
    }
}

void addCables(MapLayout& layout, const Tiers& tiers)
{
    const Topology& topology = *layout.topology;
    for (std::uint32_t index = 0; index < layout.boxes.size(); ++index) {
        std::map<std::uint32_t, std::vector<PortIndex>> byPeer;
        for (const PortIndex port : topology.node(layout.boxes[index].node).ports) {
            const PortIndex peer = port == noPort ? noPort : topology.port(port).peer;
            if (peer == noPort || (layout.scope && !layout.scope->hasPort(port)))
                continue;
            const NodeIndex other = topology.port(peer).node;
            std::uint32_t& otherBox = layout.boxOfNode[other];
            if (tiers.home[other] == other) {
                if (otherBox != MapLayout::noBox && (otherBox > index || (otherBox == index && port < peer)))
                    byPeer[otherBox].push_back(port);
                continue;
            }
            const bool isHost = !isInternalLink(topology, port);
            if (isHost)
                layout.boxes[index].hostPorts.push_back(port);
            if (otherBox == MapLayout::noBox) {
                otherBox = index;
                layout.hostCount += isHost ? 1 : 0;
            }
        }
        for (auto& [other, ports] : byPeer)
            layout.bundles.push_back({index, other, std::move(ports)});
    }
}

Adjacency adjacencyOf(const MapLayout& layout)
{
    Adjacency graph(layout.boxes.size());
    for (const MapBundle& bundle : layout.bundles) {
        if (bundle.from != bundle.to) {
            graph[bundle.from].push_back(bundle.to);
            graph[bundle.to].push_back(bundle.from);
        }
    }
    for (auto& neighbours : graph)
        std::ranges::sort(neighbours);
    return graph;
}

bool looksLikeTree(const MapLayout& layout)
{
    constexpr std::uint8_t mostTiers = 5;
    const auto betweenLeaves = std::size_t(std::ranges::count_if(layout.bundles, [&layout](const MapBundle& bundle) {
        return bundle.from != bundle.to && layout.boxes[bundle.from].tier == 1 && layout.boxes[bundle.to].tier == 1;
    }));
    return layout.highestTier <= mostTiers && (betweenLeaves <= 2 || betweenLeaves * 4 <= layout.bundles.size());
}

/// Puts each tier in a row: pods together, and within them by name unless the cabling says better.
class TreePlacer {
public:
    TreePlacer(MapLayout& layout, const Adjacency& graph)
        : m_boxes(layout.boxes),
          m_graph(graph),
          m_highest(layout.highestTier),
          m_rows(m_highest + 1U),
          m_pods(m_highest + 1U)
    {
        for (std::uint32_t box = 0; box < m_boxes.size(); ++box)
            m_rows[m_boxes[box].tier].push_back(box);
        for (unsigned tier = 1; tier <= m_highest; ++tier) {
            m_pods[tier] = componentsOf(graph, [&](std::uint32_t first, std::uint32_t second) {
                return m_boxes[first].tier <= tier && m_boxes[second].tier <= tier;
            });
        }
    }

    void place()
    {
        for (unsigned tier = 1; tier <= m_highest; ++tier)
            arrangeRow(tier, 0);
        for (int sweep = 0; sweep < 2; ++sweep) {
            for (unsigned tier = m_highest; tier-- > 1;)
                arrangeRow(tier, tier + 1);
            for (unsigned tier = 2; tier <= m_highest; ++tier)
                arrangeRow(tier, tier - 1);
        }
    }

private:
    /// `guide` is the tier whose order counts; 0 for none.
    void arrangeRow(unsigned tier, unsigned guide)
    {
        std::map<std::uint32_t, std::pair<double, double>> guidesByPod;
        const auto& pods = m_pods[std::max(tier, guide)];
        for (const std::uint32_t box : m_rows[guide]) {
            guidesByPod[pods[box]].first += m_boxes[box].centre.x();
            ++guidesByPod[pods[box]].second;
        }
        std::vector<std::tuple<std::vector<std::uint32_t>, double, std::uint32_t>> keys;
        for (const std::uint32_t box : m_rows[tier]) {
            std::vector<std::uint32_t> chain;
            for (unsigned level = m_highest; level >= std::max(tier, 2U); --level)
                chain.push_back(m_pods[level][box]);
            double sum = 0;
            double count = 0;
            for (const std::uint32_t other : m_graph[box]) {
                sum += m_boxes[other].tier == guide ? m_boxes[other].centre.x() : 0;
                count += m_boxes[other].tier == guide ? 1 : 0;
            }
            // What is joined to most of its pod stays in name order, so that a lost cable does not move it.
            const auto [podSum, podCount] = guidesByPod[pods[box]];
            const bool pulled = count > 0 && count * 2 <= podCount;
            keys.emplace_back(std::move(chain), pulled ? sum / count : podSum / std::max(podCount, 1.0), box);
        }
        std::ranges::sort(keys);
        for (std::size_t place = 0; place < keys.size(); ++place)
            m_rows[tier][place] = std::get<2>(keys[place]);
        spreadRow(tier);
    }

    void spreadRow(unsigned tier)
    {
        const std::vector<std::uint32_t>& row = m_rows[tier];
        const auto& pods = m_pods[std::min(std::max(tier, 2U), m_highest)];
        std::map<std::uint32_t, std::uint32_t> sizes;
        for (const std::uint32_t box : row)
            m_boxes[box].placeInPod = sizes[pods[box]]++;
        const double gap = sizes.size() > 1 && sizes.size() < row.size() ? 0.08 / double(sizes.size()) : 0;
        const double width = (1 - gap * double(sizes.size())) / double(row.size());
        const double leafLine = m_highest == 1 ? 0.25 : m_highest == 2 ? 0.58 : 0.68;
        const double y = m_highest == 1 ? leafLine : std::lerp(leafLine, 0.11, (tier - 1.0) / (m_highest - 1));
        double x = -gap / 2;
        for (const std::uint32_t index : row) {
            MapBox& box = m_boxes[index];
            x += box.placeInPod == 0 ? gap : 0;
            box.podSize = sizes[pods[index]];
            box.centre = {x + width / 2, y};
            box.room = {width, tier == 1 ? 1 - leafLine : 0.45 * (leafLine - 0.11) / (m_highest - 1)};
            x += width;
        }
    }

    std::vector<MapBox>& m_boxes;
    const Adjacency& m_graph;
    unsigned m_highest;
    std::vector<std::vector<std::uint32_t>> m_rows;
    /// By tier and box: what hangs together without the tiers above.
    std::vector<std::vector<std::uint32_t>> m_pods;
};

void placeBoxesAsMesh(MapLayout& layout, const Adjacency& graph)
{
    const std::vector<QPointF> places = placeMesh(graph);
    const QRectF extent = QPolygonF(QList(places.begin(), places.end())).boundingRect().adjusted(-0.7, -0.7, 0.7, 0.7);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const QPointF place = places[index] - extent.topLeft();
        layout.boxes[index].centre = {place.x() / extent.width(), place.y() / extent.height()};
        layout.boxes[index].room = {1 / extent.width(), 1 / extent.height()};
    }
}

} // namespace

QString labelWithGuid(const QString& name, Guid guid)
{
    return name.section(u' ', 0, 0) + u' ' + toQString(guidEnding(guid));
}

std::uint32_t MapLayout::boxOfPort(PortIndex port) const
{
    if (port >= topology->ports().size())
        return noBox;
    const PortIndex peer = topology->port(port).peer;
    const bool underPeer = peer != noPort && !topology->nodeOf(port).isSwitch() && topology->nodeOf(peer).isSwitch();
    return boxOfNode[topology->port(underPeer ? peer : port).node];
}

MapLayoutPtr layOutMap(const TopologyPtr& topology, const ScopePtr& scope)
{
    auto layout = std::make_shared<MapLayout>();
    layout->topology = topology;
    layout->scope = scope;
    const Tiers& tiers = tiersOf(*topology);
    addBoxes(*layout, tiers);
    addCables(*layout, tiers);
    const Adjacency graph = adjacencyOf(*layout);
    layout->isTree = looksLikeTree(*layout);
    if (layout->isTree)
        TreePlacer(*layout, graph).place();
    else
        placeBoxesAsMesh(*layout, graph);
    for (const MapBox& box : layout->boxes)
        layout->leastRoom = layout->leastRoom.boundedTo(box.room);
    return layout;
}

} // namespace ibscope
