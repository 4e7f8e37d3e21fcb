// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/details/detailsheader.h"

#include "analysis/kindtitles.h"
#include "fabric/structure/structure.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/workspace/enclosures.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>
#include <set>

namespace ibscope {
namespace {

constexpr int findingIconSize = 16;

} // namespace

DetailsHeader::DetailsHeader(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_title(makeShrinkable(theme::headingLabel())),
      m_summary(makeShrinkable(theme::mutedLabel())),
      m_findingIcon(new QLabel),
      m_finding(makeShrinkable(theme::plainLabel())),
      m_node(makeButton(theme::Icon::Switch, tr("Node"))),
      m_enclosure(makeButton(theme::Icon::Host, tr("Host"))),
      m_peer(makeButton(theme::Icon::StepForward, tr("Peer"))),
      m_actions(makeMenuButton(theme::Icon::Columns, tr("Actions"),
                               [&workspace](QMenu& menu) { workspace.fillMenu(menu, workspace.selection()); }))
{
    m_title->setObjectName("detailsTitle");
    m_summary->setObjectName("detailsSummary");
    m_finding->setObjectName("detailsFinding");
    m_enclosure->setObjectName("detailsEnclosure");
    m_peer->setObjectName("detailsPeer");
    m_node->setToolTip(tr("Show the node that this port belongs to"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_title);
    top->addSpacing(8);
    top->addWidget(m_summary, 1);
    top->addWidget(m_node);
    top->addWidget(m_enclosure);
    top->addWidget(m_peer);
    top->addWidget(m_actions);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_findingIcon);
    bottom->addWidget(m_finding, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addLayout(bottom);
    bottom->setSpacing(6);
    // The row keeps its height while hidden, so that the tabs below do not move from one port to the next.
    QSizePolicy keepsItsRow = m_finding->sizePolicy();
    keepsItsRow.setRetainSizeWhenHidden(true);
    m_finding->setSizePolicy(keepsItsRow);
    m_finding->setMinimumHeight(findingIconSize);

    connect(m_node, &QToolButton::clicked, this, [&workspace] {
        if (const auto node = nodeOf(workspace.selection(), *workspace.topology()))
            workspace.select(Selection::ofNode(*node));
    });
    connect(m_enclosure, &QToolButton::clicked, this, [&workspace] {
        if (const auto node = nodeOf(workspace.selection(), *workspace.topology()))
            workspace.select(selectionOfEnclosure(*workspace.topology(), *node));
    });
    connect(m_peer, &QToolButton::clicked, this, [this] { m_workspace.select(Selection::ofPort(m_peerPort)); });
}

void DetailsHeader::refresh()
{
    const Selection& selection = m_workspace.selection();
    const Topology& newest = *m_workspace.topology();
    const Frame& frame = *m_workspace.frame();
    const PortIndex port = selection.node || selection.isEnclosure ? noPort : selection.ports.front();
    const NodeIndex node = *nodeOf(selection, newest);
    const QString enclosure = toQString(enclosureNameOf(newest, node));

    QString title = selection.isEnclosure ? enclosure
                    : selection.node      ? nodeText(newest, node)
                                          : portText(newest, port);
    if (selection.ports.size() > 1 && !selection.isEnclosure)
        title = tr("%1 and %2 more").arg(title, countText(selection.ports.size() - 1));
    if (title != m_title->text())
        m_summaryWidth = 0;
    m_title->setText(title);
    // Beside several ports, the figures of the first would be read as those of all.
    m_summary->setText(selection.node                ? nodeSummary(*frame.topology(), *selection.node)
                       : selection.isEnclosure       ? enclosureSummary(*frame.topology(), selection)
                       : selection.ports.size() == 1 ? portSummary(frame, port)
                                                     : QString());
    m_summary->setToolTip(plainToolTip(m_summary->text()));

    m_node->setVisible(port != noPort);
    m_node->setIcon(theme::nodeIcon(newest.node(node)));
    const Structure& structure = structureOf(newest);
    const NodePlace& place = structure.nodes[node];
    m_enclosure->setVisible(
        !selection.isEnclosure &&
        (place.chassis != noGroup || (place.host != noGroup && structure.hosts[place.host].adapters.size() > 1)));
    m_enclosure->setIcon(m_node->icon());
    m_enclosure->setText(place.host != noGroup ? tr("Host") : tr("Chassis"));
    m_enclosure->setAccessibleName(m_enclosure->text());
    m_enclosure->setToolTip(plainToolTip(tr("Show all of %1").arg(enclosure)));
    m_peerPort = port < frame.topology()->ports().size() ? frame.topology()->port(port).peer : noPort;
    m_peer->setVisible(m_peerPort != noPort);
    m_peerText = tr("Peer: %1").arg(portText(newest, m_peerPort));
    m_peer->setToolTip(plainToolTip(m_peerText));
    m_summaryWidth = std::max(m_summaryWidth, m_summary->sizeHint().width());
    fitPeer();
    showFinding();
}

void DetailsHeader::resizeEvent(QResizeEvent*)
{
    fitPeer();
}

/// The peer's name gives way to the summary.
void DetailsHeader::fitPeer()
{
    constexpr int leastForName = 160;
    constexpr int gapsAndIcon = 70;
    const int room = width() - m_title->sizeHint().width() - m_summaryWidth - m_node->sizeHint().width() -
                     (m_enclosure->isHidden() ? 0 : m_enclosure->sizeHint().width()) - m_actions->sizeHint().width() -
                     gapsAndIcon;
    const bool named = room >= std::min(leastForName, fontMetrics().horizontalAdvance(m_peerText));
    m_peer->setText(named ? withoutMnemonics(fontMetrics().elidedText(m_peerText, Qt::ElideMiddle, room)) : tr("Peer"));
}

QString DetailsHeader::portSummary(const Frame& frame, PortIndex port) const
{
    const Topology& topology = *frame.topology();
    if (port >= topology.ports().size())
        return tr("Not in the fabric at this time");
    const Port& shown = topology.port(port);
    QStringList parts{linkStateText(shown), toQString(rateName(shown.rate))};
    if (const Lid lid = topology.port(topology.endportOf(port)).lid)
        parts << tr("LID %1").arg(lid);
    if (const auto sent = frame.load(port, Counter::XmitData))
        parts << tr("sends %1, receives %2").arg(shareText(sent), shareText(frame.load(port, Counter::RcvData)));
    else if (shown.linked() && frame.sweep() && frame.sample(port, Counter::XmitData).state != SampleState::Valid)
        parts << stateText(frame.sample(port, Counter::XmitData).state);
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString DetailsHeader::nodeSummary(const Topology& topology, NodeIndex node) const
{
    if (node >= topology.nodes().size() || !topology.node(node).present)
        return tr("Not in the fabric at this time");
    const Node& shown = topology.node(node);
    const QString ports = tr("%1 of %n port(s) up", nullptr, int(shown.portCount()))
                              .arg(portsOf(Selection::ofNode(node), topology).size());
    return QStringList{nodeTypeText(shown), guidText(shown.guid), ports}.join(QStringLiteral(" · "));
}

QString DetailsHeader::enclosureSummary(const Topology& topology, const Selection& selection) const
{
    std::set<NodeIndex> nodes;
    int up = 0;
    for (const PortIndex port : selection.ports) {
        if (port < topology.ports().size()) {
            nodes.insert(topology.port(port).node);
            up += isExternalPort(topology, port) ? 1 : 0;
        }
    }
    if (nodes.empty())
        return tr("Not in the fabric at this time");
    const Node& first = topology.node(*nodes.begin());
    return enclosureText(first, nodes.size()) + QStringLiteral(" · ") +
           (first.isSwitch() ? tr("%n external port(s) up", nullptr, up) : tr("%n port(s) up", nullptr, up));
}

void DetailsHeader::showFinding()
{
    const Selection& selection = m_workspace.selection();
    const TopologyPtr topology = m_workspace.topology();
    std::vector<PortIndex> selected = selection.ports;
    std::ranges::sort(selected);
    // A finding may be about a port of theirs that is down, and so not selected.
    std::set<NodeIndex> nodes;
    if (selection.node)
        nodes.insert(*selection.node);
    for (const PortIndex port : selection.isEnclosure ? std::span(selected) : std::span<PortIndex>())
        nodes.insert(topology->port(port).node);
    const auto isSelected = [&](PortIndex port) {
        return !nodes.empty() ? port < topology->ports().size() && nodes.contains(topology->port(port).node)
                              : std::ranges::binary_search(selected, port);
    };
    const Findings& findings = *m_workspace.findings();
    const auto isAboutSelection = [&](const Finding& finding) {
        return std::ranges::any_of(finding.ports, isSelected);
    };
    const auto worst = std::ranges::find_if(findings, isAboutSelection);
    m_finding->setVisible(worst != findings.end());
    m_findingIcon->setVisible(worst != findings.end());
    if (worst == findings.end())
        return;
    m_findingIcon->setPixmap(theme::severityIcon(worst->severity).pixmap(findingIconSize));
    m_findingIcon->setAccessibleName(severityText(worst->severity));
    // One that stands for the unlisted rest of its kind only counts them, across the whole fabric.
    const bool isRest = worst->id.find(":more-") != std::string::npos;
    QString text = isRest ? shownText(titleOfKind(worst->kind)) : toQString(worst->summary);
    const auto further = std::count_if(worst + 1, findings.end(), [&](const Finding& finding) {
        return finding.severity != Severity::Info && isAboutSelection(finding);
    });
    if (further > 0)
        text += u' ' + tr("The Overview has %n more problem(s) here.", nullptr, int(further));
    m_finding->setText(text);
    m_finding->setToolTip(plainToolTip(toQString(worst->summary + '\n' + worst->nextStep)));
}

} // namespace ibscope
