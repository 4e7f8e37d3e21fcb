// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mapscene.h"

#include <bit>
#include <cmath>
#include <map>

namespace ibscope {
namespace {

constexpr double namedHostWidth = 96;

bool isAmong(const std::vector<std::uint32_t>& sorted, std::uint32_t value)
{
    return std::ranges::binary_search(sorted, value);
}

QPolygonF bentPath(QPointF from, QPointF to, QPointF bulge)
{
    constexpr int pieces = 14;
    QPolygonF path;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = double(piece) / pieces;
        path << from + (to - from) * share + bulge * (4 * share * (1 - share));
    }
    return path;
}

class SceneComposer {
    using Mark = MapScene::Mark;

public:
    SceneComposer(MapScene& scene, const MapMarks& marks, int textHeight)
        : m_scene(scene),
          m_layout(*scene.values->layout),
          m_topology(*m_layout.topology),
          m_marks(marks),
          m_row(textHeight + 2),
          m_view(mapAreaOf(m_layout, scene.size))
    {
        for (const MapBox& box : m_layout.boxes) {
            m_cards.push_back(cardOf(box));
            m_mostHosts[box.tier] = std::max(m_mostHosts[box.tier], box.hostPorts.size());
        }
        for (const NodeIndex node : marks.nodes) {
            if (node < m_topology.nodes().size() && m_topology.node(node).isSwitch())
                m_focused = true;
        }
        m_focused = m_focused || !marks.route.empty();
    }

    void compose()
    {
        for (std::uint32_t box = 0; box < m_layout.boxes.size(); ++box) {
            if (isInView(box))
                addCard(box);
        }
        addStrokes();
    }

private:
    QSizeF roomOf(const MapBox& box) const
    {
        return {box.room.width() * m_scene.transform.m11(), box.room.height() * m_scene.transform.m22()};
    }

    /// Narrow cards in a tree stand upright, to keep their names.
    QRectF cardOf(const MapBox& box) const
    {
        const QSizeF room = roomOf(box);
        const QPointF centre = m_scene.transform.map(box.centre);
        if (!m_layout.isTree) {
            const double height = std::min(room.height() * 0.5, m_row + 2);
            return {centre - QPointF(room.width() * 0.35, height / 2), QSizeF(room.width() * 0.7, height)};
        }
        const bool upright = room.width() < 4.2 * m_row && room.width() >= m_row - 5;
        const double width = upright ? std::min(room.width() - 1, m_row + 2) : std::min(room.width() * 0.92, 190.0);
        const double height = upright ? m_view.height() * (m_layout.highestTier > 2 ? 0.15 : 0.2) : m_row + 6;
        return {centre - QPointF(width, height) / 2, QSizeF(width, height)};
    }

    QRectF hostAreaOf(std::uint32_t index) const
    {
        const MapBox& box = m_layout.boxes[index];
        const QRectF& card = m_cards[index];
        const QSizeF room = roomOf(box);
        if (!m_layout.isTree)
            return {card.bottomLeft(), QSizeF(card.width(), room.height() * 0.7 - card.height())};
        const double width = box.tier == 1 ? std::min(room.width() * 0.92, 900.0) : card.width();
        return {card.center().x() - width / 2, card.bottom() + 3, width,
                std::max(room.height() - card.height() / 2 - 8, 8.0)};
    }

    bool isInView(std::uint32_t box) const { return (m_cards[box] | hostAreaOf(box)).intersects(m_view); }

    bool isChosen(PortIndex port) const
    {
        const PortIndex peer = m_topology.port(port).peer;
        return isAmong(m_marks.ports, port) || isAmong(m_marks.ports, peer) || isAmong(m_marks.route, port) ||
               isAmong(m_marks.route, peer);
    }

    Mark markOfNode(NodeIndex node) const
    {
        return isAmong(m_marks.nodes, node) ? Mark::Chosen : isAmong(m_marks.matches, node) ? Mark::Near : Mark::None;
    }

    Mark markOfHost(PortIndex port) const
    {
        return isChosen(port) ? Mark::Chosen : markOfNode(m_topology.port(m_topology.port(port).peer).node);
    }

    void addCard(std::uint32_t index)
    {
        const MapBox& box = m_layout.boxes[index];
        MapScene::Card card{&box, m_cards[index], {}, m_scene.values->hosts[index], markOfNode(box.node)};
        const QRectF area = hostAreaOf(index);
        if (!box.hostPorts.empty() && !unfoldHosts(box, area)) {
            card.folded = QRectF(area.topLeft(), QSizeF(area.width(), std::min(area.height(), m_row + 4)));
            card.holdsMarkedHost =
                std::ranges::any_of(box.hostPorts, [this](PortIndex port) { return markOfHost(port) != Mark::None; });
        }
        m_scene.cards.push_back(card);
    }

    /// As a list of names where that fits, else as squares. False if not even those fit.
    bool unfoldHosts(const MapBox& box, QRectF area)
    {
        const double count = double(m_mostHosts[box.tier]);
        double columns = std::ceil(count / std::max(std::floor(area.height() / m_row), 0.01));
        QSizeF cell(std::min(area.width() / columns, 220.0), m_row);
        const bool named = cell.width() >= namedHostWidth && area.height() >= m_row;
        for (double side = 16; !named; --side) {
            if (side < 7)
                return false;
            columns = std::min(std::floor(area.width() / side), count);
            cell = {side, side};
            if (columns >= 1 && std::ceil(count / columns) * side <= area.height())
                break;
        }
        const auto rows = std::size_t(std::ceil(count / columns));
        const double own = double(box.hostPorts.size());
        columns = named ? std::ceil(own / double(rows)) : std::min(columns, own);
        const double left = area.center().x() - columns * cell.width() / 2;
        for (std::size_t index = 0; index < box.hostPorts.size(); ++index) {
            const PortIndex port = box.hostPorts[index];
            const std::size_t column = named ? index / rows : index % std::size_t(columns);
            const std::size_t row = named ? index % rows : index / std::size_t(columns);
            const QPointF corner(std::round(left + double(column) * cell.width()),
                                 std::round(area.top() + 1 + double(row) * cell.height()));
            m_scene.hosts.push_back({port, QRectF(corner, cell - QSizeF(named ? 3 : 2, 2)),
                                     m_scene.values->links.ofLink(port), named, markOfHost(port)});
        }
        return true;
    }

    Mark markOfBundle(const MapBundle& bundle) const
    {
        if ((!m_marks.ports.empty() || !m_marks.route.empty()) &&
            std::ranges::any_of(bundle.ports, [this](PortIndex port) { return isChosen(port); }))
            return Mark::Chosen;
        if (isAmong(m_marks.nodes, m_layout.boxes[bundle.from].node) ||
            isAmong(m_marks.nodes, m_layout.boxes[bundle.to].node))
            return Mark::Near;
        return m_focused ? Mark::Faded : Mark::None;
    }

    /// The run of neighbours in a pod that share one line with the box: the x of its middle.
    double runCentre(std::uint32_t index) const
    {
        constexpr double narrowestRun = 44;
        const MapBox& box = m_layout.boxes[index];
        const double pitch = roomOf(box).width();
        const auto length = std::bit_ceil(std::uint32_t(std::ceil(narrowestRun / pitch)));
        const std::uint32_t first = box.placeInPod / length * length;
        const std::uint32_t last = std::min(first + length, box.podSize) - 1;
        return m_cards[index].center().x() + ((first + last) / 2.0 - box.placeInPod) * pitch;
    }

    QPolygonF pathBetween(std::uint32_t from, std::uint32_t to, double fromX, double toX) const
    {
        const QRectF& one = m_cards[from];
        const QRectF& other = m_cards[to];
        if (from == to) {
            const QPointF reach(std::min(one.width() / 4, 12.0), 0);
            return bentPath(QPointF(fromX, one.top()) - reach, QPointF(fromX, one.top()) + reach, {0, -14});
        }
        if (!m_layout.isTree)
            return meshPath(m_layout.boxes[from], m_layout.boxes[to]);
        if (m_layout.boxes[from].tier == m_layout.boxes[to].tier) {
            const double rise = std::min({std::abs(toX - fromX) * 0.2 + 8, one.top() - m_view.top() - 2, 90.0});
            return bentPath({fromX, one.top()}, {toX, other.top()}, {0, -rise});
        }
        const bool rising = one.top() > other.top();
        return QPolygonF(
            {QPointF(fromX, rising ? one.top() : one.bottom()), QPointF(toX, rising ? other.bottom() : other.top())});
    }

    /// A link along a row or a column bends, or it would pass for links to the boxes on its way.
    QPolygonF meshPath(const MapBox& one, const MapBox& other) const
    {
        const QPointF from = m_scene.transform.map(one.centre);
        const QPointF to = m_scene.transform.map(other.centre);
        const QSizeF room = roomOf(one);
        const double across = std::abs(to.x() - from.x()) / room.width();
        const double down = std::abs(to.y() - from.y()) / room.height();
        if (down < 0.01 && across > 1.9)
            return bentPath(from, to, {0, -room.height() * 0.5});
        if (across < 0.01 && down > 1.9)
            return bentPath(from, to, {-room.width() * 0.5, 0});
        return QPolygonF({from, to});
    }

    void addStrokes()
    {
        constexpr std::size_t mostSeparateLines = 1500;
        std::vector<bool> inView(m_layout.boxes.size());
        for (std::uint32_t box = 0; box < m_layout.boxes.size(); ++box)
            inView[box] = isInView(box);
        const auto touchesView = [&](const MapBundle& bundle) { return inView[bundle.from] || inView[bundle.to]; };
        const bool merging =
            m_layout.isTree && std::size_t(std::ranges::count_if(m_layout.bundles, touchesView)) > mostSeparateLines;
        std::map<std::tuple<int, int, long, long>, std::size_t> merged;
        for (std::size_t index = 0; index < m_layout.bundles.size(); ++index) {
            const MapBundle& bundle = m_layout.bundles[index];
            const Mark mark = markOfBundle(bundle);
            if (!touchesView(bundle) && mark < Mark::Near)
                continue;
            const bool merges = merging && mark < Mark::Near;
            const double fromX = merges ? runCentre(bundle.from) : m_cards[bundle.from].center().x();
            const double toX = merges ? runCentre(bundle.to) : m_cards[bundle.to].center().x();
            const std::tuple key(m_layout.boxes[bundle.from].tier, m_layout.boxes[bundle.to].tier,
                                 std::lround(fromX + 0.123), std::lround(toX + 0.123));
            const std::size_t place =
                merges ? merged.try_emplace(key, m_scene.strokes.size()).first->second : m_scene.strokes.size();
            if (place == m_scene.strokes.size())
                m_scene.strokes.push_back({pathBetween(bundle.from, bundle.to, fromX, toX), {}, 0, &bundle, mark});
            else
                m_scene.strokes[place].bundle = nullptr;
            m_scene.strokes[place].worst.include(m_scene.values->bundles[index]);
            m_scene.strokes[place].cables += std::uint32_t(bundle.ports.size());
        }
        std::ranges::sort(m_scene.strokes, {}, [](const MapScene::Stroke& stroke) {
            return std::tuple(stroke.mark, std::abs(stroke.worst.shownLevel().value_or(1e-30)), stroke.worst.value,
                              stroke.worst.port);
        });
    }

    MapScene& m_scene;
    const MapLayout& m_layout;
    const Topology& m_topology;
    const MapMarks& m_marks;
    double m_row;
    QRectF m_view;
    std::vector<QRectF> m_cards;
    /// By tier. Its switches all unfold at one zoom, or a row would look uneven for no reason.
    std::map<std::uint8_t, std::size_t> m_mostHosts;
    bool m_focused = false;
};

} // namespace

QRectF mapAreaOf(const MapLayout& layout, QSize size)
{
    constexpr int legendHeight = 26;
    const int tierNames = layout.isTree ? 24 : 0;
    return {QPointF(tierNames, 0),
            QSizeF(std::max(size.width() - tierNames - 4, 1), std::max(size.height() - legendHeight, 1))};
}

QTransform MapCamera::transform(const MapLayout& layout, QSize size) const
{
    const QRectF area = mapAreaOf(layout, size);
    QSizeF scale = area.size();
    if (!layout.isTree) {
        // Stretched to fill the view, but only as far as suits boxes with names in them.
        const double roomShape = layout.leastRoom.width() / layout.leastRoom.height();
        scale = scale.boundedTo({scale.height() * 2.4 / roomShape, scale.width() * roomShape / 0.6});
    }
    return QTransform::fromTranslate(area.center().x(), area.center().y())
        .scale(scale.width() * zoom, scale.height() * (layout.isTree ? 1 : zoom))
        .translate(-centre.x(), -centre.y());
}

MapCamera MapCamera::confined(const MapLayout& layout, QSize size) const
{
    constexpr double widestRoom = 900;
    const QTransform whole = MapCamera().transform(layout, size);
    MapCamera camera{std::clamp(zoom, 1.0, std::max(widestRoom / (layout.leastRoom.width() * whole.m11()), 1.0))};
    const QTransform zoomed = camera.transform(layout, size);
    const QSizeF area = mapAreaOf(layout, size).size();
    const double halfWidth = std::min(area.width() / zoomed.m11() / 2, 0.5);
    const double halfHeight = std::min(area.height() / zoomed.m22() / 2, 0.5);
    camera.centre = {std::clamp(centre.x(), halfWidth, 1 - halfWidth),
                     std::clamp(centre.y(), halfHeight, 1 - halfHeight)};
    return camera;
}

MapValuesPtr valuesOf(MapLayoutPtr layout, LinkValues links)
{
    auto values = std::make_shared<MapValues>(MapValues{std::move(layout), std::move(links)});
    const auto worstOf = [&values](const std::vector<PortIndex>& ports) {
        WorstPort worst;
        for (const PortIndex port : ports)
            worst.include(values->links.ofLink(port));
        return worst;
    };
    for (const MapBundle& bundle : values->layout->bundles)
        values->bundles.push_back(worstOf(bundle.ports));
    for (const MapBox& box : values->layout->boxes)
        values->hosts.push_back(worstOf(box.hostPorts));
    return values;
}

MapScenePtr composeScene(MapValuesPtr values, const MapCamera& camera, QSize size, const MapMarks& marks,
                         int textHeight)
{
    auto scene = std::make_shared<MapScene>();
    scene->values = std::move(values);
    scene->size = size;
    scene->transform = camera.transform(*scene->values->layout, size);
    SceneComposer(*scene, marks, textHeight).compose();
    return scene;
}

} // namespace ibscope
