// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/picture.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/map/mapscene.h"

#include <QWidget>

namespace ibscope {

class ViewRefresher;

/// The fabric at the cursor. Layout and painting run off the GUI thread, and meanwhile the last image is moved and
/// stretched, so that no fabric is too large to drag.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Workspace& workspace);

    void setMetric(const Measurement& metric);
    void setMode(LinkMode mode);
    /// Absent for the map.
    void setMatrix(std::optional<TierPair> tiers);
    void setRoute(std::vector<PortIndex> ports);
    void setMatches(std::vector<NodeIndex> nodes);
    /// Brings the selection into view; `closely` also zooms in until it has a name.
    void reveal(bool closely);
    /// Selects the next or, for -1, the previous fault on the map, and brings it into view.
    void selectNextFault(int step);

    /// What is on show; null until there is something.
    const MapScenePtr& scene() const { return m_shown.scene; }
    /// Whether that is up to date.
    bool isSettled() const;
    Picture picture() const;
    /// The actions that also get a button.
    const QList<QAction*>& mainActions() const { return m_mainActions; }

    QSize minimumSizeHint() const override { return {300, 160}; }

signals:
    void sceneChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Rendering {
        MapScenePtr scene;
        QImage image;
        /// The workspace's, to which the scene may have added a column.
        FramePtr frame;
        LinkMode mode = LinkMode::Metric;
    };
    struct Request;

    static Rendering render(const Request& request, const std::stop_token& stop);
    void addActions();
    void requestRender();
    void startRendering();
    MapMarks marks() const;
    QFont mapFont() const;
    /// These two need a scene.
    const MapPlan& plan() const { return *m_shown.scene->plan; }
    const MapLayout& layout() const { return *plan().layout; }
    MapScene::Pick pickAt(QPointF position) const;
    BoxIndex selectedBox() const;

    void setCamera(const MapCamera& camera);
    void zoom(double factor, std::optional<QPointF> anchor);
    void pan(QPointF pixels);
    void click(QPointF position, bool adding);
    void selectNeighbour(QPointF direction);
    void selectNextPort(int step);
    void toggleGroup(GroupIndex group);
    void toggleAllGroups();

    Workspace& m_workspace;
    ViewRefresher* m_refresher;
    BackgroundJob m_job;
    Rendering m_shown;
    /// Outlives the scene while the map is hidden.
    MapLayoutPtr m_layout;
    MapCamera m_camera;
    Measurement m_metric = Measurement::of(metricOf(Figure::XmitLoad));
    LinkMode m_mode = LinkMode::Metric;
    std::optional<TierPair> m_matrix;
    /// As in MapMarks.
    QSet<QString> m_folded;
    /// The id of the finding that was last stepped to, and what was selected for it.
    std::string m_currentFault;
    Selection m_faultSelection;
    std::vector<PortIndex> m_route;
    std::vector<NodeIndex> m_matches;
    std::optional<QPointF> m_dragFrom;
    /// The actions that are mostly used by their keys.
    QList<QAction*> m_keyActions;
    QList<QAction*> m_mainActions;
    bool m_dragged = false;
    bool m_clickToggled = false;
    bool m_stale = true;
    /// Set while showing the selection waits for a layout or for the view to be shown. The value is whether to zoom in.
    std::optional<bool> m_revealWanted;
};

} // namespace ibscope
