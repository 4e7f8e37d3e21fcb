// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/rootsview.h"

#include "fabric/portfacts.h"
#include "gui/charts/timechart.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"
#include "gui/core/widgets/controls.h"
#include "gui/tables/cellview.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace ibscope {
namespace {

enum StallColumn : int { StallSender, StallReceiver, StallLoad, StallWait };
enum StallRole : int { StallKeyRole = Qt::UserRole + 100, StallPortRole };

QString stallKeyOf(const QTreeWidgetItem* item)
{
    return item ? item->data(StallSender, StallKeyRole).toString() : QString();
}

PortIndex stallPortOf(const QTreeWidgetItem* item)
{
    return item ? item->data(StallSender, StallPortRole).toUInt() : noPort;
}

} // namespace

CongestionRootsView::CongestionRootsView(Workspace& workspace)
    : m_workspace(workspace),
      m_verdict(theme::plainLabel()),
      m_settings(new QPushButton(tr("Show Its Settin&gs"))),
      m_tree(new QTreeWidget),
      m_detail(theme::mutedLabel()),
      m_chart(new TimeChart(workspace))
{
    m_verdict->setObjectName(QStringLiteral("congestionVerdict"));
    m_verdict->setWordWrap(true);
    m_detail->setObjectName(QStringLiteral("congestionDetail"));
    m_detail->setWordWrap(true);
    m_settings->setObjectName(QStringLiteral("congestionShowSettings"));
    m_chart->setObjectName(QStringLiteral("congestionRootChart"));
    m_chart->setTitle(tr("The root and its victims"));
    createTree();

    auto* lower = new QWidget;
    auto* lowerLayout = new QVBoxLayout(lower);
    lowerLayout->setContentsMargins({});
    lowerLayout->addWidget(m_detail);
    lowerLayout->addWidget(m_chart, 1);
    auto* body = new QSplitter(Qt::Vertical);
    body->addWidget(m_tree);
    body->addWidget(lower);
    body->setSizes({5800, 4200});
    body->setChildrenCollapsible(false);
    m_body = body;
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_verdict, 1);
    bar->addWidget(m_settings);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(body, 1);

    connect(m_settings, &QPushButton::clicked, this, [this] { emit settingsRequested(currentSubject()); });
    auto* refresher = new ViewRefresher(this, [this] { refresh(); });
    refresher->on(&workspace, &Workspace::frameChanged, &Workspace::findingsChanged, &Workspace::scopeChanged);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_job.cancel();
        m_outcome = {};
        showOutcome();
    });
    showOutcome();
}

void CongestionRootsView::createTree()
{
    m_tree->setAccessibleName(tr("Roots of congestion and their victims"));
    m_tree->setHeaderLabels({tr("Port"), tr("Sends to"), tr("Load"), tr("Wait")});
    m_tree->setItemDelegate(new CellDelegate(m_tree));
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    QHeaderView& header = *m_tree->header();
    header.setStretchLastSection(false);
    header.setSectionResizeMode(StallSender, QHeaderView::Stretch);
    header.resizeSection(StallReceiver, 26 * digit);
    for (const auto& [column, figure] : {std::pair(StallLoad, Figure::XmitLoad), {StallWait, Figure::WaitShare}}) {
        header.resizeSection(column, 14 * digit);
        m_tree->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        m_tree->headerItem()->setToolTip(column, metricToolTip(metricOf(figure)));
    }
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_expanded[stallKeyOf(item)] = false; });
    connect(m_tree, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_expanded[stallKeyOf(item)] = true; });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this] {
        showCurrent();
        if (m_tree->hasFocus() && !currentSubject().empty())
            m_workspace.select(currentSubject());
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this] {
        if (!currentSubject().empty())
            emit m_workspace.detailsRequested(currentSubject(), {Counter::XmitWait});
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        QMenu* menu = makePopupMenu(this);
        m_workspace.fillMenu(*menu, currentSubject());
        menu->popup(m_tree->viewport()->mapToGlobal(position));
    });
}

void CongestionRootsView::refresh()
{
    if (!m_workspace.frame())
        return;
    m_job.run(
        [frame = m_workspace.means() ? m_workspace.means() : m_workspace.frame(), findings = m_workspace.findings(),
         scope = m_workspace.scope()] {
            const Topology& topology = *frame->topology();
            Outcome outcome{frame, stallRowsOf(*findings, topology, scope.get())};
            for (PortIndex port = 0; port < topology.ports().size(); ++port) {
                if (topology.port(port).linked() && !isInternalLink(topology, port) &&
                    (!scope || scope->hasPort(port))) {
                    ++outcome.ports;
                    outcome.portsWithWait += frame->rate(port, Counter::XmitWait) ? 1 : 0;
                }
            }
            return outcome;
        },
        [this](Outcome outcome) {
            m_outcome = std::move(outcome);
            showOutcome();
        });
}

QString CongestionRootsView::verdictText() const
{
    const VerdictPtr& verdict = m_workspace.verdict();
    const QString coverage = tr("Ports whose waiting is known: %1 of %2.")
                                 .arg(countText(m_outcome.portsWithWait), countText(m_outcome.ports));
    if (!m_outcome.rows.empty())
        return tr("Under each port are those that wait to send into its switch.") + u' ' + coverage;
    if (!m_outcome.frame || !verdict)
        return tr("Nothing has been checked yet.");
    if (!verdict->fabricInSight())
        return tr("No fabric is in sight, so congestion cannot be seen.");
    if (m_outcome.portsWithWait == 0)
        return tr("No port gives a rate of PortXmitWait here, so congestion cannot be seen.");
    if (!verdict->watch.longEnough)
        return tr("The watch is too short to tell whether there is congestion.");
    return tr("No congestion was found.") + u' ' + coverage;
}

void CongestionRootsView::showOutcome()
{
    const bool any = !m_outcome.rows.empty();
    m_verdict->setText(verdictText());
    m_verdict->setAlignment(any ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
    m_body->setVisible(any);
    m_settings->setVisible(any);
    {
        const QSignalBlocker blocker(m_tree);
        showRows(*m_tree->invisibleRootItem(), m_outcome.rows, stallKeyOf(m_tree->currentItem()),
                 std::exchange(m_expanded, {}));
        if (!m_tree->currentItem())
            m_tree->setCurrentItem(m_tree->topLevelItem(0));
    }
    showCurrent();
}

/// Rows that are still there keep their items, and with them the scroll position.
void CongestionRootsView::showRows(QTreeWidgetItem& parent, const std::vector<StallRow>& rows,
                                   const QString& currentKey, const QHash<QString, bool>& expanded)
{
    int place = 0;
    for (const StallRow& row : rows) {
        QTreeWidgetItem* item = place < parent.childCount() ? parent.child(place) : new QTreeWidgetItem(&parent);
        ++place;
        item->setData(StallSender, StallKeyRole, row.key);
        item->setData(StallSender, StallPortRole, row.port);
        item->setText(StallSender, row.text);
        item->setToolTip(StallSender, plainToolTip(row.text));
        if (row.severity)
            item->setIcon(StallSender, theme::severityIcon(*row.severity));
        if (item->isFirstColumnSpanned() != (row.port == noPort))
            item->setFirstColumnSpanned(row.port == noPort);
        if (row.port != noPort)
            showFigures(*item, row.port);
        showRows(*item, row.children, currentKey, expanded);
        // The victims of one root must not push the other roots out of sight.
        const bool isOneOfSeveralRoots = item->parent() && !item->parent()->parent() && m_outcome.rows.size() > 1;
        if (!row.children.empty())
            item->setExpanded(m_expanded[row.key] = expanded.value(row.key, !isOneOfSeveralRoots));
        if (row.key == currentKey && m_tree->currentItem() != item)
            m_tree->setCurrentItem(item);
    }
    while (parent.childCount() > place)
        delete parent.takeChild(parent.childCount() - 1);
}

void CongestionRootsView::showFigures(QTreeWidgetItem& item, PortIndex port) const
{
    const Frame& frame = *m_outcome.frame;
    item.setText(StallReceiver, portText(*frame.topology(), frame.topology()->port(port).peer));
    item.setToolTip(StallReceiver, plainToolTip(item.text(StallReceiver)));
    for (const auto& [column, figure, scale] : {std::tuple(StallLoad, Figure::XmitLoad, theme::Scale::Load),
                                                {StallWait, Figure::WaitShare, theme::Scale::Wait}}) {
        const Measurement measurement = Measurement::of(metricOf(figure));
        const MetricValue value = frame.value(port, measurement);
        item.setText(column, metricText(measurement, value));
        item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        item.setData(column, BarShareRole, value.number.value_or(0));
        item.setData(column, BarScaleRole, int(scale));
    }
}

Selection CongestionRootsView::currentSubject() const
{
    const QTreeWidgetItem* item = m_tree->currentItem();
    while (item && stallPortOf(item) == noPort)
        item = item->child(0);
    return item ? Selection::ofPort(stallPortOf(item)) : Selection();
}

void CongestionRootsView::showCurrent()
{
    QTreeWidgetItem* top = m_tree->currentItem();
    while (top && top->parent())
        top = top->parent();
    const auto row = std::ranges::find(m_outcome.rows, stallKeyOf(top), &StallRow::key);
    m_detail->setText(row == m_outcome.rows.end() ? QString() : row->detail);
    m_settings->setEnabled(!currentSubject().empty());

    // The root's load and wait, and the wait of the current row and of the victims nearest behind it.
    constexpr std::size_t mostSeries = 6;
    std::vector<SeriesKey> keys;
    const QTreeWidgetItem* root = top ? top->child(0) : nullptr;
    if (stallPortOf(root) != noPort)
        keys = {{stallPortOf(root), Counter::XmitData}, {stallPortOf(root), Counter::XmitWait}};
    std::vector<const QTreeWidgetItem*> queue{m_tree->currentItem()};
    for (std::size_t next = 0; top && next < queue.size() && keys.size() < mostSeries; ++next) {
        const QTreeWidgetItem* item = queue[next];
        if (item != root && stallPortOf(item) != noPort)
            keys.push_back({stallPortOf(item), Counter::XmitWait});
        for (int child = 0; child < item->childCount(); ++child)
            queue.push_back(item->child(child));
    }
    if (std::exchange(m_charted, keys) == keys)
        return;
    std::vector<ChartSeries> series;
    series.reserve(keys.size());
    for (const SeriesKey& key : keys) {
        const QString label = key.quantity == Quantity(Counter::XmitData) ? tr("Load of %1") : tr("Wait of %1");
        series.push_back({.key = key, .label = label.arg(portText(*m_outcome.frame->topology(), key.port))});
    }
    m_chart->setSeries(std::move(series), Measure::Share);
}

} // namespace ibscope
