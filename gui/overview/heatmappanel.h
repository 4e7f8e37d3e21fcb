// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/overview/activityfeed.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ibscope {

class HeatPlot;
class MetricPicker;
class ViewRefresher;

/// Ports by time, over the workspace's range and scope.
class HeatMapPanel : public QWidget {
    Q_OBJECT

public:
    explicit HeatMapPanel(Workspace& workspace, QWidget* parent = nullptr);

    HeatPlot& plot() const { return *m_plot; }

signals:
    /// The throughput is worked out from the same slices as the heat map.
    void throughputChanged(const ibscope::Trace& trace, ibscope::Duration step, const QString& problem);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addPlotActions();
    void fetch();
    void showView(const std::shared_ptr<const ActivityView>& view);
    QString emptyText(const ActivityView& view) const;
    void setWindow(double top, double height);
    void zoom(double factor, double around);
    void openCurrent();

    Workspace& m_workspace;
    ActivityFeed* m_feed;
    ViewRefresher* m_refresher;
    MetricPicker* m_metric;
    QComboBox* m_rows;
    QLabel* m_note;
    HeatPlot* m_plot;
    HeatQuery m_query;
};

} // namespace ibscope
