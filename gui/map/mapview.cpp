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

/// All that a rendering needs, since it runs off the GUI thread.
struct MapView::Request {
    /// What is the same as in these is not worked out again.
    Rendering last;
    MapLayoutPtr lastLayout;

    FramePtr frame;
    FindingsPtr findings;
    ScopePtr scope;
    HistoryPtr history;
    Measurement metric;
    LinkMode mode;
    std::optional<TierPair> matrix;
    MapColors colors;
    MapCamera camera;
    MapMarks marks;
    QSize size;
    double pixelRatio;
    QFont font;
};

MapView::MapView(Workspace& workspace)
    : m_workspace(workspace), m_refresher(new ViewRefresher(this, [this] { startRendering(); }))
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
    connect(&workspace, &Workspace::findingsChanged, this, &MapView::requestRender);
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
        m_folded.clear();
        m_currentFault.clear();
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
    addLocalAction(*this, tr("&Next Fault"), {Qt::Key_N}, [this] { selectNextFault(1); });
    addLocalAction(*this, tr("Pre&vious Fault"), {Qt::SHIFT | Qt::Key_N}, [this] { selectNextFault(-1); });
    addLocalAction(*this, tr("Fo&ld or Open All"), {Qt::Key_F}, [this] { toggleAllGroups(); });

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
    addKey(tr("Fold or Open the Pod or Chassis"), {Qt::Key_O}, [this] {
        if (selectedBox() != noBox)
            toggleGroup(layout().boxes[selectedBox()].group);
    });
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

void MapView::setMode(LinkMode mode)
{
    m_mode = mode;
    requestRender();
}

void MapView::setMatrix(std::optional<TierPair> tiers)
{
    if (std::exchange(m_matrix, tiers) == tiers)
        return;
    m_camera = {};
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
    MapMarks marks{{}, selection.ports, m_route, m_matches, m_folded};
    const Findings& findings = *m_workspace.findings();
    if (const auto fault = std::ranges::find(findings, m_currentFault, &Finding::id);
        fault != findings.end() && selection == m_faultSelection) {
        marks.fault = fault->id;
        marks.ports = fault->ports;
    }
    std::ranges::sort(marks.ports);
    if (selection.node)
        marks.nodes.push_back(*selection.node);
    return marks;
}

QFont MapView::mapFont() const
{
    return theme::smallFont(font());
}

MapView::Rendering MapView::render(const Request& request, const std::stop_token& stop)
{
    const TopologyPtr& topology = request.frame->topology();
    const MapScenePtr& last = request.last.scene;
    MapLayoutPtr layout = request.lastLayout;
    MapValuesPtr values = last ? last->values : nullptr;
    const bool sameFabric = layout && layout->topology == topology && layout->scope == request.scope;
    const auto placeOf = [](const Finding& finding) { return std::tie(finding.id, finding.severity, finding.ports); };
    if (!sameFabric || !values || !std::ranges::equal(*values->findings, *request.findings, {}, placeOf, placeOf)) {
        FabricGaps gaps = findGaps(*topology, *request.findings, request.history.get(), request.scope.get());
        if (!sameFabric || gaps != layout->gaps)
            layout = layOutMap(topology, request.scope, std::move(gaps));
        values = nullptr;
    }
    if (!values || values->findings != request.findings || request.last.frame != request.frame ||
        request.last.mode != request.mode || values->links.scale.measurement != request.metric) {
        const HistoryPtr history = request.mode == LinkMode::Metric ? request.history : nullptr;
        values = valuesOf(layout, LinkValues::of(request.frame, request.metric, history, stop), request.mode,
                          request.findings);
    }
    const MapPlanPtr plan = planMap(layout, request.size, MapType::of(request.font), request.matrix);
    Rendering rendering{composeScene(values, plan, request.camera.confined(*plan), request.marks),
                        QImage(request.size * request.pixelRatio, QImage::Format_RGB32), request.frame, request.mode};
    rendering.image.setDevicePixelRatio(request.pixelRatio);
    rendering.image.fill(request.colors.metric.palette().color(QPalette::Base));
    QPainter painter(&rendering.image);
    painter.setFont(request.font);
    paintMap(painter, *rendering.scene, request.colors);
    painter.end();
    return rendering;
}

void MapView::startRendering()
{
    if (!m_workspace.frame())
        return;
    if (m_shown.scene && m_revealWanted)
        reveal(*m_revealWanted);
    m_stale = false;
    m_job.run([request = Request{m_shown, m_layout, m_workspace.frame(), m_workspace.findings(), m_workspace.scope(),
                                 m_workspace.history(), m_metric, m_mode, m_matrix,
                                 MapColors(*m_metric.metric, palette()), m_camera, marks(), size(), devicePixelRatioF(),
                                 mapFont()}](const std::stop_token& stop) { return render(request, stop); },
              [this](Rendering rendering) {
                  m_shown = std::move(rendering);
                  m_layout = plan().layout;
                  m_camera = m_camera.confined(plan());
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
    painter.setTransform(m_shown.scene->transform.inverted() * m_camera.transform(plan()));
    painter.drawImage(QPoint(), m_shown.image);
    painter.resetTransform();
    painter.setFont(mapFont());
    paintMapOverlay(painter, *m_shown.scene, m_camera,
                    MapColors(*m_shown.scene->values->links.scale.measurement.metric, palette()));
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
            m_shown.scene ? plan().size : size(),
            [scene = m_shown.scene, font = mapFont(), palette = palette()](QPainter& painter, QSize size) {
                if (!scene)
                    return;
                const MapColors colors(*scene->values->links.scale.measurement.metric, palette);
                painter.setFont(font);
                painter.setClipRect(QRect({}, size));
                paintMap(painter, *scene, colors);
                paintMapOverlay(painter, *scene, scene->camera, colors);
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
    if (!m_shown.scene || (m_camera.isZoomed() && plan().overviewArea().contains(position)))
        return {};
    return m_shown.scene->pick((m_camera.transform(plan()).inverted() * m_shown.scene->transform).map(position));
}

} // namespace ibscope
