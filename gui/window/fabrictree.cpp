// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/fabrictree.h"

#include "fabric/structure/structure.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/selectionlink.h"
#include "gui/core/workspace/sourcecontent.h"
#include "gui/tables/cellview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>

#include <algorithm>

namespace ibscope {
namespace {

/// The names of a cluster differ at their ends. Of a peer that is a switch, the end has the port too.
class NodeNameDelegate : public CellDelegate {
public:
    explicit NodeNameDelegate(FabricTree& tree) : CellDelegate(&tree), m_tree(tree) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem elided = option;
        if (index.column() == FabricTreeModel::NameColumn)
            elided.textElideMode = Qt::ElideMiddle;
        else if (const QVariant peer = index.data(LinkedPortRole);
                 peer.isValid() && m_tree.fabric().frame()->topology()->nodeOf(peer.toUInt()).isSwitch())
            elided.textElideMode = Qt::ElideLeft;
        CellDelegate::paint(painter, elided, index);
    }

private:
    const FabricTree& m_tree;
};

} // namespace

FabricTree::FabricTree(Workspace& workspace, QWidget* parent)
    : QTreeView(parent),
      m_workspace(workspace),
      m_model(new FabricTreeModel(this)),
      m_refresher(this, [this] { refresh(); })
{
    setObjectName("fabricTree");
    setAccessibleName(tr("Fabric"));
    setModel(m_model);
    setItemDelegate(new NodeNameDelegate(*this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(13);
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setDragEnabled(true);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    resetColumnWidths();
    connect(header(), &QHeaderView::geometriesChanged, this, &FabricTree::fitPeerColumn, Qt::QueuedConnection);
    connect(header(), &QHeaderView::sectionResized, this, &FabricTree::fitPeerColumn, Qt::QueuedConnection);

    m_link = new SelectionLink(
        *this, workspace, [this] { return readSelection(); },
        [this](const Selection& selection, bool reveal) { writeSelection(selection, reveal); });
    m_refresher.on(&workspace, &Workspace::stateChanged, &Workspace::frameChanged, &Workspace::findingsChanged,
                   &Workspace::scopeChanged);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_job.cancel();
        m_recipe = {};
        m_arrangement = {};
        m_link->across([this] { m_model->clear(); });
    });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (!m_model->subjectOf(index).empty() && selectionModel()->isSelected(index))
            emit subjectClicked();
    });
    addAction(tr("Co&llapse All Nodes"), this, [this] { expandToDepth(0); });
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        QMenu* menu = m_link->makeMenu();
        m_workspace.fillMenu(*menu, readSelection());
        menu->addSeparator();
        menu->addActions(actions());
        menu->popup(viewport()->mapToGlobal(position));
    });
}

void FabricTree::setSearchText(const QString& text)
{
    m_searchText = text.trimmed().toStdString();
    m_refresher.request();
}

QWidget* FabricTree::makeGroupingBar()
{
    QComboBox* box = makeChoice("treeGrouping", tr("What the tree groups by"),
                                {tr("Host and chassis"), tr("Tier"), tr("Pod"), tr("Rail")});
    connect(box, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_grouping = static_cast<TreeGrouping>(index);
        QSettings().setValue("window/treeGrouping", index);
        m_refresher.request();
    });
    box->setCurrentIndex(std::clamp(QSettings().value("window/treeGrouping").toInt(), 0, box->count() - 1));
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 2, 0, 2);
    row->addWidget(new QLabel(tr("Group by:")));
    row->addWidget(box);
    row->addStretch();
    return bar;
}

FabricTree::Arrangement FabricTree::arrange(const LayoutInputs& inputs, const Arrangement& known,
                                            const SerialSource& serials)
{
    Arrangement made{nameOrderOf(inputs.topology, known.names)};
    const auto found = inputs.text.empty() ? SearchMatches() : findMatches(*inputs.topology, inputs.text, serials);
    if (!found)
        made.problem = found.error().message;
    const SearchMatches matches = found.value_or(SearchMatches());
    made.layout = std::make_shared<const TreeLayout>(
        layOutTree(*made.names, inputs.grouping, inputs.scope.get(), inputs.text.empty() ? nullptr : &matches));
    if (known.layout && *known.layout == *made.layout)
        made.layout = known.layout;
    return made;
}

void FabricTree::refresh()
{
    const FramePtr frame = m_workspace.frame();
    viewport()->update();
    if (!frame)
        return;
    setColumnHidden(FabricTreeModel::LoadColumn, !sourceHasCounters(m_workspace));
    if (m_findings != m_workspace.findings())
        m_model->setFindings(*(m_findings = m_workspace.findings()));
    const LayoutInputs inputs{frame->topology(), m_workspace.scope(), m_searchText, m_grouping};
    if (inputs == m_recipe) {
        m_job.cancel();
        m_model->show(m_arrangement.layout, frame);
        return;
    }
    m_job.run([inputs, known = m_arrangement,
               serials = serialsAtCursor(m_workspace)] { return arrange(inputs, known, serials); },
              [this, inputs, frame](Arrangement made) { showArrangement(inputs, std::move(made), frame); });
}

void FabricTree::showArrangement(const LayoutInputs& inputs, Arrangement arrangement, const FramePtr& frame)
{
    const bool afresh = inputs.text != m_recipe.text || inputs.grouping != m_recipe.grouping;
    const bool narrowed = inputs.scope != m_recipe.scope;
    const TreeLayoutPtr before = m_model->layout();
    m_recipe = inputs;
    m_arrangement = std::move(arrangement);
    m_link->across([&] {
        m_model->show(m_arrangement.layout, frame);
        // With a layout pending, expanding costs nothing until the rows are laid out, once.
        if (before != m_arrangement.layout) {
            scheduleDelayedItemsLayout();
            expandFor(afresh ? nullptr : before);
        }
    });
    if (!before)
        fitColumnsToFabric();
    if (afresh || narrowed) {
        verticalScrollBar()->setValue(0);
        m_link->reveal();
    }
    viewport()->update();
}

void FabricTree::resetColumnWidths()
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (const auto& [column, digits] : {std::pair(FabricTreeModel::NameColumn, 22),
                                         {FabricTreeModel::LinkColumn, 9},
                                         {FabricTreeModel::LoadColumn, 7}})
        header()->resizeSection(column, std::max(digits * digit + 2, header()->sectionSizeHint(column)));
}

void FabricTree::fitColumnsToFabric()
{
    const auto widen = [this] {
        widenForNames();
        widenColumn(*this, *header(), FabricTreeModel::LinkColumn, 12);
    };
    widen();
    // The widths may be those of another fabric's longer names.
    if (roomForPeer() == 0) {
        resetColumnWidths();
        widen();
    }
}

/// The rows in sight may have shorter names than those further down.
void FabricTree::widenForNames()
{
    constexpr int mostDigits = 31;
    const Topology& topology = *m_recipe.topology;
    int wanted = 0;
    const TreeLayout& layout = *m_arrangement.layout;
    for (const TreeLayout::Group& section : std::span(layout.groups).first(layout.sectionCount)) {
        const QModelIndex longest = m_model->indexOfNode(
            std::ranges::max(section.nodes, {}, [&](NodeIndex node) { return shortNameOf(topology, node).size(); }));
        const int depth = longest.parent().parent().isValid() ? 3 : 2;
        wanted = std::max(wanted, sizeHintForIndex(longest).width() + depth * indentation());
    }
    wanted = std::min(wanted, mostDigits * fontMetrics().horizontalAdvance(u'0'));
    setColumnWidth(FabricTreeModel::NameColumn, std::max(columnWidth(FabricTreeModel::NameColumn), wanted));
}

/// What the other columns leave, or 0 if that would show only a sliver of it.
int FabricTree::roomForPeer() const
{
    const int room = viewport()->width() - (header()->length() - columnWidth(FabricTreeModel::PeerColumn));
    const QString title = m_model->headerData(FabricTreeModel::PeerColumn, Qt::Horizontal, Qt::DisplayRole).toString();
    const int digit = fontMetrics().horizontalAdvance(u'0');
    return room < std::max(7 * digit, header()->fontMetrics().horizontalAdvance(title) + digit) ? 0 : room;
}

void FabricTree::fitPeerColumn()
{
    const int room = roomForPeer();
    header()->setStretchLastSection(false);
    setColumnHidden(FabricTreeModel::PeerColumn, room == 0);
    if (room > 0)
        setColumnWidth(FabricTreeModel::PeerColumn, room);
}

/// Opens the sections that `before` lacked, and what is in them too if a search has left little. Pods and rails are
/// many, so they start closed.
void FabricTree::expandFor(const TreeLayoutPtr& before)
{
    constexpr std::size_t fewPorts = 80;
    const TreeLayout& layout = *m_arrangement.layout;
    const bool opensSections =
        m_recipe.grouping < TreeGrouping::Pod || !m_recipe.text.empty() || layout.sectionCount == 1;
    const bool opensAll = !m_recipe.text.empty() && layout.children.size() <= fewPorts;
    for (std::uint32_t position = 0; position < (opensAll ? layout.groups.size() : layout.sectionCount); ++position) {
        const TreeLayout::Group& group = layout.groups[position];
        if (before && before->groupByKey.contains(group.key))
            continue;
        setExpanded(m_model->indexOfGroup(position), opensSections);
        if (group.isSection())
            setFirstColumnSpanned(int(position), {}, true);
        for (const NodeIndex node : opensAll ? std::span(group.nodes) : std::span<const NodeIndex>()) {
            if (m_recipe.topology->node(node).isSwitch())
                expand(m_model->indexOfNode(node));
        }
    }
}

Selection FabricTree::readSelection() const
{
    std::vector<Selection> subjects;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        const QModelIndex parent = range.parent();
        for (int row = range.top(), last = range.bottom(); parent.isValid() && row <= last; ++row)
            subjects.push_back(m_model->subjectOf(m_model->index(row, 0, parent)));
    }
    if (subjects.size() <= 1)
        return subjects.empty() ? Selection() : subjects.front();
    const Topology& topology = *m_model->frame()->topology();
    Selection all;
    std::vector<bool> taken(topology.ports().size());
    for (const Selection& subject : subjects) {
        for (const PortIndex port : portsOf(subject, topology)) {
            if (!taken[port])
                all.ports.push_back(port);
            taken[port] = true;
        }
    }
    return all;
}

QModelIndexList FabricTree::rowsOf(const Selection& selection) const
{
    constexpr std::size_t mostMarked = 200;
    QModelIndexList rows;
    if (selection.node)
        rows << m_model->indexOfNode(*selection.node);
    for (const PortIndex port : std::span(selection.ports).first(std::min(selection.ports.size(), mostMarked))) {
        QModelIndex row = m_model->indexOfPort(port);
        if (selection.isEnclosure) {
            // Its own row, where the node has one above it other than its section's.
            const QModelIndex node = row.parent();
            row = node.parent().parent().isValid() ? node.parent() : node;
        }
        if (!rows.contains(row))
            rows << row;
    }
    rows.removeAll(QModelIndex());
    return rows;
}

void FabricTree::writeSelection(const Selection& selection, bool reveal)
{
    if (!reveal && readSelection() == selection)
        return;
    const QModelIndexList rows = rowsOf(selection);
    QItemSelection marked;
    for (const QModelIndex& row : rows)
        marked.select(row, row.siblingAtColumn(FabricTreeModel::ColumnCount - 1));
    selectionModel()->select(marked, QItemSelectionModel::ClearAndSelect);
    if (rows.isEmpty())
        return;
    selectionModel()->setCurrentIndex(rows.first(), QItemSelectionModel::NoUpdate);
    // Enough for the adapters of one host.
    constexpr qsizetype mostOpened = 16;
    for (const QModelIndex& row : reveal&& rows.size() <= mostOpened ? rows : QModelIndexList()) {
        for (QModelIndex above = row.parent(); above.isValid(); above = above.parent())
            expand(above);
    }
    if (reveal)
        scrollTo(rows.first(),
                 viewport()->rect().intersects(visualRect(rows.first())) ? EnsureVisible : PositionAtCenter);
}

QString FabricTree::emptyText() const
{
    const SourceStatus& status = m_workspace.state()->status;
    if (!m_arrangement.problem.empty())
        return toQString(m_arrangement.problem);
    if (m_model->layout() && !m_recipe.text.empty())
        return m_recipe.scope ? tr("Nothing on the host list matches.")
                              : tr("Nothing matches. Try part of a name, a GUID, a LID or a host list.");
    if (status.phase == SourceStatus::Phase::Discovering)
        return tr("Discovering the fabric…\n%1 node(s) so far", nullptr, int(status.nodesFound))
            .arg(countText(status.nodesFound));
    return status.problem.empty() ? tr("Opening…")
                                  : tr("No fabric to show.\nChoose another source in the Source menu.");
}

void FabricTree::paintEvent(QPaintEvent* event)
{
    if (m_model->rowCount() > 0)
        QTreeView::paintEvent(event);
    else
        paintEmptyText(*viewport(), emptyText());
}

void FabricTree::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !readSelection().empty())
        emit m_workspace.detailsRequested(readSelection(), {});
    else
        QTreeView::keyPressEvent(event);
}

void FabricTree::mouseMoveEvent(QMouseEvent* event)
{
    CellDelegate::pointAtLink(*this, event->pos());
    QTreeView::mouseMoveEvent(event);
}

void FabricTree::mouseReleaseEvent(QMouseEvent* event)
{
    const PortIndex peer = state() == NoState ? CellDelegate::clickedLink(*this, *event) : noPort;
    QTreeView::mouseReleaseEvent(event);
    if (peer != noPort)
        emit m_workspace.detailsRequested(Selection::ofPort(peer), {});
}

void FabricTree::startDrag(Qt::DropActions)
{
    m_link->drag();
}

} // namespace ibscope
