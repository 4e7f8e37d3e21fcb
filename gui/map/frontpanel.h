// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/picture.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/parts.h"
#include "gui/map/linkvalues.h"

#include <QWidget>

namespace ibscope {

class MetricChoice;
class MetricColors;
class ViewRefresher;

/// A switch's ports as they sit on its front, odd numbers above even ones, coloured as the map colours their cables.
class FrontPanel : public QWidget {
    Q_OBJECT

public:
    explicit FrontPanel(Workspace& workspace);

    void setMetric(const Measurement& metric);
    QRect cellOf(int number) const { return cellOf(number, size()); }
    /// What the cell says under its number: the value, or why there is none.
    QString captionOf(int number) const;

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
    QRect cellOf(int number, QSize size) const;
    PortIndex portAt(QPoint position) const;
    void paint(QPainter& painter, QSize size) const;
    void paintPort(QPainter& painter, const QRect& cell, PortIndex index, const MetricColors& colors) const;
    void step(int numbers);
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
