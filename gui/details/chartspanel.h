// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/portcharts.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/parts.h"
#include "gui/core/workspace/portranking.h"
#include "gui/details/collapsingchart.h"

#include <map>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace ibscope {

/// Traffic, wait and errors of the selection, or any chosen counters, with other ports laid over them.
class ChartsPanel : public DetailsPanel {
    Q_OBJECT

public:
    explicit ChartsPanel(Workspace& workspace);

    QString title() const override { return tr("Charts"); }
    bool appliesTo(const Selection&, const Topology&) const override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    TimeChart* addChart(const char* objectName, int stretch, CollapsingChart::Zeros zeros);
    void fillOverlayMenu(QMenu& menu);
    void askForOverlay();
    void addOverlays(const std::vector<PortIndex>& ports);
    void showOverlayButtons();
    void chartQuantities(const std::vector<Quantity>& quantities);
    void startOver();

    void refresh();
    /// Absent until the busiest are known.
    std::optional<std::vector<PortIndex>> chartedPorts();
    void exportCharts();
    std::vector<ChartSeries> styled(std::vector<ChartSeries> series, const std::vector<PortIndex>& ports);
    void showUsualCharts(const std::vector<PortIndex>& ports);
    void showChosenChart(const std::vector<PortIndex>& ports);
    void findErrors(const std::vector<PortIndex>& ports);
    void showErrors(const std::vector<PortIndex>& ports, const std::vector<SeriesKey>& found);

    Workspace& m_workspace;
    QComboBox* m_subject = nullptr;
    QComboBox* m_measure = nullptr;
    QHBoxLayout* m_overlayButtons = nullptr;
    QLabel* m_note;
    TimeChart* m_traffic = nullptr;
    TimeChart* m_wait = nullptr;
    TimeChart* m_errors = nullptr;

    PortRanking* m_busiest;
    std::vector<PortIndex> m_selected;
    std::vector<PortIndex> m_overlays;
    /// Empty for traffic, wait and errors.
    std::vector<Quantity> m_quantities;
    /// Quantities that came with a request last only as long as its selection.
    bool m_requested = false;
    /// Once seen, an error counter stays on the chart.
    std::vector<SeriesKey> m_errorsSeen;
    /// A port has the same colour and marker in every chart, for as long as it is in one.
    std::map<PortIndex, std::size_t> m_styles;
    bool m_seriesStale = true;
    bool m_errorsStale = true;
    BackgroundJob m_errorSearch;
    BackgroundJob m_search;
    ViewRefresher m_refresher;
};

} // namespace ibscope
