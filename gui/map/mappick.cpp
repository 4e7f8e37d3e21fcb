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

QString describeWorst(const LinkValues& links, const QString& whole, const WorstPort& worst)
{
    return (!worst.value             ? PickText::tr("%1. One of them:\n%2")
            : links.scale.needsFit() ? PickText::tr("%1. The one that stands out most:\n%2")
                                     : PickText::tr("%1. The highest:\n%2"))
        .arg(whole, links.describeLink(worst.port));
}

MapScene::Pick pickStroke(const LinkValues& links, const MapScene::Stroke& stroke)
{
    const Topology& topology = *links.frame->topology();
    const PortIndex worst = stroke.worst.port;
    Selection selection = Selection::ofPort(worst);
    if (stroke.cables == 1)
        return {selection, links.describeLink(worst)};
    for (const PortIndex port : stroke.bundle ? stroke.bundle->ports : std::vector<PortIndex>()) {
        const PortIndex end = topology.port(port).node == topology.port(worst).node ? port : topology.port(port).peer;
        if (end != worst)
            selection.ports.push_back(end);
    }
    return {selection,
            describeWorst(links, PickText::tr("%1 cable(s)", nullptr, int(stroke.cables)).arg(countText(stroke.cables)),
                          stroke.worst)};
}

} // namespace

MapScene::Pick MapScene::pick(QPointF position) const
{
    const LinkValues& links = values->links;
    const Topology& topology = *links.frame->topology();
    if (!mapAreaOf(*values->layout, size).contains(position))
        return {};
    for (const Host& host : hosts) {
        const PortIndex own = topology.port(host.port).peer;
        if (host.area.adjusted(-1, -1, 1, 1).contains(position))
            return {Selection::ofPort(own), links.describeLink(own)};
    }
    for (const Card& card : cards) {
        const Node& node = topology.node(card.box->node);
        if (card.area.contains(position)) {
            return {Selection::ofNode(card.box->node),
                    PickText::tr("%1\n%2 %3").arg(toQString(node.name), nodeTypeText(node), guidText(node.guid))};
        }
        if (card.folded.contains(position)) {
            const QString whole = PickText::tr("%n cable(s) to hosts", nullptr, int(card.box->hostPorts.size()));
            return {Selection::ofPort(card.hosts.port), describeWorst(links, whole, card.hosts)};
        }
    }
    // Of lines equally near, the one on top wins.
    const Stroke* nearest = nullptr;
    double reach = 4;
    for (const Stroke& stroke : strokes) {
        if (const double distance = std::max(distanceToPath(position, stroke.path), 1.0); distance <= reach) {
            reach = distance;
            nearest = &stroke;
        }
    }
    return nearest ? pickStroke(links, *nearest) : Pick();
}

} // namespace ibscope
