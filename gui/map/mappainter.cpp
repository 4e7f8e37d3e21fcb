// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mappainter.h"

#include "gui/core/style/metrichue.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

#include <cmath>
#include <ranges>

namespace ibscope {
namespace {

class MapPainter : MapPen {
    Q_DECLARE_TR_FUNCTIONS(MapPainter)

public:
    using MapPen::MapPen;

    void paintMap()
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const MapScene::Frame& frame : m_scene.frames)
            paintFrame(frame);
        for (const MapScene::Stroke& stroke : m_scene.strokes)
            paintStroke(stroke);
        for (const MapScene::Card& card : m_scene.cards)
            paintCard(card);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (const MapScene::Host& host : m_scene.hosts)
            paintHost(host);
        for (const MapScene::Frame& frame : std::views::reverse(m_scene.frames))
            paintTitle(frame);
        for (const MapScene::Stroke& stroke : std::views::reverse(m_scene.strokes)) {
            paintEnds(stroke);
            paintTags(stroke);
        }
        for (const MapScene::Card& card : m_scene.cards) {
            const QRectF seen = card.area & m_plan.area;
            paintBadge({seen.right() + 1, std::max(seen.top() - 2, m_plan.area.top() + 7)}, card.sum->faults);
        }
    }

    void paintMatrix()
    {
        for (const MapScene::Heading& heading : m_scene.headings) {
            if (heading.mark != Mark::None)
                m_painter.fillRect(heading.stripe, ink(0.1));
        }
        const auto firstFault = std::ranges::find_if(m_scene.cells, [](const MapScene::Cell& cell) {
            return cell.sum.finding || cell.sum.dead > 0 || cell.mark == Mark::Chosen;
        });
        std::for_each(m_scene.cells.begin(), firstFault, [this](const MapScene::Cell& cell) { paintCell(cell, 1); });
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(ink(0.45), 0));
        for (const MapScene::Frame& frame : m_scene.frames) {
            if (std::min(frame.area.width(), frame.area.height()) > 1.5 * m_plan.type.row)
                m_painter.drawRect(frame.area.toRect().adjusted(-1, -1, -1, -1));
        }
        std::for_each(firstFault, m_scene.cells.end(), [this](const MapScene::Cell& cell) { paintCell(cell, 7); });
    }

private:
    using Mark = MapMark;

    QColor frameColor() const { return ink(0.04); }

    void paintFrame(const MapScene::Frame& frame)
    {
        if (frame.area.isEmpty())
            return;
        if (frame.group == noGroup) {
            // The edges at which its shared lines end.
            m_painter.setPen(QPen(ink(0.45), 1.5));
            m_painter.drawLine(frame.area.topLeft(), frame.area.topRight());
            if (frame.area.bottom() < m_scene.transform.map(QPointF(0, 0.9)).y())
                m_painter.drawLine(frame.area.bottomLeft(), frame.area.bottomRight());
            return;
        }
        m_painter.setPen(QPen(ink(0.35), 1));
        m_painter.setBrush(frameColor());
        m_painter.drawRoundedRect(frame.area, 3, 3);
    }

    bool isTaken(const QRectF& area) const
    {
        return std::ranges::any_of(m_tags, [&area](const QRectF& other) { return other.intersects(area); });
    }

    void paintTitle(const MapScene::Frame& frame)
    {
        const bool ofGroup = frame.group != noGroup;
        const double indent = frame.area.width() > 14 * m_plan.type.digit ? 8 : 2;
        QRectF area = frame.titleArea.adjusted(ofGroup ? indent : 0, 2, -1, 0);
        const QString title = ofGroup ? QStringLiteral("▾ ") + frame.title : frame.title;
        area.setWidth(std::min(area.width(), widthOf(title) + 4));
        if (!ofGroup && isTaken(area))
            return;
        m_painter.fillRect(area, ofGroup ? frameColor() : paper());
        m_painter.setPen(ink(0.7));
        paintName(area, title, Qt::AlignLeft);
        m_tags.push_back(area);
    }

    double widthFor(const MapScene::Stroke& stroke) const
    {
        constexpr std::size_t mostWideLines = 350;
        const Metric& metric = *m_values.links.scale.measurement.metric;
        const bool normallyZero = m_values.mode != LinkMode::Metric ||
                                  (metric.kind != MetricKind::Gauge && theme::hueOf(metric) != theme::Scale::Load);
        const bool severe = std::abs(stroke.sum.worst.shownLevel().value_or(0)) > (normallyZero ? 0 : 0.85);
        // Wide pens are slow, and in a crowd they only hide each other; the worst, which come last, keep theirs.
        const std::size_t count = m_scene.strokes.size();
        const auto fromTop = std::size_t(&m_scene.strokes.back() - &stroke);
        if (count > mostWideLines && stroke.mark < Mark::Near && !stroke.sum.finding && !(severe && fromTop < 40))
            return 0;
        return std::min(1.2 + 0.7 * std::log2(stroke.sum.live), count > 60 ? 1.3 : 4.5) + (severe ? 0.8 : 0);
    }

    void paintStroke(const MapScene::Stroke& stroke)
    {
        const auto draw = [&](const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
            m_painter.setPen(QPen(color, width, style, Qt::FlatCap));
            m_painter.drawPolyline(stroke.path);
        };
        const auto faded = [&](const QColor& color, double share) {
            return stroke.mark == Mark::Faded ? theme::blend(paper(), color, share) : color;
        };
        const bool dead = stroke.sum.dead > 0;
        const auto level = stroke.sum.worst.shownLevel();
        // The cables of a missing switch are one fault, and must not outweigh the others.
        const double width = !dead             ? widthFor(stroke) + (stroke.mark == Mark::Chosen ? 1 : 0)
                             : stroke.toAbsent ? 0.8
                                               : 1.8;
        if (stroke.mark == Mark::Chosen) {
            draw(ink(1), width + (stroke.sum.finding && !dead ? 8 : 5));
            draw(paper(), width + 2);
        }
        if (dead)
            return draw(faded(colorOf(stroke.sum.finding), 0.4), width, Qt::DashLine);
        if (stroke.sum.finding) {
            draw(faded(colorOf(stroke.sum.finding), 0.4), width + 4.5);
            draw(paper(), width + 1.5);
        }
        QColor color = faded(level != 0.0 ? colorOf(level) : ink(stroke.mark == Mark::Near ? 0.6 : 0.24), 0.3);
        if (stroke.ribbon.isEmpty())
            return draw(color, width, level ? Qt::SolidLine : Qt::DashLine);
        m_painter.setPen(QPen(color, 0, level ? Qt::SolidLine : Qt::DashLine));
        color.setAlphaF(0.45F / std::sqrt(float(stroke.overlapping)));
        m_painter.setBrush(level ? QBrush(color) : QBrush(color, Qt::BDiagPattern));
        m_painter.drawPolygon(stroke.ribbon);
    }

    /// Returns false, and paints nothing, where it would cover another tag.
    bool paintTag(QPointF centre, const QString& text)
    {
        QRectF area(0, 0, widthOf(text) + 4, m_plan.type.row - 2);
        area.moveCenter(centre);
        const QRectF& view = m_plan.area;
        area.moveTo(std::max(std::min(area.left(), view.right() - area.width()), view.left()),
                    std::max(std::min(area.top(), view.bottom() - area.height()), view.top()));
        if (const QRectF overview = m_plan.overviewArea().adjusted(-4, -4, 8, 8);
            m_scene.camera.isZoomed() && overview.intersects(area))
            area.moveBottom(overview.top());
        if (isTaken(area))
            return false;
        m_tags.push_back(area);
        m_painter.fillRect(area, paper());
        m_painter.setPen(ink(0.75));
        m_painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
        return true;
    }

    /// A line that runs along the gap between two switches has a dot on the one that it ends at.
    void paintEnds(const MapScene::Stroke& stroke)
    {
        const QPolygonF& path = stroke.path;
        if (!stroke.sum.finding || stroke.mark == Mark::Faded || path.size() < 3)
            return;
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colorOf(stroke.sum.finding));
        for (const QLineF& last : {QLineF(path[1], path.first()), QLineF(path[path.size() - 2], path.last())}) {
            if (last.dy() == 0)
                m_painter.drawEllipse(last.p2() + QPointF(1, 0), 3, 3);
        }
        m_painter.restore();
    }

    QPointF countPlaceOf(const MapScene::Stroke& stroke) const
    {
        const auto between = [](QPointF from, QPointF to, double share) { return from + (to - from) * share; };
        if (const QPolygonF& ribbon = stroke.ribbon; !ribbon.isEmpty()) {
            // Towards the narrower end, where it does not overlap its neighbours, and in the part that is in view.
            const double ratio = (ribbon[1].x() - ribbon[0].x()) / (ribbon[2].x() - ribbon[3].x());
            const double share = ratio < 0.7 ? 0.25 : ratio > 1.4 ? 0.75 : 0.5;
            const QPointF left = between(ribbon[0], ribbon[3], share);
            const double right = between(ribbon[1], ribbon[2], share).x();
            return {(std::max(left.x(), m_plan.area.left()) + std::min(right, m_plan.area.right())) / 2, left.y()};
        }
        const QPolygonF& path = stroke.path;
        // Towards the lower end, since the middles of a tree's links coincide.
        const double share = !m_layout.isTree ? 0.5 : path.first().y() < path.last().y() ? 0.78 : 0.22;
        return path.size() > 2 ? path[path.size() / 2] : between(path[0], path[1], share);
    }

    void paintTags(const MapScene::Stroke& stroke)
    {
        constexpr std::size_t mostTags = 80;
        if (stroke.mark == Mark::Faded || m_tags.size() > m_scene.frames.size() + mostTags)
            return;
        if (!stroke.farName.isEmpty())
            paintTag(stroke.exit, tr("to %1").arg(stroke.farName));
        const bool unusual = stroke.sum.live != std::max(m_scene.usualCount, 1U) && m_scene.strokes.size() <= 40;
        if (stroke.sum.live == 0 ||
            !(unusual || !stroke.ribbon.isEmpty() || (stroke.mark == Mark::Chosen && stroke.sum.live > 1)))
            return;
        const QPointF place = countPlaceOf(stroke);
        const QString count = QStringLiteral("×%1").arg(countText(stroke.sum.live));
        if (!m_plan.area.contains(place) || paintTag(place, count))
            return;
        if (const QPointF aside = place - QPointF(14 * m_plan.type.digit, 0);
            stroke.overlapping <= 4 && stroke.ribbon.containsPoint(aside, Qt::OddEvenFill))
            paintTag(aside, count);
    }

    /// A value that a switch has once colours the switch, and the group that it is folded into.
    double ownLevelOf(const MapScene::Card& card) const
    {
        if (m_values.mode != LinkMode::Metric || !m_values.links.scale.measurement.metric->ofNode)
            return 0;
        WorstPort worst;
        const auto include = [&](const MapBox& box) {
            if (const PortIndex endport = box.absent ? noPort : m_layout.topology->node(*box.node).ports[0];
                endport != noPort)
                worst.include(m_values.links.ofPort(endport));
        };
        if (card.box) {
            include(*card.box);
            return worst.level;
        }
        for (const std::vector<BoxIndex>& row : m_layout.groups[card.group].rows) {
            for (const BoxIndex box : row)
                include(m_layout.boxes[box]);
        }
        return worst.level;
    }

    void paintCard(const MapScene::Card& card)
    {
        const bool tiny = std::min(card.area.width(), card.area.height()) < 6;
        const bool chosen = card.mark == Mark::Chosen && card.box;
        const bool absent = card.box && card.box->absent;
        const Finding* finding = card.sum->faults.finding;
        const double level = ownLevelOf(card);
        const QColor fill = chosen       ? ink(1)
                            : level != 0 ? colorOf(level)
                            : absent     ? paper()
                            : finding    ? theme::blend(paper(), colorOf(finding), card.box ? 0.2 : 0.08)
                                         : ink(tiny ? 0.5 : 0.09);
        m_painter.setPen(finding || absent ? QPen(colorOf(finding), 2, absent ? Qt::DashLine : Qt::SolidLine)
                         : tiny            ? QPen(Qt::NoPen)
                                           : QPen(ink(0.5), card.box ? 0 : 1.5));
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(card.area, 2, 2);
        if (const WorstPort& worst = card.sum->toSwitches.worst; card.sharesLines && card.sum->toSwitches.live > 0) {
            const QRectF strip(card.area.topLeft() + QPointF(1, 1), QSizeF(card.area.width() - 2, card.box ? 3 : 5));
            paintTile(strip, {.worst = worst, .live = 1});
        }
        paintOutline(card.area, card.mark);
        m_painter.setPen(theme::textOn(fill));
        if (card.box)
            paintName(card.area.adjusted(0, card.sharesLines ? 3 : 0, 0, 0), card.box->label);
        else
            paintGroupText(card);
        if (card.folded.isEmpty())
            return;
        const CableSum& hosts = card.sum->toHosts;
        paintTile(card.folded, hosts);
        const QString words = tr("%1 adapter(s)", nullptr, int(hosts.live)).arg(countText(hosts.live));
        paintName(card.folded, widthOf(words) + 6 < card.folded.width() ? words : countText(hosts.live));
        paintOutline(card.folded, card.holdsMarkedHost ? Mark::Chosen : Mark::None);
    }

    /// Its name and, as far as there is room, its members that are selected or at fault, its size and its hosts.
    void paintGroupText(const MapScene::Card& card)
    {
        const MapGroup& group = m_layout.groups[card.group];
        const QRectF area = (card.area & m_plan.area).adjusted(2, 5, -2, 0);
        const auto heightOf = [&](const QString& text, double margin) {
            return (m_plan.type.row - 1) * (widthOf(text) > area.width() - margin ? 2 : 1);
        };
        // With the gap above it for its badge.
        const auto memberHeight = [&](BoxIndex box) { return heightOf(m_layout.boxes[box].label, 10) + 17; };
        std::size_t count = 0;
        for (const std::vector<BoxIndex>& row : group.rows)
            count +=
                std::size_t(std::ranges::count_if(row, [this](BoxIndex box) { return !m_layout.boxes[box].absent; }));
        std::vector<std::pair<QString, double>> texts{{QStringLiteral("▸ ") + group.name, 0}};
        double height = texts[0].second = std::min(heightOf(texts[0].first, 2), area.height());
        const auto take = [&](double needed) { return height + needed <= area.height() && (height += needed) > 0; };
        std::size_t members = !card.singledOut.empty() && take(memberHeight(card.singledOut[0])) ? 1 : 0;
        const QString size =
            group.isChassis ? tr("%1 chip(s)", nullptr, int(count)) : tr("%1 switch(es)", nullptr, int(count));
        for (const QString& text : {size.arg(countText(count)), group.caption}) {
            if (!text.isEmpty() && take(heightOf(text, 2)))
                texts.emplace_back(text, heightOf(text, 2));
        }
        while (members > 0 && members < card.singledOut.size() && take(memberHeight(card.singledOut[members])))
            ++members;

        double top = area.top() + std::min((area.height() - height) / 2, m_plan.type.row);
        for (const auto& [text, needed] : texts) {
            paintName({area.left(), std::exchange(top, top + needed), area.width(), needed}, text);
            m_painter.setOpacity(0.7);
        }
        m_painter.setOpacity(1);
        for (const BoxIndex box : std::span(card.singledOut).first(members)) {
            const double width = std::min(area.width() - 6, 210.0);
            const QRectF place(area.center().x() - width / 2, top + 12, width, memberHeight(box) - 14);
            paintCard({&m_layout.boxes[box], noGroup, &m_values.boxes[box], place});
            paintBadge(place.topRight() + QPointF(1, -5), m_values.boxes[box].faults);
            top += memberHeight(box);
        }
    }

    void paintHost(const MapScene::Host& host)
    {
        paintTile(host.area, host.sum);
        if (host.named) {
            const Topology& topology = *m_layout.topology;
            const Port& port = topology.port(host.port);
            const QString name = port.peer != noPort ? nodeText(topology, topology.port(port.peer).node)
                                 : port.linked()     ? tr("Port %1: no answer").arg(port.number)
                                                     : tr("Port %1: down").arg(port.number);
            const bool telling =
                m_values.mode == LinkMode::State ? host.sum.worst.level != 0 : m_values.mode != LinkMode::Count;
            QString value = port.linked() && telling ? m_values.text(host.sum.worst) : QString();
            // The sign sticks out where the name needs the room.
            const double signRoom = host.sum.finding ? std::clamp(host.area.width() - widthOf(name) - 4, 4.0, 15.0) : 0;
            const QRectF area = host.area.adjusted(2, 0, -signRoom, 0);
            if (widthOf(name) + widthOf(value) + 8 > area.width())
                value.clear();
            m_painter.drawText(area.adjusted(0, -2, -3, 2), Qt::AlignRight | Qt::AlignVCenter, value);
            paintName(area.adjusted(0, 0, -widthOf(value), 0), name, Qt::AlignLeft);
            if (host.sum.finding)
                paintSign({area.right() + 7, area.center().y()}, host.sum.finding->severity);
        }
        paintOutline(host.area, host.mark);
    }

    /// However many cells there are, it takes at least `leastSize` pixels each way.
    void paintCell(const MapScene::Cell& cell, double leastSize)
    {
        const auto span = [leastSize](double from, double to) {
            const double length = std::max(std::round(to) - std::round(from) - (to - from > 4 ? 1 : 0), 1.0);
            return std::pair(std::round(from - std::max(leastSize - length, 0.0) / 2), std::max(length, leastSize));
        };
        const auto [left, width] = span(cell.area.left(), cell.area.right());
        const auto [top, height] = span(cell.area.top(), cell.area.bottom());
        const QRectF area(left, top, width, height);
        paintTile(area, cell.sum);
        if (height >= m_plan.type.row - 4 &&
            width >= (cell.sum.live == 0 ? 2 * m_plan.type.row : m_plan.type.digit + 3)) {
            const bool counts = m_values.mode == LinkMode::State || m_values.mode == LinkMode::Count;
            const QString live = QString::number(cell.sum.live);
            QString text = cell.sum.dead > 0 ? tr("%1 of %2").arg(live).arg(cell.sum.live + cell.sum.dead)
                           : counts          ? live
                                             : m_values.text(cell.sum.worst);
            if (widthOf(text) > width - 2)
                text = counts && widthOf(live) <= width ? live : QString();
            m_painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
        }
        paintOutline(area, cell.mark);
    }

    /// The texts that others must not cover.
    std::vector<QRectF> m_tags;
};

} // namespace

void paintMap(QPainter& painter, const MapScene& scene, const MapColors& colors)
{
    MapPainter mapPainter(painter, scene, colors);
    if (scene.plan->matrix)
        mapPainter.paintMatrix();
    else
        mapPainter.paintMap();
}

} // namespace ibscope
