// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mapscene.h"

#include "gui/core/text/format.h"

#include <cmath>
#include <map>

namespace ibscope {
namespace {

bool isAmong(const std::vector<std::uint32_t>& sorted, std::uint32_t value)
{
    return std::ranges::binary_search(sorted, value);
}

bool isCableChosen(const MapMarks& marks, PortIndex port, PortIndex farEnd)
{
    return isAmong(marks.ports, port) || isAmong(marks.ports, farEnd) || isAmong(marks.route, port) ||
           isAmong(marks.route, farEnd);
}

MapMark markOfNode(const MapMarks& marks, NodeIndex node)
{
    return isAmong(marks.nodes, node) ? MapMark::Chosen : isAmong(marks.matches, node) ? MapMark::Near : MapMark::None;
}

class SceneComposer {
    using Mark = MapMark;

public:
    SceneComposer(MapScene& scene, const MapMarks& marks)
        : m_scene(scene),
          m_plan(*scene.plan),
          m_layout(*m_plan.layout),
          m_topology(*m_layout.topology),
          m_marks(marks),
          m_row(m_plan.type.row),
          m_cards(m_layout.boxes.size())
    {
        for (const MapBox& box : m_layout.boxes)
            m_mostHosts[box.tier] = std::max(m_mostHosts[box.tier], box.hostPorts.size());
    }

    void compose()
    {
        for (std::size_t band = 0; band < m_layout.bands.size(); ++band)
            addBand(band);
        for (GroupIndex group = 0; group < m_layout.groups.size(); ++group) {
            if (isOpen(m_plan, group, m_scene.camera, m_marks))
                addFrame(group);
            else
                addFoldedGroup(group);
        }
        for (BoxIndex box = 0; box < m_layout.boxes.size(); ++box) {
            if (m_cards[box].isNull())
                addBox(box);
        }
        composeStrokes(m_scene, m_marks, m_cards);
    }

private:
    QRectF inPixels(const QRectF& onMap) const { return m_scene.transform.mapRect(onMap); }

    /// A title stays in view for as long as what it names does.
    QRectF titleAreaIn(const QRectF& area, const QString& title) const
    {
        const QRectF seen = area & m_plan.area;
        return {seen.topLeft(), QSizeF(std::min(seen.width(), m_plan.type.cardWidth(title, false) + m_row), m_row + 2)};
    }

    void addBand(std::size_t index)
    {
        const QRectF area = inPixels(m_plan.blocks[index].area);
        if (!area.intersects(m_plan.area))
            return;
        const QString& title = m_layout.bands[index].title;
        m_scene.frames.push_back({noGroup, title, m_plan.blocks[index].wrapped ? area : QRectF(),
                                  titleAreaIn(area.adjusted(0, -m_row - 3, 0, 0), title)});
    }

    QString titleFor(const MapGroup& group, double width) const
    {
        const auto fits = [&](const QString& text) { return double(text.size() + 1) * m_plan.type.digit < width; };
        if (const QString full = group.name + QStringLiteral("   ") + group.caption;
            !group.caption.isEmpty() && fits(full))
            return full;
        if (group.firstHost.isEmpty())
            return group.name;
        const QString onwards = group.firstHost + u'+';
        return fits(group.caption) ? group.caption : fits(onwards) ? onwards : group.name;
    }

    void addFrame(GroupIndex group)
    {
        const QRectF area = inPixels(m_plan.frames[group].area);
        if (!area.intersects(m_plan.area))
            return;
        const QRectF seen = area & m_plan.area;
        m_scene.frames.push_back({group,
                                  titleFor(m_layout.groups[group], area.width()),
                                  area,
                                  {seen.topLeft(), QSizeF(seen.width(), m_row + 2)}});
    }

    bool holdsMarkedHost(const MapBox& box) const
    {
        const bool anyMarked =
            !m_marks.nodes.empty() || !m_marks.ports.empty() || !m_marks.route.empty() || !m_marks.matches.empty();
        return anyMarked && std::ranges::any_of(box.hostPorts, [this](PortIndex port) {
                   return m_marks.ofHost(m_topology, port) != Mark::None;
               });
    }

    void addFoldedGroup(GroupIndex group)
    {
        const QRectF frame = inPixels(m_plan.frames[group].area);
        MapScene::Card card{nullptr, group, &m_scene.values->groups[group], frame};
        card.sharesLines = true;
        if (card.sum->toHosts.live + card.sum->toHosts.dead > 0) {
            card.area.setBottom(frame.bottom() - (frame.height() > 5 * m_row ? m_row + 4 : frame.height() * 0.13));
            card.folded = {card.area.bottomLeft() + QPointF(0, 1), frame.bottomRight()};
        }
        for (const std::vector<BoxIndex>& row : m_layout.groups[group].rows) {
            for (const BoxIndex index : row) {
                const MapBox& box = m_layout.boxes[index];
                const Mark mark = m_marks.ofBox(box);
                if (mark != Mark::None || m_scene.values->boxes[index].faults.finding)
                    card.singledOut.push_back(index);
                card.mark = std::max(card.mark, mark);
                card.holdsMarkedHost = card.holdsMarkedHost || holdsMarkedHost(box);
                m_cards[index] = frame;
            }
        }
        std::ranges::stable_sort(card.singledOut, {}, [this](BoxIndex box) {
            const Finding* finding = m_scene.values->boxes[box].faults.finding;
            return std::tuple(-int(m_marks.ofBox(m_layout.boxes[box])), !finding, finding);
        });
        if (frame.intersects(m_plan.area))
            m_scene.cards.push_back(std::move(card));
    }

    void addBox(BoxIndex index)
    {
        constexpr double widestCard = 210;
        const MapBox& box = m_layout.boxes[index];
        const MapPlan::Place& place = m_plan.places[index];
        const MapPlan::Block& block = m_plan.blocks[place.block];
        const QRectF room = inPixels(place.room);
        const double width = std::min(room.width(), widestCard);
        const double wanted = m_plan.type.cardHeight(width < block.nameWidth) + (room.height() > 5 * m_row ? 3 : 0);
        const double most = box.hostPorts.empty() ? room.height() : std::max(room.height() - 4, room.height() * 0.7);
        m_cards[index] = {room.center().x() - width / 2, room.top(), width, std::min(wanted, most)};
        if (!room.intersects(m_plan.area))
            return;

        MapScene::Card card{&box, noGroup, &m_scene.values->boxes[index], m_cards[index], {}, m_marks.ofBox(box)};
        card.sharesLines = block.wrapped || m_plan.blocks[place.band].wrapped ||
                           (box.group != noGroup && m_plan.frames[box.group].dense);
        const double hostsWidth = std::min(room.width(), 900.0);
        const QRectF hosts(room.center().x() - hostsWidth / 2, card.area.bottom() + 1, hostsWidth,
                           room.bottom() - card.area.bottom() - 1);
        if (!box.hostPorts.empty() && !unfoldHosts(box, hosts)) {
            card.folded = {card.area.left(), hosts.top(), width, std::clamp(hosts.height(), 0.5, m_row + 2)};
            card.holdsMarkedHost = holdsMarkedHost(box);
        }
        m_scene.cards.push_back(card);
    }

    /// As a list of names where that fits, else as squares. False if not even those fit.
    bool unfoldHosts(const MapBox& box, QRectF area)
    {
        const double count = double(m_mostHosts[box.tier]);
        const double line = m_plan.type.hostSize().height();
        double columns = std::ceil(count / std::max(std::floor(area.height() / line), 0.01));
        QSizeF cell(std::min(area.width() / columns, 240.0), line);
        const bool named = cell.width() >= m_plan.type.hostSize().width() && area.height() >= line;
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
        const double left = area.center().x() - columns * cell.width() / 2 + 1;
        for (std::size_t index = 0; index < box.hostPorts.size(); ++index) {
            const PortIndex port = box.hostPorts[index];
            const std::size_t column = named ? index / rows : index % std::size_t(columns);
            const std::size_t row = named ? index % rows : index / std::size_t(columns);
            const QPointF corner(std::round(left + double(column) * cell.width()),
                                 std::round(area.top() + 1 + double(row) * cell.height()));
            m_scene.hosts.push_back({port, QRectF(corner, cell - QSizeF(named ? 3 : 2, 2)),
                                     m_scene.values->ofCable(port), named, m_marks.ofHost(m_topology, port)});
        }
        return true;
    }

    MapScene& m_scene;
    const MapPlan& m_plan;
    const MapLayout& m_layout;
    const Topology& m_topology;
    const MapMarks& m_marks;
    double m_row;
    std::vector<QRectF> m_cards;
    /// By tier. Its switches all unfold at one zoom, or a row would look uneven for no reason.
    std::map<std::uint8_t, std::size_t> m_mostHosts;
};

const Finding* findingOfSelection(const MapValues& values, const MapMarks& marks)
{
    const MapLayout& layout = *values.layout;
    for (const MapValues::Fault& fault : values.faults) {
        if (fault.finding->id == marks.fault)
            return fault.finding;
    }
    const Finding* finding = nullptr;
    for (const PortIndex port : marks.ports) {
        if (port < layout.topology->ports().size())
            finding = worseOf(finding, values.ofCable(port).finding);
    }
    for (BoxIndex box = 0; box < layout.boxes.size(); ++box) {
        if (values.boxes[box].faults.finding && marks.ofBox(layout.boxes[box]) == MapMark::Chosen)
            finding = worseOf(finding, values.boxes[box].faults.finding);
    }
    return finding;
}

} // namespace

MapMark MapMarks::ofBox(const MapBox& box) const
{
    if (box.absent &&
        std::ranges::any_of(box.absent->vacantPorts, [this](PortIndex port) { return isAmong(ports, port); }))
        return MapMark::Chosen;
    return box.node ? markOfNode(*this, *box.node) : MapMark::None;
}

MapMark MapMarks::ofHost(const Topology& topology, PortIndex port) const
{
    const PortIndex peer = topology.port(port).peer;
    return isCableChosen(*this, port, peer) ? MapMark::Chosen
           : peer == noPort                 ? MapMark::None
                                            : markOfNode(*this, topology.port(peer).node);
}

MapMark MapMarks::ofBundle(const MapLayout& layout, const MapBundle& bundle) const
{
    for (std::size_t cable = 0; cable < bundle.ports.size() && !(ports.empty() && route.empty()); ++cable) {
        const PortIndex port = bundle.ports[cable];
        if (isCableChosen(*this, port, bundle.dead ? bundle.farEnds[cable] : layout.topology->port(port).peer))
            return MapMark::Chosen;
    }
    for (const NodeIndex node : nodes) {
        if (layout.boxes[bundle.from].node == node || layout.boxes[bundle.to].node == node)
            return MapMark::Near;
    }
    return MapMark::None;
}

bool isOpen(const MapPlan& plan, GroupIndex group, const MapCamera& camera, const MapMarks& marks)
{
    return camera.zoom * 1.001 >= plan.frames[group].opensAt && !marks.folded.contains(plan.layout->groups[group].name);
}

MapScenePtr composeScene(MapValuesPtr values, MapPlanPtr plan, const MapCamera& camera, const MapMarks& marks)
{
    auto scene = std::make_shared<MapScene>(MapScene{std::move(values), std::move(plan), camera});
    scene->transform = camera.transform(*scene->plan);
    scene->selectedFinding = findingOfSelection(*scene->values, marks);
    if (scene->plan->matrix)
        composeMatrix(*scene, marks);
    else
        SceneComposer(*scene, marks).compose();
    return scene;
}

} // namespace ibscope
