// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/fabrictreemodel.h"

#include "gui/core/text/format.h"
#include "gui/tables/cellview.h"

#include <QFont>

#include <algorithm>

namespace ibscope {
namespace {

// An index's id names its parent: nothing, a group by its node type, or a node.
constexpr quintptr underRoot = 0;
constexpr quintptr underFirstNode = 4;

bool isNodeRow(const QModelIndex& index)
{
    return index.internalId() != underRoot && index.internalId() < underFirstNode;
}

bool isPortRow(const QModelIndex& index)
{
    return index.internalId() >= underFirstNode;
}

/// Of the busier direction of the busiest port.
QVariant treeLoadData(const Frame& frame, std::span<const PortIndex> ports, int role)
{
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != BarShareRole)
        return {};
    std::optional<double> load;
    bool linked = false;
    for (const PortIndex port : ports) {
        linked = linked || frame.topology()->port(port).linked();
        load = std::max({load, frame.load(port, Counter::XmitData), frame.load(port, Counter::RcvData)});
    }
    if (role == BarShareRole)
        return load ? QVariant(*load) : QVariant();
    return linked ? shareText(load) : QString();
}

} // namespace

void FabricTreeModel::show(TreeLayoutPtr layout, FramePtr frame)
{
    if (layout == m_layout) {
        m_frame = std::move(frame);
        return;
    }
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    std::vector<std::uint32_t> identities;
    for (const QModelIndex& index : before) {
        identities.push_back(isPortRow(index)   ? portAt(index)
                             : isNodeRow(index) ? nodeAt(index)
                                                : std::uint32_t(m_layout->groups[index.row()].type));
    }
    m_layout = std::move(layout);
    m_frame = std::move(frame);
    QModelIndexList after;
    for (qsizetype i = 0; i < before.size(); ++i) {
        const QModelIndex moved = isPortRow(before[i])   ? indexOfPort(identities[i])
                                  : isNodeRow(before[i]) ? indexOfNode(identities[i])
                                                         : indexOfGroup(NodeType(identities[i]));
        after.append(moved.siblingAtColumn(before[i].column()));
    }
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

void FabricTreeModel::setFindings(const Findings& findings)
{
    m_troubles.clear();
    for (const Finding& finding : findings) {
        for (const PortIndex port : finding.ports) {
            if (finding.severity != Severity::Info)
                m_troubles[port] = std::max(m_troubles[port], finding.severity);
        }
    }
}

void FabricTreeModel::clear()
{
    beginResetModel();
    m_layout = nullptr;
    m_frame = nullptr;
    m_troubles.clear();
    endResetModel();
}

NodeIndex FabricTreeModel::nodeAt(const QModelIndex& index) const
{
    return m_layout->groups[indexOfGroup(NodeType(index.internalId())).row()].nodes[index.row()];
}

PortIndex FabricTreeModel::portAt(const QModelIndex& index) const
{
    return m_layout->portsUnder(static_cast<NodeIndex>(index.internalId() - underFirstNode))[index.row()];
}

Selection FabricTreeModel::subjectOf(const QModelIndex& index) const
{
    if (isPortRow(index))
        return Selection::ofPort(portAt(index));
    return isNodeRow(index) ? Selection::ofNode(nodeAt(index)) : Selection();
}

QModelIndex FabricTreeModel::indexOfGroup(NodeType type) const
{
    const auto group = std::ranges::find(m_layout->groups, type, &TreeLayout::Group::type);
    return group == m_layout->groups.end() ? QModelIndex()
                                           : createIndex(int(group - m_layout->groups.begin()), 0, underRoot);
}

QModelIndex FabricTreeModel::indexOfNode(NodeIndex node) const
{
    if (!m_layout || node >= m_layout->nodePlaces.size() || m_layout->nodePlaces[node].row == TreeLayout::absent)
        return {};
    const TreeLayout::Place place = m_layout->nodePlaces[node];
    return createIndex(int(place.row), 0, quintptr(m_layout->groups[place.parent].type));
}

QModelIndex FabricTreeModel::indexOfPort(PortIndex port) const
{
    if (!m_layout || port >= m_layout->portPlaces.size() || m_layout->portPlaces[port].row == TreeLayout::absent)
        return {};
    return createIndex(int(m_layout->portPlaces[port].row), 0, underFirstNode + m_layout->portPlaces[port].parent);
}

QModelIndex FabricTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || column < 0 || column >= ColumnCount || row >= rowCount(parent))
        return {};
    if (!parent.isValid())
        return createIndex(row, column, underRoot);
    return createIndex(row, column,
                       isNodeRow(parent) ? underFirstNode + nodeAt(parent)
                                         : quintptr(m_layout->groups[parent.row()].type));
}

QModelIndex FabricTreeModel::parent(const QModelIndex& child) const
{
    if (isPortRow(child))
        return indexOfNode(static_cast<NodeIndex>(child.internalId() - underFirstNode));
    return isNodeRow(child) ? indexOfGroup(NodeType(child.internalId())) : QModelIndex();
}

int FabricTreeModel::rowCount(const QModelIndex& parent) const
{
    if (!m_layout || parent.column() > 0 || isPortRow(parent))
        return 0;
    if (!parent.isValid())
        return static_cast<int>(m_layout->groups.size());
    return static_cast<int>(isNodeRow(parent) ? m_layout->portsUnder(nodeAt(parent)).size()
                                              : m_layout->groups[parent.row()].nodes.size());
}

int FabricTreeModel::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

QVariant FabricTreeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (isPortRow(index))
        return portData(portAt(index), index.column(), role);
    return isNodeRow(index) ? nodeData(nodeAt(index), index.column(), role)
                            : groupData(m_layout->groups[index.row()], index.column(), role);
}

QVariant FabricTreeModel::groupData(const TreeLayout::Group& group, int column, int role) const
{
    if (role == Qt::FontRole) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::DisplayRole || column != NameColumn)
        return {};
    const QString title = group.type == NodeType::Switch   ? tr("Switches (%1)")
                          : group.type == NodeType::Router ? tr("Routers (%1)")
                                                           : tr("Hosts (%1)");
    return title.arg(countText(group.nodes.size()));
}

QVariant FabricTreeModel::nodeData(NodeIndex node, int column, int role) const
{
    const Topology& topology = *m_frame->topology();
    const Node& shown = topology.node(node);
    const auto ports = m_layout->portsUnder(node);
    if (role == Qt::ToolTipRole && column == NameColumn)
        return plainToolTip(toQString(shown.name) + u'\n' + nodeTypeText(shown) + u' ' + guidText(shown.guid));
    if (role == Qt::ForegroundRole && !shown.present)
        return theme::mutedText();
    if (column == NameColumn && role == Qt::DecorationRole) {
        std::optional<Severity> worst;
        for (const PortIndex port : shown.ports) {
            if (const auto trouble = m_troubles.find(port); trouble != m_troubles.end())
                worst = std::max(worst, std::optional(trouble->second));
        }
        return worst ? theme::severityIcon(*worst) : theme::nodeIcon(shown);
    }
    if (column == NameColumn)
        return role == Qt::DisplayRole ? nodeText(topology, node) : QVariant();
    if (!shown.present)
        return role == Qt::DisplayRole && column == LinkColumn ? tr("gone") : QVariant();
    if (ports.size() == 1 && !shown.isSwitch())
        return portData(ports.front(), column, role);
    if (column == LoadColumn)
        return treeLoadData(*m_frame, ports, role);
    if (column != LinkColumn || role != Qt::DisplayRole)
        return {};
    const auto isUp = [&](PortIndex port) { return port != noPort && topology.port(port).linked(); };
    return tr("%1/%2 up").arg(std::ranges::count_if(shown.ports, isUp)).arg(shown.portCount());
}

QVariant FabricTreeModel::portData(PortIndex port, int column, int role) const
{
    const Topology& topology = *m_frame->topology();
    const Port& shown = topology.port(port);
    if (role == Qt::ToolTipRole)
        return portToolTip(port);
    if (role == Qt::ForegroundRole && !shown.linked())
        return theme::mutedText();
    if (column == LoadColumn)
        return treeLoadData(*m_frame, {&port, 1}, role);
    if (column == PeerColumn && shown.peer != noPort && role == LinkedPortRole)
        return shown.peer;
    if (column == NameColumn && role == Qt::DecorationRole)
        return m_troubles.contains(port) ? theme::severityIcon(m_troubles.at(port)) : theme::portIcon(shown);
    if (role != Qt::DisplayRole)
        return {};
    if (column == NameColumn)
        return m_layout->portPlaces[port].parent == shown.node
                   ? tr("Port %1").arg(toQString(numberAndLabel(topology, port)))
                   : nodeTypeText(topology.nodeOf(port));
    if (column == PeerColumn && shown.peer != noPort)
        return QStringLiteral("%1:%2").arg(nodeText(topology, topology.port(shown.peer).node),
                                           toQString(numberAndLabel(topology, shown.peer)));
    if (column == PeerColumn)
        return {};
    return carriesTraffic(shown) && shown.rate != LinkRate() ? toQString(rateName(shown.rate)) : linkStateText(shown);
}

QString FabricTreeModel::portToolTip(PortIndex port) const
{
    const Topology& topology = *m_frame->topology();
    const Port& shown = topology.port(port);
    QStringList lines{portText(topology, port), linkStateText(shown) + u' ' + toQString(rateName(shown.rate))};
    if (shown.linked()) {
        lines << tr("Peer: %1").arg(portText(topology, shown.peer))
              << tr("Sends %1, receives %2")
                     .arg(rateText(m_frame->rate(port, Counter::XmitData), Unit::Words),
                          rateText(m_frame->rate(port, Counter::RcvData), Unit::Words));
    }
    if (m_troubles.contains(port))
        lines << tr("%1: see the findings on the Overview").arg(severityText(m_troubles.at(port)));
    return plainToolTip(lines.join(u'\n'));
}

QVariant FabricTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::DisplayRole)
        return std::array{tr("Name"), tr("Link"), tr("Load"), tr("Peer")}[section];
    if (role != Qt::ToolTipRole)
        return {};
    return plainToolTip(
        std::array{tr("From the node name map, or else the node's own description."),
                   tr("Width and speed of an active link, otherwise its state. For a node, how many ports are up."),
                   tr("The busier direction, as a share of the link's payload rate. For a node, its busiest port."),
                   tr("Node and port at the other end of the cable. Click to go there.")}[section]);
}

Qt::ItemFlags FabricTreeModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return flags.setFlag(Qt::ItemIsDragEnabled, index.internalId() != underRoot)
        .setFlag(Qt::ItemNeverHasChildren, isPortRow(index));
}

} // namespace ibscope
