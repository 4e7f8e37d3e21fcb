// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/chartview.h"

#include "gui/charts/timeplot.h"
#include "gui/core/jobs/pacer.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/localaction.h"

namespace ibscope {
namespace {

constexpr int markWidth = 2;

} // namespace

ChartView::ChartView(Workspace& workspace, ChartModel& model, QList<QAction*> menuActions)
    : m_workspace(workspace),
      m_model(model),
      m_menuActions(std::move(menuActions)),
      m_heading(makeShrinkable(theme::plainLabel())),
      m_grid(new QGridLayout),
      m_matchPacer(new Pacer(workspace, this, [&model] { model.match(); }))
{
    QFont bold = m_heading->font();
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setContentsMargins(6, 2, 6, 1);
    m_heading->setBackgroundRole(QPalette::Base);
    m_heading->setAutoFillBackground(true);
    m_grid->setSpacing(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(markWidth, markWidth, markWidth, markWidth);
    layout->setSpacing(0);
    layout->addWidget(m_heading);
    layout->addLayout(m_grid, 1);

    (new ViewRefresher(this, [this] { rebuild(); }))->on(&model, &ChartModel::changed);
    m_matchPacer->on(&model, &ChartModel::changed);
    m_matchPacer->on(&workspace, &Workspace::scopeChanged, &Workspace::topologyChanged);
    connect(&model, &ChartModel::matched, m_matchPacer, [this] { m_matchPacer->finished(); });
}

int ChartView::columnCount() const
{
    return m_plots.size() <= 3 ? 1 : m_plots.size() <= 6 ? 2 : m_plots.size() <= 9 ? 3 : 4;
}

ChartQuery ChartView::query() const
{
    return {.history = m_workspace.history(),
            .series = m_model.series(),
            .measure = m_model.chart().measurement.measure,
            .range = m_workspace.range(),
            .exportsParts = false,
            .metric = m_model.chart().measurement.metric};
}

void ChartView::rebuild()
{
    const std::vector<ChartSeries> all = m_model.series();
    const bool single = m_model.chart().arrangement != Arrangement::SmallCharts || all.empty();
    const QString heading = m_model.heading();
    m_heading->setText(heading);
    m_heading->setToolTip(plainToolTip(heading));
    setPlotCount(single ? 1 : std::ssize(all));
    for (qsizetype index = 0; index < m_plots.size(); ++index) {
        TimeChart& plot = *m_plots[index];
        const std::vector<ChartSeries> own = single ? all : std::vector{all[std::size_t(index)]};
        plot.setName(single ? heading : own.front().label + u' ' + heading);
        plot.setSeries(own, m_model.chart().measurement.measure);
        plot.setEmptyText(m_model.emptyText());
        // Room for a legend of ten above the lines.
        plot.setMinimumHeight(single ? 10 * fontMetrics().height() : 0);
    }
    shareScale();
    askForReadings();
    emit plotsChanged();
}

void ChartView::setPlotCount(qsizetype count)
{
    if (count == m_plots.size())
        return;
    while (m_plots.size() > count) {
        m_plots.last()->hide();
        m_plots.takeLast()->deleteLater();
    }
    while (m_plots.size() < count) {
        auto* plot = new TimeChart(m_workspace);
        plot->addActions(m_menuActions);
        plot->plot().installEventFilter(this);
        connect(plot, &TimeChart::portsDropped, this, &ChartView::portsDropped);
        connect(plot, &TimeChart::loaded, this, &ChartView::shareScale);
        m_plots.append(plot);
    }
    for (int index = 0; index < m_plots.size(); ++index) {
        m_grid->removeWidget(m_plots[index]);
        m_grid->addWidget(m_plots[index], index / columnCount(), index % columnCount());
    }
}

void ChartView::shareScale()
{
    std::optional<ValueBounds> bounds;
    for (const TimeChart* plot : std::as_const(m_plots))
        bounds = unite(bounds, plot->plot().bounds());
    for (const TimeChart* plot : std::as_const(m_plots))
        plot->plot().setSharedBounds(m_model.chart().sharedScale && m_plots.size() > 1 ? bounds : std::nullopt);
}

/// A few listed ports are read with every sweep. More, or those that a filter finds, go at the pace of a collection.
void ChartView::askForReadings()
{
    const BoardChart& chart = m_model.chart();
    std::vector<Watch> watches;
    std::vector<const Metric*> collected;
    if (isVisible() && (!chart.filter.empty() || chart.ports.size() > mostComparedPorts)) {
        collected.push_back(chart.measurement.metric);
        std::ranges::transform(chart.filter.measurements(), std::back_inserter(collected), &Measurement::metric);
    } else if (isVisible() && m_workspace.state()->live) {
        for (const CompareEntry& entry : m_model.entries()) {
            if (const auto* field = std::get_if<FieldRef>(&entry.series.quantity); field && entry.isOwn())
                watches.push_back({{entry.series.port, field->attribute}, std::nullopt});
        }
    }
    m_workspace.setWatches(this, std::move(watches));
    m_workspace.setShownMetrics(this, std::move(collected));
}

void ChartView::hideEvent(QHideEvent*)
{
    askForReadings();
}

void ChartView::showEvent(QShowEvent*)
{
    askForReadings();
}

void ChartView::setMarked(bool marked)
{
    if (std::exchange(m_marked, marked) != marked)
        update();
}

void ChartView::paintEvent(QPaintEvent*)
{
    if (!m_marked)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), palette().highlight());
    painter.fillRect(rect().adjusted(markWidth, markWidth, -markWidth, -markWidth), palette().window());
}

bool ChartView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::ContextMenu)
        emit pressed();
    return false;
}

void ChartView::mousePressEvent(QMouseEvent*)
{
    emit pressed();
    if (!m_plots.isEmpty())
        m_plots.front()->setFocus();
}

int ChartView::heightInPicture() const
{
    return m_heading->sizeHint().height() + (m_plots.size() == 1 ? 340 : 190 * rowCount());
}

void ChartView::paintInPicture(QPainter& painter, QSize size) const
{
    const int top = m_heading->sizeHint().height();
    painter.save();
    painter.setFont(m_heading->font());
    painter.setPen(palette().color(QPalette::Text));
    const QRect row(6, 0, size.width() - 12, top);
    painter.drawText(row, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_heading->text(), Qt::ElideMiddle, row.width()));
    painter.restore();
    const QSize cell(size.width() / columnCount(), (size.height() - top) / std::max(rowCount(), 1));
    for (int index = 0; index < m_plots.size(); ++index) {
        painter.save();
        painter.translate(QPoint(index % columnCount() * cell.width(), top + index / columnCount() * cell.height()));
        m_plots[index]->picture().paint(painter, cell);
        painter.restore();
    }
}

} // namespace ibscope
