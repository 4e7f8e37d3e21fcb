// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/text/format.h"
#include "gui/map/mapscene.h"

#include <QLineF>

#include <cmath>
#include <map>
#include <unordered_map>

namespace ibscope {
namespace {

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

/// Draws the bundles as lines. Those of switches that are folded or stacked are shared, and end along the edge of
/// their frame. What is at fault or selected keeps a line of its own, which goes all the way.
class StrokeComposer {
public:
    StrokeComposer(MapScene& scene, const MapMarks& marks, const std::vector<QRectF>& cards)
        : m_scene(scene), m_plan(*scene.plan), m_layout(*m_plan.layout), m_marks(marks), m_cards(cards)
    {
        for (GroupIndex group = 0; group < m_layout.groups.size(); ++group)
            m_open.push_back(isOpen(m_plan, group, scene.camera, marks));
    }

    void compose()
    {
        for (std::size_t bundle = 0; bundle < m_layout.bundles.size(); ++bundle)
            addBundle(m_layout.bundles[bundle], m_scene.values->bundles[bundle]);
        spreadSharedEnds();
        std::map<std::uint64_t, std::size_t> sharedLines;
        for (const Line& line : m_lines) {
            if (isShared(line))
                ++sharedLines[gapOf(line)];
        }
        const bool focused = !m_marks.route.empty() || std::ranges::any_of(m_lines, [](const Line& line) {
            return line.link.mark == MapMark::Near;
        });
        const bool fewOwn = std::ranges::count_if(m_lines, &Line::own) <= 4;
        std::vector<const Line*> drawn;
        for (const Line& line : m_lines) {
            const std::size_t companions = isShared(line) ? sharedLines[gapOf(line)] : 0;
            // A line would seem to end at whichever switch of a block happens to be beneath it.
            const bool toBlock = line.ends[0].part == Part::Block || line.ends[1].part == Part::Block;
            const bool wide = isShared(line) && companions <= (toBlock ? 24U : 4U);
            // Lines that only pass through would hide those of the switches in view.
            if (!line.own && !wide && !m_scene.cards.empty() && !isInView(line.ends[0]) && !isInView(line.ends[1]))
                continue;
            MapScene::Stroke stroke{line.link, pathOf(line)};
            if (wide && stroke.path.size() == 2)
                widen(stroke, line, companions);
            stroke.toAbsent = line.toAbsent;
            if (focused && stroke.mark == MapMark::None)
                stroke.mark = MapMark::Faded;
            if (line.own && fewOwn)
                nameFoldedEnd(stroke, line);
            m_scene.strokes.push_back(std::move(stroke));
            drawn.push_back(&line);
        }
        nameFarEnds(drawn);
        findUsualCount();
        sortForDrawing(m_scene.strokes);
    }

private:
    enum class Part : std::uint8_t { Card, Frame, Block };

    struct End {
        Part part = Part::Card;
        /// Of the box, the group or the block.
        std::uint32_t index = 0;
        /// One of the boxes in it.
        BoxIndex box = 0;
        /// Where the line meets its edge, as a share of that.
        double middle = 0.5;
        /// In pixels: the extent of the boxes in it that the line stands for.
        double left = 0;
        double right = 0;

        std::uint64_t key() const { return std::uint64_t(index) << 2 | std::uint64_t(part); }
    };

    struct Line {
        MapScene::Link link;
        std::array<End, 2> ends;
        bool own = false;
        bool toAbsent = false;
    };

    static bool isShared(const Line& line)
    {
        return !line.own && (line.ends[0].part != Part::Card || line.ends[1].part != Part::Card);
    }

    /// The same for all lines between two bands, or within one group.
    std::uint64_t gapOf(const Line& line) const
    {
        const BoxIndex one = line.ends[0].box;
        const BoxIndex other = line.ends[1].box;
        if (const GroupIndex group = m_layout.boxes[one].group;
            group != noGroup && group == m_layout.boxes[other].group)
            return (std::uint64_t{group} + 1) << 32;
        return m_plan.places[one].band << 8 | m_plan.places[other].band;
    }

    bool isFolded(GroupIndex group) const { return group != noGroup && !m_open[group]; }
    bool isInView(const End& end) const { return areaOf(end).intersects(m_plan.area); }

    End ownEnd(BoxIndex box) const
    {
        const GroupIndex group = m_layout.boxes[box].group;
        return isFolded(group) ? End{Part::Frame, group, box} : End{Part::Card, box, box};
    }

    /// The outermost thing that a straight line from `other` could not enter without passing behind a card.
    End outerEnd(BoxIndex box, BoxIndex other) const
    {
        const MapPlan::Place& place = m_plan.places[box];
        const GroupIndex group = m_layout.boxes[box].group;
        if (place.band != m_plan.places[other].band && m_plan.blocks[place.band].wrapped)
            return {Part::Block, place.band, box};
        if (group == noGroup || isFolded(group) || !m_plan.blocks[place.block].wrapped)
            return ownEnd(box);
        return group == m_layout.boxes[other].group ? End{Part::Block, place.block, box} : End{Part::Frame, group, box};
    }

    /// Beyond outerEnd(), the switches of a group share lines that would be too many to follow, or lead to a whole
    /// band.
    End sharedEnd(BoxIndex box, BoxIndex other) const
    {
        const End end = outerEnd(box, other);
        const GroupIndex group = m_layout.boxes[box].group;
        if (end.part != Part::Card || group == noGroup)
            return end;
        const MapPlan::Place& place = m_plan.places[box];
        const MapPlan::Place& far = m_plan.places[other];
        if (group == m_layout.boxes[other].group)
            return m_plan.frames[group].dense && place.block != far.block ? End{Part::Block, place.block, box} : end;
        return place.band != far.band && m_plan.blocks[far.band].wrapped ? End{Part::Frame, group, box} : end;
    }

    QRectF areaOf(const End& end) const
    {
        if (end.part == Part::Card)
            return m_cards[end.index];
        return m_scene.transform.mapRect(end.part == Part::Frame ? m_plan.frames[end.index].area
                                                                 : m_plan.blocks[end.index].area);
    }

    void addBundle(const MapBundle& bundle, const CableSum& sum)
    {
        const GroupIndex group = m_layout.boxes[bundle.from].group;
        if (isFolded(group) && group == m_layout.boxes[bundle.to].group)
            return;
        const MapMark mark = m_marks.ofBundle(m_layout, bundle);
        const bool own = mark != MapMark::None || bundle.dead || sum.finding;
        std::array ends = own ? std::array{ownEnd(bundle.from), ownEnd(bundle.to)}
                              : std::array{sharedEnd(bundle.from, bundle.to), sharedEnd(bundle.to, bundle.from)};
        const std::uint64_t style = std::uint64_t(mark) << 2 | (bundle.dead ? 2U : 0U) | (sum.finding ? 1U : 0U);
        const auto [low, high] = std::minmax({ends[0].key(), ends[1].key()});
        const auto [place, isNew] = m_lineByEnds.try_emplace(low << 34 | high << 4 | style, m_lines.size());
        for (End& end : ends)
            std::tie(end.left, end.right) = std::pair(m_cards[end.box].left(), m_cards[end.box].right());
        const bool toAbsent = m_layout.boxes[bundle.from].absent || m_layout.boxes[bundle.to].absent;
        if (isNew)
            return m_lines.push_back({{sum, &bundle, mark}, ends, own, toAbsent});
        Line& line = m_lines[place->second];
        line.link.sum.include(sum);
        line.link.bundle = nullptr;
        line.toAbsent = line.toAbsent && toAbsent;
        for (End& end : line.ends) {
            const End& added = ends[ends[0].key() == end.key() ? 0 : 1];
            std::tie(end.left, end.right) = std::pair(std::min(end.left, added.left), std::max(end.right, added.right));
        }
    }

    /// Lines that met in one point would seem to end at the switch beneath it.
    void spreadSharedEnds()
    {
        std::map<std::pair<std::uint64_t, bool>, std::vector<std::pair<double, End*>>> byEdge;
        for (Line& line : m_lines) {
            for (std::size_t side = 0; side < 2 && !line.own; ++side) {
                if (End& end = line.ends[side]; end.part != Part::Card) {
                    const QPointF far = areaOf(line.ends[1 - side]).center();
                    byEdge[{end.key(), far.y() < areaOf(end).center().y()}].emplace_back(far.x(), &end);
                }
            }
        }
        for (auto& [edge, ends] : byEdge) {
            std::ranges::stable_sort(ends, {}, [](const auto& end) { return end.first; });
            for (std::size_t place = 0; place < ends.size(); ++place)
                ends[place].second->middle = 0.03 + (double(place) + 0.5) * 0.94 / double(ends.size());
        }
    }

    /// From the outside inwards. A line of its own reaches a card that has others in front of it along the gap on its
    /// left, and enters from the side.
    QPolygonF approach(const Line& line, std::size_t side, bool fromAbove) const
    {
        const End& end = line.ends[side];
        const QRectF area = areaOf(end);
        const auto edgeOf = [fromAbove](const QRectF& rect) { return fromAbove ? rect.top() : rect.bottom(); };
        // Beside the live cables of the same two switches.
        const double shift = line.link.sum.dead > 0 ? std::min(area.width() / 8, 6.0) : 0;
        const End outer = line.own ? outerEnd(end.box, line.ends[1 - side].box) : end;
        if (outer.key() == end.key() || std::abs(edgeOf(areaOf(outer)) - edgeOf(area)) < m_plan.type.row / 2)
            return QPolygonF({QPointF(area.left() + area.width() * end.middle + shift, edgeOf(area))});
        const double gap = end.part == Part::Card ? m_scene.transform.map(QPointF(m_plan.places[end.box].lane, 0)).x()
                                                  : area.left() - 2.5;
        const double level = std::min(area.center().y(), area.top() + m_plan.type.row);
        return QPolygonF({QPointF(gap, edgeOf(areaOf(outer))), QPointF(gap, level), QPointF(area.left(), level)});
    }

    QPolygonF pathOf(const Line& line) const
    {
        const QRectF one = areaOf(line.ends[0]);
        const QRectF other = areaOf(line.ends[1]);
        if (line.ends[0].key() == line.ends[1].key()) {
            const QPointF top(one.center().x(), one.top());
            const QPointF reach(std::min(one.width() / 4, 12.0), 0);
            return bentPath(top - reach, top + reach, {0, -14});
        }
        if (!m_layout.isTree)
            return meshPath(one, other, m_scene.transform.mapRect(m_plan.places[line.ends[0].box].room).size());
        if (one.top() < other.bottom() && other.top() < one.bottom()) {
            const double rise = std::min(std::abs(other.center().x() - one.center().x()) * 0.1 + 8, 40.0);
            return bentPath({one.center().x(), one.top()}, {other.center().x(), other.top()}, {0, -rise});
        }
        const bool rising = one.top() > other.top();
        QPolygonF path = approach(line, 0, rising);
        std::ranges::reverse(path);
        return path << approach(line, 1, !rising);
    }

    /// A link along a row or a column bends, or it would pass for links to the boxes on its way.
    static QPolygonF meshPath(const QRectF& one, const QRectF& other, QSizeF room)
    {
        const double across = std::abs(other.center().x() - one.center().x()) / room.width();
        const double down = std::abs(other.top() - one.top()) / room.height();
        if (down < 0.01 && across > 2.4)
            return bentPath(one.center(), other.center(), {0, -room.height() * 0.6});
        if (across < 0.01 && down > 2.4)
            return bentPath(one.center(), other.center(), {-room.width() * 0.65, 0});
        return QPolygonF({one.center(), other.center()});
    }

    static void widen(MapScene::Stroke& stroke, const Line& line, std::size_t companions)
    {
        for (qsizetype side = 0; side < 2; ++side) {
            const End& end = line.ends[std::size_t(side)];
            const double half = (end.right - end.left) * (end.part == Part::Card ? 0.1 : 0.5) - 1;
            stroke.path[side].setX((end.left + end.right) / 2);
            const QPointF reach(side == 0 ? half : -half, 0);
            stroke.ribbon << stroke.path[side] - reach << stroke.path[side] + reach;
        }
        stroke.overlapping = companions;
    }

    void findUsualCount()
    {
        std::map<std::uint32_t, std::size_t> lines;
        std::size_t all = 0;
        for (const MapScene::Stroke& stroke : m_scene.strokes) {
            if (stroke.sum.live > 0 && stroke.ribbon.isEmpty()) {
                ++lines[stroke.sum.live];
                ++all;
            }
        }
        for (const auto& [cables, count] : lines) {
            if (count >= 4 && 2 * count > all)
                m_scene.usualCount = cables;
        }
    }

    void nameFoldedEnd(MapScene::Stroke& stroke, const Line& line) const
    {
        for (std::size_t side = 0; side < 2 && line.link.bundle; ++side) {
            if (line.ends[side].part != Part::Frame || !isInView(line.ends[side]))
                continue;
            const qsizetype last = stroke.path.size() - 1;
            const QPointF end = stroke.path[side == 0 ? 0 : last];
            stroke.exit = end + (stroke.path[side == 0 ? 1 : last - 1] - end) * 0.25;
            stroke.farName = m_layout.boxes[line.ends[side].box].label;
        }
    }

    /// In a crowd a name would pass for that of every line around it, so then only lines of their own get one.
    void nameFarEnds(const std::vector<const Line*>& drawn)
    {
        const auto leaves = [this](const Line* line) { return isInView(line->ends[0]) != isInView(line->ends[1]); };
        const bool few = std::ranges::count_if(drawn, leaves) <= 12;
        for (std::size_t index = 0; index < drawn.size(); ++index) {
            if ((few || drawn[index]->own) && leaves(drawn[index]))
                nameFarEnd(m_scene.strokes[index], *drawn[index]);
        }
    }

    QString nameOf(const End& end) const
    {
        const MapBox& box = m_layout.boxes[end.box];
        return end.part == Part::Card    ? box.name
               : end.part == Part::Frame ? m_layout.groups[end.index].name
                                         : tierTitle(box.tier, m_layout.highestTier);
    }

    void nameFarEnd(MapScene::Stroke& stroke, const Line& line) const
    {
        const bool firstInView = isInView(line.ends[0]);
        const QPolygonF border(m_plan.area);
        for (qsizetype piece = 1; piece < stroke.path.size(); ++piece) {
            const QLineF part(stroke.path[piece - 1], stroke.path[piece]);
            for (qsizetype side = 1; side < border.size(); ++side) {
                QPointF exit;
                if (part.intersects({border[side - 1], border[side]}, &exit) == QLineF::BoundedIntersection) {
                    stroke.exit = exit;
                    stroke.farName = nameOf(line.ends[firstInView ? 1 : 0]);
                    return;
                }
            }
        }
    }

    MapScene& m_scene;
    const MapPlan& m_plan;
    const MapLayout& m_layout;
    const MapMarks& m_marks;
    const std::vector<QRectF>& m_cards;
    /// By group.
    std::vector<bool> m_open;
    std::vector<Line> m_lines;
    std::unordered_map<std::uint64_t, std::size_t> m_lineByEnds;
};

} // namespace

void composeStrokes(MapScene& scene, const MapMarks& marks, const std::vector<QRectF>& cards)
{
    StrokeComposer(scene, marks, cards).compose();
}

} // namespace ibscope
