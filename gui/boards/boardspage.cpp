// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardspage.h"

#include "gui/boards/boardactions.h"
#include "gui/boards/boardbar.h"
#include "gui/boards/boardview.h"
#include "gui/boards/chartedits.h"
#include "gui/boards/comparetables.h"
#include "gui/boards/portsets.h"
#include "gui/charts/portcharts.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/localaction.h"
#include "gui/core/widgets/portmime.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>

namespace ibscope {

BoardsPage::BoardsPage(Workspace& workspace)
    : m_workspace(workspace),
      m_model(new BoardModel(workspace, this)),
      m_actions(new BoardActions(workspace, *m_model, *this))
{
    auto* charts = new BoardView(workspace, *m_model, m_actions->chartActions());
    auto* tables = new CompareTables(workspace, *m_model);
    auto* content = new QSplitter(Qt::Vertical);
    content->addWidget(charts);
    content->addWidget(tables);

    addSeparator(*this);
    const qsizetype firstExport = actions().size();
    addDataActions(*this, [charts](DataDestination destination) { charts->exportData(destination); });
    addPictureActions(workspace, *this, [charts] { return charts->picture(); });
    auto* boardMenu = new QMenu(this);
    boardMenu->addActions(actions());
    m_bar = new BoardBar(workspace, *m_model, boardMenu);
    connect(tables, &CompareTables::alignmentRequested, m_bar, &BoardBar::askAlignment);
    connect(&m_bar->addChartButton(), &QPushButton::clicked, this,
            [this] { m_actions->askToAddChart(m_model->chart()); });

    QLabel* hint = makeHint(
        tr("Drag ports here from the tree or a table, type ports or a filter above, or choose a board.\n\nThe menu of "
           "any port, switch or host compares both ends of a cable, all uplinks, or all adapters in one click."));
    // Otherwise the focus would go to a text field with the last chart, and take the keys of undo.
    hint->setFocusPolicy(Qt::ClickFocus);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(hint, 1);
    layout->addWidget(content, 1);
    auto showContent = [this, hint, content, firstExport, hadMany = std::optional<bool>()]() mutable {
        const std::vector<BoardChart>& all = m_model->board().charts;
        const bool empty = all.size() == 1 && all.front().empty();
        hint->setVisible(empty);
        if (empty && content->isAncestorOf(focusWidget()))
            hint->setFocus();
        content->setVisible(!empty);
        for (QAction* action : actions().mid(firstExport))
            action->setEnabled(!empty);
        // Many charts need the room more than the tables do.
        if (const bool many = all.size() > 2; std::exchange(hadMany, many) != many)
            content->setSizes(many ? QList{8200, 1800} : QList{6700, 3300});
    };
    showContent();
    connect(m_model, &BoardModel::changed, this, showContent);

    setAcceptDrops(true);
    connect(&workspace, &Workspace::compareRequested, this,
            [this](const std::vector<PortIndex>& ports) { compare(ports, true); });
    connect(&workspace.chartLink(), &ChartLink::boardChartRequested, this, &BoardsPage::addChartsOf);
    connect(&workspace.chartLink(), &ChartLink::boardFileRequested, this, [this](const std::filesystem::path& path) {
        emit raiseRequested();
        m_actions->openFile(path);
    });
    connect(&workspace, &Workspace::menuOpening, this, &BoardsPage::extendMenu);
    connect(&workspace, &Workspace::sourceChanged, &m_job, &BackgroundJob::cancel);
}

void BoardsPage::compare(const std::vector<PortIndex>& ports, bool mayJoin)
{
    if (!m_workspace.topology())
        return;
    comparePorts(*m_model, *m_workspace.topology(), ports, mayJoin);
    emit raiseRequested();
}

void BoardsPage::extendMenu(QMenu* menu, const Selection& selection)
{
    const TopologyPtr topology = m_workspace.topology();
    const std::vector<PortIndex> ports = portsOf(selection, *topology);
    if (ports.empty())
        return;
    const NodeIndex node = *nodeOf(selection, *topology);
    const PortIndex peer = topology->port(ports.front()).peer;
    if (ports.size() == 1 && peer != noPort) {
        menu->addAction(tr("Compare Both &Ends of the Cable"), this,
                        [this, ends = std::vector{ports.front(), peer}] { compare(ends, false); });
    }
    if (topology->node(node).isSwitch())
        menu->addAction(tr("Compare the Switch's &Uplinks"), this,
                        [this, node] { compareFound(uplinksOfSwitch, node); });
    else
        menu->addAction(tr("Compare the &Host's Adapters"), this, [this, node] { compareFound(portsOfHost, node); });
    if (!selection.node)
        menu->addAction(tr("Compare Before and After the Last Mar&ker"), this,
                        [this, ports] { compareAroundLastMarker(ports); });
    menu->addAction(tr("Chart on the Board…"), this, [this, ports] { askToAddChartOf(ports); });
    menu->addSeparator();
}

void BoardsPage::askToAddChartOf(const std::vector<PortIndex>& ports)
{
    emit raiseRequested();
    m_actions->askToAddChart(withPorts({.arrangement = Arrangement::Overlay}, *m_workspace.topology(), ports));
}

void BoardsPage::addChartsOf(const std::vector<SeriesKey>& series, Measure measure)
{
    std::vector<BoardChart> charts;
    for (const SeriesKey& key : series) {
        const Measurement measurement = scaleOf(key.quantity, measure).measurement;
        if (!measurement.metric)
            continue;
        auto chart = std::ranges::find(charts, measurement, &BoardChart::measurement);
        if (chart == charts.end())
            chart = charts.insert(chart, {.measurement = measurement, .arrangement = Arrangement::Overlay});
        chart->ports.push_back({m_workspace.topology()->idOf(key.port)});
    }
    m_model->addCharts(charts);
    emit raiseRequested();
}

void BoardsPage::compareFound(PortFinder find, NodeIndex node)
{
    m_job.run([find, node, topology = m_workspace.topology()] { return find(*topology, node); },
              [this](const Result<std::vector<PortIndex>>& ports) {
                  if (ports)
                      compare(*ports, false);
                  else
                      emit m_workspace.noticeRaised(toQString(ports.error().message));
              });
}

void BoardsPage::compareAroundLastMarker(const std::vector<PortIndex>& ports)
{
    m_job.run([history = m_workspace.history()] { return markersIn(*history); },
              [this, ports](const Result<std::vector<Event>>& markers) {
                  if (!markers || markers->empty()) {
                      emit m_workspace.noticeRaised(
                          markers ? tr("There is no marker yet. Press Ctrl+M when you make a change.")
                                  : toQString(markers.error().message));
                      return;
                  }
                  m_model->undoStack().beginMacro({});
                  compare(ports, false);
                  compareAround(*m_model, m_workspace, markers->back().time);
                  // A marker on a port with errors usually stands for a repair.
                  if (const auto errors = errorsSeenOn(*m_workspace.state()->frame, ports, false); !errors.empty())
                      setChartMetric(*m_model, *metricOf(errors.front().quantity));
                  m_model->undoStack().endMacro();
              });
}

void BoardsPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (!portsIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void BoardsPage::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const std::vector<PortIndex> ports = portsIn(*event->mimeData());
    if (childAt(event->position().toPoint()) == &m_bar->addChartButton())
        askToAddChartOf(ports);
    else
        addPortsToChart(*m_model, *m_workspace.topology(), ports);
}

} // namespace ibscope
