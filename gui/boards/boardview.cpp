// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardview.h"

#include "gui/boards/chartedits.h"
#include "gui/boards/chartview.h"
#include "gui/core/text/format.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace ibscope {

QString boardSubject(const BoardModel& model)
{
    if (!model.board().name.empty())
        return toQString(model.board().name);
    const ChartModel& first = model.chartModel(0);
    QString metric = toQString(first.chart().measurement.metric->title());
    if (first.chart().ports.empty())
        return metric;
    const QString port = shownText(first.entries().front().label);
    const int others = int(first.chart().ports.size()) - 1;
    return metric + QStringLiteral(": ") +
           (others == 0 ? port : BoardView::tr("%1 and %n more", nullptr, others).arg(port));
}

BoardView::BoardView(Workspace& workspace, BoardModel& model, QList<QAction*> chartActions)
    : m_workspace(workspace), m_model(model), m_chartActions(std::move(chartActions)), m_grid(new QGridLayout)
{
    auto* content = new QWidget;
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    content->setLayout(m_grid);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Charts of the board"));
    connect(&model, &BoardModel::changed, this, &BoardView::arrange);
    arrange();
}

/// A scroll area would take Ctrl+Up and Ctrl+Down, which choose and move charts.
void BoardView::keyPressEvent(QKeyEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        event->ignore();
    else
        QScrollArea::keyPressEvent(event);
}

/// Small charts bring columns of their own.
int BoardView::columnCount() const
{
    const auto hasColumns = [](const BoardChart& chart) {
        return chart.arrangement == Arrangement::SmallCharts && (chart.ports.size() > 3 || !chart.filter.empty());
    };
    return m_views.size() > 2 && std::ranges::none_of(m_model.board().charts, hasColumns) ? 2 : 1;
}

void BoardView::arrange()
{
    const auto count = std::ssize(m_model.board().charts);
    while (m_views.size() > count) {
        // The keys that removed it, and those that bring it back, work only within the page.
        if (m_views.last()->isAncestorOf(focusWidget()) && !m_views.front()->plots().isEmpty())
            m_views.front()->plots().front()->setFocus();
        m_views.last()->hide();
        m_views.takeLast()->deleteLater();
    }
    while (m_views.size() < count) {
        const auto index = std::size_t(m_views.size());
        auto* view = new ChartView(m_workspace, m_model.chartModel(index), m_chartActions);
        connect(view, &ChartView::pressed, this, [this, index] { m_model.setCurrent(index); });
        connect(view, &ChartView::plotsChanged, this, &BoardView::alignPlots);
        connect(view, &ChartView::portsDropped, this, [this, index](const std::vector<PortIndex>& ports) {
            m_model.setCurrent(index);
            addPortsToChart(m_model, *m_workspace.topology(), ports);
        });
        m_views.append(view);
    }
    const int columns = columnCount();
    for (int index = 0; index < count; ++index) {
        m_grid->removeWidget(m_views[index]);
        m_grid->addWidget(m_views[index], index / columns, index % columns);
        m_views[index]->setMarked(count > 1 && std::size_t(index) == m_model.current());
    }
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, columns - 1);
    // Once a new chart has its place.
    if (count > 1)
        QTimer::singleShot(50, this, [this] { ensureWidgetVisible(m_views[qsizetype(m_model.current())], 0, 0); });
}

void BoardView::alignPlots()
{
    QList<TimeChart*> plots;
    for (const ChartView* view : std::as_const(m_views))
        plots << view->plots();
    TimeChart::align(plots);
}

void BoardView::exportData(DataDestination destination)
{
    std::vector<ChartQuery> charts;
    for (const ChartView* view : std::as_const(m_views))
        charts.push_back(view->query());
    exportChartData(m_workspace, *this, boardSubject(m_model), std::move(charts), destination);
}

Picture BoardView::picture() const
{
    const int columns = columnCount();
    const bool crowded = std::ranges::any_of(m_views, [](const ChartView* view) { return view->plots().size() > 6; });
    const int width = columns > 1 ? 800 : crowded ? 1600 : 1000;
    std::vector<QRect> places;
    QRect whole;
    for (int first = 0; first < m_views.size(); first += columns) {
        const int top = whole.height();
        for (const ChartView* view : m_views.mid(first, columns)) {
            places.emplace_back((int(places.size()) - first) * width, top, width, view->heightInPicture());
            whole |= places.back();
        }
    }
    return {boardSubject(m_model), false, rangeCaption(m_workspace.range()), whole.size(),
            [this, places](QPainter& painter, QSize) {
                for (std::size_t index = 0; index < places.size(); ++index) {
                    painter.save();
                    painter.translate(places[index].topLeft());
                    m_views[qsizetype(index)]->paintInPicture(painter, places[index].size());
                    painter.restore();
                }
            }};
}

} // namespace ibscope
