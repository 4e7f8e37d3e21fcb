// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/routepanel.h"

#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "gui/tables/smalltable.h"
#include "history/derived/recordedroute.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ibscope {
namespace {

TableRow hopRow(const Frame& frame, const Hop& hop, std::size_t number)
{
    const Topology& topology = *frame.topology();
    const Measurement waitShare = Measurement::of(metricOf(Figure::WaitShare));
    const MetricValue waited = frame.value(hop.from, waitShare);
    TableCell wait = shareCell(waited.number, theme::Scale::Wait);
    wait.text = numberCell(metricText(waitShare, waited), waited.number).text;
    TableCell errors = exactCell(totalText(hop.errorTotal, Unit::Events),
                                 hop.errorTotal ? std::optional(hop.errorTotal->value) : std::nullopt);
    if (hop.errorTotal && hop.errorTotal->value > 0)
        errors.icon = theme::severityIcon(Severity::Warning);
    return {{exactCell(QString::number(number), number),
             portCell(topology, hop.from),
             portCell(topology, hop.to),
             {.text = rateName(hop.rate)},
             shareCell(hop.load),
             wait,
             numberCell(rateText(hop.waitTicksPerSecond, Unit::Ticks), hop.waitTicksPerSecond),
             numberCell(rateText(hop.errorRate, Unit::Events), hop.errorRate),
             errors},
            Selection::ofPort(hop.from)};
}

} // namespace

RoutePanel::RoutePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_fields{new QLineEdit, new QLineEdit},
      m_heading(theme::plainLabel()),
      m_hops(new SmallTable(workspace, tr("Static route"))),
      m_tracer(new ViewRefresher(this, [this] { trace(); }))
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 0);
    for (const End end : {From, To}) {
        auto* label = new QLabel(end == From ? tr("Fro&m:") : tr("T&o:"));
        label->setBuddy(m_fields[end]);
        m_fields[end]->setAccessibleName(end == From ? tr("Route from") : tr("Route to"));
        m_fields[end]->setPlaceholderText(tr("Name, GUID or LID"));
        connect(m_fields[end], &QLineEdit::textEdited, this, [this, end] { m_ends[end] = noPort; });
        connect(m_fields[end], &QLineEdit::returnPressed, this, &RoutePanel::resolveTyped);
        row->addWidget(label);
        row->addWidget(m_fields[end], 1);
    }
    auto* traceButton = new QPushButton(tr("Tra&ce"));
    auto* swapButton = new QPushButton(tr("&Way Back"));
    traceButton->setAccessibleName(tr("Trace"));
    swapButton->setAccessibleName(tr("Way Back"));
    connect(traceButton, &QPushButton::clicked, this, &RoutePanel::resolveTyped);
    connect(swapButton, &QPushButton::clicked, this, &RoutePanel::swapEnds);
    row->addWidget(traceButton);
    row->addWidget(swapButton);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_heading->setIndent(6);
    m_heading->setAccessibleName(tr("Route note"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(row);
    layout->addWidget(m_heading);
    layout->addWidget(m_hops);
    const QString bothEnds = plainToolTip(tr("All error counters, over both ends of the cable."));
    m_hops->setColumns(
        {{phrase("Hop"), {}, true},
         {phrase("Leaves by")},
         {phrase("Arrives at")},
         {phrase("Link")},
         {phrase("Load"), plainToolTip(tr("All traffic in this direction, as a share of the link.")), true},
         {phrase("Wait"), plainToolTip(tr("XmitWait as an estimated share of the link.")), true},
         {phrase("Wait ticks"), quantityToolTip(Counter::XmitWait), true},
         {phrase("Error rate"), bothEnds, true},
         {phrase("New errors"), bothEnds, true}});
    m_hops->setStretchColumn(4);

    (new ViewRefresher(this, [this] {
        showHops();
    }))->on(&workspace, &Workspace::frameChanged, &Workspace::cursorChanged);
    m_tracer->on(&workspace, &Workspace::topologyChanged, &Workspace::cursorChanged);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_request = 0;
        abandonRequest();
        m_job.cancel();
        m_ends.fill(noPort);
        setOutcome({}, {});
    });
    setFocusProxy(m_fields[From]);
    setOutcome({}, {});
}

void RoutePanel::setEnd(End end, const Selection& selection)
{
    const Topology& topology = *m_workspace.topology();
    const NodeIndex node = *nodeOf(selection, topology);
    const auto port = selection.node ? routeEndOf(topology, node) : topology.endportOf(selection.ports.front());
    m_fields[end]->setText(nodeText(topology, node));
    m_ends[end] = port.value_or(noPort);
    abandonRequest();
    setOutcome({}, port ? QString() : toQString(port.error().message));
    if (port)
        resolveTyped();
}

void RoutePanel::resolveTyped()
{
    if (!m_workspace.frame())
        return;
    const std::array texts{m_fields[From]->text().trimmed().toStdString(),
                           m_fields[To]->text().trimmed().toStdString()};
    if (texts[From].empty() || texts[To].empty()) {
        m_fields[texts[From].empty() ? From : To]->setFocus();
        return;
    }
    m_job.run(
        [topology = m_workspace.frame()->topology(), texts, ends = m_ends]() -> Result<std::array<PortIndex, 2>> {
            std::array<PortIndex, 2> found{};
            for (const End end : {From, To}) {
                const auto port = ends[end] != noPort ? ends[end] : findRouteEnd(*topology, texts[end]);
                if (!port)
                    return failureOf(port);
                found[end] = *port;
            }
            return found;
        },
        [this](const Result<std::array<PortIndex, 2>>& ends) {
            abandonRequest();
            setOutcome({}, ends ? tr("Reading the forwarding tables…") : toQString(ends.error().message));
            if (!ends)
                return;
            m_ends = *ends;
            for (const End end : {From, To})
                m_fields[end]->setText(
                    nodeText(*m_workspace.topology(), m_workspace.topology()->port(m_ends[end]).node));
            m_tracer->request();
        });
}

void RoutePanel::swapEnds()
{
    const QString from = m_fields[From]->text();
    m_fields[From]->setText(m_fields[To]->text());
    m_fields[To]->setText(from);
    std::swap(m_ends[From], m_ends[To]);
    resolveTyped();
}

void RoutePanel::abandonRequest()
{
    ++m_generation;
    m_pastJob.cancel();
    if (m_request != 0)
        m_workspace.session()->cancel(std::exchange(m_request, 0));
}

void RoutePanel::trace()
{
    if (m_ends[From] == noPort || m_ends[To] == noPort)
        return;
    const auto show = [this](const Result<Route>& route) {
        setOutcome(route.value_or(Route()),
                   route ? tr("The two ends are the same, so no cable is crossed.") : toQString(route.error().message));
    };
    if (const auto time = m_workspace.cursor()) {
        if (m_request != 0)
            abandonRequest();
        return m_pastJob.run([history = m_workspace.history(), time = *time,
                              ends = m_ends] { return routeAt(*history, time, ends[From], ends[To]); },
                             show);
    }
    abandonRequest();
    m_request = m_workspace.session()->request(RouteRequest{m_ends[From], m_ends[To]}, this,
                                               [this, show, generation = m_generation](const Response& response) {
                                                   if (generation != m_generation)
                                                       return;
                                                   m_request = 0;
                                                   show(response.error ? tl::unexpected(*response.error)
                                                                       : Result<Route>(response.ports));
                                               });
}

void RoutePanel::setOutcome(Route route, const QString& message)
{
    m_hops->setEmptyText(!message.isEmpty()
                             ? message
                             : tr("Type two nodes, or choose Route from Here and Route to Here in their menus."));
    const bool changed = route != m_route;
    m_route = std::move(route);
    showHops();
    if (changed)
        emit routeChanged();
}

void RoutePanel::showHops()
{
    std::vector<TableRow> rows;
    if (!m_route.empty() && m_workspace.frame()) {
        for (const Hop& hop : hopsOf(m_route, *m_workspace.frame()))
            rows.push_back(hopRow(*m_workspace.frame(), hop, rows.size() + 1));
    }
    m_hops->setRows(std::move(rows));
    m_heading->setText(
        m_workspace.cursor()
            ? tr("The static route at %1, from the forwarding tables of that time.")
                  .arg(dateTimeText(*m_workspace.cursor()))
            : tr("The static route, from the forwarding tables. Adaptive routing may send packets other ways."));
}

} // namespace ibscope
