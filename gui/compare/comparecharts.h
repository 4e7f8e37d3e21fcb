// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/chartexport.h"
#include "gui/compare/comparemodel.h"

#include <QScrollArea>

class QGridLayout;

namespace ibscope {

/// The compared ports as a grid of aligned charts, or as one overlay.
class CompareCharts : public QScrollArea {
    Q_OBJECT

public:
    CompareCharts(Workspace& workspace, CompareModel& model);

    /// Of all the ports together.
    void exportData(DataDestination destination);
    Picture picture() const;

private:
    void rebuild();
    void setChartCount(qsizetype count);
    void shareScale();
    std::vector<ChartSeries> series() const;
    QString title() const;
    int columnCount() const;

    Workspace& m_workspace;
    CompareModel& m_model;
    QGridLayout* m_grid;
    QList<TimeChart*> m_charts;
};

} // namespace ibscope
