// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/compare/comparecharts.h"

#include "gui/charts/timeplot.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"

namespace ibscope {

CompareCharts::CompareCharts(Workspace& workspace, CompareModel& model)
    : m_workspace(workspace), m_model(model), m_grid(new QGridLayout)
{
    auto* content = new QWidget;
    m_grid->setContentsMargins({});
    m_grid->setSpacing(1);
    content->setLayout(m_grid);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Compared ports"));
    (new ViewRefresher(this, [this] { rebuild(); }))->on(&model, &CompareModel::changed);
}

std::vector<ChartSeries> CompareCharts::series() const
{
    std::vector<ChartSeries> all;
    for (std::size_t index = 0; index < m_model.entries().size(); ++index) {
        const CompareEntry& entry = m_model.entries()[index];
        if (entry.port != noPort) {
            all.push_back({.key = entry.series,
                           .label = shownText(entry.label),
                           .history = entry.history,
                           .shift = entry.shift,
                           .style = index});
        }
    }
    return all;
}

QString CompareCharts::title() const
{
    return toQString(m_model.comparison().measurement.metric->title());
}

int CompareCharts::columnCount() const
{
    return m_charts.size() <= 3 ? 1 : m_charts.size() <= 6 ? 2 : m_charts.size() <= 9 ? 3 : 4;
}

void CompareCharts::rebuild()
{
    const std::vector<ChartSeries> all = series();
    const bool single = m_model.comparison().overlay || all.empty();
    setChartCount(single ? 1 : std::ssize(all));
    for (qsizetype index = 0; index < m_charts.size(); ++index) {
        TimeChart& chart = *m_charts[index];
        chart.setTitle(single ? title() : QString());
        if (!single)
            chart.setAccessibleName(all[std::size_t(index)].label);
        chart.setSeries(single ? all : std::vector{all[std::size_t(index)]}, m_model.comparison().measurement.measure);
        chart.setEmptyText(all.empty() ? tr("None of these ports is in this source.") : QString());
    }
    TimeChart::align(m_charts);
    shareScale();
}

void CompareCharts::setChartCount(qsizetype count)
{
    while (m_charts.size() > count) {
        m_charts.last()->hide();
        m_charts.takeLast()->deleteLater();
    }
    while (m_charts.size() < count) {
        auto* chart = new TimeChart(m_workspace);
        connect(chart, &TimeChart::portsDropped, &m_model, &CompareModel::addPorts);
        connect(chart, &TimeChart::loaded, this, &CompareCharts::shareScale);
        m_charts.append(chart);
    }
    for (int index = 0; index < m_charts.size(); ++index) {
        m_grid->removeWidget(m_charts[index]);
        m_grid->addWidget(m_charts[index], index / columnCount(), index % columnCount());
    }
}

void CompareCharts::shareScale()
{
    std::optional<ValueBounds> bounds;
    for (const TimeChart* chart : std::as_const(m_charts))
        bounds = unite(bounds, chart->plot().bounds());
    for (const TimeChart* chart : std::as_const(m_charts))
        chart->plot().setSharedBounds(m_model.comparison().sharedScale && m_charts.size() > 1 ? bounds : std::nullopt);
}

void CompareCharts::exportData(DataDestination destination)
{
    exportChartData(m_workspace, *this, title(),
                    {{m_workspace.history(), series(), m_model.comparison().measurement.measure, m_workspace.range()}},
                    destination);
}

Picture CompareCharts::picture() const
{
    if (m_charts.size() == 1 && m_model.comparison().overlay)
        return m_charts.front()->picture();
    const int columns = columnCount();
    const QSize cell(std::max(1000 / columns, 400), 190);
    const int rows = (int(m_charts.size()) + columns - 1) / columns;
    return {title(), false, rangeCaption(m_workspace.range()), QSize(cell.width() * columns, cell.height() * rows),
            [this, columns, cell](QPainter& painter, QSize) {
                for (int index = 0; index < m_charts.size(); ++index) {
                    painter.save();
                    painter.translate(QPoint(index % columns * cell.width(), index / columns * cell.height()));
                    m_charts[index]->picture().paint(painter, cell);
                    painter.restore();
                }
            }};
}

} // namespace ibscope
