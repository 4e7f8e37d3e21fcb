// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/frontpanel.h"

#include "fabric/nodenames.h"
#include "fabric/structure/structure.h"
#include "files/search/nodesearch.h"
#include "gui/charts/plotstyle.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/localaction.h"
#include "gui/map/maplayout.h"
#include "gui/map/metricbox.h"
#include "gui/map/metriccolors.h"
#include "history/metricframe.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace ibscope {
namespace {

constexpr int frontPanelLegendHeight = 26;

QString peerCaption(const Topology& topology, PortIndex port)
{
    if (topology.port(port).peer == noPort)
        return {};
    if (isInternalLink(topology, port))
        return FrontPanel::tr("internal");
    return toQString(shortNameOf(topology, topology.port(topology.port(port).peer).node));
}

class FrontPanelTab : public DetailsPanel {
public:
    FrontPanelTab(Workspace& workspace, MetricChoice& metricChoice)
    {
        auto* metric = new MetricBox(metricChoice);
        auto* panel = new FrontPanel(workspace);
        QLabel* hint = theme::mutedLabel();
        const auto show = [panel, hint](const Measurement& chosen) {
            panel->setMetric(chosen);
            hint->setText(MetricScale::of(chosen).needsFit()
                              ? FrontPanel::tr("Each port shows its own value, or its peer's if only adapters have it.")
                              : FrontPanel::tr("Each port shows the higher of its cable's two ends."));
        };
        show(metric->chosen());
        connect(metric, &MetricPicker::chosenChanged, panel, show);
        hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(6, 6, 6, 0);
        bar->addWidget(metric);
        bar->addWidget(hint, 1);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(bar);
        layout->addWidget(panel, 1);
    }

    QString title() const override { return FrontPanel::tr("Front Panel"); }

    bool appliesTo(const Selection& selection, const Topology& topology) const override
    {
        const auto node = nodeOf(selection, topology);
        return node && topology.node(*node).isSwitch() && !selection.isEnclosure;
    }
};

} // namespace

DetailsPanel* createFrontPanelTab(Workspace& workspace, MetricChoice& metricChoice)
{
    return new FrontPanelTab(workspace, metricChoice);
}

FrontPanel::FrontPanel(Workspace& workspace)
    : m_workspace(workspace), m_refresher(new ViewRefresher(this, [this] { fetchReadings(); }))
{
    setAccessibleName(tr("Front panel ports"));
    setFocusPolicy(Qt::StrongFocus);
    addPictureActions(workspace, *this, [this] {
        return Picture{shownSwitch() ? toQString(shownSwitch()->name) : QString(), false, frameCaption(m_workspace),
                       size().expandedTo({1000, 400}), [this](QPainter& painter, QSize size) { paint(painter, size); }};
    });
    addSeparator(*this);
    addLocalAction(*this, tr("Port to the Left"), {Qt::Key_Left}, [this] { step(-1, 0); });
    addLocalAction(*this, tr("Port to the Right"), {Qt::Key_Right}, [this] { step(1, 0); });
    addLocalAction(*this, tr("Previous Port"), {Qt::Key_Up}, [this] { step(0, -1); });
    addLocalAction(*this, tr("Next Port"), {Qt::Key_Down}, [this] { step(0, 1); });
    addLocalAction(*this, tr("Chart the Port"), {Qt::Key_Return, Qt::Key_Enter}, [this] {
        chart(m_workspace.selection().ports.empty() ? noPort : m_workspace.selection().ports.front());
    });
    for (const auto changed : {&Workspace::frameChanged, &Workspace::selectionChanged, &Workspace::scopeChanged,
                               &Workspace::findingsChanged})
        connect(&workspace, changed, this, qOverload<>(&QWidget::update));
    m_refresher->on(&workspace, &Workspace::frameChanged);
    connect(&workspace, &Workspace::sourceChanged, this, [this] { setMetric(m_scale.measurement); });
}

void FrontPanel::setMetric(const Measurement& metric)
{
    m_job.cancel();
    m_scale = MetricScale::of(metric);
    m_readings.clear();
    m_refresher->request();
    update();
}

void FrontPanel::fetchReadings()
{
    if (m_scale.measurement.metric->isSwept() || !m_workspace.frame() || !m_workspace.history())
        return;
    m_job.run(
        [frame = m_workspace.frame(), history = m_workspace.history(),
         metric = m_scale.measurement](const std::stop_token& stop) {
            const auto readings = columnsFor(*history, *frame, {&metric, 1}, stop);
            return std::pair(readings, MetricScale::of(metric, *withColumns(frame, readings)));
        },
        [this](const std::pair<std::vector<MetricColumnPtr>, MetricScale>& fetched) {
            std::tie(m_readings, m_scale) = fetched;
            update();
        });
}

LinkValues FrontPanel::values() const
{
    return {withColumns(m_workspace.frame(), m_readings), m_scale};
}

WorstPort FrontPanel::worstAt(PortIndex port) const
{
    const bool own = m_scale.needsFit() && appliesToNode(*m_scale.measurement.metric, *shownSwitch());
    return own ? values().ofPort(port) : values().ofLink(port);
}

const Node* FrontPanel::shownSwitch() const
{
    if (!m_workspace.frame())
        return nullptr;
    const Topology& topology = *m_workspace.frame()->topology();
    const auto node = nodeOf(m_workspace.selection(), *m_workspace.topology());
    return node && *node < topology.nodes().size() && topology.node(*node).isSwitch() ? &topology.node(*node) : nullptr;
}

CageLayout FrontPanel::layoutFor(QSize size) const
{
    if (!shownSwitch())
        return {};
    return layOutCages(*m_workspace.frame()->topology(), *shownSwitch(),
                       {QPoint(7, 8), size - QSize(12, frontPanelLegendHeight + 6)},
                       QFontMetrics(theme::smallFont(font())).height() + 2);
}

PortIndex FrontPanel::portAt(QPoint position) const
{
    const std::vector<QRect> cells = layoutFor(size()).cells;
    const auto cell = std::ranges::find_if(cells, [position](const QRect& area) { return area.contains(position); });
    return cell == cells.end() ? noPort : shownSwitch()->ports[std::size_t(cell - cells.begin())];
}

const Finding* FrontPanel::findingAt(PortIndex port) const
{
    const Findings& findings = *m_workspace.findings();
    const auto worst = std::ranges::find_if(
        findings, [port](const Finding& finding) { return std::ranges::count(finding.ports, port) > 0; });
    return worst == findings.end() ? nullptr : &*worst;
}

QString FrontPanel::captionOf(int number) const
{
    const Frame& frame = *m_workspace.frame();
    const PortIndex index = shownSwitch()->ports[std::size_t(number)];
    const Port& port = frame.topology()->port(index);
    if (!port.linked() || (port.state != PortState::Active && port.state != PortState::Unknown))
        return linkStateText(port);
    return frame.sweep() ? values().text(worstAt(index)) : toQString(rateName(port.rate));
}

void FrontPanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint(painter, size());
    if (hasFocus()) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void FrontPanel::paint(QPainter& painter, QSize size) const
{
    painter.fillRect(QRect({}, size), palette().base());
    const Node* node = shownSwitch();
    if (!node) {
        painter.drawText(QRect({}, size), Qt::AlignCenter, tr("This switch was not in the fabric at this time."));
        return;
    }
    painter.setFont(theme::smallFont(font()));
    const MetricColors colors(*m_scale.measurement.metric, palette());
    const Topology& topology = *m_workspace.frame()->topology();
    const CageLayout layout = layoutFor(size);
    for (const CageLayout::Cage& cage : layout.cages) {
        if (!cage.label.empty()) {
            painter.fillRect(cage.area, inkOf(palette(), 0.08));
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(cage.area.adjusted(0, 1, 0, 0), Qt::AlignHCenter | Qt::AlignTop, toQString(cage.label));
        }
        for (const PortIndex port : cage.ports)
            paintPort(painter, layout.cells[topology.port(port).number], port, cage.label.size(), colors);
    }
    if (m_workspace.frame()->sweep())
        colors.drawLegend(
            painter, QRect(8, size.height() - frontPanelLegendHeight, size.width(), frontPanelLegendHeight), m_scale);
}

void FrontPanel::paintPort(QPainter& painter, const QRect& cell, PortIndex index, std::size_t cageLabelLength,
                           const MetricColors& colors) const
{
    const Frame& frame = *m_workspace.frame();
    const Topology& topology = *frame.topology();
    const Port& port = topology.port(index);
    painter.setOpacity(m_workspace.scope() && !m_workspace.scope()->hasPort(index) ? 0.3 : 1);
    painter.setPen(inkOf(palette(), 0.25));
    if (port.linked()) {
        const auto level = frame.sweep() ? worstAt(index).shownLevel() : 0.0;
        colors.fill(painter, cell, level);
        painter.setPen(theme::textOn(level ? colors.color(level) : palette().color(QPalette::Base)));
    } else {
        painter.fillRect(cell, palette().base());
        painter.drawRect(cell.adjusted(0, 0, -1, -1));
        painter.setPen(theme::mutedText());
    }
    const QFontMetrics metrics = painter.fontMetrics();
    // The cage's heading has the start of the label.
    const std::string label = labelOf(topology, index).substr(cageLabelLength);
    QStringList rows{
        toQString(label.empty() ? std::to_string(port.number) : fmt::format("{} ({})", port.number, label)),
        captionOf(port.number)};
    const int width = cell.width() - 2;
    for (QString& row : rows)
        row = metrics.elidedText(row, Qt::ElideMiddle, width);
    // In a narrow cell a host and its adapter get a row each. Names differ most at their ends.
    const QString peer = peerCaption(topology, index);
    for (const QString& row : metrics.horizontalAdvance(peer) <= width ? QStringList{peer} : peer.split(u' '))
        rows << metrics.elidedText(row, Qt::ElideLeft, width);
    rows = rows.mid(0, std::max((cell.height() + 2) / metrics.height(), 1));
    painter.drawText(cell, Qt::AlignCenter, rows.join(u'\n'));
    painter.setOpacity(1);
    if (const Finding* finding = findingAt(index); finding && finding->severity != Severity::Info) {
        painter.setPen(QPen(theme::severityColor(finding->severity), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(cell.adjusted(1, 1, -1, -1));
        const QRect corner(cell.right() - 13, cell.top(), 14, 14);
        painter.fillRect(corner, palette().base());
        theme::severityIcon(finding->severity).paint(&painter, corner);
    }
    if (std::ranges::count(m_workspace.selection().ports, index) > 0) {
        painter.setPen(QPen(colors.accent(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(cell.adjusted(-2, -2, 1, 1));
    }
}

void FrontPanel::step(int columns, int ports)
{
    const std::vector<CageLayout::Cage> cages = layoutFor(size()).cages;
    const std::vector<PortIndex>& selected = m_workspace.selection().ports;
    auto cage = std::ranges::find_if(cages, [&](const CageLayout::Cage& each) {
        return !selected.empty() && std::ranges::count(each.ports, selected.front()) > 0;
    });
    if (cage == cages.end()) {
        if (!cages.empty())
            m_workspace.select(Selection::ofPort(cages.front().ports.front()));
        return;
    }
    const std::ptrdiff_t place = std::ranges::find(cage->ports, selected.front()) - cage->ports.begin() + ports;
    const bool leaves = place < 0 || place >= std::ssize(cage->ports);
    const std::ptrdiff_t next = cage - cages.begin() + 2 * columns + (leaves ? ports : 0);
    if (next < 0 || next >= std::ssize(cages))
        return;
    const std::vector<PortIndex>& there = cages[std::size_t(next)].ports;
    m_workspace.select(Selection::ofPort(!leaves     ? there[std::min(std::size_t(place), there.size() - 1)]
                                         : place < 0 ? there.back()
                                                     : there.front()));
}

void FrontPanel::chart(PortIndex port)
{
    if (port != noPort)
        emit m_workspace.detailsRequested(Selection::ofPort(port), {Counter::XmitData, Counter::RcvData});
}

bool FrontPanel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const PortIndex port = portAt(help->pos());
    QString text = port == noPort ? QString() : values().describeLink(port);
    if (const Finding* finding = findingAt(port))
        text += u'\n' + toQString(finding->summary);
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void FrontPanel::mousePressEvent(QMouseEvent* event)
{
    const PortIndex port = portAt(event->position().toPoint());
    if (port == noPort || event->button() != Qt::LeftButton)
        return;
    std::vector<PortIndex> ports;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        ports = m_workspace.selection().ports;
    if (ports.size() < 2 || std::erase(ports, port) == 0) {
        std::erase(ports, port);
        ports.insert(ports.begin(), port);
    }
    m_workspace.select({std::nullopt, ports});
}

void FrontPanel::mouseDoubleClickEvent(QMouseEvent* event)
{
    chart(portAt(event->position().toPoint()));
}

void FrontPanel::contextMenuEvent(QContextMenuEvent* event)
{
    const PortIndex port = event->reason() == QContextMenuEvent::Mouse ? portAt(event->pos()) : noPort;
    const Selection& selection = m_workspace.selection();
    QMenu* menu = makePopupMenu(this);
    m_workspace.fillMenu(
        *menu, port == noPort || std::ranges::count(selection.ports, port) > 0 ? selection : Selection::ofPort(port));
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace ibscope
