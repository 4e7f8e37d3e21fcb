// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mapplan.h"

#include <QFontMetricsF>
#include <QPolygonF>

#include <cmath>

namespace ibscope {
namespace {

void planMesh(MapPlan& plan)
{
    const std::vector<QPointF>& points = plan.layout->meshPlaces;
    const QRectF extent = QPolygonF(QList(points.begin(), points.end())).boundingRect().adjusted(-0.7, -0.5, 0.7, 0.9);
    plan.blocks.emplace_back();
    for (BoxIndex box = 0; box < points.size(); ++box) {
        const QPointF corner = points[box] - extent.topLeft() - QPointF(0.38, 0.2);
        plan.places[box].room = {corner.x() / extent.width(), corner.y() / extent.height(), 0.76 / extent.width(),
                                 0.72 / extent.height()};
        plan.blocks[0].nameWidth =
            std::max(plan.blocks[0].nameWidth, plan.type.cardWidth(plan.layout->boxes[box].label, false));
    }
    // Stretched to fill the view, but only as far as suits boxes with names in them.
    const double shape = extent.height() / extent.width();
    plan.leastSize = plan.leastSize.boundedTo({plan.area.height() * 2.4 / shape, plan.area.width() * shape / 0.6});
}

void planMatrix(MapPlan& plan)
{
    const std::vector<MapBox>& boxes = plan.layout->boxes;
    double nameWidth = 0;
    for (BoxIndex box = 0; box < boxes.size(); ++box) {
        if (boxes[box].tier == plan.matrix->second)
            plan.matrixColumns.push_back(box);
        if (boxes[box].tier == plan.matrix->first) {
            plan.matrixRows.push_back(box);
            nameWidth = std::max(nameWidth, plan.type.cardWidth(boxes[box].name, false));
        }
    }
    const double columns = double(plan.matrixColumns.size());
    const double rows = double(plan.matrixRows.size());
    for (std::size_t index = 0; index < plan.matrixColumns.size(); ++index)
        plan.places[plan.matrixColumns[index]].room = {double(index) / columns, 0, 1 / columns, 1};
    for (std::size_t index = 0; index < plan.matrixRows.size(); ++index)
        plan.places[plan.matrixRows[index]].room = {0, double(index) / rows, 1, 1 / rows};

    const double row = plan.type.row;
    plan.area.setTopLeft({std::round(std::min(nameWidth + 3.6 * row, plan.area.width() / 3)), std::round(3 * row + 8)});
    plan.mostSize = {columns * 16 * plan.type.digit, rows * (row + 10)};
    plan.area.setSize(plan.area.size().expandedTo({1, 1}).boundedTo(plan.mostSize));
    plan.leastSize = plan.area.size();
}

} // namespace

MapType MapType::of(const QFont& font)
{
    const QFontMetricsF metrics(font);
    return {std::ceil(metrics.height()) + 1, metrics.horizontalAdvance(u'0')};
}

double MapType::cardWidth(const QString& name, bool twoLines) const
{
    constexpr qsizetype fewestCharacters = 4;
    constexpr qsizetype mostCharacters = 28;
    const qsizetype first = twoLines ? lineBreakIn(name) : name.size();
    return double(std::clamp(std::max(first, name.size() - first), fewestCharacters, mostCharacters)) * digit + 6;
}

qsizetype lineBreakIn(const QString& name)
{
    if (const qsizetype dots = name.indexOf(u" … "); dots > 0)
        return dots + 1;
    const auto longerLine = [&name](qsizetype start) { return std::max(start, name.size() - start); };
    qsizetype best = name.size();
    for (qsizetype start = 1; start < name.size(); ++start) {
        if (QStringView(u" -_./:").contains(name[start - 1]) && longerLine(start) < longerLine(best))
            best = start;
    }
    return best;
}

QRectF MapPlan::overviewArea() const
{
    const QSizeF shape = leastSize.scaled(area.size() / 6, Qt::KeepAspectRatio).expandedTo({24, 24});
    return {area.bottomRight() - QPointF(shape.width() + 6, shape.height() + 6), shape};
}

MapPlanPtr planMap(MapLayoutPtr layout, QSize size, MapType type, std::optional<TierPair> matrix)
{
    constexpr int legendHeight = 26;
    if (matrix && std::ranges::count(layout->joinedTiers, *matrix) == 0)
        matrix.reset();
    auto plan = std::make_shared<MapPlan>(MapPlan{std::move(layout), type, matrix, size});
    plan->area = {4, 2, std::max(size.width() - 8.0, 1.0), std::max(size.height() - legendHeight - 2.0, 1.0)};
    plan->leastSize = plan->mostSize = plan->area.size();
    plan->places.resize(plan->layout->boxes.size());
    if (plan->places.empty())
        return plan;
    if (matrix) {
        planMatrix(*plan);
        return plan;
    }
    (plan->layout->isTree ? planTree : planMesh)(*plan);
    // Far enough for every switch to list its hosts by name.
    double zoom = 1;
    for (const MapPlan::Place& place : plan->places) {
        zoom = std::max({zoom, 600 / (place.room.width() * plan->leastSize.width()),
                         200 / (place.room.height() * plan->leastSize.height())});
    }
    plan->mostSize = plan->leastSize * zoom;
    return plan;
}

QTransform MapCamera::transform(const MapPlan& plan) const
{
    const QSizeF size = (plan.leastSize * zoom).boundedTo(plan.mostSize);
    return QTransform::fromTranslate(plan.area.center().x(), plan.area.center().y())
        .scale(size.width(), size.height())
        .translate(-centre.x(), -centre.y());
}

MapCamera MapCamera::confined(const MapPlan& plan) const
{
    const double most = std::max(
        {plan.mostSize.width() / plan.leastSize.width(), plan.mostSize.height() / plan.leastSize.height(), 1.0});
    MapCamera camera{std::clamp(zoom, 1.0, most)};
    const QTransform zoomed = camera.transform(plan);
    const double halfWidth = std::min(plan.area.width() / zoomed.m11() / 2, 0.5);
    const double halfHeight = std::min(plan.area.height() / zoomed.m22() / 2, 0.5);
    camera.centre = {std::clamp(centre.x(), halfWidth, 1 - halfWidth),
                     std::clamp(centre.y(), halfHeight, 1 - halfHeight)};
    return camera;
}

} // namespace ibscope
