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
    m_camera = camera.confined(layout(), size());
    update();
    requestRender();
}

void MapView::zoom(double factor, std::optional<QPointF> anchor)
{
    if (!m_shown.scene)
        return;
    const QTransform before = m_camera.transform(layout(), size());
    if (!anchor && selectedBox() != MapLayout::noBox &&
        rect().contains(before.map(layout().boxes[selectedBox()].centre).toPoint()))
        anchor = before.map(layout().boxes[selectedBox()].centre);
    const QPointF pixel = anchor.value_or(mapAreaOf(layout(), size()).center());
    MapCamera next = MapCamera{m_camera.zoom * factor, m_camera.centre}.confined(layout(), size());
    next.centre += before.inverted().map(pixel) - next.transform(layout(), size()).inverted().map(pixel);
    setCamera(next);
}

void MapView::pan(QPointF pixels)
{
    if (!m_shown.scene)
        return;
    const QTransform transform = m_camera.transform(layout(), size());
    setCamera({m_camera.zoom, m_camera.centre - QPointF(pixels.x() / transform.m11(), pixels.y() / transform.m22())});
}

std::uint32_t MapView::selectedBox() const
{
    const Selection& selection = m_workspace.selection();
    if (!m_shown.scene || selection.empty())
        return MapLayout::noBox;
    if (!selection.node)
        return layout().boxOfPort(selection.ports.front());
    return *selection.node < layout().boxOfNode.size() ? layout().boxOfNode[*selection.node] : MapLayout::noBox;
}

void MapView::reveal(bool closely)
{
    m_revealWanted = m_shown.scene ? std::nullopt : std::optional(closely);
    if (selectedBox() == MapLayout::noBox)
        return;
    const MapBox& box = layout().boxes[selectedBox()];
    const QTransform transform = m_camera.transform(layout(), size());
    const bool isHost = nodeOf(m_workspace.selection(), *m_workspace.topology()) != box.node;
    // Hosts are listed about ten to a column.
    const double wanted = isHost ? 130 * (1 + double(box.hostPorts.size()) / 10) : 110;
    const double factor = closely ? std::max(wanted / (box.room.width() * transform.m11()), 1.0) : 1;
    if (closely || !mapAreaOf(layout(), size()).adjusted(8, 8, -8, -8).contains(transform.map(box.centre)))
        setCamera({m_camera.zoom * factor, box.centre});
}

void MapView::selectNeighbour(QPointF direction)
{
    if (!m_shown.scene || layout().boxes.empty())
        return;
    const std::vector<MapBox>& boxes = layout().boxes;
    const bool starting = selectedBox() == MapLayout::noBox;
    const QPointF from = starting ? m_camera.centre : boxes[selectedBox()].centre;
    const auto cost = [&](const MapBox& box) {
        const QPointF way = box.centre - from;
        const double ahead = QPointF::dotProduct(way, direction);
        const double aside = (way - direction * ahead).manhattanLength();
        if (starting)
            return way.manhattanLength();
        if (layout().isTree && direction.x() != 0)
            return ahead > 1e-9 && aside < 1e-9 ? ahead : HUGE_VAL;
        return ahead > 1e-9 ? ahead + (layout().isTree ? 0.1 : 2) * aside : HUGE_VAL;
    };
    if (const auto best = std::ranges::min_element(boxes, {}, cost); cost(*best) != HUGE_VAL)
        m_workspace.select(Selection::ofNode(best->node));
}

void MapView::selectNextPort(int step)
{
    if (selectedBox() == MapLayout::noBox)
        return;
    const Topology& topology = *layout().topology;
    const std::vector<PortIndex> ports = portsOf(Selection::ofNode(layout().boxes[selectedBox()].node), topology);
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

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_dragFrom && !m_dragged) {
        Selection picked = pickAt(event->position()).selection;
        if (event->modifiers().testFlag(Qt::ControlModifier) && !picked.node) {
            for (const PortIndex port : m_workspace.selection().ports) {
                if (std::erase(picked.ports, port) == 0)
                    picked.ports.push_back(port);
            }
        }
        m_workspace.select(std::move(picked));
    }
    m_dragFrom.reset();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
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
