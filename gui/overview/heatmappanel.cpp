// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/heatmappanel.h"

#include "gui/charts/picture.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "gui/core/widgets/localaction.h"
#include "gui/core/widgets/metricpicker.h"
#include "gui/export/exports.h"
#include "gui/overview/heatplot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSettings>

#include <algorithm>

namespace ibscope {
namespace {

QComboBox* rememberedChoice(const QString& name, const QString& key, const QStringList& items)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    box->setCurrentIndex(std::clamp(QSettings().value(key).toInt(), 0, box->count() - 1));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [key](int index) { QSettings().setValue(key, index); });
    return box;
}

MetricPicker* makeHeatPicker()
{
    // A slice of time has no growth since the baseline.
    auto* picker =
        new MetricPicker(HeatMapPanel::tr("Heat map shows"),
                         {{Measurement::of(metricOf(Figure::XmitLoad)), HeatMapPanel::tr("Load")},
                          {Measurement::of(metricOf(Figure::WaitShare)), HeatMapPanel::tr("Wait")},
                          {Measurement::of(metricOf(Figure::ErrorRate)), HeatMapPanel::tr("Errors")}},
                         {.accepts = [](const Metric& metric) { return metric.measures.front() != Measure::Total; }});
    picker->remember(QStringLiteral("overview/heatMetric"));
    return picker;
}

} // namespace

HeatMapPanel::HeatMapPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_feed(new ActivityFeed(workspace, this)),
      m_refresher(new ViewRefresher(this, [this] { fetch(); })),
      m_metric(makeHeatPicker()),
      m_rows(rememberedChoice(tr("Heat map rows"), QStringLiteral("overview/heatRows"),
                              {tr("Hottest ports"), tr("All ports")})),
      m_note(theme::mutedLabel()),
      m_plot(new HeatPlot)
{
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* header = new QHBoxLayout;
    header->addWidget(theme::headingLabel(tr("Ports over time")));
    header->addStretch();
    header->addWidget(m_metric);
    header->addWidget(m_rows);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addWidget(m_plot, 1);
    layout->addWidget(m_note);
    addPlotActions();

    m_refresher->on(&workspace, &Workspace::frameChanged, &Workspace::rangeChanged, &Workspace::cursorChanged,
                    &Workspace::scopeChanged, &Workspace::topologyChanged);
    m_refresher->on(m_metric, &MetricPicker::chosenChanged);
    m_refresher->on(m_plot, &HeatPlot::resized);
    connect(m_rows, &QComboBox::currentIndexChanged, this, [this] { setWindow(0, 1); });
    connect(&workspace, &Workspace::sourceChanged, this, [this] { setWindow(0, 1); });
    // The cause of a failure may pass, and a paused view gets no new frame to try again with.
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (!m_plot->view().problem.isEmpty())
            m_refresher->request();
    });
    connect(m_feed, &ActivityFeed::fetched, this, &HeatMapPanel::showView);
    connect(m_plot, &HeatPlot::activated, this, &HeatMapPanel::openCurrent);
    connect(m_plot, &HeatPlot::zoomRequested, this, &HeatMapPanel::zoom);
    connect(m_plot, &HeatPlot::scrollRequested, this,
            [this](double share) { setWindow(m_query.top + share * m_query.height, m_query.height); });
}

void HeatMapPanel::addPlotActions()
{
    m_plot->setContextMenuPolicy(Qt::ActionsContextMenu);
    addLocalAction(*m_plot, tr("Show &Port"), {Qt::Key_Return, Qt::Key_Enter}, [this] { openCurrent(); });
    addLocalAction(*m_plot, tr("Go to This &Time"), {Qt::Key_T}, [this] {
        const HeatGrid& grid = m_plot->view().grid;
        if (const auto current = m_plot->current())
            m_workspace.setCursor(grid.start + grid.step * (current->column + 1));
    });
    addSeparator(*m_plot);
    addLocalAction(*m_plot, tr("&Fewer Ports"), zoomInKeys(), [this] { zoom(2, 0.5); });
    addLocalAction(*m_plot, tr("&More Ports"), {Qt::Key_Minus}, [this] { zoom(0.5, 0.5); });
    addSeparator(*m_plot);
    addLocalAction(*m_plot, tr("&Export Counters of These Ports…"), {Qt::CTRL | Qt::Key_E},
                   [this] { exportCountersAs(m_workspace, this, m_plot->view().grid.ports); });
    addPictureActions(m_workspace, *m_plot, [this] {
        return pictureOf(*m_plot, tr("%1: %2").arg(m_metric->currentText(), m_rows->currentText()),
                         rangeCaption(m_workspace.range()));
    });
}

void HeatMapPanel::hideEvent(QHideEvent* event)
{
    // rest() replaces a fetch that may be waiting, so the next showing must fetch again.
    m_feed->rest();
    m_refresher->request();
    QWidget::hideEvent(event);
}

void HeatMapPanel::fetch()
{
    m_query.metric = Measurement::of(*m_metric->chosen().metric);
    m_workspace.setShownMetrics(this, {m_query.metric.metric});
    m_query.hottest = m_rows->currentIndex() == 0;
    m_query.rows = m_plot->roomForLabels();
    m_plot->setTimeCursor(m_workspace.cursor());
    m_feed->fetch(m_query);
}

void HeatMapPanel::showView(const std::shared_ptr<const ActivityView>& view)
{
    m_plot->setView(view, emptyText(*view));
    const std::size_t shown = view->grid.ports.size();
    m_note->setText(shown == 0                 ? QString()
                    : view->done < 1           ? tr("loading, %1%").arg(static_cast<int>(view->done * 100))
                    : shown < view->totalPorts ? tr("%1 of %2").arg(countText(shown), countText(view->totalPorts))
                    : view->grid.scale.scale.needsFit() ? tr("every %1").arg(durationText(view->grid.step))
                                                        : tr("%1 means").arg(durationText(view->grid.step)));
    if (std::ranges::any_of(view->grid.cells, &HeatGrid::Cell::isUnknown))
        m_note->setText(tr("%1; hatched: no value").arg(m_note->text()));
    emit throughputChanged(view->throughput, view->step, view->problem);
    if (view->done < 1)
        m_refresher->request();
}

QString HeatMapPanel::emptyText(const ActivityView& view) const
{
    if (!view.problem.isEmpty())
        return view.problem;
    if (view.done < 1)
        return tr("Loading…");
    if (view.throughput.empty())
        return m_workspace.state()->live ? tr("Nothing has been measured in this time range yet.")
                                         : tr("This needs at least two sweeps in the time range.");
    const MetricScale& scale = view.grid.scale.scale;
    const Metric* metric = scale.measurement.metric;
    if (scale.needsFit() && !scale.usual.number)
        return tr("This was not read in this time range.");
    if (scale.needsFit())
        return tr("All that were read had %1.").arg(metricText(scale.measurement, scale.usual));
    return metric == &metricOf(Figure::XmitLoad)    ? tr("All ports were idle, or nearly so, in this time range.")
           : metric == &metricOf(Figure::WaitShare) ? tr("No port is known to have waited in this time range.")
           : metric == &metricOf(Figure::ErrorRate) ? tr("No error counter grew in this time range.")
                                                    : tr("This is not known to have grown in this time range.");
}

void HeatMapPanel::setWindow(double top, double height)
{
    m_query.height = height;
    m_query.top = std::clamp(top, 0.0, 1 - height);
    m_refresher->request();
}

void HeatMapPanel::zoom(double factor, double around)
{
    const std::size_t total = m_plot->view().totalPorts;
    if (total == 0)
        return;
    const double least = std::min(1.0, static_cast<double>(m_plot->roomForLabels()) / static_cast<double>(total));
    const double height = std::clamp(m_query.height / factor, least, 1.0);
    setWindow(m_query.top + around * (m_query.height - height), height);
}

void HeatMapPanel::openCurrent()
{
    const auto current = m_plot->current();
    if (!current)
        return;
    const HeatGrid& grid = m_plot->view().grid;
    const PortIndex port = grid.at(current->row, current->column).port;
    emit m_workspace.detailsRequested(Selection::ofPort(port == noPort ? grid.ports[grid.firstOf(current->row)] : port),
                                      {});
}

} // namespace ibscope
