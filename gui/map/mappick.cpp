// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/text/format.h"
#include "gui/map/mapscene.h"

#include <QCoreApplication>
#include <QLineF>

#include <cmath>

namespace ibscope {
namespace {

struct PickText {
    Q_DECLARE_TR_FUNCTIONS(PickText)
};

double distanceToPath(QPointF point, const QPolygonF& path)
{
    double nearest = HUGE_VAL;
    for (qsizetype index = 1; index < path.size(); ++index) {
        const QPointF along = path[index] - path[index - 1];
        const double share =
            QPointF::dotProduct(point - path[index - 1], along) / std::max(QPointF::dotProduct(along, along), 1e-9);
        nearest = std::min(nearest, QLineF(point, path[index - 1] + along * std::clamp(share, 0.0, 1.0)).length());
    }
    return nearest;
}

/// The cable that a click on some cables leads to: one that is at fault, or else the one that stands out most.
PortIndex leadingPortOf(const CableSum& sum)
{
    return sum.finding ? sum.faultyPort : sum.worst.port;
}

QString withFinding(const QString& text, const Finding* finding)
{
    return finding ? toQString(finding->summary) + QStringLiteral("\n\n") + text : text;
}

QString describeCables(const MapValues& values, const CableSum& sum)
{
    const PortIndex port = leadingPortOf(sum);
    const QString link = port == noPort ? QString() : values.links.describeLink(port);
    if (sum.live + sum.dead == 1)
        return withFinding(link, sum.finding);
    QString whole = PickText::tr("%1 cable(s)", nullptr, int(sum.live + sum.dead)).arg(countText(sum.live + sum.dead));
    if (sum.dead > 0)
        whole = PickText::tr("%1, of which down or missing: %2").arg(whole, countText(sum.dead));
    const bool byMetric = values.mode == LinkMode::Metric;
    return withFinding((sum.finding || !sum.worst.value ? PickText::tr("%1. One of them:\n%2")
                        : !byMetric || values.links.scale.needsFit()
                            ? PickText::tr("%1. The one that stands out most:\n%2")
                            : PickText::tr("%1. The highest:\n%2"))
                           .arg(whole, link),
                       sum.finding);
}

MapScene::Pick pickCables(const MapValues& values, const CableSum& sum)
{
    const PortIndex port = leadingPortOf(sum);
    return {port == noPort ? Selection() : Selection::ofPort(port), describeCables(values, sum)};
}

MapScene::Pick pickLink(const MapValues& values, const MapScene::Link& link)
{
    const MapLayout& layout = *values.layout;
    const Topology& topology = *layout.topology;
    MapScene::Pick pick = pickCables(values, link.sum);
    if (!link.bundle || pick.selection.empty())
        return pick;
    const PortIndex leading = pick.selection.ports.front();
    for (const PortIndex port : link.bundle->ports) {
        const bool sameSide = link.bundle->dead || topology.port(port).node == topology.port(leading).node;
        if (const PortIndex end = sameSide ? port : topology.port(port).peer; end != leading)
            pick.selection.ports.push_back(end);
    }
    if (link.bundle->dead) {
        pick.description += u'\n' + PickText::tr("Between %1 and %2")
                                        .arg(layout.boxes[link.bundle->from].name, layout.boxes[link.bundle->to].name);
    }
    return pick;
}

MapScene::Pick pickBox(const MapValues& values, const MapBox& box, const BoxSum& sum)
{
    if (!box.node)
        return {{std::nullopt, box.absent->vacantPorts}, withFinding(box.name, sum.faults.finding)};
    const Node& node = values.layout->topology->node(*box.node);
    QString text = PickText::tr("%1\n%2 %3").arg(toQString(node.name), nodeTypeText(node), guidText(node.guid));
    if (box.group != noGroup)
        text += u'\n' + values.layout->groups[box.group].name + QStringLiteral("   ") +
                values.layout->groups[box.group].caption;
    return {Selection::ofNode(*box.node), withFinding(text, sum.faults.finding)};
}

MapScene::Pick pickGroup(const MapValues& values, GroupIndex index, bool open)
{
    const MapGroup& group = values.layout->groups[index];
    QStringList lines{group.name, group.caption,
                      open ? PickText::tr("Click to fold it.") : PickText::tr("Click to open it.")};
    lines.removeAll(QString());
    return {{}, withFinding(lines.join(u'\n'), open ? nullptr : values.groups[index].faults.finding), index};
}

MapScene::Pick pickInMatrix(const MapScene& scene, QPointF position)
{
    const MapValues& values = *scene.values;
    if (!scene.plan->area.contains(position)) {
        for (const MapScene::Heading& heading : scene.headings) {
            if (heading.area.contains(position))
                return pickBox(values, values.layout->boxes[heading.box], values.boxes[heading.box]);
        }
        return {};
    }
    // A fault is drawn larger than its cell where that is tiny.
    const auto cell = std::find_if(scene.cells.rbegin(), scene.cells.rend(), [position](const MapScene::Cell& each) {
        const QPointF way = position - each.area.center();
        const QSizeF reach = each.area.size().expandedTo(each.sum.finding ? QSizeF(7, 7) : QSizeF(1, 1)) / 2;
        return std::abs(way.x()) <= reach.width() && std::abs(way.y()) <= reach.height();
    });
    return cell == scene.cells.rend() ? MapScene::Pick() : pickLink(values, *cell);
}

} // namespace

MapScene::Pick MapScene::pick(QPointF position) const
{
    if (plan->matrix)
        return pickInMatrix(*this, position);
    if (!plan->area.contains(position))
        return {};
    for (const Frame& frame : frames) {
        if (frame.group != noGroup && frame.titleArea.contains(position))
            return pickGroup(*values, frame.group, true);
    }
    for (const Host& host : hosts) {
        if (!host.area.adjusted(-1, -1, 1, 1).contains(position))
            continue;
        const PortIndex peer = values->layout->topology->port(host.port).peer;
        const PortIndex own = peer == noPort ? host.port : peer;
        return {Selection::ofPort(own), withFinding(values->links.describeLink(own), host.sum.finding)};
    }
    for (const Card& card : cards) {
        if (card.area.contains(position))
            return card.box ? pickBox(*values, *card.box, *card.sum) : pickGroup(*values, card.group, false);
        if (card.folded.contains(position))
            return pickCables(*values, card.sum->toHosts);
    }
    // Of lines equally near, the one on top wins.
    const Stroke* nearest = nullptr;
    double reach = 4;
    for (const Stroke& stroke : strokes) {
        double distance = std::max(distanceToPath(position, stroke.path), 1.0);
        // Lines win over ribbons, and of ribbons that overlap, the one whose middle is nearest.
        if (stroke.ribbon.containsPoint(position, Qt::OddEvenFill))
            distance = 3 + distance / (distance + 100);
        if (distance <= reach) {
            reach = distance;
            nearest = &stroke;
        }
    }
    return nearest ? pickLink(*values, *nearest) : Pick();
}

} // namespace ibscope
