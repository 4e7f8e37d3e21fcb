// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/auditview.h"

#include "catalog/amounts.h"
#include "fabric/structure/structure.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/text/format.h"
#include "gui/export/exports.h"
#include "gui/tables/smalltable.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>

#include <algorithm>

namespace ibscope {
namespace {

/// The export has them all.
constexpr std::size_t mostAuditRows = 1000;

template <typename Item>
std::span<const Item> listedOf(const std::vector<Item>& items)
{
    return std::span(items).first(std::min(items.size(), mostAuditRows));
}

Phrase auditedDeviceName(const Topology& topology, PortIndex endport)
{
    return topology.nodeOf(endport).isSwitch() ? Phrase(shortNameOf(topology, topology.port(endport).node))
                                               : namePort(topology, endport);
}

std::vector<ReadItem> auditItemsIn(const Topology& topology, const ScopePtr& scope)
{
    std::vector<ReadItem> items = congestionAuditItems(topology);
    std::erase_if(items, [&](const ReadItem& item) { return scope && !scope->hasNode(topology.port(item.port).node); });
    return items;
}

TableCell auditedValueCell(const FieldRef& ref, std::optional<std::uint64_t> value)
{
    if (!value)
        return exactCell(missingText(), std::nullopt);
    const Attribute& owner = attribute(ref.attribute);
    const Field& field = owner.fields[ref.field];
    if (field.notation != Notation::Bytes)
        return exactCell(shownText(describeValue(owner, field, *value)), value);
    std::vector<std::uint64_t> values(owner.fields.size());
    values[ref.field] = *value;
    return {.text = describeField(owner, ref.field, values)};
}

Phrase auditedKindName(const AuditGroup& group, const AlgorithmNames& names)
{
    if (group.kind != AuditKind::Algorithms)
        return group.kind == AuditKind::Switches ? phrase("Switches") : phrase("Adapter ports");
    return names.algorithm.empty() ? phrase("Algorithm") : phrase("Algorithm {}", names.algorithm);
}

Phrase auditedFieldName(const FieldRef& field, const AlgorithmNames& names)
{
    return field.attribute == AttributeId::CongestionAlgorithm ? Phrase(names.of(fieldOf(field))) : settingName(field);
}

} // namespace

CongestionAuditView::CongestionAuditView(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_read(new QPushButton(theme::icon(theme::Icon::Refresh), tr("&Read the Fabric"))),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_export(new QPushButton(theme::icon(theme::Icon::Export), tr("E&xport…"))),
      m_progress(new QProgressBar),
      m_status(theme::mutedLabel()),
      m_groups(new SmallTable(workspace, tr("Groups of equal settings"))),
      m_differences(new SmallTable(workspace, tr("Differences from the usual settings"))),
      m_members(new SmallTable(workspace, tr("Devices of the group"))),
      m_outcome(std::make_shared<Outcome>())
{
    auto* lower = new QSplitter;
    lower->addWidget(m_differences);
    lower->addWidget(m_members);
    lower->setSizes({700, 300});
    auto* body = new QSplitter(Qt::Vertical);
    body->addWidget(m_groups);
    body->addWidget(lower);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(createControls());
    layout->addWidget(body, 1);

    m_refresher = new ViewRefresher(this, [this] { reload(); });
    m_refresher->on(&workspace, &Workspace::cursorChanged, &Workspace::scopeChanged, &Workspace::topologyChanged);
    // Collected settings come a few at a time, and grouping them with every sweep would be too much work.
    auto* collecting = new QTimer(this);
    m_refresher->on(collecting, &QTimer::timeout);
    collecting->start(std::chrono::seconds(15));
    connect(m_groups, &SmallTable::currentRowChanged, this, &CongestionAuditView::showChosenGroup);
    connect(&workspace, &Workspace::stateChanged, this, &CongestionAuditView::showControls);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_planning.cancel();
        m_auditing.cancel();
        m_requests.clear();
        m_outcome = std::make_shared<Outcome>();
        showGroups();
    });
    showGroups();
}

QLayout* CongestionAuditView::createControls()
{
    m_read->setObjectName(QStringLiteral("auditRead"));
    m_cancel->setObjectName(QStringLiteral("auditCancel"));
    m_export->setObjectName(QStringLiteral("auditExport"));
    m_status->setObjectName(QStringLiteral("auditStatus"));
    m_status->setWordWrap(true);
    m_progress->setMaximumWidth(120);
    m_progress->setAccessibleName(tr("Reading the fabric's congestion settings"));
    connect(m_read, &QPushButton::clicked, this, &CongestionAuditView::readFabric);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        for (const RequestId request : m_requests)
            m_workspace.session()->cancel(request);
    });
    connect(m_export, &QPushButton::clicked, this, [this] {
        exportTableAs(m_workspace, this, tr("Congestion audit"),
                      [outcome = m_outcome] { return everyDifference(*outcome); });
    });
    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_read, m_progress, m_cancel})
        row->addWidget(widget);
    row->addWidget(m_status, 1);
    row->addWidget(m_export);
    return row;
}

void CongestionAuditView::showEvent(QShowEvent* event)
{
    // The Device tab may have read more since.
    m_refresher->request();
    QWidget::showEvent(event);
}

void CongestionAuditView::showControls()
{
    m_read->setEnabled(m_workspace.state()->live && m_workspace.topology() && m_requests.empty());
    m_progress->setVisible(!m_requests.empty());
    m_cancel->setVisible(!m_requests.empty());
    m_export->setEnabled(!m_outcome->audit.empty());
}

void CongestionAuditView::readFabric()
{
    if (!m_read->isEnabled())
        return;
    m_planning.run(
        [topology = m_workspace.topology(), scope = m_workspace.scope()] { return auditItemsIn(*topology, scope); },
        [this](const std::vector<ReadItem>& items) {
            if (m_requests.empty())
                readInParts(items);
        });
}

/// A source answers a request only as a whole, so it takes several to tell how far it has got.
void CongestionAuditView::readInParts(std::span<const ReadItem> items)
{
    // Small requests count as urgent, and would go ahead of the sweeps.
    constexpr std::size_t leastItemsInPart = 500;
    constexpr std::size_t mostParts = 25;
    const std::size_t parts = std::clamp<std::size_t>(items.size() / leastItemsInPart, 1, mostParts);
    for (std::size_t part = 0; part < parts; ++part) {
        const auto edge = [&](std::size_t number) {
            return items.begin() + std::ptrdiff_t(items.size() * number / parts);
        };
        m_requests.insert(m_workspace.session()->request(ReadRequest{{edge(part), edge(part + 1)}}, this,
                                                         [this](const Response& response) { takeResponse(response); }));
    }
    m_progress->setRange(0, parts > 1 ? int(parts) : 0);
    m_progress->setValue(0);
    showControls();
}

void CongestionAuditView::takeResponse(const Response& response)
{
    m_requests.erase(response.id);
    m_progress->setValue(m_progress->value() + 1);
    if (response.error)
        emit m_workspace.noticeRaised(toQString(response.error->message));
    showControls();
    if (m_requests.empty())
        m_refresher->request();
}

CongestionAuditView::Outcome CongestionAuditView::auditHistory(const History& history, TopologyPtr topology,
                                                               const ScopePtr& scope, Time time)
{
    Readings readings = congestionSettingsAt(history, time).value_or(Readings());
    std::erase_if(readings, [&](const Reading& reading) {
        return reading.port >= topology->ports().size() ||
               (scope && !scope->hasNode(topology->port(reading.port).node));
    });
    Outcome outcome;
    outcome.audit = auditCongestion(*topology, readings);
    std::set<PortIndex> devices;
    for (const ReadItem& item : auditItemsIn(*topology, scope))
        devices.insert(item.port);
    for (const AuditGroup& group : outcome.audit) {
        devices.insert(group.members.begin(), group.members.end());
        outcome.read += group.members.size();
        outcome.compared +=
            group.state == ControlState::On || group.state == ControlState::Off ? group.members.size() : 0;
        outcome.outliers += group.differences.empty() ? 0 : group.members.size();
    }
    outcome.devices = devices.size();
    if (outcome.read < outcome.devices || outcome.compared < outcome.read) {
        for (Event& event : history.events({Time::min(), time}).value_or(std::vector<Event>())) {
            if (event.kind == EventKind::ModelLeftAlone && event.detail == "CC_Key" &&
                event.port < topology->ports().size())
                outcome.leftAlone = std::move(event);
        }
    }
    outcome.topology = std::move(topology);
    addAlgorithms(outcome, history, readings, time);
    for (const Reading& reading : readings) {
        outcome.oldest = std::min(outcome.oldest, reading.time);
        outcome.newest = std::max(outcome.newest, reading.time);
    }
    return outcome;
}

void CongestionAuditView::addAlgorithms(Outcome& outcome, const History& history, const Readings& readings, Time time)
{
    outcome.names.resize(outcome.audit.size());
    std::vector<PortId> examples;
    for (AuditGroup& group : auditAlgorithms(*outcome.topology, readings)) {
        examples.push_back(outcome.topology->idOf(group.members.front()));
        outcome.otherAlgorithms += group.differences.empty() ? 0 : group.members.size();
        outcome.audit.push_back(std::move(group));
    }
    if (!examples.empty())
        std::ranges::move(algorithmNamesAt(history, examples, time), std::back_inserter(outcome.names));
}

void CongestionAuditView::reload()
{
    if (!m_workspace.history() || !m_workspace.topology())
        return;
    m_auditing.run(
        [history = m_workspace.history(), topology = m_workspace.topology(), scope = m_workspace.scope(),
         time = m_workspace.cursor().value_or(Time::max())] { return auditHistory(*history, topology, scope, time); },
        [this](Outcome outcome) {
            m_outcome = std::make_shared<Outcome>(std::move(outcome));
            showGroups();
        });
}

TableContent CongestionAuditView::groupTable() const
{
    std::vector<TableRow> rows;
    for (const AuditGroup& group : listedOf(m_outcome->audit)) {
        const AlgorithmNames& names = m_outcome->names[rows.size()];
        TableCell verdict;
        if (group.usual)
            verdict.text =
                m_outcome->read < m_outcome->devices ? phrase("The commonest of those read") : phrase("The usual ones");
        if (!group.differences.empty()) {
            const SettingDifference& difference = group.differences.front();
            const Phrase first = describeDifference(difference, auditedFieldName(difference.field, names));
            verdict.text = group.differences.size() == 1
                               ? first
                               : phrase("{}, and {} more", first, countPhrase(group.differences.size() - 1));
            verdict.icon = theme::icon(theme::Icon::Warning);
        }
        rows.push_back({.cells = {{.text = auditedKindName(group, names)},
                                  {.text = phrase(controlStateName(group.state))},
                                  exactCell(countText(group.members.size()), group.members.size()),
                                  {.text = auditedDeviceName(*m_outcome->topology, group.members.front()),
                                   .port = group.members.front()},
                                  verdict},
                        .key = QString::number(rows.size())});
    }
    return {{{phrase("Kind")},
             {phrase("Control")},
             {.title = phrase("Devices"), .numeric = true},
             {phrase("Such as")},
             {phrase("Settings")}},
            std::move(rows)};
}

TableContent CongestionAuditView::differenceTable(const AuditGroup& group, const AlgorithmNames& names)
{
    TableContent content{{{phrase("Field")}, {phrase("Usually")}, {phrase("Here")}}, {}};
    for (const SettingDifference& difference : listedOf(group.differences)) {
        content.rows.push_back({.cells = {{.text = auditedFieldName(difference.field, names),
                                           .toolTip = quantityToolTip(difference.field)},
                                          auditedValueCell(difference.field, difference.usual),
                                          auditedValueCell(difference.field, difference.value)}});
    }
    return content;
}

TableContent CongestionAuditView::memberTable(const AuditGroup& group) const
{
    TableContent content{{{group.members.size() > mostAuditRows
                               ? phrase("The first {} devices; Export has all", countPhrase(mostAuditRows))
                               : phrase("Device")}},
                         {}};
    for (const PortIndex endport : listedOf(group.members))
        content.rows.push_back({.cells = {{.text = auditedDeviceName(*m_outcome->topology, endport), .port = endport}},
                                .subject = Selection::ofPort(endport),
                                .key = QString::number(endport)});
    return content;
}

QString CongestionAuditView::statusText() const
{
    const Outcome& outcome = *m_outcome;
    if (outcome.read == 0)
        return {};
    QStringList parts{tr("Devices read: %1 of %2, between %3 and %4.")
                          .arg(countText(outcome.read), countText(outcome.devices), timeText(outcome.oldest),
                               timeText(outcome.newest))};
    if (outcome.compared < outcome.read)
        parts << tr("Without settings to compare: %1.").arg(countText(outcome.read - outcome.compared));
    // That none differs is worth saying only of the whole fabric.
    const bool whole = outcome.read == outcome.devices;
    if (outcome.outliers > 0 || (whole && outcome.compared > 1 && !outcome.leftAlone))
        parts << tr("Differing from the usual settings: %1.").arg(countText(outcome.outliers));
    if (outcome.otherAlgorithms > 0)
        parts << tr("With another algorithm or other parameters: %1.").arg(countText(outcome.otherAlgorithms));
    if (outcome.leftAlone)
        parts << toQString(wordsOf(describeEvent(*outcome.leftAlone, *outcome.topology)));
    else if (!whole)
        parts << (m_workspace.state()->live && !m_workspace.cursor() ? tr("Press Read the Fabric to audit the rest.")
                                                                     : tr("Nothing is known of the rest."));
    return parts.join(u' ');
}

void CongestionAuditView::showGroups()
{
    m_groups->setEmptyText(
        m_workspace.state()->live && !m_workspace.cursor()
            ? tr("Press Read the Fabric to compare the congestion settings of every device. It only reads.")
            : tr("No congestion settings had been read by this time."));
    const bool hadOutliers =
        std::ranges::any_of(m_groups->rows(), [](const TableRow& row) { return !row.cells.back().icon.isNull(); });
    m_groups->setContent(groupTable());
    m_status->setText(statusText());
    const auto outlier =
        std::ranges::find_if(m_outcome->audit, [](const AuditGroup& group) { return !group.differences.empty(); });
    if ((!m_groups->currentRow() && m_outcome->read > 0) || (outlier != m_outcome->audit.end() && !hadOutliers))
        m_groups->selectRow(outlier == m_outcome->audit.end() ? 0
                                                              : static_cast<int>(outlier - m_outcome->audit.begin()));
    showChosenGroup();
    showControls();
}

void CongestionAuditView::showChosenGroup()
{
    const TableRow* chosen = m_groups->currentRow();
    static const AuditGroup none;
    const std::size_t number = chosen ? chosen->key.toUInt() : m_outcome->audit.size();
    const bool known = number < m_outcome->audit.size();
    const AuditGroup& group = known ? m_outcome->audit[number] : none;
    m_differences->setEmptyText(!chosen       ? QString()
                                : group.usual ? tr("The other groups are compared with this one.")
                                              : tr("These devices gave no settings to compare."));
    m_differences->setContent(differenceTable(group, known ? m_outcome->names[number] : AlgorithmNames()));
    m_members->setContent(memberTable(group));
}

Table CongestionAuditView::everyDifference(const Outcome& outcome)
{
    Table table{{"node_guid", "port", "node", "group", "control", "field", "usual", "value"}, {}};
    const auto cellOf = [](std::optional<std::uint64_t> value) { return value ? Cell(*value) : Cell(); };
    std::uint64_t number = 0;
    for (const AuditGroup& group : outcome.audit) {
        ++number;
        for (const PortIndex endport : group.members) {
            const PortId id = outcome.topology->idOf(endport);
            const auto add = [&](Cell field, Cell usual, Cell value) {
                table.rows.push_back(
                    {formatGuid(id.node), std::uint64_t{id.number}, outcome.topology->nodeOf(endport).name, number,
                     std::string(controlStateName(group.state)), std::move(field), std::move(usual), std::move(value)});
            };
            if (group.differences.empty())
                add({}, {}, {});
            for (const SettingDifference& difference : group.differences)
                add(wordsOf(settingName(difference.field), Wording::English), cellOf(difference.usual),
                    cellOf(difference.value));
        }
    }
    return table;
}

} // namespace ibscope
