// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/models/fabrictreemodel.h"

#include "gui/core/text/format.h"
#include "gui/core/workspace/enclosures.h"
#include "gui/tables/cellview.h"

#include <QFont>

#include <algorithm>

namespace ibscope {
namespace {

// An index's id names its parent: 0 the root, an odd one a group and an even one a node.
constexpr quintptr underRoot = 0;

constexpr quintptr underGroup(std::uint32_t group)
{
    return 2 * quintptr{group} + 1;
}

constexpr quintptr underNode(NodeIndex node)
{
    return 2 * quintptr{node} + 2;
}

/// A position among the groups or, for a port, a NodeIndex.
std::uint32_t treeParentOf(const QModelIndex& index)
{
    return static_cast<std::uint32_t>((index.internalId() - 1) / 2);
}

bool isPortRow(const QModelIndex& index)
{
    return index.internalId() != underRoot && index.internalId() % 2 == 0;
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
    // Each finds the same port, node or group in the next layout.
    std::vector<std::function<QModelIndex()>> finders;
    for (const QModelIndex& index : before) {
        if (isPortRow(index))
            finders.emplace_back([this, port = portAt(index)] { return indexOfPort(port); });
        else if (const TreeLayout::Row row = rowAt(index); !row.isGroup)
            finders.emplace_back([this, row] { return indexOfNode(row.index); });
        else
            finders.emplace_back([this, key = m_layout->groups[row.index].key] {
                return indexOfGroup(m_layout->groupByKey.value(key, TreeLayout::absent));
            });
    }
    m_layout = std::move(layout);
    m_frame = std::move(frame);
    markGroups();
    QModelIndexList after;
    for (qsizetype i = 0; i < before.size(); ++i)
        after.append(finders[std::size_t(i)]().siblingAtColumn(before[i].column()));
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
    markGroups();
}

void FabricTreeModel::markGroups()
{
    m_groupTroubles.clear();
    for (const auto& [port, severity] : m_troubles) {
        if (!m_layout || port >= m_layout->portPlaces.size())
            continue;
        for (std::uint32_t group = m_layout->nodePlaces[m_frame->topology()->port(port).node].parent;
             group != TreeLayout::absent; group = m_layout->groups[group].place.parent)
            m_groupTroubles[group] = std::max(m_groupTroubles[group], severity);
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

TreeLayout::Row FabricTreeModel::rowAt(const QModelIndex& index) const
{
    if (index.internalId() == underRoot)
        return {true, std::uint32_t(index.row())};
    return m_layout->groups[treeParentOf(index)].rows[index.row()];
}

PortIndex FabricTreeModel::portAt(const QModelIndex& index) const
{
    return m_layout->portsUnder(treeParentOf(index))[index.row()];
}

Selection FabricTreeModel::subjectOf(const QModelIndex& index) const
{
    if (index.internalId() == underRoot)
        return {};
    if (isPortRow(index))
        return Selection::ofPort(portAt(index));
    const TreeLayout::Row row = rowAt(index);
    return row.isGroup ? selectionOfEnclosure(*m_frame->topology(), m_layout->groups[row.index].nodes.front())
                       : Selection::ofNode(row.index);
}

QModelIndex FabricTreeModel::indexAt(TreeLayout::Place place) const
{
    if (place.row == TreeLayout::absent)
        return {};
    return createIndex(int(place.row), 0, place.parent == TreeLayout::absent ? underRoot : underGroup(place.parent));
}

QModelIndex FabricTreeModel::indexOfGroup(std::uint32_t group) const
{
    return m_layout && group < m_layout->groups.size() ? indexAt(m_layout->groups[group].place) : QModelIndex();
}

QModelIndex FabricTreeModel::indexOfNode(NodeIndex node) const
{
    return m_layout && node < m_layout->nodePlaces.size() ? indexAt(m_layout->nodePlaces[node]) : QModelIndex();
}

QModelIndex FabricTreeModel::indexOfPort(PortIndex port) const
{
    if (!m_layout || port >= m_layout->portPlaces.size() || m_layout->portPlaces[port].row == TreeLayout::absent)
        return {};
    return createIndex(int(m_layout->portPlaces[port].row), 0, underNode(m_layout->portPlaces[port].parent));
}

QModelIndex FabricTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || column < 0 || column >= ColumnCount || row >= rowCount(parent))
        return {};
    if (!parent.isValid())
        return createIndex(row, column, underRoot);
    const TreeLayout::Row above = rowAt(parent);
    return createIndex(row, column, above.isGroup ? underGroup(above.index) : underNode(above.index));
}

QModelIndex FabricTreeModel::parent(const QModelIndex& child) const
{
    if (child.internalId() == underRoot)
        return {};
    return isPortRow(child) ? indexOfNode(treeParentOf(child)) : indexOfGroup(treeParentOf(child));
}

int FabricTreeModel::rowCount(const QModelIndex& parent) const
{
    if (!m_layout || parent.column() > 0 || isPortRow(parent))
        return 0;
    if (!parent.isValid())
        return static_cast<int>(m_layout->sectionCount);
    const TreeLayout::Row row = rowAt(parent);
    return static_cast<int>(row.isGroup ? m_layout->groups[row.index].rows.size()
                                        : m_layout->portsUnder(row.index).size());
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
    const TreeLayout::Row row = rowAt(index);
    return row.isGroup ? groupData(row.index, index.column(), role) : nodeData(row.index, index.column(), role);
}

QVariant FabricTreeModel::groupData(std::uint32_t position, int column, int role) const
{
    const TreeLayout::Group& group = m_layout->groups[position];
    if (column == NameColumn && role == Qt::DecorationRole && m_groupTroubles.contains(position))
        return theme::severityIcon(m_groupTroubles.at(position));
    if (group.isSection()) {
        QFont bold;
        bold.setBold(true);
        if (role == Qt::DisplayRole && column == NameColumn) {
            const QString title = tr("%1 (%2)").arg(group.title, countText(group.rows.size()));
            return group.caption.isEmpty() ? title : tr("%1: %2").arg(title, group.caption);
        }
        return role == Qt::FontRole ? bold : QVariant();
    }
    const Node& first = m_frame->topology()->node(group.nodes.front());
    // Most ports of a chassis are inside it, so their number would say little.
    if (column == LinkColumn && role == Qt::DisplayRole && first.isSwitch())
        return tr("%n chip(s)", nullptr, int(group.nodes.size()));
    if (column != NameColumn)
        return summaryData(group.nodes, column, role);
    if (role == Qt::DecorationRole)
        return theme::nodeIcon(first);
    if (role == Qt::ToolTipRole)
        return plainToolTip(group.title + u'\n' + enclosureText(first, group.nodes.size()));
    return role == Qt::DisplayRole ? group.title : QVariant();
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
    return summaryData({&node, 1}, column, role);
}

QVariant FabricTreeModel::summaryData(std::span<const NodeIndex> nodes, int column, int role) const
{
    const Topology& topology = *m_frame->topology();
    if (column == LoadColumn) {
        std::vector<PortIndex> listed;
        for (const NodeIndex node : nodes)
            std::ranges::copy(m_layout->portsUnder(node), std::back_inserter(listed));
        return treeLoadData(*m_frame, listed, role);
    }
    if (column != LinkColumn || role != Qt::DisplayRole)
        return {};
    std::size_t up = 0;
    std::size_t all = 0;
    for (const NodeIndex node : nodes) {
        up += portsOf(Selection::ofNode(node), topology).size();
        all += topology.node(node).portCount();
    }
    return tr("%1/%2 up").arg(up).arg(all);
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
        return nodeText(topology, topology.port(shown.peer).node) + u':' +
               QString::number(topology.port(shown.peer).number);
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
        std::array{tr("The short name. A row's tooltip has the whole one, from the name map or the node itself."),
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
