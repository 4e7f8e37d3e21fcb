// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/parts.h"
#include "gui/map/mapplan.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace ibscope {

class MapView;
class MetricChoice;
class RoutePanel;

/// The map with its search, its choices of view and colours, and the route panel.
class MapPage : public Page {
    Q_OBJECT

public:
    MapPage(Workspace& workspace, MetricChoice& metricChoice);

    QString title() const override { return tr("Map"); }

private:
    QLayout* makeBar(MetricChoice& metricChoice);
    /// `advance` also goes to the next match.
    void search(bool advance);
    void showFaults();
    void listViews();
    void extendMenu(QMenu* menu, const Selection& selection);

    Workspace& m_workspace;
    MapView* m_view;
    RoutePanel* m_routePanel;
    /// The map, and then a matrix for each of `m_matrices`.
    QComboBox* m_views;
    std::vector<TierPair> m_matrices;
    QLineEdit* m_search;
    QLabel* m_searchOutcome;
    QToolButton* m_faultButton;
    QPushButton* m_routeButton;
    /// From 1; 0 before the first.
    std::size_t m_currentMatch = 0;
    BackgroundJob m_searchJob;
};

} // namespace ibscope
