// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/picture.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/parts.h"
#include "gui/map/cagelayout.h"
#include "gui/map/linkvalues.h"

#include <QWidget>

namespace ibscope {

class MetricChoice;
class MetricColors;
class ViewRefresher;

/// A switch's cages and ports as they sit on its front, coloured as the map colours their cables and marked where they
/// have a finding.
class FrontPanel : public QWidget {
    Q_OBJECT

public:
    explicit FrontPanel(Workspace& workspace);

    void setMetric(const Measurement& metric);
    QRect cellOf(int number) const { return layoutFor(size()).cells[std::size_t(number)]; }
    /// What the cell says under its number: the value, or why there is none.
    QString captionOf(int number) const;

    /// The worst that names the port; null if none does.
    const Finding* findingAt(PortIndex port) const;

    QSize minimumSizeHint() const override { return {300, 150}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Of the workspace's frame, which must not be null.
    LinkValues values() const;
    WorstPort worstAt(PortIndex port) const;
    void fetchReadings();
    /// Null unless the frame has the selected switch.
    const Node* shownSwitch() const;
    /// Empty without a switch.
    CageLayout layoutFor(QSize size) const;
    PortIndex portAt(QPoint position) const;
    void paint(QPainter& painter, QSize size) const;
    void paintPort(QPainter& painter, const QRect& cell, PortIndex index, std::size_t cageLabelLength,
                   const MetricColors& colors) const;
    void step(int columns, int ports);
    void chart(PortIndex port);

    Workspace& m_workspace;
    MetricScale m_scale = MetricScale::of(Measurement::of(metricOf(Figure::XmitLoad)));
    /// For a metric that comes from readings. It serves later frames until theirs is fetched.
    std::vector<MetricColumnPtr> m_readings;
    BackgroundJob m_job;
    ViewRefresher* m_refresher;
};

DetailsPanel* createFrontPanelTab(Workspace& workspace, MetricChoice& metricChoice);

} // namespace ibscope
