// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mapview.h"

#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/localaction.h"
#include "gui/map/mappainter.h"
#include "gui/tables/cellview.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ibscope {

MapView::MapView(Workspace& workspace)
    : m_workspace(workspace), m_refresher(new ViewRefresher(this, [this] { render(); }))
{
    setAccessibleName(tr("Fabric map"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    addActions();
    connect(&workspace, &Workspace::frameChanged, this, [this] {
        // The scene holds its frame, which takes tens of megabytes on a large fabric.
        if (!isVisible())
            m_shown = {};
        requestRender();
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (!m_dragFrom)
            m_revealWanted = false;
        requestRender();
    });
    connect(&workspace, &Workspace::scopeChanged, this, [this, text = QString()]() mutable {
        const QString next = m_workspace.scope() ? m_workspace.scope()->text : QString();
        if (std::exchange(text, next) != next)
            m_camera = {};
        requestRender();
    });
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_job.cancel();
        m_shown = {};
        m_layout = nullptr;
        m_camera = {};
        m_route.clear();
        m_matches.clear();
        update();
        emit sceneChanged();
    });
}

void MapView::addActions()
{
    addLocalAction(*this, tr("Zoom &In"), zoomInKeys(), [this] { zoom(1.6, std::nullopt); });
    addLocalAction(*this, tr("Zoom O&ut"), {Qt::Key_Minus}, [this] { zoom(1 / 1.6, std::nullopt); });
    addLocalAction(*this, tr("Show &All"), {Qt::Key_Home}, [this] { setCamera({}); });
    addPictureActions(m_workspace, *this, [this] { return picture(); });
    m_mainActions = actions().first(4);
    m_mainActions[0]->setIconText(QStringLiteral("+"));
    m_mainActions[1]->setIconText(QStringLiteral("−"));
    m_mainActions[0]->setToolTip(tr("Zoom in (+)"));
    m_mainActions[1]->setToolTip(tr("Zoom out (−)"));
    addLocalAction(*this, tr("&Zoom to Selection"), {Qt::Key_Z}, [this] { reveal(true); });

    addSeparator(*this);
    const auto addKey = [this](const QString& text, const QList<QKeySequence>& keys, std::function<void()> act) {
        m_keyActions.append(addLocalAction(*this, text, keys, std::move(act)));
    };
    for (const auto& [key, direction, select, move] :
         {std::tuple(Qt::Key_Left, QPointF(-1, 0), tr("Switch to the Left"), tr("Pan Left")),
          {Qt::Key_Right, {1, 0}, tr("Switch to the Right"), tr("Pan Right")},
          {Qt::Key_Up, {0, -1}, tr("Switch Above"), tr("Pan Up")},
          {Qt::Key_Down, {0, 1}, tr("Switch Below"), tr("Pan Down")}}) {
        addKey(select, {key}, [this, direction = direction] { selectNeighbour(direction); });
        addKey(move, {Qt::SHIFT | key}, [this, direction = direction] { pan(direction * -120); });
    }
    addKey(tr("Next Cable of the Switch"), {Qt::Key_PageDown}, [this] { selectNextPort(1); });
    addKey(tr("Previous Cable of the Switch"), {Qt::Key_PageUp}, [this] { selectNextPort(-1); });
    addKey(tr("Details"), {Qt::Key_Return, Qt::Key_Enter}, [this] {
        if (!m_workspace.selection().empty())
            emit m_workspace.detailsRequested(m_workspace.selection(), {});
    });
    addKey(tr("Select Nothing"), {Qt::Key_Escape}, [this] { m_workspace.select({}); });
}

void MapView::setMetric(const Measurement& metric)
{
    m_metric = metric;
    m_workspace.setShownMetrics(this, {metric.metric});
    requestRender();
}

void MapView::setRoute(std::vector<PortIndex> ports)
{
    m_route = std::move(ports);
    std::ranges::sort(m_route);
    requestRender();
}

void MapView::setMatches(std::vector<NodeIndex> nodes)
{
    m_matches = std::move(nodes);
    std::ranges::sort(m_matches);
    requestRender();
}

bool MapView::isSettled() const
{
    return m_shown.scene && !m_stale && !m_job.busy();
}

void MapView::requestRender()
{
    m_stale = true;
    m_refresher->request();
}

MapMarks MapView::marks() const
{
    const Selection& selection = m_workspace.selection();
    MapMarks marks{{}, selection.ports, m_route, m_matches};
    std::ranges::sort(marks.ports);
    if (selection.node)
        marks.nodes.push_back(*selection.node);
    return marks;
}

QFont MapView::mapFont() const
{
    return theme::smallFont(font());
}

void MapView::render()
{
    if (!m_workspace.frame())
        return;
    if (m_shown.scene && m_revealWanted)
        reveal(*m_revealWanted);
    m_stale = false;
    m_job.run(
        [values = m_shown.scene ? m_shown.scene->values : nullptr, known = m_layout, frame = m_workspace.frame(),
         scope = m_workspace.scope(), history = m_workspace.history(), shownFrame = m_shown.frame, metric = m_metric,
         colors = MetricColors(*m_metric.metric, palette()), camera = m_camera, size = size(),
         ratio = devicePixelRatioF(), marks = marks(), font = mapFont()](const std::stop_token& stop) {
            const bool sameShape = known && known->topology == frame->topology() && known->scope == scope;
            const MapLayoutPtr layout = sameShape ? known : layOutMap(frame->topology(), scope);
            const bool sameValues =
                sameShape && values && shownFrame == frame && values->links.scale.measurement == metric;
            Rendering rendering{
                composeScene(sameValues ? values : valuesOf(layout, LinkValues::of(frame, metric, history, stop)),
                             camera.confined(*layout, size), size, marks, QFontMetrics(font).height()),
                QImage(size * ratio, QImage::Format_RGB32), frame};
            rendering.image.setDevicePixelRatio(ratio);
            rendering.image.fill(colors.palette().color(QPalette::Base));
            QPainter painter(&rendering.image);
            painter.setFont(font);
            paintMap(painter, *rendering.scene, colors);
            painter.end();
            return rendering;
        },
        [this](Rendering rendering) {
            m_shown = std::move(rendering);
            m_layout = m_shown.scene->values->layout;
            m_camera = m_camera.confined(layout(), size());
            if (m_revealWanted)
                reveal(*m_revealWanted);
            update();
            emit sceneChanged();
        });
}

void MapView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_shown.scene || layout().boxes.empty()) {
        painter.end();
        paintEmptyText(*this, m_shown.scene         ? tr("There are no nodes to show.")
                              : m_workspace.frame() ? tr("Laying out the map…")
                                                    : tr("The map appears once the fabric has been discovered."));
        return;
    }
    painter.setTransform(m_shown.scene->transform.inverted() * m_camera.transform(layout(), size()));
    painter.drawImage(QPoint(), m_shown.image);
    painter.resetTransform();
    painter.setFont(mapFont());
    paintMapFrame(painter, *m_shown.scene, size(),
                  MetricColors(*m_shown.scene->values->links.scale.measurement.metric, palette()));
    if (hasFocus()) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

Picture MapView::picture() const
{
    const QString scope = m_workspace.scope() ? m_workspace.scope()->text : QString();
    return {scope.isEmpty() ? tr("Fabric map") : tr("Fabric map of %1").arg(scope),
            false,
            frameCaption(m_workspace),
            m_shown.scene ? m_shown.scene->size : size(),
            [scene = m_shown.scene, font = mapFont(), palette = palette()](QPainter& painter, QSize size) {
                if (!scene)
                    return;
                const MetricColors colors(*scene->values->links.scale.measurement.metric, palette);
                painter.setFont(font);
                painter.setClipRect(QRect({}, size));
                paintMap(painter, *scene, colors);
                paintMapFrame(painter, *scene, size, colors);
            },
            true};
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        requestRender();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(pickAt(help->pos()).description), this,
                       QRect(help->pos() - QPoint(3, 3), QSize(6, 6)));
    return true;
}

MapScene::Pick MapView::pickAt(QPointF position) const
{
    if (!m_shown.scene)
        return {};
    return m_shown.scene->pick(
        (m_camera.transform(layout(), size()).inverted() * m_shown.scene->transform).map(position));
}

} // namespace ibscope
