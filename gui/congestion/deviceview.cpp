// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/deviceview.h"

#include "gui/congestion/changelist.h"
#include "gui/congestion/congestioncharts.h"
#include "gui/congestion/congestiontables.h"
#include "gui/congestion/delaycurve.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/workspace/portranking.h"
#include "gui/tables/fieldrows.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>

#include <algorithm>

namespace ibscope {
namespace {

/// For what seldom changes, and for the table, which takes many MADs.
constexpr Duration slowCongestionPeriod = std::chrono::seconds(5);
/// Each parameter takes a MAD.
constexpr Duration algorithmPeriod = std::chrono::seconds(15);

QWidget* stackedInTab(QWidget* upper, QWidget* lower, int upperStretch)
{
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins({});
    layout->addWidget(upper, upperStretch);
    layout->addWidget(lower, 1);
    return tab;
}

} // namespace

CongestionDeviceView::CongestionDeviceView(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_feed(new ReadingFeed(workspace, this)),
      m_heading(theme::headingLabel()),
      m_state(theme::plainLabel()),
      m_hint(makeHint(tr("Select a switch or a host in the tree to see its congestion control, or open Fabric Audit "
                         "to compare them all."))),
      m_parts(new QStackedWidget),
      m_settings(new SmallTable(workspace, tr("Congestion settings"))),
      m_records(new SmallTable(workspace, tr("Congestion settings by port or service level"))),
      m_delayTable(new SmallTable(workspace, tr("Congestion control table"))),
      m_delayCurve(new DelayCurve(workspace)),
      m_logSummary(theme::mutedLabel()),
      m_log(new SmallTable(workspace, tr("Congestion log"))),
      m_algorithm(new SmallTable(workspace, tr("Congestion algorithm"))),
      m_changes(new SettingChangeList(workspace)),
      m_charts(new CongestionCharts(workspace)),
      m_mostWaiting(new PortRanking(workspace, {Counter::XmitWait}, theme::seriesColorCount, this))
{
    m_state->setObjectName(QStringLiteral("congestionState"));
    m_state->setWordWrap(true);
    createParts();
    auto* tables = new QSplitter(Qt::Vertical);
    tables->addWidget(m_parts);
    tables->addWidget(m_changes);
    tables->setSizes({7700, 2300});
    auto* body = new QSplitter;
    body->addWidget(tables);
    body->addWidget(m_charts);
    body->setSizes({470, 530});
    m_body = body;
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_heading);
    layout->addWidget(m_state);
    layout->addWidget(body, 1);
    layout->addWidget(m_hint, 1);

    auto* refresher = new ViewRefresher(this, [this] { followSelection(); });
    refresher->on(&workspace, &Workspace::selectionChanged, &Workspace::topologyChanged, &Workspace::rangeChanged);
    refresher->on(m_mostWaiting, &PortRanking::changed);
    connect(m_feed, &ReadingFeed::changed, this, &CongestionDeviceView::showReadings);
    connect(&workspace, &Workspace::sourceChanged, this, [this] { follow(noPort, {}); });
}

void CongestionDeviceView::createParts()
{
    m_settings->setStretchColumn(2);
    m_logSummary->setWordWrap(true);
    m_logSummary->setMargin(4);
    m_parts->addWidget(stackedInTab(m_settings, m_algorithm, 1));
    m_parts->addWidget(m_records);
    m_parts->addWidget(stackedInTab(m_delayCurve, m_delayTable, 1));
    m_parts->addWidget(stackedInTab(m_logSummary, m_log, 0));
}

void CongestionDeviceView::showPart(Part part)
{
    m_parts->setCurrentIndex(part);
    showReadings();
}

void CongestionDeviceView::followSelection()
{
    const TopologyPtr topology = m_workspace.topology();
    const Selection& selection = m_workspace.selection();
    if (!topology || selection.empty())
        return follow(noPort, {});
    std::vector<PortIndex> ports = portsOf(selection, *topology);
    const PortIndex endport =
        ports.empty() ? topology->node(*selection.node).ports[0] : topology->endportOf(ports.front());
    std::erase_if(ports, [&](PortIndex port) { return topology->endportOf(port) != endport; });
    const std::size_t among = ports.size();
    ports = m_mostWaiting->leadersOf(ports).value_or(std::vector<PortIndex>());
    if (endport != m_endport || ports != m_ports)
        follow(endport, std::move(ports), among);
}

void CongestionDeviceView::follow(PortIndex endport, std::vector<PortIndex> ports, std::size_t among)
{
    if (std::exchange(m_endport, endport) != endport) {
        m_journalJob.cancel();
        m_journal = {};
        m_namesJob.cancel();
        m_namedAlgorithm.reset();
        m_log->setRows({});
        m_records->setRows({});
    }
    m_ports = std::move(ports);
    std::vector<Watch> watches;
    if (endport != noPort) {
        m_isSwitch = m_workspace.topology()->nodeOf(endport).isSwitch();
        for (const AttributeId id : {settingAttribute(), logAttribute(),
                                     m_isSwitch ? recordsAttribute() : AttributeId::CongestionControlTable})
            watches.push_back({itemOf(id), id == AttributeId::CongestionControlTable
                                               ? std::optional(slowCongestionPeriod)
                                               : std::nullopt});
        for (const AttributeId id : {AttributeId::CcClassPortInfo, AttributeId::CongestionInfo,
                                     AttributeId::CongestionKeyInfo, AttributeId::Timestamp})
            watches.push_back({itemOf(id), slowCongestionPeriod});
        if (!m_isSwitch)
            watches.push_back({itemOf(AttributeId::CongestionAlgorithm), algorithmPeriod});
        for (const PortIndex port : m_ports)
            watches.push_back({{port, AttributeId::PortRcvConCtrl}, std::nullopt});
    }
    m_feed->follow(std::move(watches));
    m_body->setVisible(endport != noPort);
    m_charts->showPorts(m_ports, m_ports.empty() ? 0 : among);
    m_changes->setDevice(endport);
    showReadings();
}

AttributeId CongestionDeviceView::settingAttribute() const
{
    return m_isSwitch ? AttributeId::SwitchCongestionSetting : AttributeId::CaCongestionSetting;
}

AttributeId CongestionDeviceView::recordsAttribute() const
{
    return m_isSwitch ? AttributeId::SwitchPortCongestionSetting : AttributeId::CaCongestionSetting;
}

AttributeId CongestionDeviceView::logAttribute() const
{
    return m_isSwitch ? AttributeId::SwitchCongestionLog : AttributeId::CaCongestionLog;
}

void CongestionDeviceView::showReadings()
{
    showState();
    if (m_endport == noPort)
        return;
    switch (m_parts->currentIndex()) {
    case Settings:
        showAlgorithm();
        return showValues({settingAttribute(), AttributeId::CongestionInfo, AttributeId::CongestionKeyInfo,
                           AttributeId::Timestamp, AttributeId::CcClassPortInfo});
    case Records:
        return showRecords();
    case Delays:
        return showDelays();
    default:
        return showLog();
    }
}

void CongestionDeviceView::showState()
{
    m_hint->setVisible(m_endport == noPort);
    m_heading->setVisible(m_endport != noPort);
    m_state->setVisible(m_endport != noPort);
    if (m_endport == noPort)
        return;
    const Topology& topology = *m_workspace.topology();
    const LatestReading& setting = (*m_feed)[itemOf(settingAttribute())];
    const LatestReading& algorithm = (*m_feed)[itemOf(AttributeId::CongestionAlgorithm)];
    const QString vendors =
        !algorithm.isValid() ? tr("Current NVIDIA devices have settings of their own, and none was read from this one.")
        : algorithm.sample(fieldIndex(AttributeId::CongestionAlgorithm, "AlgorithmEnabled")).value != 0
            ? tr("The adapter has an algorithm of its own enabled, which the Settings tab shows.")
            : tr("The adapter has no algorithm of its own enabled either.");
    QString state = m_feed->explain(itemOf(settingAttribute()));
    if (setting.isValid() && isCongestionControlOn(settingAttribute(), setting.blocks.front().values))
        state = m_isSwitch ? tr("On: this switch marks packets when a port is congested.")
                           : tr("On: this port slows down when it is told of congestion.");
    else if (setting.isValid())
        state = tr("Off, by the standard settings. %1").arg(vendors);
    else if (setting.state() == SampleState::Unsupported)
        state = tr("Unsupported: this device does not have the standard congestion control. %1").arg(vendors);
    m_heading->setText(m_isSwitch ? nodeText(topology, topology.port(m_endport).node) : portText(topology, m_endport));
    m_state->setText(state);
}

void CongestionDeviceView::showValues(std::initializer_list<AttributeId> attributes)
{
    m_settings->setEmptyText(m_feed->explain(itemOf(*attributes.begin())));
    std::vector<TableRow> rows;
    bool anyValid = false;
    for (const AttributeId id : attributes) {
        const LatestReading& latest = (*m_feed)[itemOf(id)];
        anyValid |= latest.isValid();
        if (latest.isValid())
            std::ranges::move(valueRows(latest.blocks.front(), false), std::back_inserter(rows));
        else if (const auto state = latest.state())
            rows.push_back({.cells = {{.text = attribute(id).name},
                                      {},
                                      {.text = statePhrase(*state), .color = theme::mutedText()}}});
    }
    m_settings->setContent({valueColumns(), anyValid ? std::move(rows) : std::vector<TableRow>()});
}

void CongestionDeviceView::showRecords()
{
    const LatestReading& records = (*m_feed)[itemOf(recordsAttribute())];
    const LatestReading& setting = (*m_feed)[itemOf(settingAttribute())];
    m_records->setEmptyText(m_feed->explain(itemOf(recordsAttribute())));
    if (!records.isValid()) {
        m_records->setRows({});
    } else if (m_isSwitch) {
        const SwitchCongestion common =
            setting.isValid() ? decodeSwitchCongestion(setting.blocks.front().values) : SwitchCongestion();
        m_records->setContent(CongestionTables::portSettings(records.blocks, *m_workspace.topology(), common));
    } else {
        m_records->setContent(CongestionTables::serviceLevels(records.blocks.front()));
    }
}

void CongestionDeviceView::showDelays()
{
    const ReadItem item = itemOf(AttributeId::CongestionControlTable);
    const LatestReading& table = (*m_feed)[item];
    std::vector<InjectionDelay> delays;
    if (table.isValid()) {
        // Blocks from when the table was longer linger in the history.
        const std::uint64_t limit = table.sample(fieldIndex(item.attribute, "CCTI_Limit")).value;
        for (const Reading& block : table.blocks)
            std::ranges::move(decodeControlTable(block.values, block.block), std::back_inserter(delays));
        std::erase_if(delays, [limit](const InjectionDelay& delay) { return delay.index > limit; });
    }
    m_delayTable->setEmptyText(m_feed->explain(item));
    m_delayCurve->setVisible(!delays.empty());
    if (delays == m_delays)
        return;
    m_delays = std::move(delays);
    m_delayCurve->setDelays(m_delays);
    m_delayTable->setContent(CongestionTables::delays(m_delays));
}

void CongestionDeviceView::showAlgorithm()
{
    const ReadItem item = itemOf(AttributeId::CongestionAlgorithm);
    const LatestReading& latest = (*m_feed)[item];
    m_algorithm->setVisible(!m_isSwitch && latest.state() != SampleState::Unsupported);
    m_algorithm->setEmptyText(m_feed->explain(item));
    if (!latest.isValid())
        return m_algorithm->setRows({});
    const std::uint64_t id = latest.sample(fieldIndex(item.attribute, "AlgorithmId")).value;
    if (std::exchange(m_namedAlgorithm, id) != id) {
        m_names = {};
        m_namesJob.run(
            [history = m_workspace.history(), port = m_workspace.topology()->idOf(m_endport),
             time = m_workspace.cursor().value_or(Time::max())](const std::stop_token& stop) {
                return algorithmNamesAt(*history, std::array{port}, time, stop).front();
            },
            [this](AlgorithmNames names) {
                m_names = std::move(names);
                showReadings();
            });
    }
    m_algorithm->setContent(CongestionTables::algorithm(latest.blocks.front(), m_names));
}

void CongestionDeviceView::showLog()
{
    const ReadItem item = itemOf(logAttribute());
    const LatestReading& latest = (*m_feed)[item];
    m_log->setEmptyText(latest.isValid() ? tr("The log is empty.") : m_feed->explain(item));
    m_logSummary->setVisible(latest.isValid());
    if (latest.blocks.empty()) {
        m_journalJob.cancel();
        m_log->setRows({});
        return;
    }
    if (latest.isValid()) {
        const CongestionLog log = decodeCongestionLog(item.attribute, latest.blocks.front().values);
        const QString affected = log.affected.empty() ? tr("none") : toQString(formatNumberList(log.affected));
        m_logSummary->setText((m_isSwitch ? tr("Events since the read before: %1. Ports that marked: %2.")
                                          : tr("Events since the read before: %1. Service levels: %2."))
                                  .arg(countText(log.events), affected));
    }
    const Time readAt = latest.blocks.front().time;
    m_journalJob.run(
        [journal = m_journal, history = m_workspace.history(), item, readAt] {
            CongestionJournal advanced = journal;
            advanced.advance(*history, item, readAt);
            return advanced;
        },
        [this, readAt](CongestionJournal journal) {
            m_journal = std::move(journal);
            const Time now = std::max(readAt, m_workspace.cursor().value_or(m_workspace.present()));
            m_log->setContent(CongestionTables::log(m_journal, *m_workspace.topology(), m_isSwitch, now));
        });
}

} // namespace ibscope
