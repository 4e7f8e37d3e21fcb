// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/compare/comparepage.h"

#include "gui/charts/portcharts.h"
#include "gui/compare/comparebar.h"
#include "gui/compare/comparecharts.h"
#include "gui/compare/comparetables.h"
#include "gui/compare/portsets.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/portmime.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QSplitter>

namespace ibscope {

ComparePage::ComparePage(Workspace& workspace) : m_workspace(workspace), m_model(new CompareModel(workspace, this))
{
    auto* charts = new CompareCharts(workspace, *m_model);
    auto* tables = new CompareTables(workspace, *m_model);
    auto* content = new QSplitter(Qt::Vertical);
    content->addWidget(charts);
    content->addWidget(tables);
    content->setSizes({6700, 3300});

    addDataActions(*this, [charts](DataDestination destination) { charts->exportData(destination); });
    addPictureActions(workspace, *this, [charts] { return charts->picture(); });
    auto* exportMenu = new QMenu(this);
    exportMenu->addActions(actions());
    auto* bar = new CompareBar(workspace, *m_model, exportMenu);
    connect(tables, &CompareTables::alignmentRequested, bar, &CompareBar::askAlignment);

    QLabel* hint = makeHint(
        tr("Drag ports here from the tree or a table, or type them above.\n\nThe menu of any port, switch or host "
           "compares both ends of a cable, all uplinks, or all adapters in one click."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(hint, 1);
    layout->addWidget(content, 1);
    const auto showContent = [this, hint, content] {
        const bool empty = m_model->entries().empty();
        hint->setVisible(empty);
        content->setVisible(!empty);
        for (QAction* action : actions())
            action->setEnabled(!empty);
    };
    showContent();
    connect(m_model, &CompareModel::changed, this, showContent);

    setAcceptDrops(true);
    connect(&workspace, &Workspace::compareRequested, this, &ComparePage::compare);
    connect(&workspace, &Workspace::menuOpening, this, &ComparePage::extendMenu);
    connect(&workspace, &Workspace::sourceChanged, &m_job, &BackgroundJob::cancel);
}

void ComparePage::compare(const std::vector<PortIndex>& ports)
{
    // One port is no comparison, so it joins those that are there.
    if (ports.size() == 1 && std::ranges::any_of(m_model->entries(), &CompareEntry::isOwn))
        m_model->addPorts(ports);
    else
        m_model->replacePorts(ports);
    emit raiseRequested();
}

void ComparePage::extendMenu(QMenu* menu, const Selection& selection)
{
    const TopologyPtr topology = m_workspace.topology();
    const std::vector<PortIndex> ports = portsOf(selection, *topology);
    if (ports.empty())
        return;
    const NodeIndex node = *nodeOf(selection, *topology);
    const PortIndex peer = topology->port(ports.front()).peer;
    if (ports.size() == 1 && peer != noPort) {
        menu->addAction(tr("Compare Both &Ends of the Cable"), this,
                        [this, ends = std::vector{ports.front(), peer}] { compare(ends); });
    }
    if (topology->node(node).isSwitch())
        menu->addAction(tr("Compare the Switch's &Uplinks"), this,
                        [this, node] { compareFound(uplinksOfSwitch, node); });
    else
        menu->addAction(tr("Compare the &Host's Adapters"), this, [this, node] { compareFound(portsOfHost, node); });
    if (!selection.node)
        menu->addAction(tr("Compare Before and After the Last Mar&ker"), this,
                        [this, ports] { compareAroundLastMarker(ports); });
    if (ports.size() > 1 && !m_model->entries().empty()) {
        menu->addAction(tr("Add to the Comparison"), this, [this, ports] {
            m_model->addPorts(ports);
            emit raiseRequested();
        });
    }
    menu->addSeparator();
}

void ComparePage::compareFound(PortFinder find, NodeIndex node)
{
    m_job.run([find, node, topology = m_workspace.topology()] { return find(*topology, node); },
              [this](const Result<std::vector<PortIndex>>& ports) {
                  if (!ports) {
                      emit m_workspace.noticeRaised(toQString(ports.error().message));
                      return;
                  }
                  m_model->replacePorts(*ports);
                  emit raiseRequested();
              });
}

void ComparePage::compareAroundLastMarker(const std::vector<PortIndex>& ports)
{
    m_job.run([history = m_workspace.history()] { return markersIn(*history); },
              [this, ports](const std::vector<Event>& markers) {
                  if (markers.empty()) {
                      emit m_workspace.noticeRaised(tr("There is no marker yet. Press Ctrl+M when you make a change."));
                      return;
                  }
                  m_model->replacePorts(ports);
                  m_model->compareAround(markers.back().time);
                  // A marker on a port with errors usually stands for a repair.
                  if (const auto errors = errorsSeenOn(*m_workspace.state()->frame, ports, false); !errors.empty())
                      m_model->setMetric(*metricOf(errors.front().quantity));
                  emit raiseRequested();
              });
}

void ComparePage::dragEnterEvent(QDragEnterEvent* event)
{
    if (!portsIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void ComparePage::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    m_model->addPorts(portsIn(*event->mimeData()));
}

} // namespace ibscope
