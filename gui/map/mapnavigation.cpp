// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/controls.h"
#include "gui/map/mapview.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

#include <cmath>

namespace ibscope {

void MapView::setCamera(const MapCamera& camera)
{
    if (!m_shown.scene)
        return;
    m_camera = camera.confined(plan());
    update();
    requestRender();
}

void MapView::zoom(double factor, std::optional<QPointF> anchor)
{
    if (!m_shown.scene)
        return;
    const QTransform before = m_camera.transform(plan());
    if (!anchor && selectedBox() != noBox && !plan().matrix) {
        if (const QPointF selected = before.map(plan().places[selectedBox()].room.center());
            plan().area.contains(selected))
            anchor = selected;
    }
    // The middle of a tree has only lines.
    if (!anchor && !plan().matrix && !layout().bands.empty()) {
        const QRectF lowest = before.mapRect(plan().blocks[layout().bands.size() - 1].area);
        if (lowest.top() > plan().area.center().y() && lowest.top() < plan().area.bottom())
            anchor = QPointF(plan().area.center().x(), lowest.top() + plan().type.row);
    }
    const QPointF pixel = anchor.value_or(plan().area.center());
    MapCamera next = MapCamera{m_camera.zoom * factor, m_camera.centre}.confined(plan());
    next.centre += before.inverted().map(pixel) - next.transform(plan()).inverted().map(pixel);
    setCamera(next);
}

void MapView::pan(QPointF pixels)
{
    if (!m_shown.scene)
        return;
    const QTransform transform = m_camera.transform(plan());
    setCamera({m_camera.zoom, m_camera.centre - QPointF(pixels.x() / transform.m11(), pixels.y() / transform.m22())});
}

BoxIndex MapView::selectedBox() const
{
    const Selection& selection = m_workspace.selection();
    if (!m_shown.scene || selection.empty())
        return noBox;
    if (!selection.node)
        return layout().boxOfPort(selection.ports.front());
    return *selection.node < layout().boxOfNode.size() ? layout().boxOfNode[*selection.node] : noBox;
}

void MapView::reveal(bool closely)
{
    m_revealWanted = m_shown.scene ? std::nullopt : std::optional(closely);
    if (selectedBox() == noBox)
        return;
    const MapBox& box = layout().boxes[selectedBox()];
    const MapPlan::Place& place = plan().places[selectedBox()];
    if (place.room.isEmpty())
        return;
    const QTransform transform = m_camera.transform(plan());
    const MapType& type = plan().type;
    QSizeF room = transform.mapRect(place.room).size();
    MapCamera camera{m_camera.zoom, place.room.center()};
    if (plan().matrix) {
        // A row or a column runs through the whole matrix, so the view moves only across it.
        const bool isRow = box.tier == plan().matrix->first;
        camera.centre =
            isRow ? QPointF(m_camera.centre.x(), camera.centre.y()) : QPointF(camera.centre.x(), m_camera.centre.y());
        camera.zoom *= closely ? std::max(isRow ? type.row / room.height() : 5 * type.digit / room.width(), 1.0) : 1;
    } else if (closely) {
        const bool isHost = !box.absent && nodeOf(m_workspace.selection(), *m_workspace.topology()) != box.node;
        const auto listsNames = [&] {
            const double lines = std::floor((room.height() - type.cardHeight(true) - 4) / (type.row + 1));
            return std::floor(std::min(room.width(), 900.0) / (22 * type.digit)) * lines >=
                   double(box.hostPorts.size());
        };
        constexpr double step = 1.1;
        const double most = plan().mostSize.width() / plan().leastSize.width();
        for (; camera.zoom < most && (isHost ? !listsNames() : room.width() < type.cardWidth(box.label, true) - 0.01);
             room *= step)
            camera.zoom *= step;
        if (box.group != noGroup) {
            m_folded.remove(layout().groups[box.group].name);
            camera.zoom = std::max(camera.zoom, plan().frames[box.group].opensAt);
        }
    }
    if (closely || !plan().area.adjusted(8, 8, -8, -8).contains(transform.map(camera.centre)))
        setCamera(camera);
}

void MapView::toggleGroup(GroupIndex group)
{
    if (group >= plan().frames.size())
        return;
    const MapPlan::Frame& frame = plan().frames[group];
    const QString& name = layout().groups[group].name;
    if (isOpen(plan(), group, m_camera, marks()))
        m_folded.insert(name);
    else
        m_folded.remove(name);
    setCamera(frame.opensAt > m_camera.zoom * 1.001 ? MapCamera{frame.opensAt, frame.area.center()} : m_camera);
}

void MapView::toggleAllGroups()
{
    if (!m_shown.scene)
        return;
    const bool anyOpen =
        std::ranges::any_of(m_shown.scene->frames, [](const MapScene::Frame& frame) { return frame.group != noGroup; });
    m_folded.clear();
    if (anyOpen) {
        for (const MapGroup& group : layout().groups)
            m_folded.insert(group.name);
    }
    requestRender();
}

void MapView::selectNeighbour(QPointF direction)
{
    if (!m_shown.scene)
        return;
    const BoxIndex selected = selectedBox();
    const bool starting = selected == noBox || plan().places[selected].room.isEmpty();
    const auto placeOf = [this](BoxIndex box) {
        const QRectF& room = plan().places[box].room;
        return plan().matrix ? room.center() : QPointF(room.center().x(), room.top());
    };
    const QPointF from = starting ? m_camera.centre : placeOf(selected);
    const auto cost = [&](BoxIndex box) {
        const QRectF& room = plan().places[box].room;
        const QPointF way = placeOf(box) - from;
        const double ahead = QPointF::dotProduct(way, direction);
        const double aside = (way - direction * ahead).manhattanLength();
        if (!layout().boxes[box].node || room.isEmpty())
            return HUGE_VAL;
        if (starting)
            return way.manhattanLength();
        const bool sideways = direction.x() != 0;
        if (ahead < 1e-9 || (layout().isTree && !plan().matrix && sideways && aside > room.height()))
            return HUGE_VAL;
        return ahead + (layout().isTree && !sideways ? 0.5 : 2) * aside;
    };
    std::pair best(HUGE_VAL, noBox);
    for (BoxIndex box = 0; box < layout().boxes.size(); ++box)
        best = std::min(best, {cost(box), box});
    if (best.first != HUGE_VAL)
        m_workspace.select(Selection::ofNode(*layout().boxes[best.second].node));
}

void MapView::selectNextFault(int step)
{
    if (!m_shown.scene || m_shown.scene->values->faults.empty())
        return;
    const std::vector<MapValues::Fault>& faults = m_shown.scene->values->faults;
    const auto current = std::ranges::find_if(
        faults, [this](const MapValues::Fault& fault) { return fault.finding->id == m_currentFault; });
    const std::ptrdiff_t place = current != faults.end() ? current - faults.begin() + step : std::min(step, 0);
    const MapValues::Fault next = faults[std::size_t(place + std::ssize(faults)) % faults.size()];
    m_currentFault = next.finding->id;
    const Port& port = layout().topology->port(next.port);
    m_faultSelection = port.number == 0 ? Selection::ofNode(port.node) : Selection::ofPort(next.port);
    m_workspace.select(m_faultSelection);
    requestRender();
    reveal(true);
}

void MapView::selectNextPort(int step)
{
    if (selectedBox() == noBox || !layout().boxes[selectedBox()].node)
        return;
    const Topology& topology = *layout().topology;
    const std::vector<PortIndex> ports = portsOf(Selection::ofNode(*layout().boxes[selectedBox()].node), topology);
    const std::vector<PortIndex>& selected = m_workspace.selection().ports;
    const auto current = std::ranges::find_if(ports, [&](PortIndex port) {
        return !selected.empty() && (port == selected.front() || topology.port(port).peer == selected.front());
    });
    const std::ptrdiff_t place = current != ports.end() ? current - ports.begin() + step : std::min(step, 0);
    if (!ports.empty())
        m_workspace.select(Selection::ofPort(ports[std::size_t(place + std::ssize(ports)) % ports.size()]));
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragFrom = event->position();
    m_dragged = false;
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragFrom)
        return;
    const QPointF moved = event->position() - *m_dragFrom;
    if (!m_dragged && moved.manhattanLength() < QApplication::startDragDistance())
        return;
    m_dragged = true;
    m_dragFrom = event->position();
    pan(moved);
}

void MapView::click(QPointF position, bool adding)
{
    if (!m_shown.scene)
        return;
    if (const QRectF overview = plan().overviewArea(); m_camera.isZoomed() && overview.contains(position)) {
        const QPointF within = position - overview.topLeft();
        return setCamera({m_camera.zoom, {within.x() / overview.width(), within.y() / overview.height()}});
    }
    MapScene::Pick picked = pickAt(position);
    m_clickToggled = picked.group != noGroup;
    if (m_clickToggled)
        return toggleGroup(picked.group);
    if (adding && !picked.selection.node) {
        for (const PortIndex port : m_workspace.selection().ports) {
            if (std::erase(picked.selection.ports, port) == 0)
                picked.selection.ports.push_back(port);
        }
    }
    m_workspace.select(std::move(picked.selection));
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_dragFrom && !m_dragged)
        click(event->position(), event->modifiers().testFlag(Qt::ControlModifier));
    m_dragFrom.reset();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    // The first click has opened or folded a group, so something else is under the pointer by now.
    if (m_clickToggled)
        return;
    if (const Selection picked = pickAt(event->position()).selection; !picked.empty())
        emit m_workspace.detailsRequested(picked, {});
    else
        zoom(2, event->position());
}

void MapView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()))
        pan({double(turn.x()), 0});
    else
        zoom(std::pow(1.3, turn.y() / 120.0), event->position());
}

void MapView::contextMenuEvent(QContextMenuEvent* event)
{
    const Selection subject =
        event->reason() == QContextMenuEvent::Mouse ? pickAt(event->pos()).selection : m_workspace.selection();
    QMenu* menu = makePopupMenu(this);
    m_workspace.fillMenu(*menu, subject);
    menu->addSeparator();
    for (QAction* action : actions()) {
        if (!m_keyActions.contains(action))
            menu->addAction(action);
    }
    menu->addMenu(tr("Move"))->addActions(m_keyActions);
    menu->popup(event->globalPos());
}

} // namespace ibscope
